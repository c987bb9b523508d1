#include "core/submarine/edit/measures.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/submarine/edit/bays.h"

namespace slipway::submarine {
namespace {

/// Of a wall that is plated as a whole.
constexpr int mostWallLayers = 4;

std::vector<const Material*> allowedMaterialsOf(const Submarine& boat) {
    std::vector<const Material*> materials = boat.materials.all();
    std::erase_if(materials, [&](const Material* material) {
        return !boat.allowedMaterials.empty() &&
               std::ranges::count(boat.allowedMaterials, material->name) == 0;
    });
    std::ranges::stable_sort(materials, {}, &Material::wallPlasticMoment);
    return materials;
}

using Facing = std::pair<Region, Side>;

/// To the tiles of the next layer of a thick wall.
void spreadOutward(const Hull& hull, std::vector<std::set<Facing>>& facings) {
    const std::vector<std::set<Facing>> inner = facings;
    for (const Beam& beam : hull.beams) {
        if (beam.left != solid && beam.right != solid) continue;
        if (inner[beam.from].empty()) facings[beam.from].insert(inner[beam.to].begin(), inner[beam.to].end());
        if (inner[beam.to].empty()) facings[beam.to].insert(inner[beam.from].begin(), inner[beam.from].end());
    }
}

/// The walls of each room, by the way that they face: roof, floor, bow or stern. A tile that touches no room,
/// in a thick wall, goes with those that it lies against.
std::vector<std::set<std::size_t>> panelsOf(const Hull& hull) {
    std::vector<std::set<Facing>> facings(hull.nodes.size());
    for (const Beam& beam : hull.beams) {
        const Vec2 right = perpendicular(hull.segmentOf(beam).vector());
        for (const auto& [room, inward] : {std::pair(beam.right, right), {beam.left, -right}}) {
            if (!isRoom(room)) continue;
            const Side side = inward.y != 0  ? (inward.y > 0 ? Side::Up : Side::Down)
                              : inward.x > 0 ? Side::Left
                                             : Side::Right;
            facings[beam.from].emplace(room, side);
            facings[beam.to].emplace(room, side);
        }
    }
    for (int layer = 1; layer < mostWallLayers; ++layer) spreadOutward(hull, facings);

    std::map<Facing, std::set<std::size_t>> byFacing;
    for (std::size_t node = 0; node < facings.size(); ++node) {
        for (const Facing& facing : facings[node]) byFacing[facing].insert(node);
    }
    std::vector<std::set<std::size_t>> panels;
    panels.reserve(byFacing.size());
    for (auto& [facing, nodes] : byFacing) panels.push_back(std::move(nodes));
    return panels;
}

bool strengthens(const Material& material, const HullNode& node) {
    return material.wallPlasticMoment() > node.material->wallPlasticMoment();
}

bool strengthens(const Material& material, const Bar& bar, const Hull& hull) {
    const double span = length(hull.segmentOf(bar).vector());
    return material.strutCapacity(span) > bar.material->strutCapacity(span);
}

class Surveyor {
public:
    Surveyor(const Submarine& boat, const Hull& hull)
        : boat_(boat), hull_(hull), materials_(allowedMaterialsOf(boat)), images_(symmetriesOf(boat)) {}

    void addPlating() {
        std::set<std::set<std::size_t>> seen;
        for (const std::set<std::size_t>& panel : panelsOf(hull_)) {
            std::set<std::size_t> nodes;
            for (const std::size_t node : panel) {
                for (const TileTransform& image : images_) {
                    const Tile tile = image.apply(hull_.nodes[node].tile);
                    if (!boat_.isLocked(TileRect::of(tile))) nodes.insert(*hull_.nodeAt(tile));
                }
            }
            if (seen.insert(nodes).second) addUpgrades({.nodes = {nodes.begin(), nodes.end()}});
        }
    }

    void addStrutUpgrades() {
        std::map<std::pair<Tile, Tile>, Measure> byLeastImage;
        for (std::size_t bar = 0; bar < hull_.bars.size(); ++bar) {
            const Strut& strut = boat_.struts[hull_.bars[bar].strut];
            std::set<std::pair<Tile, Tile>> ends;
            for (const TileTransform& image : images_)
                ends.insert(std::minmax({image.apply(strut.from), image.apply(strut.to)}));
            if (!boat_.isLocked(strut)) byLeastImage[*ends.begin()].bars.push_back(bar);
        }
        for (const auto& [ends, measure] : byLeastImage) addUpgrades(measure);
    }

    void addBracing(const Job& job) {
        for (const std::vector<std::vector<Bar>>& patterns : strutPatternsOf(boat_, hull_, images_, job)) {
            Measure measure;
            for (const std::vector<Bar>& bars : patterns) {
                for (const Material* material : materials_) {
                    for (Bar& bar : measure.remedies.emplace_back(Remedy{material, bars}).newBars)
                        bar.material = material;
                }
            }
            if (!measure.remedies.empty()) measures.push_back(std::move(measure));
        }
    }

    std::vector<Measure> measures;

private:
    void addUpgrades(Measure measure) {
        for (const Material* material : materials_) {
            if (std::ranges::any_of(
                    measure.nodes,
                    [&](std::size_t node) { return strengthens(*material, hull_.nodes[node]); }) ||
                std::ranges::any_of(measure.bars, [&](std::size_t bar) {
                    return strengthens(*material, hull_.bars[bar], hull_);
                }))
                measure.remedies.push_back({material});
        }
        if (!measure.remedies.empty()) measures.push_back(std::move(measure));
    }

    const Submarine& boat_;
    const Hull& hull_;
    std::vector<const Material*> materials_;  ///< The weakest first.
    std::vector<TileTransform> images_;
};

}  // namespace

std::vector<Measure> measuresFor(const Submarine& boat, const Hull& hull, const Job& job) {
    Surveyor surveyor(boat, hull);
    surveyor.addBracing(job);
    surveyor.addStrutUpgrades();
    surveyor.addPlating();
    return std::move(surveyor.measures);
}

void applyRemedy(const Measure& measure, const Remedy& remedy, Hull& hull) {
    for (const std::size_t node : measure.nodes) {
        if (strengthens(*remedy.material, hull.nodes[node])) hull.nodes[node].material = remedy.material;
    }
    for (const std::size_t bar : measure.bars) {
        if (strengthens(*remedy.material, hull.bars[bar], hull)) hull.bars[bar].material = remedy.material;
    }
    hull.bars.insert(hull.bars.end(), remedy.newBars.begin(), remedy.newBars.end());
}

}  // namespace slipway::submarine
