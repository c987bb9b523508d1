#include "core/submarine/edit/hold.h"

#include <algorithm>

#include "core/document/waivers.h"
#include "core/submarine/model/format.h"

namespace slipway::submarine {
namespace {

/// A search looks at no more of the lowest places.
constexpr std::size_t mostFreePlaces = 400;

/// kg a tile. Ballast may be stacked on a part as heavy as an engine, and not on a bunk.
constexpr double sturdyMass = 2000;

}  // namespace

bool isLooseBallast(const Submarine& boat, std::size_t part) {
    return boat.typeOf(part) && boat.typeOf(part)->job() == solidBallastRole &&
           !boat.isLocked(boat.itemRect(part));
}

Hold::Hold(const Submarine& boat, const Hull& hull)
    : hull_(&hull), floating_(boat, hull), uses_(boat.size()) {
    for (const Room& room : hull.rooms()) rooms_ = rooms_.united(room.bounds);
    for (const Tile tile : uses_.tiles()) {
        if (!isRoom(hull.map.at(tile))) uses_[tile] = hull.map.at(tile) == solid ? Use::Bearing : Use::Barred;
    }
    for (const Bar& each : hull.bars) {
        for (const Tile tile : boat.struts[each.strut].crossedTiles()) bar(tile);
    }
    gatherParts(boat);

    // What stands in a locked area or a doorway may stay, but nothing more goes there.
    for (const TileRect& lock : boat.locked) {
        for (const Tile tile : lock.clippedTo(uses_.tiles())) bar(tile);
    }
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        if (!boat.isDoor(part)) continue;
        for (const Side side : allSides) bar(boat.items[part].corner + offsetOf(side));
    }
}

void Hold::gatherParts(const Submarine& boat) {
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        const PartType* type = boat.typeOf(part);
        const TileRect rect = boat.itemRect(part);
        const bool isLooseTank =
            type && type->capacity > 0 && isRoom(hull_->map.at(rect.corner)) && !boat.isLocked(rect);
        if (isLooseTank || isLooseBallast(boat, part)) {
            const bool isPlain =
                boat.items[part].id.empty() && partTable().draft(boat.items[part]).otherMembers().empty();
            pieces_.push_back({type, part, rect.size, rect.corner, rect.corner, isPlain});
        } else {
            const bool isSturdy = type && type->mass >= sturdyMass * static_cast<double>(rect.size.area());
            mark(rect, isSturdy ? Use::Bearing : Use::Barred);
        }
    }
    for (Piece& piece : pieces_) {
        const TileRect rect{piece.home, piece.size};
        if (piece.isTank() || !isInTheWay(rect)) {
            mark(rect, piece.isTank() ? Use::Tank : Use::Block);
        } else {
            floating_.add(*piece.type, rect, hull_->map, {}, -1);
            piece.place.reset();
        }
    }
}

void Hold::bar(Tile tile) {
    if (uses_.valueOr(tile, Use::Barred) == Use::Free) uses_[tile] = Use::Barred;
}

bool Hold::isInTheWay(const TileRect& rect) const {
    return anyTile(rect.clippedTo(uses_.tiles()),
                   [&](Tile tile) { return hull_->map.at(tile) != sea && uses_[tile] != Use::Free; });
}

void Hold::mark(const TileRect& rect, Use use) {
    for (const Tile tile : rect.clippedTo(uses_.tiles())) {
        if (isRoom(hull_->map.at(tile))) uses_[tile] = use;
    }
}

bool Hold::isFree(const TileRect& rect) const {
    return !anyTile(rect, [&](Tile tile) { return uses_.valueOr(tile, Use::Barred) != Use::Free; });
}

std::vector<Tile> Hold::freePlaces(const Piece& piece) const {
    const Size size = piece.size;
    std::vector<Tile> corners;
    const auto bears = [&](Tile tile) {
        return uses_.valueOr(tile, Use::Barred) >= (piece.isTank() ? Use::Tank : Use::Block);
    };
    for (int y = rooms_.last().y; y >= rooms_.corner.y && corners.size() < mostFreePlaces; --y) {
        for (int x = rooms_.corner.x; x <= rooms_.last().x; ++x) {
            if (isFree({{x, y}, size}) &&
                (!needsFooting || anyTile({{x, y + size.height}, {size.width, 1}}, bears)))
                corners.push_back({x, y});
        }
    }
    return corners;
}

bool Hold::isOnTop(const Piece& piece) const {
    return piece.place && !anyTile({*piece.place - Tile{0, 1}, {piece.size.width, 1}}, [&](Tile tile) {
               const Use use = uses_.valueOr(tile, Use::Free);
               return use == Use::Tank || use == Use::Block;
           });
}

Floating Hold::floatingWith(const Piece& piece, Tile corner) const {
    Floating floating = floating_;
    floating.add(*piece.type, {corner, piece.size}, hull_->map);
    return floating;
}

std::size_t Hold::add(const PartType& type) {
    pieces_.push_back({.type = &type, .size = type.size});
    return pieces_.size() - 1;
}

void Hold::lift(std::size_t piece) {
    const TileRect rect{*std::exchange(pieces_[piece].place, std::nullopt), pieces_[piece].size};
    floating_.add(*pieces_[piece].type, rect, hull_->map, {}, -1);
    mark(rect, Use::Free);
}

void Hold::put(std::size_t piece, Tile corner) {
    floating_ = floatingWith(pieces_[piece], corner);
    pieces_[piece].place = corner;
    mark({corner, pieces_[piece].size}, pieces_[piece].isTank() ? Use::Tank : Use::Block);
}

void Hold::applyTo(Submarine& boat) const {
    std::vector<std::size_t> gone;
    withReferencesFollowing(boat, [&] {
        for (const Piece& piece : pieces_) {
            if (!piece.part && piece.place) boat.items.append({piece.type->name, *piece.place});
            if (piece.part && !piece.place) gone.push_back(*piece.part);
            if (piece.part && piece.place && piece.hasChanged())
                boat.items.edit(*piece.part).corner = *piece.place;
        }
    });
    boat.items.erase(gone);
}

}  // namespace slipway::submarine
