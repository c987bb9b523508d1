#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/document/document.h"
#include "core/grid/transform.h"

namespace slipway {

/// Some of the things on a grid. Each list ascends.
struct GridSelection {
    std::vector<Tile> tiles;         ///< Painted tiles, such as walls.
    std::vector<std::size_t> items;  ///< Things that cover a rectangle, such as modules and parts.
    std::vector<std::size_t> links;  ///< Things that join two tiles, such as struts.

    bool operator==(const GridSelection&) const = default;
    std::size_t count() const { return tiles.size() + items.size() + links.size(); }
    bool isEmpty() const { return count() == 0; }
    bool includes(const GridSelection& other) const;
    GridSelection with(const GridSelection& other) const;
    GridSelection without(const GridSelection& other) const;
};

/// Whether a stamp can go somewhere.
struct Fit {
    enum class Verdict { Fits, Doubtful, Blocked };

    Verdict verdict = Verdict::Fits;
    std::string reason;
};

/// What a stamp does about items that are in its way.
enum class InTheWay { Skip, Replace };

/// A document on a tile grid, with the edits that the shared tools make.
///
/// A stamp, like the content of the clipboard, is a small design of the same kind.
class GridDesign : public Document {
public:
    std::string title() const override { return name; }
    void setTitle(const std::string& title) override { name = title; }

    virtual Size size() const = 0;
    TileRect tiles() const { return {{}, size()}; }

    virtual std::size_t itemCount() const = 0;
    virtual TileRect itemRect(std::size_t item) const = 0;

    /// False where items only ever stand upright.
    virtual bool canTurn() const = 0;

    /// The tiles in `area`, the items that meet it, and the links that lie within it.
    virtual GridSelection within(const TileRect& area) const;

    /// The one thing that is drawn on top at a point.
    virtual GridSelection at(Vec2 point) const;

    virtual TileRect boundsOf(const GridSelection& selection) const;
    GridSelection everything() const;

    /// What a picture should show: all that is drawn with a margin, or the grid if it is empty.
    TileRect extent() const;

    /// The tiles that a fill from `start` covers.
    virtual std::vector<Tile> fillArea(Tile start) const = 0;

    virtual Fit fit(const GridDesign& stamp, Tile corner) const = 0;

    /// Puts down `stamp` with its top left at each corner.
    virtual void stamp(const GridDesign& stamp, std::span<const Tile> corners, InTheWay inTheWay) = 0;

    virtual void erase(const GridSelection& selection) = 0;

    /// What an eraser does to these tiles.
    virtual void eraseAt(std::span<const Tile> tiles);

    /// Moves, flips or turns the selection, and returns it as it then is. Items keep their indices.
    virtual GridSelection transform(const GridSelection& selection, const TileTransform& transform) = 0;

    /// Like `transform`, where `transform.frame` holds the selection, but it stops at the grid's edge, so
    /// that nothing falls off. The grid grows if a turn needs that.
    GridSelection transformWithin(const GridSelection& selection, TileTransform transform);

    /// Makes `frame` the grid. What falls outside it is erased.
    void reframe(const TileRect& frame);

    /// Enlarges the grid to take in `area`, unless that is past the limit, and returns how far all that is
    /// on it has shifted.
    Tile growToHold(const TileRect& area);

    /// A stamp of the selection, with every definition that it needs.
    std::shared_ptr<const GridDesign> copy(const GridSelection& selection) const;

    /// The whole design flipped or turned, its grid too.
    std::shared_ptr<const GridDesign> oriented(Orientation orientation) const;

    std::string name;

protected:
    /// Transforms everything, onto a grid of `size`.
    virtual void regrid(Size size, const TileTransform& transform) = 0;

    /// Makes the design independent of its catalog files.
    virtual void absorbCatalogs() = 0;

private:
    void moveGridTo(const TileRect& frame);
};

}  // namespace slipway
