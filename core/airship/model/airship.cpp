#include "core/airship/model/airship.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/airship/model/occupancy.h"
#include "core/base/text.h"
#include "core/compare/clashes.h"
#include "core/grid/naming.h"

namespace slipway::airship {
namespace {

std::vector<PlacedModule> placeAt(const Airship& stamp, const Airship& ship, Tile corner) {
    std::vector<PlacedModule> placed;
    for (const Module& module : stamp.modules) {
        const ModuleType* own = ship.types.find(module.type);
        placed.push_back(
            PlacedModule::of(own ? own : stamp.types.find(module.type), corner + module.corner, module.flip));
    }
    return placed;
}

/// Why a module that has room would still raise an alert. Empty if it would not.
std::string doubtAbout(const PlacedModule& module, const Airship& ship, const Occupancy& occupancy) {
    for (const Side side : module.clearSides()) {
        if (const auto other = occupancy.firstIn(module.beyond(side, ship.tiles()))) {
            return fmt::format("It belongs at the {}, but {} is beyond it", placementNames[indexOf(side)],
                               ship.describe(*other));
        }
    }
    if (const auto other = occupancy.hemmedInBy(module.rect))
        return capitalized(ship.describe(*other)) + " must be outermost on this side";
    return {};
}

}  // namespace

std::optional<double> Airship::usualLimit(std::string_view key) const {
    return key == "trimPercent" ? std::optional(10.0) : std::nullopt;
}

std::vector<std::string> Airship::standIns() const {
    std::set<std::string> sentences;
    for (const Module& module : modules) {
        if (!types.find(module.type))
            sentences.insert(fmt::format("The type {} is in no catalog, so its modules are left out.",
                                         quote(module.type)));
    }
    return {sentences.begin(), sentences.end()};
}

PlacedModule Airship::placed(std::size_t module) const {
    const Module& record = modules[module];
    return PlacedModule::of(types.find(record.type), record.corner, record.flip);
}

std::string Airship::describe(std::size_t module) const {
    const Module& record = modules[module];
    return describeItem(record.id, record.type, record.corner);
}

std::shared_ptr<const Airship> Airship::stampOf(const std::string& type) const {
    auto stamp = std::make_shared<Airship>();
    stamp->types = types;
    stamp->modules.append({.type = type});
    stamp->gridSize = stamp->itemRect(0).size;
    return stamp;
}

void Airship::renameType(const std::string& from, const std::string& to) {
    types.rename(from, to);
    for (std::size_t i = 0; i < modules.size(); ++i) {
        if (modules[i].type == from) modules.edit(i).type = to;
    }
}

std::vector<Clash> Airship::resolveClashes(const Document& destination, OnClash choice) {
    constexpr DefinitionSort<Airship, ModuleType> sort{
        "module type", &Airship::types, moduleTypeTable,
        [](Airship& ship, const std::string& from, const std::string& to) { ship.renameType(from, to); }};
    std::set<std::string> used;
    for (const Module& module : modules) used.insert(module.type);
    std::vector<Clash> clashes;
    sort.resolve(*this, dynamic_cast<const Airship&>(destination), used, choice, clashes);
    return clashes;
}

std::vector<Tile> Airship::fillArea(Tile start) const {
    const Occupancy occupancy(*this);
    const auto typeAt = [&](Tile tile) {
        const auto owner = occupancy.ownerOf(tile);
        return owner ? occupancy.modules()[*owner].type : nullptr;
    };
    return areaLike(gridSize, start, typeAt);
}

Fit Airship::fit(const GridDesign& stamp, Tile corner, InTheWay inTheWay) const {
    const Occupancy occupancy(*this);
    std::string doubt;
    bool isAttached = modules.empty();
    for (const PlacedModule& module : placeAt(dynamic_cast<const Airship&>(stamp), *this, corner)) {
        if (!tiles().contains(module.rect)) return {Fit::Quality::Blocked, "It does not lie within the grid"};
        if (const auto other = occupancy.firstIn(module.rect)) {
            if (inTheWay == InTheWay::Skip)
                return {Fit::Quality::Blocked, capitalized(describe(*other)) + " is in the way"};
            doubt = "It replaces " + describe(*other);
        }
        if (doubt.empty()) doubt = doubtAbout(module, *this, occupancy);
        isAttached = isAttached || occupancy.touchesAny(module.rect);
    }
    if (doubt.empty() && !isAttached) doubt = "It does not touch the ship";
    return {doubt.empty() ? Fit::Quality::Fits : Fit::Quality::Doubtful, doubt};
}

void Airship::stamp(const GridDesign& stamp, std::span<const Tile> corners, InTheWay inTheWay) {
    const auto& piece = dynamic_cast<const Airship&>(stamp);
    const Occupancy before(*this);
    const Catalog<ModuleType> typesBefore = types;  // Which `before` points into.
    Stamping stamping(*this, piece);

    Grid<char> stamped(gridSize);
    std::set<std::size_t> kept;
    // A module from the palette has nothing that one of its type on the same spot lacks.
    const auto keepsItsLike = [&](const Module& module) {
        const auto there = inTheWay == InTheWay::Replace && !module.origin && module.id.empty()
                               ? before.ownerOf(module.corner)
                               : std::nullopt;
        if (!there || modules[*there].type != module.type || modules[*there].corner != module.corner)
            return false;
        modules.edit(*kept.insert(*there).first).flip = module.flip;
        return true;
    };
    const auto hasRoom = [&](const PlacedModule& module) {
        if (!tiles().contains(module.rect)) return false;
        if (inTheWay == InTheWay::Skip && before.firstIn(module.rect)) return false;
        return !anyTile(module.rect, [&](Tile tile) { return stamped[tile] != 0; });
    };
    for (const Tile corner : corners) {
        const std::vector<PlacedModule> placed = placeAt(piece, *this, corner);
        if (inTheWay != InTheWay::Overlap && !std::ranges::all_of(placed, hasRoom)) continue;
        for (std::size_t i = 0; i < placed.size(); ++i) {
            for (const Tile tile : placed[i].rect.clippedTo(tiles())) stamped[tile] = 1;
            Module module = piece.modules[i];
            module.corner = placed[i].rect.corner;
            if (keepsItsLike(module)) continue;
            module.id = stamping.freeId(module.id);
            types.adopt(piece.types, module.type);
            modules.append(std::move(module));
        }
        stamping.finishAt(corner);
    }

    std::vector<std::size_t> replaced;
    for (std::size_t i = 0; inTheWay == InTheWay::Replace && i < before.modules().size(); ++i) {
        const TileRect rect = before.modules()[i].rect.clippedTo(tiles());
        if (!kept.contains(i) && anyTile(rect, [&](Tile tile) { return stamped[tile] != 0; }))
            replaced.push_back(i);
    }
    modules.erase(replaced);
}

GridSelection Airship::move(const GridSelection& selection, const TileTransform& transform) {
    // Modules stay upright, so of a flip from top to bottom only the places change.
    const bool swapsLeftAndRight = transform.orientation.flip != (transform.orientation.quarterTurns == 2);
    for (const std::size_t item : selection.items) {
        const Tile corner = transform.apply(itemRect(item)).corner;
        Module& module = modules.edit(item);
        module.corner = corner;
        module.flip = module.flip != swapsLeftAndRight;
    }
    return selection;
}

void Airship::regrid(Size size, const TileTransform& transform) {
    move(everything(), transform);
    gridSize = size;
}

}  // namespace slipway::airship
