#pragma once

#include <array>
#include <optional>

#include "core/json/node.h"

namespace slipway::submarine {

/// Where the rules draw their lines for one boat. What is not set has its usual value.
struct RuleLimits {
    std::optional<double> hoverTrim;
    std::optional<double> capsizeTrim;
    std::optional<double> holeTiles;

    bool operator==(const RuleLimits&) const = default;
};

struct RuleLimit {
    const char* key;
    std::optional<double> RuleLimits::*value;
    double usual;
    json::Range range;
    const char* label;
    const char* unit;
    const char* help;

    double in(const RuleLimits& limits) const { return (limits.*value).value_or(usual); }
};

inline constexpr RuleLimit hoverTrimLimit{"hoverTrim",
                                          &RuleLimits::hoverTrim,
                                          5,
                                          {0, 180},
                                          "Level within",
                                          "°",
                                          "A boat that tilts more when it hovers raises an alert."};
inline constexpr RuleLimit capsizeTrimLimit{
    "capsizeTrim",
    &RuleLimits::capsizeTrim,
    30,
    {0, 180},
    "Capsizes past",
    "°",
    "A boat that tilts more, whole or with a room flooded, has capsized."};
inline constexpr RuleLimit holeTilesLimit{"holeTiles",
                                          &RuleLimits::holeTiles,
                                          3,
                                          {0, 8},
                                          "Widest hole",
                                          "tiles",
                                          "A wider opening is taken to be meant."};

inline constexpr std::array<RuleLimit, 3> ruleLimits{hoverTrimLimit, capsizeTrimLimit, holeTilesLimit};

}  // namespace slipway::submarine
