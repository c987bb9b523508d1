#pragma once

#include <span>

#include "core/planet/flight/course.h"
#include "core/sound/cue.h"

namespace slipway::planet {

/// What the pilot hears in one frame, which has those events. What is far away is faint.
sound::Cues soundsOf(const Course& course, const FlightState& state, std::span<const Event> events);

}  // namespace slipway::planet
