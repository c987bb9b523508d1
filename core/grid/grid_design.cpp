#include "core/grid/grid_design.h"

#include <algorithm>
#include <iterator>

#include "core/grid/naming.h"

namespace slipway {
namespace {

template <class Combine>
GridSelection combined(const GridSelection& a, const GridSelection& b, const Combine& combine) {
    GridSelection result;
    combine(a.tiles, b.tiles, std::back_inserter(result.tiles));
    combine(a.items, b.items, std::back_inserter(result.items));
    combine(a.links, b.links, std::back_inserter(result.links));
    return result;
}

}  // namespace

bool GridSelection::includes(const GridSelection& other) const {
    return other.without(*this).isEmpty();
}

GridSelection GridSelection::with(const GridSelection& other) const {
    return combined(*this, other, std::ranges::set_union);
}

GridSelection GridSelection::without(const GridSelection& other) const {
    return combined(*this, other, std::ranges::set_difference);
}

GridSelection GridDesign::within(const TileRect& area) const {
    GridSelection selection;
    for (std::size_t item = 0; item < itemCount(); ++item) {
        if (itemRect(item).meets(area)) selection.items.push_back(item);
    }
    return selection;
}

GridSelection GridDesign::at(Vec2 point) const {
    const GridSelection all = within(TileRect::of(Tile::under(point)));
    return all.items.empty() ? all : GridSelection{.items = {all.items.back()}};
}

TileRect GridDesign::boundsOf(const GridSelection& selection) const {
    TileRect bounds;
    for (const Tile tile : selection.tiles) bounds = bounds.united(TileRect::of(tile));
    for (const std::size_t item : selection.items) bounds = bounds.united(itemRect(item));
    return bounds;
}

GridSelection GridDesign::everything() const {
    return within(TileRect::of({}).grown(2 * limits::tileCoordinate));
}

TileRect GridDesign::extent() const {
    constexpr int margin = 2;
    const TileRect drawn = boundsOf(within(tiles())).clippedTo(tiles());
    return drawn.isEmpty() ? tiles() : drawn.grown(margin);
}

void GridDesign::eraseAt(std::span<const Tile> erased) {
    std::vector<Tile> sorted(erased.begin(), erased.end());
    std::ranges::sort(sorted);
    GridSelection hit = within(boundsOf({.tiles = sorted}));
    std::erase_if(hit.tiles, [&](Tile tile) { return !std::ranges::binary_search(sorted, tile); });
    std::erase_if(hit.items, [&](std::size_t item) {
        const TileRect rect = itemRect(item);
        return std::ranges::none_of(sorted, [&](Tile tile) { return rect.contains(tile); });
    });
    hit.links.clear();
    erase(hit);
}

GridSelection GridDesign::transformWithin(const GridSelection& selection, TileTransform transform) {
    const Size after = transform.orientation.apply(transform.frame.size);
    if (tiles().contains(transform.frame)) growToHold({{}, after});
    // What is partly outside already may stay that far out.
    const TileRect room = tiles().united(transform.frame);
    const Tile farthest = room.last() - Tile{after.width - 1, after.height - 1};
    transform.corner = {std::max(room.corner.x, std::min(transform.corner.x, farthest.x)),
                        std::max(room.corner.y, std::min(transform.corner.y, farthest.y))};
    return this->transform(selection, transform);
}

void GridDesign::reframe(const TileRect& frame) {
    erase(everything().without(within(frame)));
    moveGridTo(frame);
}

void GridDesign::moveGridTo(const TileRect& frame) {
    const Tile shift = Tile{} - frame.corner;
    regrid(frame.size, TileTransform::shift(shift));
    for (Waiver& waiver : waivers) waiver.element = shiftedElement(waiver.element, shift);
}

Tile GridDesign::growToHold(const TileRect& area) {
    const TileRect frame = tiles().united(area);
    if (frame == tiles() || std::max(frame.size.width, frame.size.height) > limits::gridSide) return {};
    moveGridTo(frame);
    return Tile{} - frame.corner;
}

std::shared_ptr<const GridDesign> GridDesign::copy(const GridSelection& selection) const {
    // Things far outside the grid would make a stamp that is past the limit.
    TileRect frame = boundsOf(selection);
    frame.size = {std::min(frame.size.width, limits::gridSide),
                  std::min(frame.size.height, limits::gridSide)};
    return edited(*this, [&](GridDesign& piece) {
        piece.erase(everything().without(selection));
        piece.reframe(frame);
        piece.absorbCatalogs();
        piece.catalogs.clear();
        piece.waivers.clear();
    });
}

std::shared_ptr<const GridDesign> GridDesign::oriented(Orientation orientation) const {
    return edited(*this, [&](GridDesign& design) {
        design.regrid(orientation.apply(size()), {tiles(), orientation, {}});
    });
}

}  // namespace slipway
