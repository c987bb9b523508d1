// The members of GridDesign that find things to select.

#include <algorithm>

#include "core/grid/grid_design.h"

namespace slipway {

std::vector<GridSelection> GridDesign::allAt(Vec2 point) const {
    const std::vector<std::size_t> there = itemsIn(TileRect::of(Tile::under(point)));
    std::vector<GridSelection> all;
    std::for_each(there.rbegin(), there.rend(), [&](std::size_t item) { all.push_back({.items = {item}}); });
    return all;
}

GridSelection GridDesign::at(Vec2 point) const {
    for (const GridSelection& thing : allAt(point)) {
        if (!unguarded(thing).isEmpty()) return thing;
    }
    return {};
}

GridSelection GridDesign::alike(const GridSelection& selection) const {
    std::set<std::string_view> types;
    for (const std::size_t item : selection.items) types.insert(items[item].type);
    return {.items = itemsOf([&](const std::string& type) { return types.contains(type); })};
}

Members GridDesign::membersOf(const GridSelection& selection) const {
    Members members{.tiles = selection.tiles};
    for (const std::size_t item : selection.items) members.records.push_back(items.refAt(item));
    return members;
}

GridSelection GridDesign::selectionOf(const Members& members) const {
    return {.items = items.findAll(members.records)};
}

GridSelection GridDesign::unguarded(const GridSelection& selection) const {
    const Members guarded = markup.guarded();
    return guarded.isEmpty() ? selection : selection.without(selectionOf(guarded));
}

}  // namespace slipway
