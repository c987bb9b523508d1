#include "core/airship/model/airship.h"

#include <fmt/format.h>

#include "core/airship/model/occupancy.h"
#include "core/base/text.h"
#include "core/grid/grid_format.h"

namespace slipway::airship {
namespace {

PropertyTable<Game> gameTable() {
    using enum Property::Presence;
    return {{{.key = "trimPercent", .presence = Required, .range = json::notNegative}, &Game::trimPercent},
            {{.key = "leastOpenShare", .presence = Required, .range = {0, 1}}, &Game::leastOpenShare}};
}

ModuleType freshType(const Artwork& /*art*/, Vec2 size) {
    return {.size = tilesFor(size), .moveMs = 800, .mass = 10.0 * static_cast<double>(tilesFor(size).area())};
}

}  // namespace

const SectionOf<Airship, ModuleType>& moduleTypes() {
    static const SectionOf<Airship, ModuleType> section(
        "module type", "types", &Airship::types, moduleTypeTable(),
        {&Airship::typesInUse, &Airship::replaceType, freshType});
    return section;
}

Airship::Airship(std::shared_ptr<const Project> owner)
    : GridDesign(std::move(owner)),
      types(baseOf(*project, "airship", "types", moduleTypeTable())),
      game(gameOf(*project, "airship", gameTable)) {}

const CatalogSection& Airship::typeSection() const {
    return moduleTypes();
}

std::optional<Size> Airship::sizeOfType(std::string_view type) const {
    const ModuleType* known = types.find(type);
    return known ? std::optional(known->size) : std::nullopt;
}

Limit Airship::usualLimit(std::string_view figure) const {
    return figure == "trimPercent" ? Limit{.most = game->trimPercent} : Limit();
}

std::vector<std::string> Airship::standIns() const {
    std::vector<std::string> sentences;
    for (const std::string& type : typesInUse()) {
        if (!types.find(type))
            sentences.push_back(
                fmt::format("The type {} is in no catalog, so its modules are left out.", quote(type)));
    }
    return sentences;
}

PlacedModule Airship::placed(std::size_t module) const {
    const PlacedItem& item = items[module];
    return PlacedModule::of(types.find(item.type), item.corner, item.orientation.flip);
}

std::shared_ptr<const Airship> Airship::stampOf(const std::string& type) const {
    auto stamp = std::make_shared<Airship>(project);
    stamp->types = types;

    stamp->items.append({.type = type});
    stamp->gridSize = stamp->itemRect(0).size;
    return stamp;
}

std::vector<Tile> Airship::fillArea(Tile start) const {
    const Occupancy occupancy(*this);
    const auto typeAt = [&](Tile tile) {
        const auto owner = occupancy.ownerOf(tile);
        return owner ? occupancy.modules()[*owner].type : nullptr;
    };
    return areaLike(gridSize, start, typeAt);
}

std::string Airship::doubtAbout(const GridDesign& stamp, Tile corner) const {
    // Only these can matter: those that must be outermost, and those beside or in line with a new one.
    std::vector<std::size_t> near = itemsOf(
        [&](const std::string& name) { return types.find(name) && !types.find(name)->placement.empty(); });
    std::vector<PlacedModule> added;
    TileRect area;
    for (const PlacedItem& item : stamp.items) {
        const ModuleType* own = types.find(item.type);
        const PlacedModule& module =
            added.emplace_back(PlacedModule::of(own ? own : moduleTypes().in(stamp).find(item.type),
                                                corner + item.corner, item.orientation.flip));
        area = area.united(module.rect.grown(1));
        for (const Side side : module.clearSides()) area = area.united(module.beyond(side, tiles()));
    }
    std::ranges::copy(itemsIn(area), std::back_inserter(near));
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());

    const Occupancy occupancy(*this, near);
    bool isAttached = items.empty();
    for (const PlacedModule& module : added) {
        for (const Side side : module.clearSides()) {
            if (const auto other = occupancy.firstIn(module.beyond(side, tiles())))
                return fmt::format("It belongs at the {}, but {} is beyond it", placementNames[indexOf(side)],
                                   describe(near[*other]));
        }
        if (const auto other = occupancy.hemmedInBy(module.rect))
            return capitalized(describe(near[*other])) + " must be outermost on this side";
        isAttached = isAttached || occupancy.touchesAny(module.rect);
    }
    return isAttached ? "" : "It does not touch the ship";
}

const ModuleType* Airship::corridorType() const {
    const ModuleType* best = nullptr;
    for (const ModuleType* type : types.all()) {
        if (type->isCorridor() && (!best || type->moveMs < best->moveMs)) best = type;
    }
    return best;
}

std::string Airship::fillerBetween(std::size_t first, std::size_t second, const std::string& usual) const {
    const auto takesCrew = [this](const std::string& name) {
        return types.find(name) && types.find(name)->moveMs;
    };
    const bool wouldPartCrew =
        takesCrew(items[first].type) && takesCrew(items[second].type) && !takesCrew(usual);
    return wouldPartCrew && corridorType() ? corridorType()->name : usual;
}

void Airship::regrid(Size size, const TileTransform& transform) {
    move(everything(), transform);
    gridSize = size;
}

}  // namespace slipway::airship
