#pragma once

#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/check/trial.h"
#include "core/planet/flight/engine.h"

namespace slipway::planet {

/// A recorded flight, which can be looked at in any frame and flown on from there.
class Flight final : public Trial {
public:
    /// Flies the replay to its last frame or to the flight's end. Throws CannotTry, or Cancelled.
    Flight(std::shared_ptr<const Level> level, const Replay& replay, const Job& job = {});

    int lastFrame() const override { return last_.frame; }
    double frameRate() const override { return framesPerSecond; }
    std::string captionOf(int frame) const override;
    bool hasSound() const override { return true; }
    sound::Cues soundsAt(int frame) override;

    const Course& course() const { return course_; }

    /// It stops where the flight ended.
    const Replay& replay() const { return replay_; }
    const std::vector<Event>& events() const { return log_.events; }
    /// Those of the frames from `first` to `last`.
    std::span<const Event> eventsIn(int first, int last) const;

    /// The replay that it was made from, if that goes on past its end, and else its own. Other scripts may
    /// fly it further.
    const Replay& wholeReplay() const { return given_ ? *given_ : replay_; }

    /// A replay that ends in that frame, to be resumed there.
    Replay frozenIn(int frame);
    /// False if its replay was frozen, and has led elsewhere this time.
    bool isAsFrozen(const Replay& replay) const;

    /// The noises that still show in that frame.
    std::span<const Ring> ringsAt(int frame) const;

    /// Where the ship was in each frame, from 0.
    const std::vector<Vec2>& trail() const { return trail_; }

    const FlightState& last() const { return last_; }
    bool canGoOn() const { return last_.outcome == Outcome::Flying && last_.frame < mostFrames; }

    /// Adds a frame. The flight can go on.
    void fly(const Controls& controls);

    /// `frame` is one that was flown. Valid until the next call.
    const FlightState& at(int frame);

    /// The terrain with the doors as they are in `state`. Valid until the next call.
    const Solids& terrainIn(const FlightState& state);

    /// Forgets all that comes after `frame`.
    void cutTo(int frame);

    /// The result of the `fly` command.
    json::Draft summary() const;

private:
    Course course_;
    Engine engine_;
    Replay replay_;
    std::optional<Replay> given_;
    FlightLog log_;
    std::vector<Vec2> trail_;
    std::vector<FlightState> checkpoints_;  ///< The frames between them are flown again when asked for.
    FlightState last_;
    FlightState looked_;
    std::shared_ptr<const Solids> terrain_;
    std::vector<double> terrainShares_;  ///< How far each component has slid in it.
};

/// "12.5 s"
std::string spellTime(int frame);

}  // namespace slipway::planet
