#pragma once

#include <optional>
#include <string_view>

namespace slipway {

/// A figure that a design can be held to.
struct Criterion {
    std::string_view key;  ///< Under `requirements` in a file, and for `--require`.
    std::string_view label;
    std::string_view unit;
    bool isMaximum = false;
    std::string_view rule;    ///< The one that reports a breach.
    bool sharesRule = false;  ///< Then the alert has the key as its element.

    bool isMet(std::optional<double> value, double limit) const {
        return value && (isMaximum ? *value <= limit : *value >= limit);
    }
};

}  // namespace slipway
