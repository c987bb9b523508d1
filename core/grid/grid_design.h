#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/document/catalog_section.h"
#include "core/document/document.h"
#include "core/grid/grid.h"
#include "core/grid/placed_item.h"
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
    enum class Quality { Fits, Doubtful, Blocked };

    Quality quality = Quality::Fits;
    std::string reason;
};

/// What a stamp does about items that are in its way. It goes down whole or not at all.
enum class InTheWay {
    Skip,
    Replace,
    Overlap,  ///< For a paste, which puts all of itself anywhere, and leaves it to the rules to object.
};

/// A document on a tile grid, with the edits that the shared tools make.
///
/// A stamp, like the content of the clipboard, is a small design of the same kind.
class GridDesign : public Document {
public:
    std::string title() const override { return name; }
    void setTitle(const std::string& title) override { name = title; }

    virtual Size size() const = 0;
    TileRect tiles() const { return {{}, size()}; }

    /// None for a type that no catalog has.
    virtual std::optional<Size> sizeOfType(std::string_view type) const = 0;
    /// An item of an unknown type covers one tile.
    TileRect rectOf(const PlacedItem& item) const;
    TileRect itemRect(std::size_t item) const { return rectOf(items[item]); }
    /// The first item that covers each tile, or -1. Outside `area` some are left out.
    Grid<int> itemOwners(const TileRect& area) const;
    Grid<int> itemOwners() const { return itemOwners(tiles()); }
    /// Those that meet `area`, in their order. Items mostly stand near those before them, and it then costs
    /// little more than it finds.
    std::vector<std::size_t> itemsIn(const TileRect& area) const;
    std::vector<std::size_t> itemsOf(const std::function<bool(const std::string& type)>& isWanted) const;
    /// Holds each item that is not as it was in an earlier state with the same types, there and here.
    TileRect itemsChangedSince(const GridDesign& earlier) const;
    /// For a sentence: `"bow gun"`, or `the long gun at (4, 2)`.
    std::string describe(std::size_t item) const;
    std::set<std::string> typesInUse() const;
    void replaceType(const std::string& from, const std::string& to);
    std::size_t itemCount() const override { return items.size(); }
    RecordRef refOfItem(std::size_t item) const override { return items.refAt(item); }
    const std::string& typeOfItem(std::size_t item) const override { return items[item].type; }
    const Origin& keysOfItem(std::size_t item) const override { return items[item].origin; }
    Origin& editKeysOfItem(std::size_t item) override { return items.edit(item).origin; }
    std::string elementOf(std::size_t item) const override;
    const std::string& idOf(std::size_t item) const override { return items[item].id; }
    bool renameItem(std::size_t item, const std::string& id) override;
    /// Numbers their ids, so that no other item has them.
    void giveOwnIds(const std::vector<std::size_t>& renamed);
    std::vector<Box> itemBoxes() const override;
    std::vector<NamedRecord> records() const override;
    std::optional<std::size_t> find(RecordRef record) const override { return items.find(record); }

    /// False where items only ever stand upright.
    virtual bool canTurn() const = 0;
    /// True where nothing but its items holds a design together.
    virtual bool isMadeOfItems() const { return true; }

    /// The tiles in `area`, the items that meet it, and the links that lie within it.
    virtual GridSelection within(const TileRect& area) const;

    /// Each thing that is drawn at a point, the one on top first.
    virtual std::vector<GridSelection> allAt(Vec2 point) const;
    /// The first of those that is neither locked nor hidden.
    GridSelection at(Vec2 point) const;
    /// All that is of the same type, or the same material, as one of the selected things.
    virtual GridSelection alike(const GridSelection& selection) const;
    virtual Members membersOf(const GridSelection& selection) const;
    /// As far as they are there.
    virtual GridSelection selectionOf(const Members& members) const;
    /// Without what is locked or hidden.
    GridSelection unguarded(const GridSelection& selection) const;

    virtual TileRect boundsOf(const GridSelection& selection) const;
    /// What was selected in an earlier state of the design, as far as it is still there.
    virtual GridSelection follow(const GridDesign& earlier, const GridSelection& selection) const;
    GridSelection everything() const;

    /// What a picture should show: all that is drawn with a margin, or the grid if it is empty.
    TileRect extent() const;

