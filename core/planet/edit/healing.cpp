#include "core/planet/edit/healing.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/compare/inventory.h"
#include "core/geometry/clipping.h"
#include "core/geometry/seams.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/replacing.h"
#include "core/planet/model/format.h"
#include "core/planet/model/selection.h"

namespace slipway::planet {
namespace {

bool areOfOneRock(const Component& first, const Component& second) {
    const auto agreeOn = [&](std::string_view key) {
        const bool isOurs = key == "attachments" ||
                            std::ranges::count(componentTable().properties(), key, &Property::key) > 0;
        return isOurs || !second.origin.valueOf(key) ||
               saySame(first.origin.valueOf(key), second.origin.valueOf(key));
    };
    return stemOf(first.id) == stemOf(second.id) && std::ranges::all_of(first.origin.keys(), agreeOn);
}

/// Each has one piece, and those with several sources are healed.
std::vector<Replacement> joinedPieces(const Level& level, const Box& area) {
    std::vector<Replacement> joined;
    std::vector<std::size_t> placeOf;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        joined.push_back({{i}});
        placeOf.push_back(i);
    }
    const auto pieceAt = [&](std::size_t place) -> const Polygon& {
        return joined[place].pieces.empty() ? level.outlines[place].corners : joined[place].pieces.front();
    };
    const auto isSound = [&](std::size_t i) {
        return level.outlines[i].isWhole() && level.outlines[i].signedArea > 0 && !level.isGuarded(i);
    };
    const auto join = [&](std::size_t first, std::size_t second) {
        const std::size_t into = std::min(placeOf[first], placeOf[second]);
        const std::size_t from = std::max(placeOf[first], placeOf[second]);
        if (into == from || !isSound(first) || !isSound(second) ||
            !areOfOneRock(level.planet.components[first], level.planet.components[second]))
            return;
        const std::optional<Polygon> piece = joinedAtSeam(pieceAt(into), pieceAt(from));
        if (!piece) return;
        joined[into].pieces = {*piece};
        for (const std::size_t source : std::exchange(joined[from].sources, {})) {
            placeOf[source] = into;
            joined[into].sources.push_back(source);
        }
    };
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        if (!level.outlines[i].bounds.meets(area)) continue;
        for (const std::size_t neighbor : level.outlines[i].neighbors) join(i, neighbor);
    }
    std::erase_if(joined, [](const Replacement& each) { return each.sources.size() < 2; });
    // The name of a point begins with its component's, so the one with most points lives on.
    for (Replacement& each : joined) {
        std::ranges::stable_sort(each.sources, std::greater(),
                                 [&](std::size_t i) { return level.outlines[i].spots.size(); });
    }
    return joined;
}

/// Those that lie on a straight stretch of one outline, hold no key of the user's, and are `doubtful`.
std::set<std::size_t> idleVertices(const Level& level, const std::function<bool(const Vertex&)>& isDoubtful) {
    constexpr double rounding = 2e-4;
    std::set<std::size_t> idle;
    for (std::size_t component = 0; component < level.outlines.size(); ++component) {
        const Outline& outline = level.outlines[component];
        if (!outline.isWhole() || level.isGuarded(component) || level.planet.components[component].door)
            continue;
        const std::size_t count = outline.corners.size();
        for (std::size_t i = 0, last = count - 1; i < count; ++i) {
            const Vertex& vertex = level.planet.vertices[*outline.vertices[i]];
            const Segment chord{outline.corners[last], outline.corners[(i + 1) % count]};
            if (level.vertexUses[*outline.vertices[i]] == 1 && chord.distanceTo(vertex.position) < rounding &&
                isDoubtful(vertex) && !hasOwnKeys(vertex)) {
                idle.insert(*outline.vertices[i]);
            } else {
                last = i;
            }
        }
    }
    return idle;
}

}  // namespace

void healSeams(Planet& planet, const Box& area, bool dropsStraightCorners) {
    const Level before(planet);
    const std::vector<Replacement> healed = joinedPieces(before, area);
    if (healed.empty() && !dropsStraightCorners) return;
    replaceComponents(before, planet, healed);
    eraseVertices(planet, idleVertices(Level(planet), [&](const Vertex& vertex) {
                      return before.vertexUses[*before.findVertex(vertex.id)] > 1 ||
                             (dropsStraightCorners && area.grown(0.01).contains(vertex.position));
                  }));
}

void redoCrossedSeams(Planet& planet, const Box& area) {
    const Level before(planet);
    std::vector<Replacement> rocks;
    std::set<std::size_t> seen;
    Box redone;
    for (std::size_t first = 0; first < before.outlines.size(); ++first) {
        if (before.outlines[first].neighbors.empty() || seen.contains(first) || before.isGuarded(first) ||
            !before.outlines[first].bounds.meets(area))
            continue;
        const std::set<std::size_t> rock = Selection{{first}}.withWholeRocks(before).components;
        seen.insert(rock.begin(), rock.end());
        std::vector<Polygon> outlines;
        for (const std::size_t piece : rock) outlines.push_back(before.outlines[piece].corners);
        const auto isUnsound = [](const Polygon& outline) {
            return signedArea(outline) <= 0 || findSelfIntersection(outline);
        };
        if (std::ranges::none_of(outlines, isUnsound)) continue;
        const std::size_t main = std::ranges::max(
            rock, {}, [&](std::size_t piece) { return before.outlines[piece].spots.size(); });
        std::vector<Vec2> points;
        for (PointRef point{main, 0}; point.index < before.outlines[main].spots.size(); ++point.index) {
            if (const std::optional<Pose> pose = before.pose(point)) points.push_back(pose->position);
        }
        // Each seam is run along once either way, and so adds nothing to the winding.
        rocks.push_back({{rock.begin(), rock.end()}, piecesOf(Fill(outlines, FillRule::NonZero), points)});
        redone.include(Selection{rock}.bounds(before));
    }
    replaceComponents(before, planet, rocks);
    healSeams(planet, redone);
}

}  // namespace slipway::planet
