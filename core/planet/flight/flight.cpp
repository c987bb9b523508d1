#include "core/planet/flight/flight.h"

#include <fmt/format.h>

#include "core/base/expect.h"
#include "core/base/save_file.h"
#include "core/base/text.h"
#include "core/planet/analysis/terrain.h"
#include "core/planet/flight/sounds.h"
#include "core/planet/model/format.h"

namespace slipway::planet {
namespace {

using json::Draft;

constexpr int checkpointFrames = 120;
constexpr int printedDecimals = 6;

Draft draftBody(const Body& body) {
    const Vec2 velocity = rounded(body.velocity, printedDecimals);
    return draftPoint(rounded(body.position, printedDecimals)).set("vx", velocity.x).set("vy", velocity.y);
}

Draft draftEvent(const Event& event) {
    const Vec2 at = rounded(event.at, printedDecimals);
    return Draft::object()
        .set("frame", event.frame)
        .set("type", event.type)
        .set("x", at.x)
        .set("y", at.y)
        .setOrRemove("entity", event.entity)
        .setUnless("text", event.text, "");
}

/// Of what a pilot would notice. Users' files hold it, so what goes into it must not change.
std::string digestOfMoment(const FlightState& state) {
    std::string facts =
        fmt::format("{} {} {:.2f} {}", state.frame, nameOf(state.outcome), state.fuel, state.orb.has_value());
    const auto add = [&](const Body& body) {
        for (const Vec2 pair : {rounded(body.position, 2), rounded(body.velocity, 2)})
            facts += fmt::format(" {:.2f} {:.2f}", pair.x, pair.y);
    };
    add(state.ship);
    for (const DoorRun& door : state.doors) facts += fmt::format(" {}", door.travel);
    for (const Watch& watch : state.watches) facts += fmt::format(" {}", watch.isDestroyed);
    for (std::size_t i = 0; state.fauna && i < state.fauna->creatures.size(); ++i) {
        if (!state.fauna->creatures[i].isGone) add(state.fauna->creatures[i].body);
    }
    return checksumOf(facts);
}

}  // namespace

Flight::Flight(std::shared_ptr<const Level> level, const Replay& replay, const Job& job)
    : course_(std::move(level), replay),
      engine_(course_, replay.seed, Dynamics::Solver::Box2d),
      replay_(replay),
      trail_{course_.start.ship.position},
      checkpoints_{course_.start},
      last_(course_.start),
      looked_(course_.start) {
    replay_.cutTo(0);
    replay_.frozenAs.clear();
    while (last_.frame < replay.frames && canGoOn()) {
        job.throwIfCancelled();
        if (last_.frame % checkpointFrames == 0)
            job.report({static_cast<double>(last_.frame) / replay.frames});
        fly(replay.controlsAt(last_.frame));
    }
    replay_.isByAutopilot = replay.isByAutopilot;
    if (last_.frame < replay.frames) given_ = replay;
}

std::string Flight::captionOf(int frame) const {
    return fmt::format("{}, frame {}", spellTime(frame), frame);
}

void Flight::fly(const Controls& controls) {
    SLIPWAY_EXPECT(canGoOn());
    replay_.append(controls);
    replay_.isByAutopilot = false;
    engine_.advance(last_, controls, &log_);
    trail_.push_back(last_.ship.position);
    if (last_.frame % checkpointFrames == 0) checkpoints_.push_back(last_);
}

const FlightState& Flight::at(int frame) {
    SLIPWAY_EXPECT(frame >= 0 && frame <= last_.frame);
    if (frame == last_.frame) return last_;
    const FlightState& checkpoint = checkpoints_[static_cast<std::size_t>(frame / checkpointFrames)];
    if (looked_.frame > frame || looked_.frame < checkpoint.frame) looked_ = checkpoint;

    // Only a script that runs out of time can end it sooner than it did before.
    while (looked_.frame < frame && looked_.outcome == Outcome::Flying)
        engine_.advance(looked_, replay_.controlsAt(looked_.frame));
    return looked_;
}

std::span<const Ring> Flight::ringsAt(int frame) const {
    const auto after = [&](int made) { return std::ranges::upper_bound(log_.rings, made, {}, &Ring::frame); };
    return {after(frame - Ring::lifeFrames), after(frame)};
}

std::span<const Event> Flight::eventsIn(int first, int last) const {
    return {std::ranges::lower_bound(log_.events, first, {}, &Event::frame),
            std::ranges::upper_bound(log_.events, last, {}, &Event::frame)};
}

sound::Cues Flight::soundsAt(int frame) {
    return soundsOf(course_, at(frame), eventsIn(frame, frame));
}

Replay Flight::frozenIn(int frame) {
    Replay frozen = replay_;
    frozen.cutTo(frame);
    frozen.isByAutopilot = false;
    frozen.frozenAs = digestOfMoment(at(frame));
    return frozen;
}

bool Flight::isAsFrozen(const Replay& replay) const {
    return replay.frozenAs.empty() || replay.frozenAs == digestOfMoment(last_);
}

const Solids& Flight::terrainIn(const FlightState& state) {
    std::vector<double> shares;
    for (std::size_t i = 0; i < course_.level->outlines.size(); ++i)
        shares.push_back(course_.doorworks.shareOpen(i, state));
    if (!terrain_ || shares != terrainShares_)
        terrain_ = slidTerrainOf(*course_.level, [&](std::size_t door) { return shares[door]; });
    terrainShares_ = std::move(shares);
    return *terrain_;
}

void Flight::cutTo(int frame) {
    if (frame == last_.frame) return;
    given_.reset();
    last_ = at(frame);
    replay_.cutTo(frame);
    std::erase_if(log_.rings, [&](const Ring& ring) { return ring.frame > frame; });
    std::erase_if(log_.events, [&](const Event& event) { return event.frame > frame; });
    std::erase_if(checkpoints_, [&](const FlightState& state) { return state.frame > frame; });
    trail_.resize(static_cast<std::size_t>(frame) + 1);
}

Draft Flight::summary() const {
    return Draft::object()
        .set("outcome", nameOf(last_.outcome))
        .set("frames", last_.frame)
        .set("ending", last_.outcome == Outcome::Flying ? Draft() : course_.describeEnding(last_))
        .set("ship", draftBody(last_.ship).set("angle", rounded(last_.heading.degrees(), printedDecimals)))
        .set("orb", last_.orb ? draftBody(*last_.orb) : Draft())
        .set("fuel", rounded(last_.fuel, printedDecimals))
        .set("events", Draft::arrayOf(log_.events, draftEvent).onLines());
}

std::string spellTime(int frame) {
    return fmt::format("{:.1f} s", static_cast<double>(frame) / framesPerSecond);
}

}  // namespace slipway::planet
