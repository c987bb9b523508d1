#pragma once

#include <random>
#include <vector>

#include "core/planet/flight/course.h"
#include "core/planet/flight/dynamics.h"

namespace slipway::planet {

class ScriptHost;
struct FlightStep;

/// The sentries' luck. A state only counts its rolls, so any roll can be asked for again.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : generator_(seed) {}

    /// From 0 to 1, and the same with every standard library.
    double roll(std::size_t index) {
        while (rolled_.size() <= index) rolled_.push_back(static_cast<std::uint32_t>(generator_()));
        return rolled_[index] / 0x1p32;
    }

private:
    std::mt19937 generator_;
    std::vector<std::uint32_t> rolled_;
};

/// The game: it takes any state of one course on by a frame. The designer's flights, replays and the
/// autopilot all go through it. One thread at a time may use one.
class Engine {
public:
    /// The course outlives it.
    Engine(const Course& course, std::uint32_t seed, Dynamics::Solver solver);
    ~Engine();

    /// `state` has not ended. Returns how many usual frames of this course it has cost: 1, unless scripts
    /// were busy.
    int advance(FlightState& state, const Controls& controls, FlightLog* log = nullptr);

private:
    int runScripts(FlightStep& step);

    const Course& course_;
    std::uint32_t seed_;
    Dynamics dynamics_;
    Dice dice_;
    std::unique_ptr<ScriptHost> scripts_;  ///< Made when it is needed, and anew after a failure.
};

}  // namespace slipway::planet
