#include "core/submarine/dive/dive_summary.h"

#include "core/submarine/dive/dive.h"

namespace slipway::submarine {

std::optional<json::Draft> diveSummary(const Submarine& boat, const Job& job) {
    using json::Draft;
    const Hull hull(boat);
    const std::optional<Dive> dive = simulateDive(hull, job);
    if (!dive) return std::nullopt;
    const auto draftFailure = [&](const Dive::Failure& failure) {
        const Room& room = hull.rooms()[failure.room];
        return Draft::object()
            .set("depth", rounded(failure.depth, 2))
            .set("tiles", room.tiles)
            .set("x", room.middle.x)
            .set("y", room.middle.y)
            .set("folded", failure.hasFolded);
    };
    return Draft::object()
        .set("failures", Draft::arrayOf(dive->failures, draftFailure))
        .set("drift", rounded(dive->drift, 6))
        .set("rotation", rounded(dive->rotation, 6));
}

}  // namespace slipway::submarine
