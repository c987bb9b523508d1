#pragma once

#include <optional>

namespace slipway::submarine {

/// Where the rules draw their lines for one boat. What is not set has its usual value.
struct RuleLimits {
    std::optional<double> hoverTrim;
    std::optional<double> capsizeTrim;
    std::optional<double> holeTiles;
};

}  // namespace slipway::submarine
