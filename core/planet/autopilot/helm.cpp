#include "core/planet/autopilot/helm.h"

#include <algorithm>
#include <numbers>

namespace slipway::planet {
namespace {

// For the built-in ship.
constexpr double topSpeed = 5;
constexpr double leastSpeed = 1;
constexpr double wayAhead = 1.8;        ///< It steers for the point of the way that is so far ahead.
constexpr double answerSeconds = 0.55;  ///< In which it means to be at the velocity that it wants.

constexpr double brakingShare = 0.25;   ///< Of what the ship can do, which it counts on.
constexpr double leastLiftShare = 0.2;  ///< It keeps the nose about so far above the level.
constexpr double leastAlignment = 0.6;  ///< A cosine.

/// Nobody taps a key faster.
constexpr int tapFrames = 4;
constexpr int framesBetweenBearings = 3 * tapFrames;

}  // namespace

/// Along the way, and no faster than it can stop before the wall that it is headed for.
Vec2 Helm::wantedVelocity(const FlightState& state, const Stage& stage) const {
    const Body body = guidedBody(course_, state);
    const Vec2 from = std::isfinite(stage.toGo.at(body.position)) ? body.position : state.ship.position;
    constexpr int steps = 3;
    const double ahead = wayAhead * scale_.length;
    Vec2 mark = from;
    for (int i = 0; i < steps; ++i) mark += stage.toGo.wayAt(mark) * (ahead / steps);
    const Vec2 way = normalized(mark - from);

    double free = 0;
    for (int i = 0; i < 6; ++i)
        free += std::max(stage.room->at(from + way * free) - *course_.ship.radius, 0.0);
    const double push = *course_.ship.thrust / (1 + course_.orbMassIn(state));
    const double braking = std::max(push - course_.sky.gravity, push / 10);
    const double speed = std::clamp(std::sqrt(2 * brakingShare * braking * free), leastSpeed * scale_.speed,
                                    topSpeed * scale_.speed);
    return (way * (maneuver_.pace * distance(from, mark) / ahead) + perpendicular(way) * maneuver_.swerve) *
           speed;
}

double Helm::turnToward(Vec2 way, const FlightState& state, double slackDegrees) const {
    const double side = cross(state.nose, way);
    const double degreesOfFrame = *course_.ship.turnRate * frameSeconds;
    const double slack = std::max(slackDegrees, 0.6 * degreesOfFrame) * std::numbers::pi / 180;
    return dot(state.nose, way) >= 0 && std::abs(side) <= slack * length(way) ? 0 : side > 0 ? 1 : -1;
}

Controls Helm::aim(const FlightState& state) {
    if (frames_ <= maneuver_.boostFrames)
        return {.thrust = dot(state.nose, course_.sky.up) > 0.8,
                .turn = turnToward(course_.sky.up, state, 5)};
    Controls controls{.turn = turnToward(gunner_.aimAt(*maneuver_.target, state), state, 0)};
    const std::optional<Gunner::Hit> hit = gunner_.hitAfter(controls.turn, state);
    hasFired_ = controls.fire = hit && hit->entity == maneuver_.target->entity && controls.turn == 0;
    return controls;
}

Controls Helm::steer(const FlightState& state, std::size_t stage) {
    const int frame = frames_++;
    if (frame % framesBetweenBearings == 0) wanted_ = wantedVelocity(state, *guide_.stages[stage]);
    const bool tractor = guide_.wantsTractor(course_, state, stage, 0);
    if (isAiming()) {
        Controls controls = aim(state);
        controls.tractor = tractor;
        return controls;
    }

    // It goes by the ship's own velocity, and not that of ship and orb, since that calms the swing.
    const double answer = answerSeconds * scale_.seconds;
    const Vec2 change = (wanted_ - state.ship.velocity) / answer;
    Vec2 push = change - course_.level->planet.gravity;

    // Where gravity takes it down soon enough, it never turns its nose that way.
    const Vec2 up = course_.sky.up;
    const bool staysUpright = course_.sky.gravity > *course_.ship.thrust / 12;
    const double leastLift = leastLiftShare * (std::abs(cross(up, push)) + course_.sky.gravity);
    if (staysUpright) push += up * std::max(leastLift - dot(push, up), 0.0);

    if (frame % tapFrames == 0) {
        // It taps if that leaves it nearer to the wanted velocity than coasting does, and its nose is about
        // right.
        const double tapSeconds = tapFrames * frameSeconds;
        const Vec2 lack = wanted_ - state.ship.velocity - course_.level->planet.gravity * tapSeconds;
        thrusts_ = dot(state.nose, lack) > *course_.ship.thrust * tapSeconds / 2 &&
                   dot(state.nose, normalized(push)) > leastAlignment;
    }
    return {.thrust = thrusts_, .turn = turnToward(push, state, 8), .tractor = tractor};
}

}  // namespace slipway::planet
