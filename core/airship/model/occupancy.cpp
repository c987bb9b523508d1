#include "core/airship/model/occupancy.h"

namespace slipway::airship {

Occupancy::Occupancy(const Airship& ship, const TileRect& frame) : owners_(frame.size, nobody) {
    modules_.reserve(ship.items.size());
    for (std::size_t module = 0; module < ship.items.size(); ++module) {
        modules_.push_back(ship.placed(module));
        modules_.back().rect.corner = modules_.back().rect.corner - frame.corner;
        if (modules_.back().type) {
            occupy(module);
        } else {
            strays_.push_back(module);
        }
    }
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
