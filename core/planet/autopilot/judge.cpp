#include "core/planet/autopilot/judge.h"

#include <algorithm>
#include <bit>

namespace slipway::planet {
namespace {

// In units of the way.
constexpr double worthOfStop = 8;
constexpr double worthOfGun = 1;
/// The share that counts of what a flight's speed promises.
constexpr double trustInLookAhead = 0.8;

/// The size of a grid's cells, for the built-in ship.
struct Grain {
    double place;
    double velocity;
    double swing;  ///< Of the orb's place, in lengths of the tether.
    double spin;   ///< Of its velocity around the ship.
};

constexpr Grain twinGrain{0.5, 0.7, 0.33, 0.5};
constexpr Grain situationGrain{1.6, 1.4, 0.33, 0.8};
constexpr double districtSize = 2;
constexpr double headingGrain = 35;  // Degrees.

std::uint64_t digestOfCells(std::initializer_list<double> values) {
    std::uint64_t digest = 0;
    for (const double value : values) {
        // A cell has 0 in its middle. The offset makes the cast round down.
        const auto cell = static_cast<std::int64_t>(std::clamp(value, -1e15, 1e15) + (0x1p40 + 0.5));
        digest = std::rotl(digest, 23) + static_cast<std::uint64_t>(cell) * 0x9e3779b97f4a7c15U;
    }
    return (digest ^ digest >> 29U) * 0xbf58476d1ce4e5b9U;
}

double gunsSilenced(const FlightState& state) {
    return static_cast<double>(std::ranges::count(state.watches, true, &Watch::isDestroyed)) +
           (state.silenceSeconds > 0 ? 1 : 0);
}

/// What is left of two moves in a row, from where a disc that makes them first meets a wall. It looks only
/// so far, and takes a wall to be there.
double leftAtWall(const ClearanceMap& room, Vec2 from, double radius, const std::array<Vec2, 2>& moves) {
    constexpr int mostSteps = 24;
    const double first = length(moves[0]);
    const double whole = first + length(moves[1]);
    double gone = 0;
    double free = room.at(from) - radius;
    for (int step = 0; step < mostSteps && gone + std::max(free, 0.0) < whole; ++step) {
        gone = std::min(gone + std::max(free, 1.5 * radius), whole);
        const Vec2 at = gone <= first ? from + moves[0] * (gone / first)
                                      : from + moves[0] + moves[1] * ((gone - first) / (whole - first));
        free = room.at(at) - radius;
        if (free < 0) break;
    }
    return std::max(whole - gone - free, 0.0);
}

}  // namespace

double overshootOf(const Course& course, const FlightState& state, const ClearanceMap& room) {
    if (state.isParked) return 0;
    const Vec2 gravity = course.level->planet.gravity;
    const double push = *course.ship.thrust / (1 + course.orbMassIn(state));
    const Vec2 velocity = course.centerOfMass(state).velocity;

    // The angle to turn by, near enough from its chord.
    const double chord = distance(state.nose, normalized(-velocity - gravity * 0.7));
    const double degrees = chord * (57 + 8 * chord * chord);
    const double turning = *course.ship.turnRate > 0 ? std::min(degrees / *course.ship.turnRate, 3.0) : 0;

    const Vec2 fall = gravity * (turning * turning / 2);
    const Vec2 turned = velocity + gravity * turning;
    const Vec2 way = normalized(turned);
    const double across = cross(way, gravity);
    const double braking =
        std::max(std::sqrt(std::max(push * push - across * across, 0.0)) - dot(way, gravity), push / 20);
    const Vec2 stopping = way * (dot(turned, turned) / (2 * braking));

    const auto leftOf = [&](const Body& body, double radius) {
        return leftAtWall(room, body.position, radius, {body.velocity * turning + fall, stopping});
    };
    return leftOf(state.ship, *course.ship.radius) + (state.orb ? leftOf(*state.orb, orbRadius) : 0);
}

double Judge::leftFor(const Contender& contender) const {
    const FlightState& state = contender.state;
    if (state.outcome != Outcome::Flying || !guide_.isKeptTo(course_, state))
        return std::numeric_limits<double>::infinity();
    const auto stops = static_cast<double>(guide_.stages.size() - 1 - contender.stage);
    return guide_.leftFor(course_, state, contender.stage) / scale_.length + worthOfStop * stops;
}

double Judge::costOf(const Contender& contender, double left) const {
    const FlightState& state = contender.state;
    const Stage& stage = *guide_.stages[contender.stage];
    const Body body = guidedBody(course_, state);
    const Vec2 move = body.velocity * (temper_.lookAheadSeconds * scale_.seconds);
    const double change =
        stage.toGo.at(body.position + move) - guide_.leftFor(course_, state, contender.stage);
    const double mostChange = 3 * length(move);  // It is infinite in rock.
    const double shot = state.frame >= contender.shotLandsAt ? 0
                        : contender.aimsAtStop               ? worthOfStop
                                                             : worthOfGun;
    // Speed upward is fuel that has been burned ahead of time, and a fall is fuel that is yet to be.
    const double banked = course_.sky.gravity > 0
                              ? dot(course_.centerOfMass(state).velocity, course_.sky.up) *
                                    (1 + course_.orbMassIn(state)) / *course_.ship.thrust
                              : 0;
    const double ofWay = trustInLookAhead * std::clamp(change, -mostChange, mostChange) +
                         temper_.caution * overshootOf(course_, state, *stage.room);
    const double ofTime = temper_.haste * state.frame * frameSeconds -
                          temper_.thrift * (state.fuel + banked - *course_.ship.fuel);
    return left - shot - worthOfGun * gunsSilenced(state) + ofWay / scale_.length + ofTime / scale_.seconds;
}

Likeness Judge::likenessOf(const Contender& contender) const {
    const FlightState& state = contender.state;
    const Vec2 place = state.ship.position / scale_.length;
    const Vec2 velocity = course_.centerOfMass(state).velocity / scale_.speed;
    const Vec2 swing = state.orb ? (state.orb->position - state.ship.position) / course_.tether : Vec2();
    const double spin =
        state.orb ? cross(swing, state.orb->velocity - state.ship.velocity) / scale_.speed : 0;
    const auto stage = static_cast<double>(contender.stage);
    const auto cellIn = [&](const Grain& grain) {
        return digestOfCells({stage, place.x / grain.place, place.y / grain.place,
                              velocity.x / grain.velocity, velocity.y / grain.velocity, swing.x / grain.swing,
                              swing.y / grain.swing, spin / grain.spin});
    };
    // A ship that waits for a shot, a door, a creature or a full tank is not as it was.
    const double waited = std::max(contender.shotLandsAt - state.frame, 0) +
                          (state.drainedPod ? state.fuel : 0) +
                          (state.areDoorsAtRest && !state.fauna ? 0 : state.frame);
    return {cellIn(twinGrain) ^
                digestOfCells({state.heading.degrees() / headingGrain, gunsSilenced(state), waited}),
            static_cast<std::uint32_t>(cellIn(situationGrain) >> 32U),
            static_cast<std::uint32_t>(
                digestOfCells({stage, place.x / districtSize, place.y / districtSize}) >> 32U)};
}

}  // namespace slipway::planet
