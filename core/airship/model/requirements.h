#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/model/criterion.h"

namespace slipway::airship {

/// The figures that a designer can hold a ship to: either the limits, or what a ship achieves.
struct Performance {
    std::optional<double> supplyMs;
    std::optional<double> fireMs;
    std::optional<double> mass;
    std::optional<double> spareLift;
    std::optional<double> trimPercent;
    std::optional<double> thrustPerMass;
    std::optional<double> spareBerths;
    std::optional<double> cost;
    std::optional<double> coveragePercent;
};

struct Requirement {
    std::string_view key;
    std::optional<double> Performance::*value;
    bool isMaximum;
    std::string_view label;
    std::string_view unit;
    std::string_view advice;  ///< Empty where a rule of its own reports the breach.
};

inline constexpr std::array<Requirement, 9> allRequirements{{
    {"supplyMs", &Performance::supplyMs, true, "Supply time", "ms", ""},
    {"fireMs", &Performance::fireMs, true, "Fire response", "ms", "Add a fire point near the slowest place."},
    {"mass", &Performance::mass, true, "Mass", "", "Remove armor or other heavy modules."},
    {"spareLift", &Performance::spareLift, false, "Spare lift", "", "Add lift, or remove mass."},
    {"trimPercent", &Performance::trimPercent, true, "Trim", "%", ""},
    {"thrustPerMass", &Performance::thrustPerMass, false, "Thrust for mass", "",
     "Add a propeller or a sail."},
    {"spareBerths", &Performance::spareBerths, false, "Spare berths", "", "Add quarters."},
    {"cost", &Performance::cost, true, "Cost", "", "Remove modules, or choose cheaper ones."},
    {"coveragePercent", &Performance::coveragePercent, false, "Gun coverage", "%",
     "Add a gun that faces a blind sector."},
}};

/// `key` is one of `allRequirements`.
const Requirement& requirementNamed(std::string_view key);

std::vector<Criterion> criteria();

/// The trim that is allowed where a ship does not say.
inline constexpr double usualTrimPercent = 10;

}  // namespace slipway::airship
