#include "core/submarine/dive/summaries.h"

namespace slipway::submarine {
namespace {

using json::Draft;

Draft draftSeconds(std::optional<double> seconds) {
    return seconds ? Draft(rounded(*seconds, 2)) : Draft();
}

}  // namespace

Draft summaryOf(const Dive& dive, const Hull& hull) {
    const auto draftFailure = [&](const Dive::Failure& failure) {
        return draftRoom(hull, static_cast<std::size_t>(failure.room))
            .set("depth", rounded(failure.depth, 2))
            .set("folded", true)
            .set("load", rounded(failure.load, 2));
    };
    return Draft::object()
        .set("failures", Draft::arrayOf(dive.failures, draftFailure))
        .set("drift", rounded(dive.drift, 6))
        .set("rotation", rounded(dive.rotation, 6))
        .setUnless("unfinished", dive.whyUnfinished, "");
}

Draft summaryOf(const Flood& flood, const Hull& hull) {
    const Flood::Moment& last = flood.moments.back();
    std::vector<double> shares(hull.rooms().size());
    for (const Flood::Water& water : last.water) shares[water.room] = water.share;
    Draft rooms = Draft::array();
    for (std::size_t room = 0; room < shares.size(); ++room)
        rooms.push(
            draftRoom(hull, room)
                .set("fullSeconds", draftSeconds(flood.fullSeconds[room]))
                .set("water", rounded(shares[room] * static_cast<double>(hull.rooms()[room].tiles), 2)));
    return Draft::object()
        .set("outcome", nameOf(flood.outcome))
        .set("lostSeconds", draftSeconds(flood.lostSeconds))
        .set("crushedSeconds", draftSeconds(flood.crushedSeconds))
        .set("seconds", draftSeconds(last.seconds))
        .set("depth", rounded(last.depth, 2))
        .set("trim", rounded(last.trim, 2))
        .set("reserveBuoyancy", rounded(last.reserve, 0))
        .set("rooms", std::move(rooms));
}

}  // namespace slipway::submarine
