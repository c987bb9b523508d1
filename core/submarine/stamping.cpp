// The members of Submarine that make stamps and put them down.

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/submarine/placement.h"
#include "core/submarine/submarine.h"

namespace slipway::submarine {
namespace {

/// The symbol that spells in `boat` what `symbol` does in `piece`.
char32_t translate(char32_t symbol, const Submarine& piece, Submarine& boat) {
    const LegendEntry* entry = piece.legendOf(symbol);
    if (!entry) return boat.legendOf(symbol) ? boat.symbolFor(std::string(plainSteel)) : symbol;
    boat.materials.adopt(piece.materials, entry->material);
    return boat.symbolFor(entry->material, symbol);
}

void stampWalls(const Submarine& piece, std::span<const Tile> corners, Submarine& boat) {
    std::map<char32_t, char32_t> symbols;
    for (const Tile tile : piece.walls.all()) {
        const char32_t symbol = piece.walls.at(tile);
        for (const Tile corner : corners) {
            if (!boat.size().contains(corner + tile)) continue;
            if (!symbols.contains(symbol)) symbols[symbol] = translate(symbol, piece, boat);
            boat.walls.set(corner + tile, symbols[symbol]);
        }
    }
}

void stampStruts(const Submarine& piece, std::span<const Tile> corners, Submarine& boat) {
    for (const Tile corner : corners) {
        for (Strut strut : piece.struts) {
            strut.from = strut.from + corner;
            strut.to = strut.to + corner;
            if (!boat.size().contains(strut.from) || !boat.size().contains(strut.to)) continue;
            boat.materials.adopt(piece.materials, strut.material);
            boat.brace(strut);
        }
    }
}

void stampParts(const Submarine& piece, std::span<const Tile> corners, InTheWay inTheWay, Submarine& boat) {
    const std::size_t oldCount = boat.parts.size();
    std::set<std::string> ids;
    for (const Part& part : boat.parts) ids.insert(part.id);
    const auto isTaken = [&](const std::string& id) { return ids.contains(id); };

    const Grid<int> owners = partOwners(boat);
    Grid<char> stamped(boat.size());
    const auto isStamped = [&](Tile tile) { return stamped[tile] != 0; };
    const auto isBlocked = [&](Tile tile) {
        return isStamped(tile) || (inTheWay == InTheWay::Skip && (owners[tile] >= 0 || boat.walls.has(tile)));
    };
    for (const Tile corner : corners) {
        for (Part part : piece.parts) {
            part.corner = part.corner + corner;
            const TileRect rect = (boat.types.find(part.type) ? boat : piece).rectOf(part);
            if (!boat.tiles().contains(rect) || anyTile(rect, isBlocked)) continue;
            for (const Tile tile : rect) stamped[tile] = 1;
            if (!part.id.empty()) part.id = *ids.insert(freeName(part.id, isTaken)).first;
            boat.types.adopt(piece.types, part.type);
            boat.parts.append(std::move(part));
        }
    }

    std::vector<std::size_t> replaced;
    for (std::size_t i = 0; i < oldCount; ++i) {
        if (anyTile(boat.itemRect(i).clippedTo(boat.tiles()), isStamped)) replaced.push_back(i);
    }
    boat.parts.erase(replaced);
}

}  // namespace

std::shared_ptr<const Submarine> Submarine::stampOfWall(const std::string& material) const {
    auto stamp = std::make_shared<Submarine>();
    stamp->materials = materials;
    stamp->walls = walls.cleared({1, 1});
    stamp->walls.set({}, stamp->symbolFor(material));
    return stamp;
}

std::shared_ptr<const Submarine> Submarine::stampOfPart(const std::string& type) const {
    auto stamp = std::make_shared<Submarine>();
    stamp->types = types;
    stamp->parts.append({.type = type});
    stamp->walls = walls.cleared(stamp->itemRect(0).size);
    return stamp;
}

Fit Submarine::fit(const GridDesign& stamp, Tile corner) const {
    using enum Fit::Verdict;
    const auto& piece = dynamic_cast<const Submarine&>(stamp);
    const TileRect area{corner, piece.size()};
    const bool isWhole = tiles().contains(area);
    if (!piece.walls.all().empty() || piece.parts.empty()) {
        if (isWhole) return {};
        return {tiles().meets(area) ? Doubtful : Blocked, "It does not lie within the grid"};
    }
    if (!isWhole) return {Blocked, "It does not lie within the grid"};

    const RoomMap rooms(walls);
    Fit fit;
    for (Part part : piece.parts) {
        part.corner = part.corner + corner;
        const Submarine& definer = types.find(part.type) ? *this : piece;
        const TileRect rect = definer.rectOf(part);
        if (const GridSelection others = GridDesign::within(rect); !others.isEmpty())
            return {Blocked, capitalized(describe(others.items.front())) + " is in the way"};
        const PartType* type = definer.types.find(part.type);
        const Misplacement fault = misplacementOf(type ? type->place : Place::Any, rect, rooms);
        if (fault == Misplacement::InWall) return {Blocked, "A wall is in the way"};
        if (fault != Misplacement::None) fit = {Doubtful, "It " + std::string(predicateOf(fault))};
    }
    return fit;
}

void Submarine::stamp(const GridDesign& stamp, std::span<const Tile> corners, InTheWay inTheWay) {
    const auto& piece = dynamic_cast<const Submarine&>(stamp);
    stampWalls(piece, corners, *this);
    stampStruts(piece, corners, *this);
    if (!piece.parts.empty()) stampParts(piece, corners, inTheWay, *this);
}

}  // namespace slipway::submarine
