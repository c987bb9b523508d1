// The members of Submarine that make stamps and put them down.

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/submarine/model/placement.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {
namespace {

/// The symbol that spells in `boat` what `symbol` does in `piece`.
char32_t translate(char32_t symbol, const Submarine& piece, Submarine& boat) {
    const LegendEntry* entry = piece.legendOf(symbol);
    if (!entry) return boat.legendOf(symbol) ? boat.symbolFor(boat.game->standInMaterial) : symbol;
    materialSection().adopt(piece, boat, entry->material);
    return boat.symbolFor(entry->material, symbol);
}

/// The boat's own type counts ahead of the piece's.
Surroundings surroundingsOf(const PlacedItem& part, const Submarine& boat, const Submarine& piece) {
    const PartType* type =
        boat.types.find(part.type) ? boat.types.find(part.type) : piece.types.find(part.type);
    return type ? type->surroundings : Surroundings::Any;
}

/// A strut takes the place of one between the same tiles.
void stampStruts(const Submarine& piece, Tile corner, Submarine& boat) {
    const std::size_t firstNew = boat.struts.size();
    std::set<std::pair<Tile, Tile>> joined;
    for (const Strut& strut : piece.struts) {
        const Strut placed{strut.from + corner, strut.to + corner, strut.material, strut.origin};
        joined.insert(std::minmax(placed.from, placed.to));
        materialSection().adopt(piece, boat, strut.material);
        boat.struts.append(placed);
    }
    std::vector<std::size_t> covered;
    for (std::size_t i = 0; i < firstNew && !joined.empty(); ++i) {
        if (joined.contains(std::minmax(boat.struts[i].from, boat.struts[i].to))) covered.push_back(i);
    }
    boat.struts.erase(covered);
}

}  // namespace

std::shared_ptr<const Submarine> Submarine::stampOfWall(const std::string& material) const {
    auto stamp = std::make_shared<Submarine>(project);
    stamp->materials = materials;
    stamp->walls = walls.cleared({1, 1});
    stamp->walls.set({}, stamp->symbolFor(material));
    return stamp;
}

std::shared_ptr<const Submarine> Submarine::stampOfPart(const std::string& type) const {
    auto stamp = std::make_shared<Submarine>(project);
    stamp->types = types;
    stamp->items.append({.type = type});
    stamp->walls = walls.cleared(stamp->itemRect(0).size);
    return stamp;
}

std::string Submarine::obstacleTo(const GridDesign& stamp, Tile corner, InTheWay inTheWay) const {
    const auto& piece = dynamic_cast<const Submarine&>(stamp);
    const auto isGuarded = [&](Tile tile) {
        return markup.guards(tile + corner) && walls.has(tile + corner);
    };
    if (std::ranges::any_of(piece.walls.all(), isGuarded)) return "A locked or hidden wall is in the way";
    for (const Strut& strut : piece.struts) {
        if (!tiles().contains(TileRect::spanning(strut.from + corner, strut.to + corner))) return offTheGrid;
    }
    for (const PlacedItem& part : stamp.items) {
        if (inTheWay == InTheWay::Skip && surroundingsOf(part, *this, piece) != Surroundings::Wall &&
            !walls.within(rectOfStamped(stamp, part, corner)).empty())
            return "A wall is in the way of the " + spaced(part.type) +
                   (surroundingsOf(part, *this, piece) == Surroundings::Wet
                        ? ", which goes on the outside of it"
                        : "");
    }
    return {};
}

std::string Submarine::doubtAbout(const GridDesign& stamp, Tile corner) const {
    const auto& piece = dynamic_cast<const Submarine&>(stamp);
    // A piece with walls brings its own rooms.
    const std::optional<RoomMap> rooms =
        piece.walls.all().empty() ? std::optional(RoomMap(walls)) : std::nullopt;
    for (const PlacedItem& part : piece.items) {
        const TileRect rect = rectOfStamped(piece, part, corner);
        const Surroundings surroundings = surroundingsOf(part, *this, piece);
        if (surroundings != Surroundings::Wall && !walls.within(rect).empty())
            return "The " + spaced(part.type) + " stands in a wall";
        const Misplacement fault = rooms ? misplacementOf(surroundings, rect, *rooms) : Misplacement::None;
        if (fault != Misplacement::None) return "It " + std::string(predicateOf(fault));
    }
    return {};
}

void Submarine::stampTilesAndLinks(const GridDesign& stamp, std::span<const Tile> corners) {
    const auto& piece = dynamic_cast<const Submarine&>(stamp);
    const std::vector<Tile> pieceWalls = piece.walls.all();
    std::map<char32_t, char32_t> symbols;
    for (const Tile corner : corners) {
        for (const Tile tile : pieceWalls) {
            const char32_t symbol = piece.walls.at(tile);
            if (!symbols.contains(symbol)) symbols[symbol] = translate(symbol, piece, *this);
            walls.set(corner + tile, symbols[symbol]);
        }
        stampStruts(piece, corner, *this);
    }
}

}  // namespace slipway::submarine
