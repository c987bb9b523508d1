#include "core/grid/grid_design.h"

#include <algorithm>
#include <iterator>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/grouping.h"
#include "core/document/links.h"
#include "core/document/waivers.h"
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

TileRect GridDesign::rectOf(const PlacedItem& item) const {
    return {item.corner, item.orientation.apply(sizeOfType(item.type).value_or(Size{1, 1}))};
}

Grid<int> GridDesign::itemOwners(const TileRect& area) const {
    Grid<int> owners(size(), -1);
    const std::vector<std::size_t> there = itemsIn(area);
    for (std::size_t i = there.size(); i-- > 0;) {
        for (const Tile tile : itemRect(there[i]).clippedTo(tiles()))
            owners[tile] = static_cast<int>(there[i]);
    }
    return owners;
}

std::vector<std::size_t> GridDesign::itemsIn(const TileRect& area) const {
    std::vector<std::size_t> found;
    const auto mayMeet = [&](const ItemDigest& digest) {
        if (area.isEmpty() || digest.corners.corner.x > area.last().x ||
            digest.corners.corner.y > area.last().y)
            return false;
        const auto reaches = [&](const std::string& type) {
            const Size own = sizeOfType(type).value_or(Size{1, 1});
            return digest.corners.grown(std::max(own.width, own.height) - 1).meets(area);
        };
        return std::ranges::any_of(digest.types, reaches);
    };
    items.forEachWhere<ItemDigest>(mayMeet, [&](std::size_t index, const PlacedItem& item) {
        if (item.corner.x > area.last().x || item.corner.y > area.last().y) return;
        if (area.contains(item.corner) || rectOf(item).meets(area)) found.push_back(index);
    });
    return found;
}

std::vector<std::size_t> GridDesign::itemsOf(const std::function<bool(const std::string&)>& isWanted) const {
    std::vector<std::size_t> found;
    items.forEachWhere<ItemDigest>(
        [&](const ItemDigest& digest) { return std::ranges::any_of(digest.types, isWanted); },
        [&](std::size_t index, const PlacedItem& item) {
            if (isWanted(item.type)) found.push_back(index);
        });
    return found;
}

TileRect GridDesign::itemsChangedSince(const GridDesign& earlier) const {
    TileRect area;
    const auto include = [&](const PlacedItem& item) { area = area.united(rectOf(item)); };
    items.forEachNotIn(earlier.items, include);
    earlier.items.forEachNotIn(items, include);
    return area;
}

std::vector<Box> GridDesign::itemBoxes() const {
    std::vector<Box> boxes;
    for (const PlacedItem& item : items) boxes.push_back(rectOf(item).box());
    return boxes;
}

std::set<std::string> GridDesign::typesInUse() const {
    std::set<std::string> types;
    items.forEachDigest<ItemDigest>(
        [&](const ItemDigest& digest) { types.insert(digest.types.begin(), digest.types.end()); });
    return types;
}

void GridDesign::replaceType(const std::string& from, const std::string& to) {
    for (std::size_t item = 0; item < items.size(); ++item) {
        if (items[item].type == from) items.edit(item).type = to;
    }
}

GridSelection GridDesign::move(const GridSelection& selection, const TileTransform& transform) {
    // Of items that stay upright, a flip from top to bottom changes only the places.
    const Orientation upright{.flip =
                                  transform.orientation.flip != (transform.orientation.quarterTurns == 2)};
    const bool onlyShifts = transform.orientation == Orientation();
    if (onlyShifts && transform.apply(Tile()) == Tile()) return selection;
    for (const std::size_t index : selection.items) {
        PlacedItem& item = items.edit(index);
        const Tile corner = transform.apply(onlyShifts ? TileRect::of(item.corner) : rectOf(item)).corner;
        item.corner = corner;
        item.orientation = item.orientation.then(canTurn() ? transform.orientation : upright);
    }
    return selection;
}

GridSelection GridDesign::within(const TileRect& area) const {
    return {.items = itemsIn(area)};
}

TileRect GridDesign::boundsOf(const GridSelection& selection) const {
    TileRect bounds;
    for (const Tile tile : selection.tiles) bounds = bounds.united(TileRect::of(tile));
    for (const std::size_t item : selection.items) bounds = bounds.united(itemRect(item));
    return bounds;
}

