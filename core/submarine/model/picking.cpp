// The members of Submarine that find things to select.

#include <algorithm>

#include "core/submarine/model/submarine.h"

namespace slipway::submarine {
namespace {

/// m. How near a strut a click must be.
constexpr double strutReach = 0.3;

}  // namespace

GridSelection Submarine::within(const TileRect& area) const {
    GridSelection selection = GridDesign::within(area);
    selection.tiles = walls.within(area);
    for (std::size_t i = 0; i < struts.size(); ++i) {
        if (area.contains(struts[i].from) && area.contains(struts[i].to)) selection.links.push_back(i);
    }
    return selection;
}

TileRect Submarine::boundsOf(const GridSelection& selection) const {
    TileRect bounds = GridDesign::boundsOf(selection);
    for (const std::size_t link : selection.links)
        bounds = bounds.united(TileRect::spanning(struts[link].from, struts[link].to));
    return bounds;
}

GridSelection Submarine::follow(const GridDesign& earlier, const GridSelection& selection) const {
    GridSelection kept = GridDesign::follow(earlier, selection);
    std::ranges::copy_if(selection.tiles, std::back_inserter(kept.tiles),
                         [&](Tile tile) { return walls.has(tile); });
    for (const std::size_t link : selection.links) {
        if (const auto found = struts.follow(dynamic_cast<const Submarine&>(earlier).struts, link))
            kept.links.push_back(*found);
    }
    return kept;
}

std::vector<GridSelection> Submarine::allAt(Vec2 point) const {
    const Tile tile = Tile::under(point);
    std::vector<GridSelection> all;
    for (std::size_t i = struts.size(); i-- > 0;) {
        const Strut& strut = struts[i];
        const bool isItsWall = walls.has(tile) && (tile == strut.from || tile == strut.to);
        if (!isItsWall && strut.segment().distanceTo(point) <= strutReach) all.push_back({.links = {i}});
    }
    std::ranges::move(GridDesign::allAt(point), std::back_inserter(all));
    if (walls.has(tile)) all.push_back({.tiles = {tile}});
    return all;
}

GridSelection Submarine::alike(const GridSelection& selection) const {
    GridSelection found = GridDesign::alike(selection);
    std::set<const Material*> ofWalls;
    for (const Tile tile : selection.tiles) ofWalls.insert(&materialAt(tile));
    std::ranges::copy_if(walls.all(), std::back_inserter(found.tiles),
                         [&](Tile tile) { return ofWalls.contains(&materialAt(tile)); });
    std::set<std::string_view> ofStruts;
    for (const std::size_t link : selection.links) ofStruts.insert(struts[link].material);
    for (std::size_t link = 0; link < struts.size(); ++link) {
        if (ofStruts.contains(struts[link].material)) found.links.push_back(link);
    }
    return found;
}

Members Submarine::membersOf(const GridSelection& selection) const {
    Members members = GridDesign::membersOf(selection);
    for (const std::size_t link : selection.links) members.records.push_back(struts.refAt(link));
    members.sort();
    return members;
}

GridSelection Submarine::selectionOf(const Members& members) const {
    GridSelection selection = GridDesign::selectionOf(members);
    selection.links = struts.findAll(members.records);
    std::ranges::copy_if(members.tiles, std::back_inserter(selection.tiles),
                         [&](Tile tile) { return walls.has(tile); });
    return selection;
}

}  // namespace slipway::submarine
