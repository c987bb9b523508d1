#include "core/submarine/strength/weak_spot.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/submarine/model/pieces.h"
#include "core/submarine/strength/free_motion.h"

namespace slipway::submarine {
namespace {

/// m. A shorter straight run is only a step in a curve, and is named by its place.
constexpr double shortestSpan = 4;

/// Of the work of collapse. A strut that absorbs more is to blame, and so is squashing.
constexpr double strutShare = 0.3;
constexpr double squashShare = 0.7;

/// A later beam must move this much farther to be picked, so that of two equals the roof is named.
constexpr double clearlyMore = 1.05;

/// Which way the sea pushes a loaded beam. Zero for another.
Vec2 inwardOf(const Hull& hull, const Beam& beam, const Flooding& flooding) {
    return perpendicular(normalized(hull.segmentOf(beam).vector())) * beam.push(flooding);
}

const Beam& farthestMoved(const Hull& hull, const Flooding& flooding, const Collapse& collapse) {
    const std::vector<Vec2> shape = shapeOf(hull, collapse.motion());
    const Beam* farthest = nullptr;
    double most = 0;
    for (const Beam& beam : hull.beams) {
        if (beam.push(flooding) == 0) continue;
        const double inward = dot(shape[beam.from] + shape[beam.to], inwardOf(hull, beam, flooding));
        const double moved = collapse.isByBuckling() ? std::abs(inward) : inward;
        if (farthest && moved <= most * clearlyMore) continue;
        farthest = &beam;
        most = moved;
    }
    return *farthest;
}

/// The straight stretch of wall that `beam` is part of, as far as the next corner, bulkhead or strut.
Segment spanAround(const Hull& hull, const Beam& beam) {
    const auto stepOf = [&](const Beam& other) {
        return hull.nodes[other.to].tile - hull.nodes[other.from].tile;
    };
    std::map<std::size_t, std::size_t> onward;
    std::map<std::size_t, std::size_t> back;
    for (const Beam& other : hull.beams) {
        if (stepOf(other) != stepOf(beam) || other.left != beam.left || other.right != beam.right) continue;
        onward[other.from] = other.to;
        back[other.to] = other.from;
    }
    for (const Bar& bar : hull.bars) {
        for (const std::size_t node : {bar.from, bar.to}) {
            onward.erase(node);
            back.erase(node);
        }
    }
    const auto endOf = [&](const std::map<std::size_t, std::size_t>& links, std::size_t node) {
        while (links.contains(node)) node = links.at(node);
        return hull.placeOf(node);
    };
    return {endOf(back, beam.from), endOf(onward, beam.to)};
}

std::string nounFor(const Beam& beam, Vec2 inward, const Flooding& flooding) {
    const bool facesRoom = isRoom(flooding.isWet(beam.left) ? beam.left : beam.right);
    if (facesRoom) return inward.x == 0 ? "deck" : "bulkhead";
    if (inward.y == 0) return inward.x > 0 ? "stern wall" : "bow wall";
    return std::string(inward.x == 0 ? "" : "sloping ") + (inward.y > 0 ? "roof" : "floor");
}

/// Where the work of plastic collapse goes, in m of depth.
struct Absorption {
    Absorption(const Frame& frame, const Plastic& plastic) {
        double mostInOneStrut = 0;
        for (std::size_t index = 0; index < frame.members.size(); ++index) {
            const Member& member = frame.members[index];
            const double axial = plastic.forces[index][0] * member.deformation(plastic.mechanism)[0];
            (member.isStrut() ? inStruts : inSquashing) += axial;
            if (!member.isStrut() || axial <= mostInOneStrut * clearlyMore) continue;
            mostInOneStrut = axial;
            busiestStrut = index;
        }
    }

    double inStruts = 0;
    double inSquashing = 0;
    std::size_t busiestStrut = 0;  ///< Among the members.
};

}  // namespace

WeakSpot weakSpotOf(const Hull& hull, const Flooding& flooding, const Collapse& collapse) {
    const Frame frame(hull, flooding);
    const Absorption absorbed(frame, collapse.plastic);
    if (!collapse.isByBuckling() && absorbed.inStruts > strutShare * collapse.plastic.depth) {
        const Member& strut = frame.members[absorbed.busiestStrut];
        return {fmt::format("the {} m strut gives way", decimal(strut.length, 0)), hull.segmentOf(strut)};
    }

    const Beam& beam = farthestMoved(hull, flooding, collapse);
    const Segment span = spanAround(hull, beam);
    const std::string noun = nounFor(beam, inwardOf(hull, beam, flooding), flooding);
    const char* verb = collapse.isByBuckling()                                       ? "buckles"
                       : absorbed.inSquashing > squashShare * collapse.plastic.depth ? "is squashed"
                                                                                     : "bends";
    const double meters = length(span.vector());
    return {meters < shortestSpan
                ? fmt::format("the {} at {} {}", noun, nameOf(hull.nodes[beam.from].tile), verb)
                : fmt::format("the {} m {} {}", decimal(meters, 0), noun, verb),
            span};
}

}  // namespace slipway::submarine
