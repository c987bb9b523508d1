#include "core/grid/grid_handling.h"

#include <algorithm>

#include "core/document/waivers.h"
#include "core/grid/grid_design.h"

namespace slipway {
namespace {

/// The one that turns as `frame` does. Upright, for a frame that no grid can have.
Orientation orientationOf(const Affine& frame) {
    for (int i = 0; i < 8; ++i) {
        const Orientation orientation{i % 4, i >= 4};
        const Affine turn = TileTransform{TileRect::of({}), orientation, {}}.affine();
        if (turn.xAxis == frame.xAxis && turn.yAxis == frame.yAxis) return orientation;
    }
    return {};
}

void eraseFromGrid(Document& document, const Members& things) {
    auto& design = static_cast<GridDesign&>(document);
    design.erase(design.selectionOf(things));
}

Snapshot extractFromGrid(const Document& document, const Members& things, const Affine& frame) {
    const auto& design = static_cast<const GridDesign&>(document);
    const GridSelection selection = design.selectionOf(things);
    const auto anchored = edited(*design.copy(selection), [&](GridDesign& piece) {
        piece.markup.anchor = frame.offset - design.boundsOf(selection).corner.corner();
    });
    const Orientation turn = orientationOf(frame);
    return anchored->oriented(turn.flip ? turn : Orientation{(4 - turn.quarterTurns) % 4});
}

void replaceOnGrid(Document& document, const Members& things, const Document& piece, const Affine& frame) {
    auto& design = static_cast<GridDesign&>(document);
    design.erase(design.selectionOf(things));
    const auto turned = static_cast<const GridDesign&>(piece).oriented(orientationOf(frame));
    Tile corner = Tile::under(frame.offset - turned->markup.groups.front().frame.offset + Tile().center());
    const TileRect drawn = turned->boundsOf(turned->everything());
    corner = corner + design.growToHold({drawn.corner + corner, drawn.size});
    design.stamp(*turned, {&corner, 1}, InTheWay::Overlap);
}

/// Which tiles have a wall or an item, while items change their size.
class Crowding {
public:
    explicit Crowding(const GridDesign& design) : counts_(design.size()) {
        for (const Tile tile : design.everything().tiles) ++counts_[tile];
        for (std::size_t item = 0; item < design.items.size(); ++item) add(design.itemRect(item), 1);
    }

    void add(const TileRect& area, int count) {
        for (const Tile tile : area.clippedTo(counts_.tiles())) counts_[tile] += count;
    }

    /// Of the places for `size` that share a corner with `was`: the least crowded, and then the one that
    /// keeps most of what it touched. The floor and the back come first.
    TileRect placeFor(const TileRect& was, Size size, bool isFlipped) const {
        const Tile spare{was.size.width - size.width, was.size.height - size.height};
        std::vector<TileRect> places;
        for (const int y : {spare.y, 0}) {
            for (const bool keepsRight : {isFlipped, !isFlipped})
                places.push_back({was.corner + Tile{keepsRight ? spare.x : 0, y}, size});
        }
        return std::ranges::min(places, {}, [&](const TileRect& place) {
            const auto onGrid = static_cast<int>(place.clippedTo(counts_.tiles()).size.area());
            return std::pair(takenIn(place) - onGrid, -contacts(place, was));
        });
    }

private:
    int takenIn(const TileRect& area) const {
        int taken = 0;
        for (const Tile tile : area.clippedTo(counts_.tiles())) taken += counts_[tile] > 0 ? 1 : 0;
        return taken;
    }

    /// The sides on which both touch the same things. The floor counts double.
    int contacts(const TileRect& place, const TileRect& was) const {
        int sides = 0;
        for (const Side side : allSides) {
            const Tile step = offsetOf(side);
            const TileRect shared =
                TileRect{place.corner + step, place.size}.clippedTo({was.corner + step, was.size});
            if (takenIn(shared) > takenIn(shared.clippedTo(place))) sides += side == Side::Down ? 2 : 1;
        }
        return sides;
    }

    Grid<int> counts_;
};

void retypeOnGrid(Document& document, std::span<const std::size_t> items, const std::string& type) {
    auto& design = static_cast<GridDesign&>(document);
    Crowding crowding(design);
    withReferencesFollowing(design, [&] {
        for (const std::size_t index : items) {
            const TileRect was = design.itemRect(index);
            PlacedItem& item = design.items.edit(index);
            item.type = type;
            crowding.add(was, -1);
            item.corner = crowding.placeFor(was, design.rectOf(item).size, item.orientation.flip).corner;
            crowding.add(design.rectOf(item), 1);
        }
    });
}

Box boundsOnGrid(const Document& document, const Members& things) {
    const auto& design = static_cast<const GridDesign&>(document);
    const TileRect bounds = design.boundsOf(design.selectionOf(things));
    return bounds.isEmpty() ? Box() : bounds.box();
}

Members everythingOnGrid(const Document& document) {
    const auto& design = static_cast<const GridDesign&>(document);
    return design.membersOf(design.everything());
}

}  // namespace

const Handling& gridHandling() {
    static const Handling handling{eraseFromGrid, extractFromGrid, replaceOnGrid,
                                   retypeOnGrid,  boundsOnGrid,    everythingOnGrid};
    return handling;
}

}  // namespace slipway
