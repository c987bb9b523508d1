#include "core/planet/autopilot/model_player.h"

#include <algorithm>

#include "core/planet/autopilot/helm.h"
#include "core/planet/autopilot/judge.h"
#include "core/planet/flight/engine.h"

namespace slipway::planet {
namespace {

/// It looks this often, and what it decides reaches the keys at the next look.
constexpr int reactionFrames = 12;

/// The most that a key is early or late by, and how long that error lasts.
constexpr int mostSlipFrames = 2;
constexpr int framesOfSlip = 6;

// For the built-in ship. The errors are the most, and small ones are likelier.
constexpr double placeError = 0.15;
constexpr double speedErrorShare = 0.15;
constexpr double foresightSeconds = 1.1;
constexpr double wantedRoom = 0.3;
constexpr double gunfightRange = 13;
constexpr double missileRoomShare = 0.4;  ///< It wants more room from a missile than from a wall.
constexpr double givingUpSeconds = 20;    ///< Without getting further.

constexpr int mostAimingFrames = 100;

/// In the order in which it tries them, when there is nothing to shoot at.
constexpr std::array<Maneuver, 9> cruising{
    {{1}, {0.6}, {0.2}, {0.4, 0.7}, {0.4, -0.7}, {-0.6}, {1.6}, {1, 1.5}, {1, -1.5}}};

double roomIn(const Course& course, const FlightState& state, const ClearanceMap& room) {
    if (state.isParked) return std::numeric_limits<double>::infinity();
    const double ship = room.at(state.ship.position) - *course.ship.radius;
    return state.orb ? std::min(ship, room.at(state.orb->position) - orbRadius) : ship;
}

double roomFromMissiles(const Course& course, const FlightState& state) {
    double least = std::numeric_limits<double>::infinity();
    const auto mind = [&](const Projectile& missile) {
        const Vec2 at = missile.body.position;
        least = std::min(least, distance(at, course.seenFrom(at, state.ship.position)));
    };
    for (const Watch& watch : state.watches) {
        if (watch.missile) mind(*watch.missile);
    }
    for (std::size_t i = 0; state.fauna && i < state.fauna->missiles.size(); ++i)
        mind(state.fauna->missiles[i].projectile);
    return least - *course.ship.radius;
}

class ModelPlayer {
public:
    ModelPlayer(const Course& course, const Guide& guide, std::uint32_t seed)
        : course_(course),
          guide_(guide),
          scale_(course),
          engine_(course, seed, Dynamics::Solver::Lean),
          gunner_(course, false),
          nerves_(~seed),
          intended_(static_cast<std::size_t>(reactionFrames)) {
        played_.replay.seed = seed;
        played_.leastRoom = std::numeric_limits<double>::infinity();
    }

    PlayedFlight play(std::int64_t mostWork, const Job& job) {
        const double whole = guide_.leftFor(course_, state_, 0);
        const double patience = givingUpSeconds * std::max(scale_.seconds, 1.0) * framesPerSecond;
        double leastLeft = whole;
        for (int gainedAt = 0; state_.outcome == Outcome::Flying && state_.frame - gainedAt < patience &&
                               played_.framesWorked < mostWork &&
                               state_.frame + reactionFrames <= mostFrames;) {
            job.throwIfCancelled();
            decide();
            act();
            if (const double left = guide_.leftFor(course_, state_, stage_);
                left < leastLeft - scale_.length) {
                leastLeft = left;
                gainedAt = state_.frame;
            }
        }
        if (state_.outcome != Outcome::Escaped) played_.wreck = Wreck::of(state_);
        played_.progress = played_.wreck ? 1 - leastLeft / whole : 1;
        played_.fuelLeft = state_.fuel;
        played_.hasFailed = state_.outcome == Outcome::Failed;
        return played_;
    }

private:
    /// From -1 to 1, and mostly near 0.
    double wobble() { return (static_cast<double>(nerves_()) - static_cast<double>(nerves_())) / 0x1p32; }

    /// What it expects at its next look.
    void imagineAhead() {
        expected_ = state_;
        expected_.silenceSeconds = std::numeric_limits<double>::max();  // It foresees no new missile.
        const Vec2 shift = Vec2{wobble(), wobble()} * (placeError * scale_.length);
        const Vec2 drift =
            Vec2{wobble(), wobble()} * (speedErrorShare * (length(state_.ship.velocity) + scale_.speed));
        // It does not take itself to be in a wall.
        const double room = roomIn(course_, state_, *guide_.stages[stage_]->room);
        for (Body* body : {&expected_.ship, expected_.orb ? &*expected_.orb : nullptr}) {
            if (!body || state_.isParked) continue;
            if (room > 2 * length(shift)) body->position += shift;
            body->velocity += drift;
        }
        for (auto frame = static_cast<std::size_t>(state_.frame); frame < intended_.size(); ++frame) {
            engine_.advance(expected_, intended_[frame]);
            expected_.outcome = Outcome::Flying;  // It is too late to help that, so it hopes.
        }
        played_.framesWorked += reactionFrames;
    }

