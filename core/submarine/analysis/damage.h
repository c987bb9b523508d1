#pragma once

#include <optional>
#include <string_view>

#include "core/submarine/analysis/study.h"

namespace slipway::submarine {

/// What is left of a boat with some rooms flooded.
struct Damage {
    enum class Fate { Survives, NoRoomLeft, Sinks, Capsizes, NotChecked, TooShallow };

    /// `flooded` is complete.
    explicit Damage(const SubmarineStudy& flooded);

    double reserveBuoyancy;  ///< kg, with the tanks blown. Negative if it sinks.
    double trim;             ///< Degrees by which the bow dips when it comes nearest to hovering.
    std::optional<double> crushDepth;
    std::optional<double> ratedDepth;

    /// It survives if a room stays dry, it can still rise, it does not capsize, and it is still rated for its
    /// required depth.
    Fate fate = Fate::Survives;
};

/// "survives", "sinks".
std::string_view nameOf(Damage::Fate fate);

/// With that one room flooded. It costs a solve.
Damage damageOf(const SubmarineStudy& intact, Region room, const Job& job = {});

}  // namespace slipway::submarine
