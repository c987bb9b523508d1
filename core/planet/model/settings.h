#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/json/draft.h"

namespace slipway::planet {

enum class DragModel { None, Halving, Constant };
inline constexpr std::array<std::string_view, 3> dragModelNames{"none", "halving", "constant"};

inline std::string_view nameOf(DragModel model) {
    return dragModelNames.at(static_cast<std::size_t>(model));
}

/// What a class or one entity says about itself. Whatever it leaves unset comes from the level below:
/// entity, the document's class, the built-in class. `numberSettings` has the units and meanings.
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

    bool hasSight() const { return sightRange || sightHalfAngle; }
    bool hasGun() const { return gunInterval || missileLife || missileSpeed || aimedShare; }

    /// These, with the gaps filled from `below`.
    Settings over(const Settings& below) const;
};

/// The one description of a number that the format, the overrides and the inspector all go by.
struct NumberSetting {
    std::optional<double> Settings::*value;
    std::string_view group;  ///< The key of the object that holds it. Empty at the top.
    std::string_view key;
    json::Range range;
    std::string_view label;
    std::string_view unit;
    std::string_view help;
};

/// A joint between masses that differ more would not hold.
inline constexpr json::Range orbMassRange{0.01, 100};

inline constexpr std::array<NumberSetting, 18> numberSettings{{
    {&Settings::radius, "", "radius", json::positive, "Radius", "u", "The ship is a disc of this radius."},
    {&Settings::thrust, "", "thrust", json::notNegative, "Thrust", "u/s²",
     "The acceleration that the engine gives."},
    {&Settings::reach, "", "reach", json::notNegative, "Reach", "u",
     "How near the ship must come to the orb or a fuel pod."},
    {&Settings::thrustNoise, "", "thrustNoise", json::notNegative, "Thrust noise", "u",
     "How far away a sentry hears the engine."},
    {&Settings::shotNoise, "", "shotNoise", json::notNegative, "Shot noise", "u",
     "How far away a sentry hears the ship's gun."},
    {&Settings::turnRate, "", "turnRate", json::notNegative, "Turn rate", "°/s", "How fast the ship turns."},
    {&Settings::fuel, "", "fuel", json::notNegative, "Fuel", "s", "What it holds, in seconds of thrust."},
    {&Settings::orbHeight, "", "orbHeight", json::notNegative, "Orb height", "u",
     "How far the center of the orb is above the pedestal's foot."},
    {&Settings::orbMass, "", "orbMass", orbMassRange, "Orb mass", "ships", "How heavy the orb is."},
    {&Settings::silence, "", "silence", json::notNegative, "Silence", "s",
     "How long the sentries hold their fire after the reactor is shot."},
    {&Settings::dragHalfLife, "drag", "halfLife", json::positive, "Drag half-life", "s",
     "With halving drag, the time in which a coasting ship loses half its speed."},
    {&Settings::dragRate, "drag", "rate", json::notNegative, "Drag rate", "u/s²",
     "With constant drag, how hard a coasting ship is slowed."},
    {&Settings::sightRange, "sight", "range", json::notNegative, "Sight range", "u",
     "How far it sees. An entity with sight is a sentry."},
    {&Settings::sightHalfAngle,
     "sight",
     "halfAngle",
     {0, 180},
     "Sight half angle",
     "°",
     "How far it sees to either side of its direction."},
    {&Settings::gunInterval, "gun", "interval", json::notNegative, "Gun interval", "s",
     "The wait between shots."},
    {&Settings::missileLife, "gun", "missileLife", json::notNegative, "Missile life", "s",
     "How long a missile flies."},
    {&Settings::missileSpeed, "gun", "missileSpeed", json::notNegative, "Missile speed", "u/s",
     "How fast a missile flies."},
    {&Settings::aimedShare,
     "gun",
     "aimedShare",
     {0, 1},
     "Aimed share",
     "",
     "The share of shots that lead the ship. The rest go at random within the cone."},
}};

/// `node` may be none. Throws Refusal.
std::optional<DragModel> readDragModel(const json::Node& node);

/// `object` may be none. Throws Refusal.
Settings readSettings(const json::Node& object);
void draftSettings(const Settings& settings, json::Draft& object);

}  // namespace slipway::planet
