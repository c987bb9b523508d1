// The members of Submarine that make stamps and put them down.

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/compare/clashes.h"
#include "core/submarine/model/placement.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {
namespace {

/// The symbol that spells in `boat` what `symbol` does in `piece`.
char32_t translate(char32_t symbol, const Submarine& piece, Submarine& boat) {
    const LegendEntry* entry = piece.legendOf(symbol);
    if (!entry) return boat.legendOf(symbol) ? boat.symbolFor(std::string(plainSteel)) : symbol;
    boat.materials.adopt(piece.materials, entry->material);
    return boat.symbolFor(entry->material, symbol);
}

/// What a stamp finds in its way, judged by the boat as it was before.
class Obstacles {
public:
    Obstacles(const Submarine& boat, const Submarine& piece, InTheWay inTheWay)
        : boat_(boat),
          piece_(piece),
          inTheWay_(inTheWay),
          owners_(piece.parts.empty() ? Grid<int>() : partOwners(boat)) {}

    /// Where one of the piece's parts would stand.
    TileRect rectOf(Part part, Tile corner) const {
        part.corner = part.corner + corner;
        return (boat_.types.find(part.type) ? boat_ : piece_).rectOf(part);
    }

    std::optional<std::size_t> partIn(const TileRect& rect) const {
        for (const Tile tile : rect.clippedTo(owners_.tiles())) {
            if (owners_[tile] >= 0) return static_cast<std::size_t>(owners_[tile]);
        }
        return std::nullopt;
    }

    /// The part of the same type on the same spot, which one from the palette need not replace.
    std::optional<std::size_t> likeOf(const Part& part, Tile corner) const {
        if (inTheWay_ != InTheWay::Replace || part.origin || !part.id.empty()) return std::nullopt;
        const std::optional<std::size_t> there = partIn(TileRect::of(part.corner + corner));
        const bool isLike = there && boat_.parts[*there].type == part.type &&
                            boat_.parts[*there].corner == part.corner + corner;
        return isLike ? there : std::nullopt;
    }

    /// Why it cannot go there. Empty if it can.
    std::string at(Tile corner) const {
        if (inTheWay_ == InTheWay::Overlap) return {};
        if (!boat_.tiles().meets({corner, piece_.size()})) return offTheGrid;
        for (const Strut& strut : piece_.struts) {
            if (!boat_.tiles().contains(TileRect::spanning(strut.from + corner, strut.to + corner)))
                return offTheGrid;
        }
        for (const Part& part : piece_.parts) {
            const TileRect rect = rectOf(part, corner);
            if (!boat_.tiles().contains(rect)) return offTheGrid;
            if (inTheWay_ == InTheWay::Replace) continue;
            if (const auto other = partIn(rect))
                return capitalized(boat_.describe(*other)) + " is in the way";
            if (!boat_.walls.within(rect).empty()) return "A wall is in the way of the " + spaced(part.type);
        }
        return {};
    }

