#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/check/unknown_name.h"
#include "core/document/waivers.h"
#include "core/grid/naming.h"
#include "core/grid/shapes.h"
#include "core/submarine/model/bracing.h"
#include "core/submarine/model/pieces.h"
#include "core/submarine/rules/facts.h"
#include "core/submarine/strength/free_motion.h"

namespace slipway::submarine {
namespace {

/// Tiles. How far a fix moves a strut's end to find it a wall.
constexpr int farthestWall = 12;

std::vector<Tile> tilesOf(const Hull& hull, const std::vector<std::size_t>& nodes) {
    std::vector<Tile> tiles;
    tiles.reserve(nodes.size());
    for (const std::size_t node : nodes) tiles.push_back(hull.nodes[node].tile);
    return tiles;
}

/// Walls across the narrowest gap between two pieces, or nearly the narrowest.
Fix joining(std::vector<Tile> piece, std::shared_ptr<const std::vector<Tile>> other) {
    return Fix::of<Submarine>(
        "Join it with a wall", [piece = std::move(piece), other = std::move(other)](Submarine& boat) {
            const auto nearestOf = [](const std::vector<Tile>& tiles, Tile to) {
                return std::ranges::min(tiles, {},
                                        [&](Tile tile) { return distance(tile.center(), to.center()); });
            };
            const Tile from = nearestOf(piece, nearestOf(*other, piece.front()));
            std::vector<Tile> line = lineTiles(from, nearestOf(*other, from));
            std::erase_if(line, [&](Tile tile) { return boat.walls.has(tile); });
            boat.paint(line, std::string(boat.materialAt(from).name));
        });
}

/// Mends a name that no catalog has. `use` makes the thing at fault of another material.
template <class Use>
Alert unknownMaterial(Alert alert, const Submarine& boat, NameIndex& known, const std::string& name,
                      const Use& use) {
    alert.message += fmt::format(" of {}, which no catalog has, so {} is used instead.", quote(name),
                                 boat.game->standInMaterial);
    adviseOnUnknownName(alert, materialSection(), known, name, [&](const std::string& other) {
        return Fix::of<Submarine>({}, [use, other](Submarine& copy) { use(copy, other); });
    });
    return alert;
}

void checkLegend(const Facts& facts, NameIndex& known, Findings& alerts) {
    std::map<char32_t, std::vector<Tile>> uses;
    for (const HullNode& node : facts.hull.nodes) uses[facts.boat.walls.at(node.tile)].push_back(node.tile);
    for (const auto& use : uses) {
        const char32_t symbol = use.first;
        const LegendEntry* entry = facts.boat.legendOf(symbol);
        if (entry && facts.boat.materials.find(entry->material)) continue;
        const std::string key = toUtf8({&symbol, 1});
        Alert alert = facts.aboutWalls(use.second, fmt::format("The walls spelled {} are", quote(key)));
        alert.element = key;
        if (entry) {
            alert.path = {"legend", key};
            alerts.push_back(unknownMaterial(
                alert, facts.boat, known, entry->material,
                [symbol](Submarine& boat, const std::string& name) {
                    std::ranges::find(boat.legend, symbol, &LegendEntry::symbol)->material = name;
                }));
            continue;
        }
        const std::string& standIn = facts.boat.game->standInMaterial;
        alert.message += fmt::format(" not in the legend, so {} is used instead. Add them to it.", standIn);
        alert.fixes = {Fix::of<Submarine>("Add them as " + standIn, [symbol, standIn](Submarine& boat) {
            boat.legend.push_back({symbol, standIn});
        })};
        alerts.push_back(std::move(alert));
    }
}

Alert aboutStrut(const Submarine& boat, std::size_t index, const std::string& predicate) {
    const Strut& strut = boat.struts[index];
    return {
        .message = fmt::format("The strut from {} to {} {}", nameOf(strut.from), nameOf(strut.to), predicate),
        .element = elementBetween(strut.from, strut.to),
        .record = boat.struts.refAt(index),
        .path = {"struts", index},
        .evidence = {Mark::path({strut.from.center(), strut.to.center()})}};
}

Fix removingStrut(RecordRef record) {
    return Fix::onAll<Submarine>(
        record, "Remove it", [](Submarine& boat, const Fix::Indices& struts) { boat.struts.erase(struts); });
}

/// The wall that a strut from `other` was most likely meant to end on: straight on, or else close by.
std::optional<Tile> wallFor(const Walls& walls, Tile end, Tile other) {
    const Vec2 onward = normalized(end.center() - other.center());
    const auto costOf = [&](Tile tile) {
        const Vec2 offset = tile.center() - end.center();
        return length(offset) + 2 * std::abs(cross(onward, offset)) + std::max(0.0, -dot(onward, offset));
    };
    std::vector<Tile> near = walls.within(TileRect::of(end).grown(farthestWall));
    std::erase_if(near, [&](Tile tile) { return TileRect::of(other).grown(1).contains(tile); });
    return near.empty() ? std::nullopt : std::optional(std::ranges::min(near, {}, costOf));
}

bool extendToWalls(Submarine& boat, std::size_t index) {
    Strut strut = boat.struts[index];
    for (Tile* end : {&strut.from, &strut.to}) {
        if (boat.walls.has(*end)) continue;
        const auto wall = wallFor(boat.walls, *end, end == &strut.from ? strut.to : strut.from);
        if (!wall) return false;
        *end = *wall;
    }
    withReferencesFollowing(boat, [&] { boat.struts.edit(index) = strut; });
    return true;
}

}  // namespace

extern const Rule unknownMaterialRule{
    .id = "submarine.unknown-material",
    .severity = Severity::Error,
    .summary = "A wall or strut is of no known material. Steel is used instead.",
    .remedy = "Use the closest known name, or define it.",
    .effect = Rule::Effect::HidesFaults,
    .follows = {"file.catalog"}};

void checkUnknownMaterial(const Facts& facts, Findings& alerts) {
    NameIndex known(facts.boat.materials.names());
    checkLegend(facts, known, alerts);
    for (std::size_t index = 0; index < facts.boat.struts.size(); ++index) {
        const std::string& material = facts.boat.struts[index].material;
        if (facts.boat.materials.find(material)) continue;
        Alert alert = aboutStrut(facts.boat, index, "is");
        alert.path.emplace_back("material");
        alerts.push_back(unknownMaterial(alert, facts.boat, known, material,
                                         [record = alert.record](Submarine& boat, const std::string& name) {
                                             if (const auto strut = boat.find(record))
                                                 boat.struts.edit(*strut).material = name;
                                         }));
    }
}

extern const Rule strutEndRule{.id = "submarine.strut-end",
                               .severity = Severity::Error,
                               .summary = "A strut does not end on two wall tiles.",
                               .remedy = "Extend or remove it."};

void checkStrutEnd(const Facts& facts, Findings& alerts) {
    for (std::size_t index = 0; index < facts.boat.struts.size(); ++index) {
        const Strut& strut = facts.boat.struts[index];
        if (endsOnWalls(facts.boat.walls, strut)) continue;
        const bool hasLength = strut.from != strut.to;
        Alert alert =
            aboutStrut(facts.boat, index,
                       hasLength ? "does not end on a wall, and so carries nothing. Extend or remove it."
                                 : "has no length. Remove it.");
        for (const Tile end : {strut.from, strut.to}) {
            if (!facts.boat.walls.has(end)) alert.evidence.push_back(Mark::point(end.center(), "no wall"));
        }
        if (hasLength) {
            alert.fixes.push_back(attempt(
                "Extend it to a wall",
                [record = alert.record](Submarine& boat) {
                    return !boat.find(record) || extendToWalls(boat, *boat.find(record));
                },
                fmt::format("There is no wall within {} tiles", farthestWall)));
        }
        alert.fixes.push_back(removingStrut(alert.record));
        alert.followsFrom =
            facts.holesWithin(TileRect::of(facts.boat.walls.has(strut.from) ? strut.to : strut.from));
        alerts.push_back(std::move(alert));
    }
}

extern const Rule doubledStrutRule{.id = "submarine.doubled-strut",
                                   .severity = Severity::Warning,
                                   .summary = "A strut lies on another. An exact copy carries nothing.",
                                   .remedy = "Remove it."};

void checkDoubledStrut(const Facts& facts, Findings& alerts) {
    // A line is known by its least whole step, and by where it passes the origin. Stretches are measured
    // along it.
    using Line = std::tuple<int, int, double>;
    std::map<Line, std::vector<std::pair<double, double>>> stretchesOn;
    for (std::size_t index = 0; index < facts.boat.struts.size(); ++index) {
        const Strut& strut = facts.boat.struts[index];
        if (!endsOnWalls(facts.boat.walls, strut)) continue;
        const auto [from, to] = std::minmax(strut.from, strut.to);
        const int steps = std::gcd(to.x - from.x, to.y - from.y);
        const Tile step{(to.x - from.x) / steps, (to.y - from.y) / steps};
        const std::pair own(dot(from.corner(), step.corner()), dot(to.corner(), step.corner()));
        auto& stretches = stretchesOn[{step.x, step.y, cross(from.corner(), step.corner())}];
        const auto overlaps = [&](const auto& other) {
            return other.first < own.second && own.first < other.second;
        };
        if (std::ranges::none_of(stretches, overlaps)) {
            stretches.push_back(own);
            continue;
        }
        Alert alert = aboutStrut(facts.boat, index,
                                 std::ranges::count(stretches, own) > 0
                                     ? "is there twice, and the copy carries nothing. Remove it."
                                     : "lies on another, where the two cannot both be built. Remove one.");
        alert.fixes = {removingStrut(alert.record)};
        alerts.push_back(std::move(alert));
    }
}

extern const Rule loosePieceRule{.id = "submarine.loose-piece",
                                 .severity = Severity::Error,
                                 .summary = "Walls are not joined to the main hull.",
                                 .remedy = "Join or remove them.",
                                 .namesRecords = false};

void checkLoosePiece(const Facts& facts, Findings& alerts) {
    const Pieces pieces(facts.hull, Pieces::Joined::ByWallsAndStruts);
    if (pieces.nodes.size() < 2) return;
    const auto main = std::make_shared<const std::vector<Tile>>(tilesOf(facts.hull, pieces.nodes.front()));
    for (std::size_t piece = 1; piece < pieces.nodes.size(); ++piece) {
        const std::vector<Tile> tiles = tilesOf(facts.hull, pieces.nodes[piece]);
        Alert alert = facts.aboutWalls(
            tiles,
            fmt::format(
                "A piece of {} at {} is not joined to the hull. Join it with walls or struts, or remove it.",
                countOf(tiles.size(), "wall tile"), nameOf(tiles.front())));
        alert.evidence.front().label = "loose";
        alert.followsFrom = facts.holesWithin(facts.boat.boundsOf({.tiles = tiles}).grown(1));
        alert.fixes = {joining(tiles, main), Fix::of<Submarine>("Remove it", [tiles](Submarine& boat) {
                           GridSelection selection{.tiles = tiles};
                           for (std::size_t strut = 0; strut < boat.struts.size(); ++strut) {
                               if (std::ranges::binary_search(tiles, boat.struts[strut].from))
                                   selection.links.push_back(strut);
                           }
                           boat.erase(selection);
                       })};
        alerts.push_back(std::move(alert));
    }
}

extern const Rule unbracedRule{.id = "submarine.unbraced",
                               .severity = Severity::Error,
                               .summary = "A piece of the hull can pivot on its struts.",
                               .remedy = "Join it with a wall.",
                               .namesRecords = false};

void checkUnbraced(const Facts& facts, Findings& alerts) {
    if (facts.hull.bars.empty() || facts.hull.bars.size() > mostSolvedStruts) return;
    const Pieces plating(facts.hull, Pieces::Joined::ByWalls);
    for (const Pivoting& free : findPivoting(facts.hull, plating)) {
        const std::vector<Tile> tiles = tilesOf(facts.hull, plating.nodes[free.piece]);
        Alert alert = facts.aboutWalls(
            tiles,
            fmt::format("A piece of {} at {} can pivot on its struts. Hold it with three struts that are "
                        "not parallel and do not meet in one point, or join it with a wall.",
                        countOf(tiles.size(), "wall tile"), nameOf(tiles.front())));
        alert.evidence.front().label = "pivots";
        alert.followsFrom = facts.holesWithin(facts.boat.boundsOf({.tiles = tiles}).grown(1));
        for (const Bar& bar : facts.hull.bars) {
            if ((plating.pieceOf[bar.from] == free.piece) != (plating.pieceOf[bar.to] == free.piece))
                alert.evidence.push_back(
                    Mark::path({facts.hull.placeOf(bar.from), facts.hull.placeOf(bar.to)}));
        }
        alert.fixes = {joining(tiles, std::make_shared<const std::vector<Tile>>(
                                          tilesOf(facts.hull, plating.nodes[free.anchor])))};
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::submarine
