#include "core/planet/flight/flight.h"

#include "core/base/expect.h"
#include "core/base/text.h"
#include "core/planet/flight/step.h"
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
        .setOrRemove("entity", event.entity);
}

}  // namespace

Flight::Flight(std::shared_ptr<const Level> level, const Replay& replay, const Job& job)
    : course_(std::move(level), replay),
      dynamics_(course_.tether),
      replay_(replay),
      trail_{course_.start.ship.position},
      checkpoints_{course_.start},
      last_(course_.start),
      looked_(course_.start) {
    replay_.cutTo(0);
    while (last_.frame < replay.frames && canGoOn()) {
        if (last_.frame % checkpointFrames == 0)
            job.report({static_cast<double>(last_.frame) / replay.frames});
        fly(replay.controlsAt(last_.frame));
    }
}

std::string Flight::captionOf(int frame) const {
    return fmt::format("{}, frame {}", spellTime(frame), frame);
}

void Flight::fly(const Controls& controls) {
    SLIPWAY_EXPECT(canGoOn());
    replay_.append(controls);
    advance(course_, dynamics_, last_, controls, events_);
    trail_.push_back(last_.ship.position);
    if (last_.frame % checkpointFrames == 0) checkpoints_.push_back(last_);
}

const FlightState& Flight::at(int frame) {
    SLIPWAY_EXPECT(frame >= 0 && frame <= last_.frame);
    if (frame == last_.frame) return last_;
    const FlightState& checkpoint = checkpoints_[static_cast<std::size_t>(frame / checkpointFrames)];
    if (looked_.frame > frame || looked_.frame < checkpoint.frame) looked_ = checkpoint;
    std::vector<Event> known;
    while (looked_.frame < frame)
        advance(course_, dynamics_, looked_, replay_.controlsAt(looked_.frame), known);
    return looked_;
}

void Flight::cutTo(int frame) {
    if (frame == last_.frame) return;
    last_ = at(frame);
    replay_.cutTo(frame);
    std::erase_if(events_, [&](const Event& event) { return event.frame > frame; });
    std::erase_if(checkpoints_, [&](const FlightState& state) { return state.frame > frame; });
    trail_.resize(static_cast<std::size_t>(frame) + 1);
}

Draft Flight::summary() const {
    return Draft::object()
        .set("outcome", nameOf(last_.outcome))
        .set("frames", last_.frame)
        .set("ending", last_.ending.empty() ? Draft() : last_.ending)
        .set("ship", draftBody(last_.ship).set("angle", rounded(last_.heading.degrees(), printedDecimals)))
        .set("orb", last_.orb ? draftBody(*last_.orb) : Draft())
        .set("fuel", rounded(last_.fuel, printedDecimals))
        .set("events", Draft::arrayOf(events_, draftEvent).onLines());
}

std::string spellTime(int frame) {
    return fmt::format("{:.1f} s", static_cast<double>(frame) / framesPerSecond);
}

}  // namespace slipway::planet
