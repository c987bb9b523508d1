#include "core/planet/flight/sounds.h"

#include <algorithm>
#include <map>

namespace slipway::planet {
namespace {

using sound::Effect;

// In radii of the ship.
constexpr double fullyHeardWithin = 12;
constexpr double heardWithin = 70;

const std::map<std::string_view, Effect> effectsOfEvents{{"ship-fired", Effect::Shot},
                                                         {"turret-fired", Effect::Missile},
                                                         {"entity-fired", Effect::Missile},
                                                         {"switch-shot", Effect::Click},
                                                         {"trigger-entered", Effect::Click},
                                                         {"tractor-locked", Effect::Click},
                                                         {"refueling", Effect::Click},
                                                         {"orb-lifted", Effect::Chime},
                                                         {"escaped", Effect::Chime},
                                                         {"reactor-shot", Effect::Thud},
                                                         {"entity-shot", Effect::Thud},
                                                         {"out-of-fuel", Effect::Thud},
                                                         {"lost", Effect::Thud},
                                                         {"turret-destroyed", Effect::Explosion},
                                                         {"entity-exploded", Effect::Explosion},
                                                         {"crashed", Effect::Explosion},
                                                         {"shot", Effect::Explosion}};

}  // namespace

sound::Cues soundsOf(const Course& course, const FlightState& state, std::span<const Event> events) {
    const Vec2 ship = state.ship.position;
    sound::Cues cues;
    const auto add = [&](Effect effect, const Box& source) {
        const Vec2 ear = course.seenFrom(source.center(), ship);
        const double away = distance(ear, source.nearestTo(ear)) / *course.ship.radius;
        if (away < heardWithin)
            cues.push_back({effect, std::min((heardWithin - away) / (heardWithin - fullyHeardWithin), 1.0)});
    };
    for (const Event& event : events) {
        if (const auto effect = effectsOfEvents.find(event.type); effect != effectsOfEvents.end())
            add(effect->second, {event.at, event.at});
    }
    if (state.outcome != Outcome::Flying) return cues;

    if (state.isThrusting) cues.push_back({Effect::Thrust});
    if (state.isBeaming) cues.push_back({Effect::Beam});
    for (std::size_t door = 0; door < state.doors.size(); ++door) {
        const Doorworks::Works& works = course.doorworks.doors()[door];
        if (state.doors[door].travel != state.doors[door].travelBefore)
            add(Effect::Door, works.door->sweep(course.level->outlines[works.component].bounds));
    }
    return cues;
}

}  // namespace slipway::planet
