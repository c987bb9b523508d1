#include "core/planet/model/settings.h"

namespace slipway::planet {
namespace {

Value overlaid(const Value& above, const Value& below) {
    if (!std::holds_alternative<Value::List>(above.content)) return above.isSet() ? above : below;
    Value merged = above;
    for (std::size_t i = 0; i < merged.list().size(); ++i)
        merged.list()[i] = overlaid(above.list()[i], below.list()[i]);
    return merged;
}

Property setting(const char* key, const char* label, Unit unit, const char* help,
                 json::Range range = json::notNegative) {
    return {.key = key, .range = range, .label = label, .unit = unit, .help = help};
}

}  // namespace

Settings Settings::over(const Settings& below) const {
    if (*this == Settings()) return below;
    Settings merged;
    settingsTable().assign(merged,
                           overlaid(settingsTable().valuesOf(*this), settingsTable().valuesOf(below)));
    return merged;
}

const PropertyTable<Settings>& settingsTable() {
    using Row = PropertyTable<Settings>::Row;
    // A joint between masses that differ more would not hold.
    constexpr json::Range orbMassRange{0.01, 100};
    static const PropertyTable<Settings> table{
        {setting("radius", "Radius", "u", "The ship is a disc of this radius.", json::positive),
         &Settings::radius},
        {setting("thrust", "Thrust", "u/s²", "The acceleration that the engine gives."), &Settings::thrust},
        {setting("reach", "Reach", "u", "How near the ship must come to the orb or a fuel pod."),
         &Settings::reach},
        {setting("thrustNoise", "Thrust noise", "u", "How far away a sentry hears the engine."),
         &Settings::thrustNoise},
        {setting("shotNoise", "Shot noise", "u", "How far away a sentry hears the ship's gun."),
         &Settings::shotNoise},
        {setting("turnRate", "Turn rate", "°/s", "How fast the ship turns."), &Settings::turnRate},
        {setting("fuel", "Fuel", "s", "What it holds, in seconds of thrust."), &Settings::fuel},
        {setting("orbHeight", "Orb height", "u",
                 "How far the center of the orb is above the pedestal's foot."),
         &Settings::orbHeight},
        {setting("orbMass", "Orb mass", "ships", "How heavy the orb is.", orbMassRange), &Settings::orbMass},
        {setting("silence", "Silence", "s",
                 "How long the sentries hold their fire after the reactor is shot."),
         &Settings::silence},
        Row::group(
            {.key = "drag", .help = "Acts only while the ship is not thrusting."},
            {{{.key = "model",
               .type = Property::Type::Choice,
               .choices = {dragModelNames.begin(), dragModelNames.end()},
               .label = "Drag",
               .help = "How a ship that is not thrusting slows down.",
               .placeholder = "(inherited)"},
              &Settings::dragModel},
             {setting("halfLife", "Drag half-life", "s",
                      "With halving drag, the time in which a coasting ship loses half its speed.",
                      json::positive),
              &Settings::dragHalfLife},
             {setting("rate", "Drag rate", "u/s²", "With constant drag, how hard a coasting ship is slowed."),
              &Settings::dragRate}}),
        Row::group(
            {.key = "sight", .help = "Makes an entity a sentry."},
            {{setting("range", "Sight range", "u", "How far it sees. An entity with sight is a sentry."),
              &Settings::sightRange},
             {setting("halfAngle", "Sight half angle", "°",
                      "How far it sees to either side of its direction.", {0, 180}),
              &Settings::sightHalfAngle}}),
        Row::group(
            {.key = "gun", .help = "Lets a sentry fire."},
            {{setting("interval", "Gun interval", "s", "The wait between shots."), &Settings::gunInterval},
             {setting("missileLife", "Missile life", "s", "How long a missile flies."),
              &Settings::missileLife},
             {setting("missileSpeed", "Missile speed", "u/s", "How fast a missile flies."),
              &Settings::missileSpeed},
             {setting("aimedShare", "Aimed share", "",
                      "The share of shots that lead the ship. The rest go at random within the cone.",
                      {0, 1}),
              &Settings::aimedShare}}),
    };
    return table;
}

}  // namespace slipway::planet
