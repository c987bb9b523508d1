#include "core/planet/edit/carving.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/geometry/clipping.h"
#include "core/geometry/pockets.h"
#include "core/geometry/seams.h"
#include "core/json/write.h"
#include "core/planet/edit/healing.h"
#include "core/planet/edit/replacing.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {
namespace {

/// The pieces of rock with no points that an earlier cave has parted from `component`: they have its name but
/// for a number, and meet it at a seam.
std::vector<std::size_t> offcutsOf(const Level& level, std::size_t component,
                                   const std::set<std::size_t>& among) {
    const Outline& outline = level.outlines[component];
    const std::set<std::optional<std::size_t>> vertices(outline.vertices.begin(), outline.vertices.end());
    std::vector<std::size_t> offcuts;
    for (const std::size_t other : among) {
        const Component& record = level.planet.components[other];
        const auto shared = std::ranges::count_if(level.outlines[other].vertices,
                                                  [&](auto vertex) { return vertices.contains(vertex); });
        if (record.attachments.empty() && shared >= 2 &&
            stemOf(record.id) == stemOf(level.planet.components[component].id))
            offcuts.push_back(other);
    }
    return offcuts;
}

/// A point's name begins with its component's, so the points that the cut spares stay on one piece wherever
/// the rock still hangs together.
std::optional<Replacement> remainsOf(const Level& level, std::size_t component, const Polygon& cutter,
                                     const std::set<std::size_t>& others) {
    std::vector<Vec2> spared;
    for (PointRef point{component, 0}; point.index < level.outlines[component].spots.size(); ++point.index) {
        if (const auto pose = level.pose(point); pose && !contains(cutter, pose->position))
            spared.push_back(pose->position);
    }
    const auto from = [&](std::vector<std::size_t> sources) -> std::optional<Replacement> {
        std::vector<Polygon> polygons;
        for (const std::size_t source : sources) polygons.push_back(level.outlines[source].corners);
        std::optional<std::vector<Polygon>> pieces = subtract(polygons, cutter, spared);
        return pieces ? std::optional(Replacement{std::move(sources), std::move(*pieces)}) : std::nullopt;
    };
    const auto keepsNames = [&](const std::optional<Replacement>& rest) {
        return rest && std::ranges::any_of(rest->pieces,
                                           [&](const Polygon& piece) { return holdsAll(piece, spared); });
    };

    std::optional<Replacement> alone = from({component});
    if (!alone || spared.empty() || keepsNames(alone)) return alone;
    std::vector<std::size_t> family = offcutsOf(level, component, others);
    family.insert(family.begin(), component);
    std::optional<Replacement> rejoined = family.size() > 1 ? from(family) : std::nullopt;
    return keepsNames(rejoined) ? rejoined : alone;
}

/// The components that are no doors, in groups that hang together.
std::vector<std::vector<std::size_t>> joinedGroups(const Level& level,
                                                   const std::set<std::size_t>& components) {
    std::vector<std::size_t> members;
    std::vector<Polygon> polygons;
    for (const std::size_t component : components) {
        const Outline& outline = level.outlines[component];
        if (level.planet.components[component].door || !outline.isWhole() || outline.corners.size() < 3)
            continue;
        members.push_back(component);
        polygons.push_back(outline.corners);
    }
    std::vector<std::vector<std::size_t>> groups = connectedGroups(polygons);
    for (std::vector<std::size_t>& group : groups) {
        for (std::size_t& member : group) member = members[member];
    }
    return groups;
}

std::set<std::size_t> freeRockOf(const Planet& planet, const Members& spared) {
    std::set<std::size_t> rock;
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        const RecordRef ref = planet.components.refAt(i);
        if (!planet.components[i].door && !planet.markup.guards(ref) && !spared.has(ref)) rock.insert(i);
    }
    return rock;
}

}  // namespace

