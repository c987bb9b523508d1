#include "core/submarine/edit/structure.h"

#include <algorithm>
#include <set>

#include "core/submarine/model/placement.h"

namespace slipway::submarine {
namespace {

/// m. A longer strut buckles under a small share of its yield load.
constexpr double longestStrut = 48;

/// Whether all that the strut crosses between its ends is free floor of `room`.
bool isClear(const Strut& strut, Region room, const Hull& hull, const Grid<int>& owners) {
    const Tile span = strut.to - strut.from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    const Tile sideways = std::abs(span.x) == steps ? Tile{0, 1} : Tile{1, 0};
    for (int step = 1; step < steps; ++step) {
        const Tile middle = Tile::under(strut.segment().at(static_cast<double>(step) / steps));
        for (const Tile tile : {middle, middle - sideways, middle + sideways}) {
            const bool isFree = hull.map.at(tile) == room && owners[tile] < 0;
            if (!isFree && strut.crosses(TileRect::of(tile))) return false;
        }
    }
    return steps > 1;
}

}  // namespace

const Material*& Structure::materialOf(std::size_t element) {
    return isStrut(element) ? bars[element - nodes.size()].material : nodes[element].material;
}

const Material* Structure::materialOf(std::size_t element) const {
    return isStrut(element) ? bars[element - nodes.size()].material : nodes[element].material;
}

double Structure::massOf(std::size_t element, const Material& material) const {
    return isStrut(element) ? material.strutMass(lengthOf(bars[element - nodes.size()]))
                            : material.tileMass();
}

double Structure::strengthOf(std::size_t element, const Material& material) const {
    return isStrut(element) ? material.strutCapacity(lengthOf(bars[element - nodes.size()]))
                            : material.wallPlasticMoment();
}

double Structure::mass() const {
    double sum = 0;
    for (std::size_t element = 0; element < elementCount(); ++element)
        sum += massOf(element, *materialOf(element));
    return sum;
}

double Structure::lengthOf(const Bar& bar) const {
    return distance(nodes[bar.from].tile.center(), nodes[bar.to].tile.center());
}

std::vector<Bar> possibleBars(const Submarine& boat, const Hull& hull, const Job& job) {
    std::vector<std::set<std::size_t>> borders(hull.rooms().size());
    for (const Beam& beam : hull.beams) {
        for (const Region side : {beam.left, beam.right}) {
            if (isRoom(side)) borders[side].insert({beam.from, beam.to});
        }
    }
    const Grid<int> owners = boat.itemOwners();
    std::vector<Bar> bars;
    for (Region room = 0; room < std::ssize(borders); ++room) {
        for (auto from = borders[room].begin(); from != borders[room].end(); ++from) {
            job.throwIfCancelled();
            for (auto to = std::next(from); to != borders[room].end(); ++to) {
                const Strut strut{hull.nodes[*from].tile, hull.nodes[*to].tile};
                if (strut.length() <= longestStrut && isClear(strut, room, hull, owners))
                    bars.push_back({*from, *to});
            }
        }
    }
    return bars;
}

}  // namespace slipway::submarine
