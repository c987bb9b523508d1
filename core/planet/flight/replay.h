#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry/vec2.h"
#include "core/planet/model/settings.h"

namespace slipway::planet {

inline constexpr int framesPerSecond = 60;
inline constexpr double frameSeconds = 1.0 / framesPerSecond;

/// An hour.
inline constexpr int mostFrames = 3600 * framesPerSecond;

struct Controls {
    bool thrust = false;
    double turn = 0;  ///< From -1 to 1, the share of the ship's turn rate. Positive is counterclockwise.
    bool fire = false;
    bool tractor = false;

    bool operator==(const Controls&) const = default;
};

/// All that decides a flight, apart from the planet.
struct Replay {
    /// It holds until the next.
    struct Input {
        int frame = 0;
        Controls controls;

        bool operator==(const Input&) const = default;
    };

    Controls controlsAt(int frame) const;

    /// Adds a frame.
    void append(const Controls& controls);
    void cutTo(int frameCount);

    int frames = 0;
    std::uint32_t seed = 0;
    std::vector<Input> inputs;      ///< In the order of their frames.
    std::string planet;             ///< The title of the planet that it was flown on. May be empty.
    std::optional<Vec2> start;      ///< In place of the Ship's position.
    std::optional<DragModel> drag;  ///< In place of the Ship's.

    // For practice.
    bool doorsOpen = false;
    bool orbInTow = false;

    bool isByAutopilot = false;  ///< All of it. A newer proof may then take its place.

    /// Of a flight that is to be resumed at its end: a digest of how things stood then. Empty for any other.
    std::string frozenAs;

    /// Whether it starts as the game does. No other flight shows that a planet can be won.
    bool isFairTest() const { return !start && !drag && !doorsOpen && !orbInTow; }
};

/// Throws Refusal.
Replay readReplay(const json::Node& root);
std::string textOf(const Replay& replay);

/// The winning flight that comes with the sample of that title.
std::optional<Replay> sampleReplay(std::string_view planetTitle);

}  // namespace slipway::planet
