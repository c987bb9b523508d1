#pragma once

#include "core/planet/flight/flight.h"
#include "tests/planet/planets.h"

namespace slipway::test {

inline planet::Flight fly(const planet::Planet& design, const std::string& replay) {
    return {std::make_shared<planet::Level>(design), planet::readReplay(json::parse(replay))};
}

/// With no key down.
inline planet::Flight coast(const planet::Planet& design, int frames) {
    return {std::make_shared<planet::Level>(design), {.frames = frames}};
}

inline std::vector<int> framesOf(const planet::Flight& flight, std::string_view type) {
    std::vector<int> frames;
    for (const planet::Event& event : flight.events()) {
        if (event.type == type) frames.push_back(event.frame);
    }
    return frames;
}

/// Flat ground from x = -10 to 10 with no gravity, and the ship at `start`. The orb is at (5, 1).
inline planet::Planet weightless(Vec2 start) {
    planet::Planet design = flatPlanet();
    design.gravity = {};
    design.entities.edit(0).position = start;
    return design;
}

/// One of the further samples, by its title.
inline planet::Planet livingSample(const std::string& title) {
    for (const Snapshot& sample : moreSamplesOf(planet::kind())) {
        if (sample->title() == title) return dynamic_cast<const planet::Planet&>(*sample);
    }
    throw std::runtime_error("No sample is called " + title);
}

}  // namespace slipway::test
