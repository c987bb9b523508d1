#pragma once

#include <memory>

#include "core/grid/grid_design.h"

namespace slipway {

/// Things that have been moved, turned or pasted, and are not yet put down.
///
/// Each new place is worked out from the design as it was at first, so the walls that they pass over come
/// back, and four turns end where they began. They stop at the grid's edge; the grid grows if a turn or a
/// paste needs that.
class FloatingSelection {
public:
    using Design = std::shared_ptr<const GridDesign>;

    static FloatingSelection lifted(Design design, GridSelection selection);
    /// Lifted anew, from a later state of the design or as part of a wider selection. The walls that it
    /// covers still come back.
    FloatingSelection liftedAgain(Design design, GridSelection selection) const;
    /// Where it stood in the design that `piece` was extracted from.
    static FloatingSelection pasted(const Design& design, Design piece);
    /// The same, but moved onto the grid if that is too small to have that place.
    static FloatingSelection pastedOnGrid(const Design& design, Design piece);

    /// With its top left as near to `corner` as it can be. These two change nothing where a wall would leave
    /// the grid.
    FloatingSelection movedTo(Tile corner) const;
    FloatingSelection oriented(Orientation orientation) const;
    /// Whether they take the place of the items that they land on, which also come back when they move on.
    FloatingSelection replacing(bool replaces) const;

    /// The design as it is if they are put down here.
    const Design& design() const { return landed_; }
    const GridSelection& selection() const { return selection_; }
    TileRect frame() const { return {corner_, orientation_.apply(home_.size)}; }

    /// The design without them, and with all that they cover.
    Design deleted() const { return without(&GridDesign::erase); }
    /// The same, and without their waivers.
    Design cut() const { return without(&GridDesign::cut); }

private:
    FloatingSelection(Design base, Design piece, GridSelection held);
    FloatingSelection landedAt(Tile offset, Orientation orientation) const;
    GridSelection putDownPiece(GridDesign& design) const;
    void uncover(GridDesign& design, const GridSelection& landed) const;
    void clearBeneath();
    Design without(void (GridDesign::*remove)(const GridSelection&)) const;

    Design base_;
    Design piece_;                               ///< Null unless it was pasted.
    Design covered_;                             ///< The walls that it hid in `base_` already. May be null.
    std::shared_ptr<const GridSelection> held_;  ///< In `piece_`, or else in `base_`.
    TileRect home_;                              ///< Its bounds there.
    Orientation orientation_;
    Tile offset_;  ///< From where turning it about its middle would put it. The grid's edge may hold it back.

    Tile corner_;
    bool replaces_ = false;
    Design landed_;
    GridSelection selection_;
};

}  // namespace slipway
