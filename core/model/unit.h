#pragma once

#include <string_view>

#include "core/geometry/vec2.h"

namespace slipway {

/// Files and commands use `name`. The window shows and takes a handier multiple, where there is one.
struct Unit {
    constexpr Unit(const char* only = "") : name(only), shownName(only) {}
    constexpr Unit(const char* inFiles, const char* shown, double size)
        : name(inFiles), shownName(shown), shownSize(size) {}

    double toShown(double value) const { return value / shownSize; }
    /// Rounded, so that 0.007 t is 7 kg and no longer decimal.
    double fromShown(double value) const { return shownSize == 1 ? value : rounded(value * shownSize, 6); }

    std::string_view name;
    std::string_view shownName;
    double shownSize = 1;  ///< In units of `name`.
};

inline constexpr Unit kilograms{"kg", "t", 1000};
inline constexpr Unit milliseconds{"ms", "s", 1000};

}  // namespace slipway