    Box spriteBox() const override {
        const auto all = everything();
        return all.isEmpty() ? Box() : boundsOf(all).box();
    }

    /// The tiles that a fill from `start` covers.
    virtual std::vector<Tile> fillArea(Tile start) const = 0;

    /// It is blocked exactly where `stamp` would put nothing down.
    Fit fit(const GridDesign& stamp, Tile corner, InTheWay inTheWay) const;

    /// Puts down `stamp`, with its waivers, with its top left at each corner. Its items and links come last
    /// in their lists.
    void stamp(const GridDesign& stamp, std::span<const Tile> corners, InTheWay inTheWay);
    virtual void erase(const GridSelection& selection) { items.erase(selection.items); }

    /// What an eraser does to these tiles.
    virtual void eraseAt(std::span<const Tile> tiles);

    /// Moves, flips or turns the selection, with its waivers, and returns it as it then is. Items keep their
    /// indices.
    GridSelection transform(const GridSelection& selection, const TileTransform& transform);

    /// Inserts `count` columns or rows before the one at `cut`, and continues the walls, decks and struts
    /// across it. With a negative count, it deletes those before the cut. False, with nothing changed, if
    /// that would pass a limit or delete something that is locked or hidden.
    bool stretch(Axis axis, int cut, int count);
    /// The type that it puts between two items that it parts, where their surroundings suggest the `usual`
    /// one.
    virtual std::string fillerBetween(std::size_t /*first*/, std::size_t /*second*/,
                                      const std::string& usual) const {
        return usual;
    }
    /// Makes `frame` the grid. What falls outside it is erased.
    void reframe(const TileRect& frame);

    /// Enlarges the grid to take in `area`, unless that is past the limit, and returns how far all that is
    /// on it has shifted.
    Tile growToHold(const TileRect& area);

    /// The selection alone, where it is, with its waivers and every definition that it needs.
    std::shared_ptr<const GridDesign> extract(const GridSelection& selection) const;
    /// Erases all that `extract` holds.
    void cut(const GridSelection& selection);
    /// The same piece as a stamp, on a grid that just holds it.
    std::shared_ptr<const GridDesign> copy(const GridSelection& selection) const;

    /// The whole design flipped or turned, its grid too.
    std::shared_ptr<const GridDesign> oriented(Orientation orientation) const;

    std::string name;
    SharedList<PlacedItem> items;

protected:
    using Document::Document;

    /// One of a stamp's items, as it would stand here. This design's type counts ahead of the stamp's.
    TileRect rectOfStamped(const GridDesign& stamp, const PlacedItem& item, Tile corner) const;
    /// What keeps a stamp from a place, beside items and the grid's edge. Empty if nothing.
    virtual std::string obstacleTo(const GridDesign& /*stamp*/, Tile /*corner*/,
                                   InTheWay /*inTheWay*/) const {
        return {};
    }
    /// Why a stamp that has room would still raise an alert. Empty if it would not.
    virtual std::string doubtAbout(const GridDesign& stamp, Tile corner) const = 0;
    /// Puts down all of a stamp that is no item.
    virtual void stampTilesAndLinks(const GridDesign& /*stamp*/, std::span<const Tile> /*corners*/) {}
    static constexpr const char* offTheGrid = "It does not lie within the grid";

    /// Returns the selection as it then is.
    virtual GridSelection move(const GridSelection& selection, const TileTransform& transform);
    /// For what is no item, once `stretch` has moved all that lay beyond the cut.
    virtual void continueTiles(Axis /*axis*/, int /*cut*/, int /*count*/) {}
    /// For waivers that name a group of painted tiles by its first. They already name a tile of their group.
    virtual void renameTileGroups(const std::vector<std::size_t>& /*waivers*/) {}

    /// Transforms everything, onto a grid of `size`.
    virtual void regrid(Size size, const TileTransform& transform) = 0;

private:
    class Stamping;

    void moveGridTo(const TileRect& frame);
    /// Calls `change`, which transforms `tiles` and any records, and has the waivers follow.
    void rearrange(const std::vector<Tile>& tiles, const TileTransform& transform,
                   const std::function<void()>& change);
    /// All that a waiver can name here.
    std::set<std::string> waivableNames() const;
};

}  // namespace slipway
