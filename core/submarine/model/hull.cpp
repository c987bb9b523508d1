#include "core/submarine/model/hull.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/submarine/model/room_names.h"

namespace slipway::submarine {
namespace {

/// What lies to one side of a level or upright beam, given the two tiles on that side.
Region regionBeside(const RoomMap& map, Tile first, Tile second) {
    return map.at(first) != solid ? map.at(first) : map.at(second);
}

/// What lies to the left and right of the beam from `tile` to a neighbor. None if there is no such beam.
std::optional<std::pair<Region, Region>> sidesOf(const RoomMap& map, Tile tile, Tile step) {
    const Tile next = tile + step;
    if (map.at(next) != solid) return std::nullopt;
    const Tile right{-step.y, step.x};
    if (step.x == 0 || step.y == 0) {
        return std::pair(regionBeside(map, tile - right, next - right),
                         regionBeside(map, tile + right, next + right));
    }
    const Tile toRight{(step.x + right.x) / 2, (step.y + right.y) / 2};
    const std::pair sides(map.at(next - toRight), map.at(tile + toRight));
    return sides.first == solid || sides.second == solid ? std::nullopt : std::optional(sides);
}

}  // namespace

Hull::Hull(const Submarine& boat)
    : map(boat.walls), roomNames(roomNamesOf(boat, map)), openDoors(openDoorsOf(boat, map)) {
    std::map<char32_t, const Material*> materials;
    for (const LegendEntry& entry : boat.legend)
        materials[entry.symbol] = &boat.materialNamed(entry.material);
    const Material* standIn = &boat.materialNamed(boat.game->standInMaterial);
    for (const Tile tile : boat.walls.all())
        nodes.push_back({tile, materials.try_emplace(boat.walls.at(tile), standIn).first->second});

    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const Tile tile = nodes[node].tile;
        for (const Tile step : {Tile{1, 0}, Tile{-1, 1}, Tile{0, 1}, Tile{1, 1}}) {
            if (const auto sides = sidesOf(map, tile, step))
                beams.push_back({node, *nodeAt(tile + step), sides->first, sides->second});
        }
    }

    std::set<std::pair<std::size_t, std::size_t>> braced;
    for (std::size_t index = 0; index < boat.struts.size(); ++index) {
        const Strut& strut = boat.struts[index];
        const auto from = nodeAt(strut.from);
        const auto to = nodeAt(strut.to);
        if (from && to && from != to && braced.insert(std::minmax(*from, *to)).second)
            bars.push_back({*from, *to, &boat.materialNamed(strut.material), index});
    }
}

std::optional<std::size_t> Hull::nodeAt(Tile tile) const {
    if (map.at(tile) != solid) return std::nullopt;
    return std::ranges::lower_bound(nodes, tile, {}, &HullNode::tile) - nodes.begin();
}

std::vector<Vec2> Hull::places() const {
    std::vector<Vec2> places;
    places.reserve(nodes.size());
    for (const HullNode& node : nodes) places.push_back(node.tile.center());
    return places;
}

std::vector<double> Hull::roomAreas(std::span<const Vec2> places) const {
    std::vector<double> areas(rooms().size());
    for (const Beam& beam : beams) {
        const double swept = cross(places[beam.from], places[beam.to]) / 2;
        if (isRoom(beam.right)) areas[beam.right] += swept;
        if (isRoom(beam.left)) areas[beam.left] -= swept;
    }
    return areas;
}

std::vector<std::vector<Hull::Loop>> Hull::roomOutlines() const {
    std::vector<std::multimap<std::size_t, std::size_t>> edges(rooms().size());
    for (const Beam& beam : beams) {
        if (isRoom(beam.right)) edges[beam.right].emplace(beam.from, beam.to);
        if (isRoom(beam.left)) edges[beam.left].emplace(beam.to, beam.from);
    }
    // As many edges leave a node as come to it, so any walk ends where it began.
    std::vector<std::vector<Loop>> outlines(edges.size());
    for (std::size_t room = 0; room < edges.size(); ++room) {
        while (!edges[room].empty()) {
            Loop& loop = outlines[room].emplace_back();
            for (auto edge = edges[room].begin(); edge != edges[room].end();
                 edge = edges[room].find(loop.back())) {
                loop.push_back(edge->second);
                edges[room].erase(edge);
            }
        }
    }
    return outlines;
}

}  // namespace slipway::submarine
