#include "core/submarine/model/submarine.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/grid/grid.h"
#include "core/grid/shapes.h"

namespace slipway::submarine {
namespace {

/// m. How far into a tile a strut must reach to cross it.
constexpr double grazingDepth = 0.05;

}  // namespace

bool Strut::crosses(const TileRect& area) const {
    return clip(segment(), area.box().grown(-grazingDepth)).has_value();
}

std::vector<Tile> Strut::crossedTiles() const {
    std::vector<Tile> tiles;
    for (const Tile along : lineTiles(from, to)) {
        for (const Tile tile : TileRect::of(along).grown(1)) {
            if (crosses(TileRect::of(tile))) tiles.push_back(tile);
        }
    }
    return tiles;
}

const LegendEntry* Submarine::legendOf(char32_t symbol) const {
    const auto found = std::ranges::find(legend, symbol, &LegendEntry::symbol);
    return found == legend.end() ? nullptr : &*found;
}

char32_t Submarine::symbolFor(const std::string& material, std::optional<char32_t> wish) {
    if (const LegendEntry* entry = wish ? legendOf(*wish) : nullptr; entry && entry->material == material)
        return *wish;
    std::set<char32_t> taken;
    for (const LegendEntry& entry : legend) {
        if (entry.material == material && !Walls::isBlank(entry.symbol)) return entry.symbol;
        taken.insert(entry.symbol);
    }
    for (const Tile tile : walls.all()) taken.insert(walls.at(tile));

    const char32_t initial = toCodePoints(capitalized(material) + "#").front();
    char32_t symbol = wish.value_or(initial >= U'A' && initial <= U'Z' ? initial : U'#');
    // Letters, and after those the Latin ones with accents: nothing that JSON would have to escape.
    for (char32_t next = U'A'; taken.contains(symbol); ++next) {
        if (next == U'Z' + 1) next = U'a';
        if (next == U'z' + 1) next = U'À';
        symbol = next;
    }
    legend.push_back({symbol, material});
    return symbol;
}

bool Submarine::respell(char32_t from, char32_t to) {
    const std::vector<Tile> tiles = walls.all();
    const auto spellsIt = [&](Tile tile) { return walls.at(tile) == to; };
    if (Walls::isBlank(to) || legendOf(to) || std::ranges::any_of(tiles, spellsIt)) return false;
    for (LegendEntry& entry : legend) {
        if (entry.symbol == from) entry.symbol = to;
    }
    for (const Tile tile : tiles) {
        if (walls.at(tile) == from) walls.set(tile, to);
    }
    return true;
}

void Submarine::paint(std::span<const Tile> tiles, const std::string& material) {
    if (tiles.empty()) return;
    const char32_t symbol = symbolFor(material);
    for (const Tile tile : tiles) walls.set(tile, symbol);
}

void Submarine::brace(const Strut& strut) {
    for (std::size_t i = 0; i < struts.size(); ++i) {
        if (std::minmax(struts[i].from, struts[i].to) != std::minmax(strut.from, strut.to)) continue;
        struts.edit(i).material = strut.material;
        return;
    }
    struts.append(strut);
}

bool Submarine::isLocked(const TileRect& area) const {
    const auto meets = [&](std::size_t part) { return itemRect(part).meets(area); };
    return std::ranges::any_of(locked, [&](const TileRect& lock) { return lock.meets(area); }) ||
           std::ranges::any_of(markup.locked.tiles, [&](Tile tile) { return area.contains(tile); }) ||
           std::ranges::any_of(items.findAll(markup.locked.records), meets);
}

bool Submarine::isLocked(const Strut& strut) const {
    const auto isIt = [&](std::size_t link) {
        return struts[link].from == strut.from && struts[link].to == strut.to;
    };
    return std::ranges::any_of(locked, [&](const TileRect& lock) { return strut.crosses(lock); }) ||
           std::ranges::any_of(struts.findAll(markup.locked.records), isIt);
}

std::vector<Tile> Submarine::fillArea(Tile start) const {
    if (!walls.has(start)) return areaLike(size(), start, [&](Tile tile) { return walls.has(tile); });

    // Plating holds together across corners too.
    std::vector<Tile> area{start};
    Grid<char> seen(size());
    seen[start] = 1;
    for (std::size_t next = 0; next < area.size(); ++next) {
        for (const Tile tile : TileRect::of(area[next]).grown(1)) {
            if (walls.at(tile) == walls.at(start) && std::exchange(seen[tile], 1) == 0) area.push_back(tile);
        }
    }
    return area;
}

void Submarine::erase(const GridSelection& selection) {
    for (const Tile tile : selection.tiles) walls.erase(tile);
    markup.forget({.tiles = selection.tiles});
    GridDesign::erase(selection);
    struts.erase(selection.links);
}

void Submarine::eraseAt(std::span<const Tile> tiles) {
    std::vector<std::size_t> touched;
    for (std::size_t i = 0; i < struts.size(); ++i) {
        if (std::ranges::any_of(tiles, [&](Tile tile) { return struts[i].crosses(TileRect::of(tile)); }))
            touched.push_back(i);
    }
    struts.erase(unguarded({.links = touched}).links);
    GridDesign::eraseAt(tiles);
}

GridSelection Submarine::move(const GridSelection& selection, const TileTransform& transform) {
    transformFittings(selection, transform);
    const TileRect moved = boundsOf({.tiles = selection.tiles});
    for (TileRect& lock : locked) {
        if (moved.contains(lock) && selection.includes({.tiles = walls.within(lock)}))
            lock = transform.apply(lock);
    }
    const Walls before = walls;
    GridSelection after{.items = selection.items, .links = selection.links};
    for (const Tile tile : selection.tiles) walls.erase(tile);
    for (const Tile tile : selection.tiles) {
        const Tile target = transform.apply(tile);
        if (!before.has(tile) || !size().contains(target)) continue;
        walls.set(target, before.at(tile));
        after.tiles.push_back(target);
    }
    std::ranges::sort(after.tiles);
    return after;
}

void Submarine::transformFittings(const GridSelection& selection, const TileTransform& transform) {
    GridDesign::move(selection, transform);
    for (std::size_t i = 0; i < struts.size(); ++i) {
        const bool isSelected = std::ranges::binary_search(selection.links, i);
        for (const auto end : {&Strut::from, &Strut::to}) {
            const Tile tile = struts[i].*end;
            if (isSelected || std::ranges::binary_search(selection.tiles, tile))
                struts.edit(i).*end = transform.apply(tile);
        }
    }
}

void Submarine::regrid(Size size, const TileTransform& transform) {
    const GridSelection all = everything();
    transformFittings(all, transform);
    for (TileRect& lock : locked) lock = transform.apply(lock);
    const Walls before = std::exchange(walls, walls.cleared(size));
    for (const Tile tile : all.tiles) walls.set(transform.apply(tile), before.at(tile));
}

}  // namespace slipway::submarine