bool cut(Planet& planet, const Polygon& cutter, const std::set<std::size_t>& components) {
    const Level before(planet);
    std::set<std::size_t> waiting = components;
    std::erase_if(waiting, [&](std::size_t i) { return !before.outlines[i].isWhole(); });
    const Box bounds = boundsOf(cutter);
    std::vector<Replacement> remains;
    // Those with points go first, as they may need their neighbors.
    std::vector<std::size_t> order(waiting.begin(), waiting.end());
    std::stable_partition(order.begin(), order.end(),
                          [&](std::size_t i) { return !before.outlines[i].spots.empty(); });
    for (const std::size_t component : order) {
        if (!waiting.contains(component) || !before.outlines[component].bounds.meets(bounds)) continue;
        const std::optional<Replacement> rest = remainsOf(before, component, cutter, waiting);
        if (!rest) continue;
        for (const std::size_t source : rest->sources) waiting.erase(source);
        remains.push_back(*rest);
    }
    if (remains.empty()) return false;
    replaceComponents(before, planet, remains);
    healSeams(planet, bounds);
    return true;
}

bool cutRock(Planet& planet, const Polygon& cutter, const Members& spared) {
    return cut(planet, cutter, freeRockOf(planet, spared));
}

bool fillCave(Planet& planet, const Polygon& cave, const Members& spared) {
    const Level before(planet);
    std::vector<Polygon> all;
    Replacement filling;
    for (const std::size_t component : freeRockOf(planet, spared)) {
        const Outline& outline = before.outlines[component];
        if (!outline.isWhole() || outline.corners.size() < 3) continue;
        all.push_back(outline.corners);
        const auto isWall = [&](Vec2 corner) { return isOnWall(cave, corner); };
        if (!outline.bounds.meets(boundsOf(cave).grown(0.01)) ||
            std::ranges::none_of(outline.corners, isWall))
            continue;
        filling.sources.push_back(component);
        filling.pieces.push_back(outline.corners);
    }
    if (filling.sources.empty()) return false;
    std::ranges::move(plugsFor(all, cave), std::back_inserter(filling.pieces));
    filling.pieces = unite(filling.pieces);
    replaceComponents(before, planet, {&filling, 1});
    healSeams(planet, boundsOf(cave), /*dropsStraightCorners=*/true);
    return true;
}

bool merge(Planet& planet, const std::set<std::size_t>& components) {
    const Level before(planet);
    std::vector<Replacement> unions;
    for (const std::vector<std::size_t>& group : joinedGroups(before, components)) {
        if (group.size() < 2) continue;
        std::vector<Polygon> polygons;
        for (const std::size_t component : group) polygons.push_back(before.outlines[component].corners);
        const std::vector<Polygon> pieces = unite(polygons);
        if (!pieces.empty()) unions.push_back({group, pieces});
    }
    if (!unions.empty()) replaceComponents(before, planet, unions);
    return !unions.empty();
}

bool untangle(Planet& planet, std::size_t component) {
    const Level before(planet);
    if (!before.outlines[component].isWhole()) return false;
    const std::vector<Polygon> pieces = unite({&before.outlines[component].corners, 1});
    if (!pieces.empty()) replaceComponents(before, planet, std::array{Replacement{{component}, pieces}});
    return !pieces.empty();
}

bool splitComponent(Planet& planet, std::size_t firstVertex, std::size_t secondVertex) {
    const Level before(planet);
    for (std::size_t component = 0; component < before.outlines.size(); ++component) {
        const Outline& outline = before.outlines[component];
        const auto placeOf = [&](std::size_t vertex) {
            return std::ranges::find(outline.vertices, std::optional(vertex)) - outline.vertices.begin();
        };
        const std::ptrdiff_t first = std::min(placeOf(firstVertex), placeOf(secondVertex));
        const std::ptrdiff_t second = std::max(placeOf(firstVertex), placeOf(secondVertex));
        if (!outline.isWhole() || second == std::ssize(outline.vertices)) continue;

        std::vector<Polygon> halves{{outline.corners.begin() + first, outline.corners.begin() + second + 1},
                                    outline.corners};
        halves[1].erase(halves[1].begin() + first + (first < second ? 1 : 0), halves[1].begin() + second);
        const auto isSound = [&](const Polygon& half) {
            return signedArea(half) * outline.signedArea > 0 && !findSelfIntersection(half);
        };
        if (!std::ranges::all_of(halves, isSound)) continue;
        for (Polygon& half : halves) {
            if (outline.signedArea < 0) std::ranges::reverse(half);
        }
        replaceComponents(before, planet, std::array{Replacement{{component}, halves}});
        return true;
    }
    return false;
}

}  // namespace slipway::planet
