#include "core/model/markup.h"

#include <algorithm>
#include <iterator>

namespace slipway {
namespace {

template <class Item>
bool haveInCommon(const std::vector<Item>& few, const std::vector<Item>& many) {
    return std::ranges::any_of(few, [&](const Item& item) { return std::ranges::binary_search(many, item); });
}

template <class Item>
void sortUnique(std::vector<Item>& items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

bool hasCave(const Members& members, const Polygon& cave) {
    return std::ranges::find(members.caves, cave) != members.caves.end();
}

}  // namespace

bool Members::has(RecordRef record) const {
    return std::ranges::binary_search(records, record);
}

bool Members::has(Tile tile) const {
    return std::ranges::binary_search(tiles, tile);
}

bool Members::meets(const Members& other) const {
    return haveInCommon(records, other.records) || haveInCommon(tiles, other.tiles) ||
           std::ranges::any_of(caves, [&](const Polygon& cave) { return hasCave(other, cave); });
}

bool Members::includes(const Members& other) const {
    const auto isOurs = [this](auto thing) { return has(thing); };
    return std::ranges::all_of(other.records, isOurs) && std::ranges::all_of(other.tiles, isOurs) &&
           std::ranges::all_of(other.caves, [&](const Polygon& cave) { return hasCave(*this, cave); });
}

void Members::add(const Members& other) {
    records.insert(records.end(), other.records.begin(), other.records.end());
    tiles.insert(tiles.end(), other.tiles.begin(), other.tiles.end());
    for (const Polygon& cave : other.caves) {
        if (!hasCave(*this, cave)) caves.push_back(cave);
    }
    sort();
}

void Members::remove(const Members& other) {
    std::erase_if(records, [&](RecordRef record) { return other.has(record); });
    std::erase_if(tiles, [&](Tile tile) { return other.has(tile); });
    std::erase_if(caves, [&](const Polygon& cave) { return hasCave(other, cave); });
}

void Members::sort() {
    sortUnique(records);
    sortUnique(tiles);
}

void Members::follow(const Members* moved, const Affine& affine) {
    for (Tile& tile : tiles) {
        if (!moved || moved->has(tile)) tile = Tile::under(affine.ofPoint(tile.center()));
    }
    for (Polygon& cave : caves) {
        if (!moved || hasCave(*moved, cave)) cave = mapped(cave, affine);
    }
    sortUnique(tiles);
}

Members Markup::guarded() const {
    Members all = locked;
    all.add(hidden);
    return all;
}

Members Markup::withGroups(Members things) const {
    const Members picked = things;
    for (const Group& group : groups) {
        if (group.members.meets(picked)) things.add(group.members);
    }
    return things;
}

void Markup::forget(const Members& things) {
    for (Group& group : groups) group.members.remove(things);
    locked.remove(things);
    hidden.remove(things);
}

void Markup::followAll(const Affine& affine) {
    for (Group& group : groups) {
        group.members.follow(nullptr, affine);
        group.frame = group.frame.then(affine);
    }
    locked.follow(nullptr, affine);
    hidden.follow(nullptr, affine);
    for (Note& note : notes) note.at = rounded(affine.ofPoint(note.at), 4);
    if (tracing) tracing->center = rounded(affine.ofPoint(tracing->center), 4);
    if (anchor) anchor = rounded(affine.ofPoint(*anchor), 4);
}

}  // namespace slipway
