#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/json/draft.h"
#include "core/model/property_table.h"

namespace slipway::planet {

enum class DragModel { None, Halving, Constant };
inline constexpr std::array<std::string_view, 3> dragModelNames{"none", "halving", "constant"};

inline std::string_view nameOf(DragModel model) {
    return dragModelNames.at(static_cast<std::size_t>(model));
}

/// What a class or one entity says about itself. Whatever it leaves unset comes from the level below:
/// entity, the document's class, the built-in class. `settingsTable` has the units and meanings.
struct Settings {
    std::optional<double> radius;
    std::optional<double> thrust;
    std::optional<double> reach;
    std::optional<double> thrustNoise;
    std::optional<double> shotNoise;
    std::optional<double> turnRate;
    std::optional<double> fuel;
    std::optional<double> orbHeight;
    std::optional<double> orbMass;
    std::optional<double> silence;
    std::optional<DragModel> dragModel;
    std::optional<double> dragHalfLife;
    std::optional<double> dragRate;
    std::optional<double> sightRange;
    std::optional<double> sightHalfAngle;
    std::optional<double> gunInterval;
    std::optional<double> missileLife;
    std::optional<double> missileSpeed;
    std::optional<double> aimedShare;

    bool operator==(const Settings&) const = default;
    bool hasSight() const { return sightRange || sightHalfAngle; }
    bool hasGun() const { return gunInterval || missileLife || missileSpeed || aimedShare; }

    /// These, with the gaps filled from `below`.
    Settings over(const Settings& below) const;
};

const PropertyTable<Settings>& settingsTable();

}  // namespace slipway::planet