GridSelection GridDesign::follow(const GridDesign& earlier, const GridSelection& selection) const {
    GridSelection kept;
    for (const std::size_t item : selection.items) {
        if (const auto found = items.follow(earlier.items, item)) kept.items.push_back(*found);
    }
    return kept;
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
    GridSelection hit = unguarded(within(boundsOf({.tiles = sorted})));
    std::erase_if(hit.tiles, [&](Tile tile) { return !std::ranges::binary_search(sorted, tile); });
    std::erase_if(hit.items, [&](std::size_t item) {
        const TileRect rect = itemRect(item);
        return std::ranges::none_of(sorted, [&](Tile tile) { return rect.contains(tile); });
    });
    hit.links.clear();
    erase(hit);
}

GridSelection GridDesign::transform(const GridSelection& selection, const TileTransform& transform) {
    GridSelection after;
    if (!markup.groups.empty() || !markup.guarded().tiles.empty())
        followMove(*this, membersOf(selection), transform.affine());
    rearrange(selection.tiles, transform, [&] { after = move(selection, transform); });
    return after;
}

void GridDesign::rearrange(const std::vector<Tile>& tiles, const TileTransform& transform,
                           const std::function<void()>& change) {
    withReferencesFollowing(*this, change);
    std::vector<std::size_t> moved;
    for (std::size_t i = 0; i < waivers.size(); ++i) {
        const std::optional<Tile> tile = tileOfElement(waivers[i].element);
        if (isAboutRecords(waivers[i].rule) || !tile || !std::ranges::binary_search(tiles, *tile)) continue;
        waivers[i].element = elementAt(transform.apply(*tile));
        moved.push_back(i);
    }
    if (!moved.empty() && transform.orientation != Orientation()) renameTileGroups(moved);
}

void GridDesign::reframe(const TileRect& frame) {
    erase(everything().without(within(frame)));
    moveGridTo(frame);
}

void GridDesign::moveGridTo(const TileRect& frame) {
    const Tile shift = Tile{} - frame.corner;
    withLinksFollowing(*this, [&] { regrid(frame.size, TileTransform::shift(shift)); });
    for (Waiver& waiver : waivers) waiver.element = shiftedElement(waiver.element, shift);
    markup.followAll(Affine::moving(shift.corner()));
}

Tile GridDesign::growToHold(const TileRect& area) {
    const TileRect frame = tiles().united(area);
    if (frame == tiles() || std::max(frame.size.width, frame.size.height) > limits::gridSide) return {};
    moveGridTo(frame);
    return Tile{} - frame.corner;
}

std::set<std::string> GridDesign::waivableNames() const {
    std::set<std::string> names;
    for (const NamedRecord& record : records()) names.insert(record.element);
    for (const Waiver& waiver : waivers) {
        const std::optional<Tile> tile =
            isAboutRecords(waiver.rule) ? std::nullopt : tileOfElement(waiver.element);
        if (tile && !within(TileRect::of(*tile)).tiles.empty()) names.insert(waiver.element);
    }
    return names;
}

std::shared_ptr<const GridDesign> GridDesign::extract(const GridSelection& selection) const {
    return edited(*this, [&](GridDesign& piece) {
        piece.erase(everything().without(selection));
        absorbCatalogs(piece);
        keepGroupsOf(piece, *this, markup.groups.empty() ? Members() : membersOf(selection));
        if (!waivers.empty()) keepWaiversOf(piece, piece.waivableNames());
    });
}

void GridDesign::cut(const GridSelection& selection) {
    const std::shared_ptr<const GridDesign> piece = extract(selection);
    erase(selection);
    if (!waivers.empty()) dropWaiversThatLeft(*this, *piece, waivableNames());
}

std::shared_ptr<const GridDesign> GridDesign::copy(const GridSelection& selection) const {
    // Things far outside the grid would make a stamp that is past the limit.
    TileRect frame = boundsOf(selection);
    frame.size = {std::min(frame.size.width, limits::gridSide),
                  std::min(frame.size.height, limits::gridSide)};
    return edited(*extract(selection), [&](GridDesign& piece) { piece.reframe(frame); });
}

std::shared_ptr<const GridDesign> GridDesign::oriented(Orientation orientation) const {
    const TileTransform transform{tiles(), orientation, {}};
    return edited(*this, [&](GridDesign& design) {
        design.rearrange(waivers.empty() ? std::vector<Tile>() : everything().tiles, transform,
                         [&] { design.regrid(orientation.apply(size()), transform); });
        design.markup.followAll(transform.affine());
    });
}

}  // namespace slipway
