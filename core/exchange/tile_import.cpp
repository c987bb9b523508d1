#include "core/exchange/tile_import.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/document/kind.h"
#include "core/geometry/direction.h"

namespace slipway {
namespace {

constexpr std::size_t mostKeysNamed = 12;

/// Null unless the options or its own name say what it is.
const std::string* statedTarget(const Swatch& swatch, const std::vector<std::string>& targets,
                                const ImportOptions& options) {
    const auto named = [&](const std::string& name) -> const std::string* {
        const auto found = std::ranges::find(targets, name);
        return found != targets.end() ? &*found : name == noTarget ? &noTarget : nullptr;
    };
    for (const std::string& key : {swatch.key, swatch.name}) {
        if (options.targets.contains(key)) return named(options.targets.at(key));
    }
    if (const std::string* own = named(swatch.name)) return own;
    return options.targets.contains(otherSwatches) ? named(options.targets.at(otherSwatches)) : nullptr;
}

std::string listOf(std::vector<std::string> keys) {
    if (keys.size() > mostKeysNamed) {
        keys[mostKeysNamed] = fmt::format("and {} more", keys.size() - mostKeysNamed);
        keys.resize(mostKeysNamed + 1);
    }
    return fmt::format("{}", fmt::join(keys, ", "));
}

/// A map's own bounds keep its coordinates, unless that is past the limit.
TileRect frameOf(const Importer& importer) {
    TileRect drawn;
    for (const Layer* layer : importer.layers()) {
        if (layer->problem) throw Refusal(*layer->problem);
        for (const Cell& cell : layer->cells) drawn = drawn.united(TileRect::of(cell.at));
    }
    for (const TileRect& frame : {drawn.united({{}, importer.map.size.value_or(Size())}), drawn}) {
        if (std::max(frame.size.width, frame.size.height) <= limits::gridSide) return frame;
    }
    throw Refusal(Refusal::Cause::Limit,
                  fmt::format("The tiles span {0} x {1}, which is past the limit of {2} x {2} tiles.",
                              drawn.size.width, drawn.size.height, limits::gridSide));
}

/// Empties the spots that have all four neighbors.
void keepOnlyRim(Grid<TileImport::Spot>& spots) {
    const Grid<TileImport::Spot> whole = spots;
    for (const Tile tile : whole.tiles()) {
        if (std::ranges::all_of(allSides, [&](Side side) {
                return whole.valueOr(tile + offsetOf(side), {}).target != nullptr;
            }))
            spots[tile] = {};
    }
}

std::string_view nounOfItems(const GridDesign& design) {
    return DeclaredProperty::holderNames.at(static_cast<std::size_t>(design.kind().itemHolder));
}

}  // namespace

void requireKnownTargets(const Map& map, const std::vector<std::string>& targets,
                         const ImportOptions& options) {
    std::vector<std::string> keys;
    for (const Swatch& swatch : map.swatches) keys.push_back(swatch.key);
    for (const auto& [key, target] : options.targets) {
        if (target != noTarget && std::ranges::count(targets, target) == 0) {
            throw std::runtime_error(fmt::format("A tile cannot become {}.{} The choices are {}, {}.",
                                                 quote(target), suggestion(target, targets), noTarget,
                                                 fmt::join(targets, ", ")));
        }
        if (key != otherSwatches &&
            std::ranges::count(keys, key) + std::ranges::count(map.swatches, key, &Swatch::name) == 0)
            throw std::runtime_error(
                fmt::format("No tile or color is {}. There are {}.", quote(key), listOf(keys)));
    }
}

const std::string& targetOf(const Swatch& swatch, const std::vector<std::string>& targets,
                            const ImportOptions& options) {
    const std::string* stated = statedTarget(swatch, targets, options);
    return stated ? *stated : targets.empty() ? noTarget : targets.front();
}

TileImport::TileImport(Importer& importer, const std::vector<std::string>& targets, std::size_t materialCount)
    : importer_(importer) {
    const Map& map = importer.map;
    if (targets.empty())
        throw std::runtime_error("The project has no types or materials yet that tiles could become.");
    requireKnownTargets(map, targets, importer.options);
    const TileRect frame = frameOf(importer);
    if (frame.isEmpty() || std::ranges::none_of(importer.layers(), &Layer::holdsTiles))
        importer.refuse(map.isPicture()
                            ? "Nothing in the picture covers a tile at this scale."
                            : "There are no tiles to import. A map of objects alone can become a planet.");
    origin_ = frame.corner;
    painted = items_ = Grid<Spot>(frame.size);
    if (origin_ != Tile() && !map.isPicture())
        importer.note(fmt::format("The map's tile {} is the design's (0, 0).", nameOf(origin_)));

    const auto isMaterial = [&](const std::string* target) {
        return target < targets.data() + materialCount;
    };
    std::vector<const std::string*> resolved(map.swatches.size());
    std::vector<std::string> guessed;
    std::vector<std::string> stripped;
    const auto resolve = [&](const Swatch& swatch) {
        const std::string* target = &targetOf(swatch, targets, importer.options);
        if (!statedTarget(swatch, targets, importer.options)) guessed.push_back(swatch.key);
        if (target != &noTarget && isMaterial(target) && !swatch.properties.empty())
            stripped.push_back(swatch.key);
        return target;
    };
    for (const Layer* layer : importer.layers()) {
        for (const Cell& cell : layer->cells) {
            const std::string*& target = resolved[cell.swatch];
            if (!target) target = resolve(map.swatches[cell.swatch]);
            if (target != &noTarget)
                (isMaterial(target) ? painted : items_)[cell.at - origin_] = {target, cell.swatch,
                                                                              cell.orientation};
        }
    }
    if (importer.options.keepsOnlyRim) keepOnlyRim(materialCount > 0 ? painted : items_);
    if (!guessed.empty())
        importer.note(fmt::format("Not mapped, and so made {}: {}.", targets.front(), listOf(guessed)));
    if (!stripped.empty())
        importer.note(fmt::format("Left out: the properties of the tiles {}, as walls have no keys.",
                                  listOf(stripped)));
}

Tile TileImport::tileAt(Vec2 pixels) const {
    return Tile::under(importer_.map.toTiles(pixels)) - origin_;
}

/// What cannot turn keeps the side that it faces to.
Orientation TileImport::fitted(Orientation orientation, const GridDesign& design) {
    if (design.canTurn() || orientation.quarterTurns == 0) return orientation;
    ++straightened_;
    return {.flip = orientation.flip != (orientation.quarterTurns == 2)};
}

PlacedItem TileImport::itemOf(const MapObject& object, const GridDesign& design) {
    constexpr std::array<std::string_view, 4> turns{"0", "90", "180", "270"};
    const auto stated =
        static_cast<int>(std::ranges::find(turns, object.property("rotation")) - turns.begin());
    const double quarters = Direction::fromDegrees(object.degrees).degrees() / 90;
    if (design.canTurn() && std::abs(quarters - std::round(quarters)) > 0.01) ++straightened_;
    const Orientation orientation =
        Orientation{design.canTurn() ? stated % 4 : 0, object.property("flip") == "true"}.then(
            {static_cast<int>(std::lround(quarters)) % 4, object.flip});

    const bool isPoint = object.shape == MapObject::Shape::Point;
    const Tile corner =
        tileAt(boundsOf(object.points).min + (isPoint ? Vec2() : importer_.map.tilePixels / 2));
    return {
        .type = object.type, .corner = corner, .orientation = fitted(orientation, design), .id = object.name};
}

void TileImport::addItems(GridDesign& design, const PropertyTable<PlacedItem>& table) {
    std::vector<std::size_t> crowded;
    for (const Tile corner : items_.tiles()) {
        const Spot spot = items_[corner];
        if (!spot.target) continue;
        PlacedItem item{*spot.target, corner, fitted(spot.orientation, design)};
        if (const MapProperties& keys = importer_.map.swatches[spot.swatch].properties; !keys.empty())
            item.origin = importer_.originOf(table.draft(item), keys, {});
        const TileRect rect = design.rectOf(item).clippedTo(items_.tiles());
        design.items.append(std::move(item));
        for (const Tile tile : rect) {
            if (items_[tile].target == spot.target) items_[tile] = {};
        }
        if (anyTile(rect, [&](Tile tile) { return items_[tile].target != nullptr; }))
            crowded.push_back(design.items.size() - 1);
    }
    if (crowded.empty()) return;
    importer_.note(fmt::format("{} {} over tiles that are painted otherwise, first {}.",
                               countOf(crowded.size(), nounOfItems(design)),
                               crowded.size() == 1 ? "reaches" : "reach", design.describe(crowded.front())));
}

void TileImport::noteWhatDidNotFit(const GridDesign& design) {
    if (straightened_ == 0) return;
    importer_.note(fmt::format("Left out: the angle of {}, which can only {}.",
                               countOf(straightened_, nounOfItems(design)),
                               design.canTurn() ? "turn by quarters" : "stand upright"));
}

}  // namespace slipway
