#include "core/grid/floating_selection.h"

#include <algorithm>

namespace slipway {
namespace {

/// The last `count` of `all`.
std::vector<std::size_t> lastOf(const std::vector<std::size_t>& all, std::size_t count) {
    return {all.end() - static_cast<std::ptrdiff_t>(count), all.end()};
}

}  // namespace

FloatingSelection::FloatingSelection(Design base, Design piece, GridSelection held)
    : base_(std::move(base)),
      piece_(std::move(piece)),
      held_(std::make_shared<const GridSelection>(std::move(held))),
      home_((piece_ ? piece_ : base_)->boundsOf(*held_)),
      corner_(home_.corner),
      landed_(base_),
      selection_(*held_) {}

FloatingSelection FloatingSelection::lifted(Design design, GridSelection selection) {
    return {std::move(design), nullptr, std::move(selection)};
}

FloatingSelection FloatingSelection::liftedAgain(Design design, GridSelection selection) const {
    FloatingSelection next = lifted(std::move(design), std::move(selection));
    if (next.base_->size() == landed_->size())
        next.covered_ = deleted()->extract({.tiles = selection_.tiles});
    return next;
}

FloatingSelection FloatingSelection::pasted(const Design& design, Design piece) {
    GridSelection all = piece->everything();
    const TileRect needed = piece->boundsOf(all).clippedTo(piece->tiles());
    const Design roomy = edited(*design, [&](GridDesign& copy) { copy.growToHold(needed); });
    return FloatingSelection(roomy, std::move(piece), std::move(all)).landedAt({}, {});
}

FloatingSelection FloatingSelection::pastedOnGrid(const Design& design, Design piece) {
    const GridSelection all = piece->everything();
    const TileRect bounds = piece->boundsOf(all);
    const bool canBeCropped = !design->tiles().contains(bounds) && piece->tiles().contains(bounds);
    return pasted(design, canBeCropped ? piece->copy(all) : std::move(piece));
}

FloatingSelection FloatingSelection::movedTo(Tile corner) const {
    FloatingSelection moved =
        landedAt(corner - TileTransform::inPlace(home_, orientation_).corner, orientation_);
    moved.offset_ = moved.corner_ - TileTransform::inPlace(home_, orientation_).corner;
    return moved;
}

FloatingSelection FloatingSelection::oriented(Orientation orientation) const {
    return landedAt(offset_, orientation_.then(orientation));
}

FloatingSelection FloatingSelection::landedAt(Tile offset, Orientation orientation) const {
    FloatingSelection next = *this;
    next.offset_ = offset;
    next.orientation_ = orientation;
    next.landed_ = edited(*base_, [&](GridDesign& design) {
        const Size size = orientation.apply(home_.size);
        if (design.tiles().contains(home_)) design.growToHold({{}, size});
        // What is partly outside already may stay that far out.
        const TileRect room = design.tiles().united(home_);
        const Tile farthest = room.last() - Tile{size.width - 1, size.height - 1};
        const Tile wanted = TileTransform::inPlace(home_, orientation).corner + offset;
        next.corner_ = {std::max(room.corner.x, std::min(wanted.x, farthest.x)),
                        std::max(room.corner.y, std::min(wanted.y, farthest.y))};
        next.selection_ =
            piece_ ? next.putDownPiece(design) : design.transform(*held_, {home_, orientation, next.corner_});
        uncover(design, next.selection_);
    });
    if (next.selection_.tiles.size() != held_->tiles.size()) return *this;
    if (replaces_) next.clearBeneath();
    return next;
}

FloatingSelection FloatingSelection::replacing(bool replaces) const {
    if (replaces == replaces_) return *this;
    FloatingSelection next = *this;
    next.replaces_ = replaces;
    return next.landedAt(offset_, orientation_);
}

void FloatingSelection::clearBeneath() {
    Grid<char> isCovered(landed_->size());
    for (const Tile tile : selection_.tiles) isCovered[tile] = 1;
    for (const std::size_t item : selection_.items) {
        for (const Tile tile : landed_->itemRect(item).clippedTo(isCovered.tiles())) isCovered[tile] = 1;
    }
    GridSelection beneath =
        landed_->unguarded(GridSelection{.items = landed_->within(frame()).items}.without(selection_));
    std::erase_if(beneath.items, [&](std::size_t item) {
        return !anyTile(landed_->itemRect(item), [&](Tile tile) { return isCovered.valueOr(tile, 0) != 0; });
    });
    const Design cleared = edited(*landed_, [&](GridDesign& design) { design.erase(beneath); });
    selection_ = cleared->follow(*landed_, selection_);
    landed_ = cleared;
}

GridSelection FloatingSelection::putDownPiece(GridDesign& design) const {
    const Design piece = piece_->oriented(orientation_);
    const GridSelection things = piece->everything();
    const Tile shift = corner_ - piece->boundsOf(things).corner;
    design.stamp(*piece, {&shift, 1}, InTheWay::Overlap);

    const GridSelection all = design.everything();
    GridSelection added{.items = lastOf(all.items, things.items.size()),
                        .links = lastOf(all.links, things.links.size())};
    for (const Tile tile : things.tiles) {
        if (design.tiles().contains(tile + shift)) added.tiles.push_back(tile + shift);
    }
    return added;
}

void FloatingSelection::uncover(GridDesign& design, const GridSelection& landed) const {
    if (!covered_) return;
    const GridSelection bare = covered_->everything().without({.tiles = landed.tiles});
    design.stamp(*covered_->extract(bare), std::array{Tile()}, InTheWay::Overlap);
}

FloatingSelection::Design FloatingSelection::without(void (GridDesign::*remove)(const GridSelection&)) const {
    if (piece_) return base_;
    return edited(*base_, [&](GridDesign& design) {
        (design.*remove)(*held_);
        uncover(design, {});
    });
}

}  // namespace slipway