    /// Flies a maneuver in its mind. From 1, for one that is safe, down. `keys` gets its first frames.
    double safetyOf(const Maneuver& maneuver, std::vector<Controls>& keys) {
        imagined_ = expected_;
        Helm helm(course_, guide_, gunner_, maneuver);
        std::size_t stage = guide_.stageOf(course_, imagined_, stage_);
        const ClearanceMap& room = *guide_.stages[stage]->room;
        const int foresight = std::clamp(
            static_cast<int>(foresightSeconds * scale_.seconds * framesPerSecond), 3 * reactionFrames, 300);
        double leastRoom = wantedRoom * scale_.length;
        keys.clear();
        for (int frame = 0, end = foresight; frame < end; ++frame) {
            if (helm.isAiming() && ++end > foresight + mostAimingFrames)
                return -std::numeric_limits<double>::infinity();
            const Controls controls = helm.steer(imagined_, stage);
            if (frame < reactionFrames) keys.push_back(controls);
            played_.framesWorked += engine_.advance(imagined_, controls);
            if (imagined_.outcome == Outcome::Escaped) return 1;
            if (imagined_.outcome != Outcome::Flying) return -1000.0 + frame;
            if (frame % 2 == 0) continue;
            leastRoom = std::min(leastRoom, missileRoomShare * roomFromMissiles(course_, imagined_));
            stage = guide_.stageOf(course_, imagined_, stage);
            if (frame >= reactionFrames) leastRoom = std::min(leastRoom, roomIn(course_, imagined_, room));
        }
        // To stay on the ground is safest of all, and is better only than to crash.
        if (imagined_.isParked && !maneuver.target) return -500;
        return (leastRoom - overshootOf(course_, imagined_, room) / 2) / (wantedRoom * scale_.length);
    }

    /// The shots that it would like to take, and then the ways to fly on.
    std::vector<Maneuver> options() {
        gunner_.look(state_, guide_, stage_);
        const std::optional<Target> target = nearestTarget();
        std::vector<Maneuver> maneuvers;
        if (target) {
            // It creeps until it can take the shot.
            constexpr double creeping = 0.2;
            maneuvers = {{.pace = creeping, .target = target},
                         {.pace = creeping, .target = target, .boostFrames = 3 * reactionFrames},
                         {creeping}};
        }
        maneuvers.insert(maneuvers.end(), cruising.begin(), cruising.end());
        return maneuvers;
    }

    /// Of those that it can see, and has no shot on the way to.
    std::optional<Target> nearestTarget() const {
        std::optional<Target> nearest;
        const Vec2 ship = state_.ship.position;
        const bool isSlow = length(state_.ship.velocity) < scale_.speed;
        for (const Target& target : gunner_.targets()) {
            const bool isStop = course_.level->actors[target.entity].role == Role::Switch;
            const double away = distance(ship, target.center);
            if (nearest ? away >= distance(ship, nearest->center)
                        : away > gunfightRange * scale_.length && !(isStop && isSlow))
                continue;
            const auto willHit = [&](const Projectile& shot) {
                const Vec2 from = course_.seenFrom(target.center, shot.body.position);
                return target.isHitBy({from, from + shot.body.velocity * shot.secondsLeft});
            };
            if (gunner_.isInSight(target, expected_) && std::ranges::none_of(state_.shots, willHit) &&
                std::ranges::none_of(expected_.shots, willHit))
                nearest = target;
        }
        return nearest;
    }

    /// The first maneuver that is safe, or else the safest.
    void decide() {
        imagineAhead();
        std::vector<Controls> chosen;
        std::vector<Controls> keys;
        double best = -std::numeric_limits<double>::infinity();
        for (const Maneuver& maneuver : options()) {
            const double safety = safetyOf(maneuver, keys);
            if (safety <= best + 0.1) continue;
            best = safety;
            chosen = keys;
            if (best >= 0.9) break;
        }
        chosen.resize(static_cast<std::size_t>(reactionFrames));
        intended_.insert(intended_.end(), chosen.begin(), chosen.end());
    }

    void act() {
        int thrustSlip = 0;
        int turnSlip = 0;
        for (int i = 0; i < reactionFrames && state_.outcome == Outcome::Flying; ++i) {
            if (i % framesOfSlip == 0) {
                thrustSlip = static_cast<int>(std::lround(wobble() * (mostSlipFrames + 0.49)));
                turnSlip = static_cast<int>(std::lround(wobble() * (mostSlipFrames + 0.49)));
            }
            const auto meant = [&](int slip) {
                return intended_[static_cast<std::size_t>(std::max(state_.frame + slip, 0))];
            };
            Controls controls = meant(0);
            controls.thrust = meant(thrustSlip).thrust;
            controls.turn = meant(turnSlip).turn;
            played_.replay.append(controls);
            engine_.advance(state_, controls);
            stage_ = guide_.stageOf(course_, state_, stage_);
            if (state_.frame > 2 * framesPerSecond)
                played_.leastRoom =
                    std::min(played_.leastRoom, roomIn(course_, state_, *guide_.stages[stage_]->room));
        }
        played_.framesWorked += reactionFrames;
    }

    const Course& course_;
    const Guide& guide_;
    const Scale scale_;
    Engine engine_;
    Gunner gunner_;
    std::mt19937 nerves_;

    FlightState state_ = course_.start;
    std::size_t stage_ = 0;
    std::vector<Controls> intended_;  ///< For each frame, up to the look after the next.
    FlightState expected_;
    FlightState imagined_;
    PlayedFlight played_;
};

}  // namespace

PlayedFlight playOnce(const Course& course, const Guide& guide, std::uint32_t seed, std::int64_t mostWork,
                      const Job& job) {
    return ModelPlayer(course, guide, seed).play(mostWork, job);
}

}  // namespace slipway::planet
