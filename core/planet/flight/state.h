#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry/solids.h"
#include "core/planet/flight/replay.h"

namespace slipway::planet {

/// A flight has Failed where one of its scripts has. That comes last, since it is no outcome to expect.
enum class Outcome { Flying, Crashed, Shot, Escaped, Lost, Failed };
inline constexpr std::array<std::string_view, 6> outcomeNames{"flying",  "crashed", "shot",
                                                              "escaped", "lost",    "failed"};

inline std::string_view nameOf(Outcome outcome) {
    return outcomeNames.at(static_cast<std::size_t>(outcome));
}

struct Body {
    Vec2 position;
    Vec2 velocity;
};

/// A shot of the ship's, or a sentry's missile.
struct Projectile {
    Body body;
    double secondsLeft = 0;
};

/// What a sentry is doing.
struct Watch {
    Direction facing;
    Direction wanted;         ///< Toward the last noise, while it is alert.
    double alertSeconds = 0;  ///< Until it turns back to its own direction.
    double reloadSeconds = 0;
    std::optional<Projectile> missile;
    bool isDestroyed = false;
};

/// A noise as it is shown, spreading to the radius within which it was heard.
struct Ring {
    static constexpr int lifeFrames = 30;

    Vec2 center;
    double radius = 0;
    int frame = 0;  ///< In which it was made.
};

struct Event {
    int frame = 0;          ///< The count of frames flown when it had happened.
    std::string_view type;  ///< Users' programs depend on it.
    Vec2 at;
    std::optional<std::size_t> entity;
    std::string text;  ///< What a script has printed, or the class that it has spawned.
};

/// What a flight leaves behind for those who watch it. No later frame depends on it.
struct FlightLog {
    std::vector<Event> events;
    std::vector<Ring> rings;
};

/// What ended a flight, beyond its outcome.
struct Ending {
    /// One side of a component.
    struct Side {
        std::size_t component = 0;
        std::size_t index = 0;
    };

    Vec2 at;
    std::optional<Side> struck;  ///< None for a ship that started inside the terrain.
    bool wasOrb = false;         ///< That struck it.
    std::optional<std::size_t> shooter;
    std::shared_ptr<const std::string> message;  ///< Set where a script has ended it, or has failed.
};

/// What a door is doing.
struct DoorRun {
    /// What a script has asked for, which counts ahead of the switches.
    enum class Order : std::uint8_t { None, Open, Close };

    // Frames along its way.
    int travel = 0;
    int travelBefore = 0;  ///< A frame ago.

    int clock = 0;  ///< Frames that its timer has run, or that it has stood open.
    int releasedAt =
        std::numeric_limits<int>::min();  ///< A switch counts only if it was thrown after this frame.
    Order order = Order::None;
};

/// An entity with a script.
struct Creature {
    std::uint32_t serial = 0;  ///< Those of the planet come first, in their order. No two ever have one.
    std::uint32_t breed = 0;
    Body body;  ///< Of its middle.
    Direction facing;
    std::string memory;  ///< Its `self`, packed. Empty for one of the planet's that has not started.
    bool hasStarted = false;
    bool isGone = false;
    bool isTouching = false;
    int ringFrame = -mostFrames;  ///< When its noise was last shown.

    // What its hooks have yet to be told.
    bool wasTouched = false;
    int hits = 0;
    std::optional<Vec2> heard;
};

struct CreatureMissile {
    Projectile projectile;
    std::uint32_t serial = 0;  ///< Of the creature that fired it.
    std::uint32_t breed = 0;
};

/// The part of a flight that only a planet with scripts has.
struct Fauna {
    std::vector<Creature> creatures;  ///< Those of the planet keep their places when they are gone.
    std::vector<CreatureMissile> missiles;
    std::uint32_t nextSerial = 0;
};

/// One moment of a flight. It is a plain value, so a copy can be flown on from. The autopilot makes millions,
/// so it holds nothing that is only shown. The lists follow those of the Course.
struct FlightState {
    int frame = 0;
    Outcome outcome = Outcome::Flying;
    Ending ending;

    Body ship;
    Direction heading = Direction::fromDegrees(90);
    Vec2 nose = heading.unit();
    double shiftedByWrap = 0;  ///< What crossing the seam has taken off the ship's x so far.
    double fuel = 0;           ///< Seconds of thrust.
    double reloadSeconds = 0;
    bool isParked = false;  ///< It started on the ground, and has not thrust yet.
    bool isThrusting = false;
    bool isBeaming = false;
    std::optional<std::size_t> drainedPod;  ///< The one that it takes fuel from in this frame.

    std::optional<std::size_t> heldOrb;  ///< The one that the beam has locked on, or that is in tow.
    std::optional<Body> orb;             ///< Once that has left its pedestal.

    std::vector<Projectile> shots;
    std::vector<Watch> watches;
    std::vector<double> podFuel;
    std::vector<std::optional<int>> switchFrames;  ///< When each was last thrown.
    std::vector<DoorRun> doors;
    bool areDoorsAtRest = false;  ///< None will move until a switch or a script asks for that.
    std::optional<Fauna> fauna;
    double silenceSeconds = 0;
    std::size_t rolls = 0;  ///< How many the sentries have made.
};

}  // namespace slipway::planet