    static constexpr const char* offTheGrid = "It does not lie within the grid";

private:
    const Submarine& boat_;
    const Submarine& piece_;
    InTheWay inTheWay_;
    Grid<int> owners_;
};

/// A strut takes the place of one between the same tiles.
void stampStruts(const Submarine& piece, Tile corner, Submarine& boat) {
    const std::size_t firstNew = boat.struts.size();
    std::set<std::pair<Tile, Tile>> joined;
    for (const Strut& strut : piece.struts) {
        const Strut placed{strut.from + corner, strut.to + corner, strut.material, strut.origin};
        joined.insert(std::minmax(placed.from, placed.to));
        boat.materials.adopt(piece.materials, strut.material);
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

Fit Submarine::fit(const GridDesign& stamp, Tile corner, InTheWay inTheWay) const {
    using enum Fit::Quality;
    const auto& piece = dynamic_cast<const Submarine&>(stamp);
    const Obstacles obstacles(*this, piece, inTheWay);
    if (std::string reason = obstacles.at(corner); !reason.empty()) return {Blocked, std::move(reason)};
    if (!tiles().contains(TileRect{corner, piece.size()})) return {Doubtful, Obstacles::offTheGrid};

    // A piece with walls brings its own rooms.
    const std::optional<RoomMap> rooms =
        piece.walls.all().empty() ? std::optional(RoomMap(walls)) : std::nullopt;
    for (const Part& part : piece.parts) {
        const TileRect rect = obstacles.rectOf(part, corner);
        if (const auto other = obstacles.partIn(rect)) return {Doubtful, "It replaces " + describe(*other)};
        if (!walls.within(rect).empty()) return {Doubtful, "The " + spaced(part.type) + " stands in a wall"};
        const PartType* type = (types.find(part.type) ? *this : piece).types.find(part.type);
        const Misplacement fault =
            rooms ? misplacementOf(type ? type->surroundings : Surroundings::Any, rect, *rooms)
                  : Misplacement::None;
        if (fault != Misplacement::None) return {Doubtful, "It " + std::string(predicateOf(fault))};
    }
    return {};
}

void Submarine::stamp(const GridDesign& stamp, std::span<const Tile> corners, InTheWay inTheWay) {
    const auto& piece = dynamic_cast<const Submarine&>(stamp);
    const Submarine before = *this;
    const Obstacles obstacles(before, piece, inTheWay);
    const std::vector<Tile> pieceWalls = piece.walls.all();
    Stamping stamping(*this, piece);
    std::map<char32_t, char32_t> symbols;
    std::set<std::size_t> kept;
    Grid<char> covered(piece.parts.empty() ? Size() : size());  // By the new parts.
    const auto isCovered = [&](const TileRect& rect) {
        return anyTile(rect.clippedTo(covered.tiles()), [&](Tile tile) { return covered[tile] != 0; });
    };
    const auto addPart = [&](const Part& part, Tile corner) {
        for (const Tile tile : obstacles.rectOf(part, corner).clippedTo(tiles())) covered[tile] = 1;
        if (const std::optional<std::size_t> like = obstacles.likeOf(part, corner)) {
            parts.edit(*kept.insert(*like).first).orientation = part.orientation;
            return;
        }
        types.adopt(piece.types, part.type);
        parts.append(
            {part.type, part.corner + corner, part.orientation, stamping.freeId(part.id), part.origin});
    };

    for (const Tile corner : corners) {
        const auto meetsEarlier = [&](const Part& part) { return isCovered(obstacles.rectOf(part, corner)); };
        if (!obstacles.at(corner).empty() || std::ranges::any_of(piece.parts, meetsEarlier)) continue;
        for (const Tile tile : pieceWalls) {
            const char32_t symbol = piece.walls.at(tile);
            if (!symbols.contains(symbol)) symbols[symbol] = translate(symbol, piece, *this);
            walls.set(corner + tile, symbols[symbol]);
        }
        stampStruts(piece, corner, *this);
        for (const Part& part : piece.parts) addPart(part, corner);
        stamping.finishAt(corner);
    }

    std::vector<std::size_t> replaced;
    for (std::size_t i = 0; inTheWay == InTheWay::Replace && i < before.parts.size(); ++i) {
        if (!kept.contains(i) && isCovered(before.itemRect(i))) replaced.push_back(i);
    }
    parts.erase(replaced);
}

std::vector<Clash> Submarine::resolveClashes(const Document& destination, OnClash choice) {
    constexpr DefinitionSort<Submarine, Material> materialSort{
        "material", &Submarine::materials, materialTable,
        [](Submarine& boat, const std::string& from, const std::string& to) {
            boat.renameMaterial(from, to);
        }};
    constexpr DefinitionSort<Submarine, PartType> typeSort{
        "part type", &Submarine::types, partTypeTable,
        [](Submarine& boat, const std::string& from, const std::string& to) { boat.renameType(from, to); },
        [](PartType& type) { type.role = type.job(); }};
    std::set<std::string> usedMaterials;
    std::set<std::string> usedTypes;
    for (const Tile tile : walls.all()) {
        if (const LegendEntry* entry = legendOf(walls.at(tile))) usedMaterials.insert(entry->material);
    }
    for (const Strut& strut : struts) usedMaterials.insert(strut.material);
    for (const Part& part : parts) usedTypes.insert(part.type);

    std::vector<Clash> clashes;
    materialSort.resolve(*this, dynamic_cast<const Submarine&>(destination), usedMaterials, choice, clashes);
    typeSort.resolve(*this, dynamic_cast<const Submarine&>(destination), usedTypes, choice, clashes);
    return clashes;
}

}  // namespace slipway::submarine
