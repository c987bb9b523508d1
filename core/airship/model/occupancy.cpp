#include "core/airship/model/occupancy.h"

namespace slipway::airship {

Occupancy::Occupancy(const Airship& ship, const TileRect& frame) : owners_(frame.size, nobody) {
    modules_.reserve(ship.items.size());
    const PlacedItem* before = nullptr;
    for (const PlacedItem& item : ship.items) {
        const bool isLikeLast = before && before->type == item.type;
        add(PlacedModule::of(isLikeLast ? modules_.back().type : ship.types.find(item.type),
                             item.corner - frame.corner, item.orientation.flip));
        before = &item;
    }
}

Occupancy::Occupancy(const Airship& ship, std::span<const std::size_t> only) : owners_(ship.size(), nobody) {
    for (const std::size_t module : only) add(ship.placed(module));
}

void Occupancy::add(const PlacedModule& module) {
    modules_.push_back(module);
    if (module.type) return occupy(modules_.size() - 1);
    strays_.push_back(modules_.size() - 1);
}

void Occupancy::occupy(std::size_t module) {
    const TileRect rect = modules_[module].rect.clippedTo(tiles());
    bounds_ = bounds_.united(rect);
    std::optional<std::size_t> earlier;
    for (int y = rect.corner.y; y <= rect.last().y; ++y) {
        for (int x = rect.corner.x; x <= rect.last().x; ++x) {
            const auto owner = ownerOf({x, y});
            if (!owner) {
                owners_[Tile{x, y}] = static_cast<int>(module);
                continue;
            }
            if (!earlier) earlier = owner;
            x = modules_[*owner].rect.last().x;  // All of that module's row is taken.
        }
    }
    if (earlier) overlaps_.push_back({module, *earlier});
    if (earlier || rect != modules_[module].rect) strays_.push_back(module);
}

void Occupancy::vacate(std::size_t module) {
    for (const Tile tile : modules_[module].rect.clippedTo(tiles())) {
        if (ownerOf(tile) == module) owners_[tile] = nobody;
    }
    modules_[module].type = nullptr;
    std::erase(strays_, module);
}

std::optional<std::size_t> Occupancy::firstIn(const TileRect& area) const {
    for (const Tile tile : area.clippedTo(bounds_)) {
        if (const auto owner = ownerOf(tile)) return owner;
    }
    return std::nullopt;
}

bool Occupancy::touchesAny(const TileRect& area) const {
    return std::ranges::any_of(allSides, [&](Side side) {
        return firstIn({area.corner + offsetOf(side), area.size}).has_value();
    });
}

std::optional<std::size_t> Occupancy::hemmedInBy(const TileRect& area) const {
    for (std::size_t module = 0; module < modules_.size(); ++module) {
        for (const Side side : modules_[module].clearSides()) {
            if (modules_[module].beyond(side, tiles()).meets(area)) return module;
        }
    }
    return std::nullopt;
}

}  // namespace slipway::airship
