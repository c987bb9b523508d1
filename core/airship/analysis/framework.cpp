#include "core/airship/analysis/framework.h"

#include <algorithm>

namespace slipway::airship {

namespace {

Adjacency jointsOf(const Occupancy& ship, const Connections& connections) {
    const auto joinAll = [&](const auto& join) {
        for (const Tile tile : ship.bounds()) {
            const std::optional<std::size_t> owner = ship.ownerOf(tile);
            if (!owner || !connections.isAttached(*owner)) continue;
            for (const Side side : {Side::Right, Side::Down}) {
                const std::optional<std::size_t> other = ship.ownerOf(tile + offsetOf(side));
                if (other && other != owner) join(*owner, *other);
            }
        }
    };
    return {ship.modules().size(), joinAll};
}

}  // namespace

Framework::Framework(const Occupancy& ship, const Connections& connections)
    : joints_(jointsOf(ship, connections)), members_(ship.modules().size()) {
    for (std::size_t module = 0; module < members_.size(); ++module)
        members_[module].stands = connections.isAttached(module);
    for (const Tile tile : ship.bounds()) {
        const std::optional<std::size_t> owner = ship.ownerOf(tile);
        if (!owner || !stands(*owner)) continue;
        if (members_[*owner].tiles++ == 0) members_[*owner].first = tile;
        ++tiles_;
    }
}

void Framework::remove(std::size_t module) {
    if (std::exchange(members_[module].stands, false)) tiles_ -= members_[module].tiles;
}

void Framework::claim(std::size_t module, std::size_t search) {
    members_[module].seenIn = round_;
    members_[module].search = search;
    searches_[search].found.push_back(module);
    searches_[search].open.push_back(module);
    searches_[search].tiles += members_[module].tiles;
    ++visits_;
}

void Framework::merge(std::size_t into, std::size_t from) {
    if (searches_[into].found.size() < searches_[from].found.size()) std::swap(into, from);
    const Search taken = std::exchange(searches_[from], {});
    Search& search = searches_[into];
    for (const std::size_t module : taken.found) members_[module].search = into;
    search.found.insert(search.found.end(), taken.found.begin(), taken.found.end());
    search.open.insert(search.open.end(), taken.open.begin() + static_cast<std::ptrdiff_t>(taken.done),
                       taken.open.end());
    search.tiles += taken.tiles;
}

void Framework::grow(std::size_t search, std::size_t lost) {
    const std::size_t module = searches_[search].open[searches_[search].done++];
    const Member& member = members_[module];
    for (const std::size_t neighbor : neighborsOf(module)) {
        if (neighbor == lost || !stands(neighbor)) continue;
        if (members_[neighbor].seenIn != round_) {
            claim(neighbor, member.search);
        } else if (members_[neighbor].search != member.search) {
            merge(member.search, members_[neighbor].search);
        }
    }
}

// The searches take turns, and join where they meet. The last that still grows has the rest of the ship, and
// so need not visit it.
std::vector<Framework::Piece> Framework::piecesWithout(std::size_t module) {
    ++round_;
    searches_.clear();
    for (const std::size_t neighbor : neighborsOf(module)) {
        if (!stands(neighbor)) continue;
        searches_.emplace_back();
        claim(neighbor, searches_.size() - 1);
    }
    const auto growUntil = [&](std::ptrdiff_t stillGrowing) {
        while (std::ranges::count_if(searches_, &Search::isGrowing) > stillGrowing) {
            for (std::size_t search = 0; search < searches_.size(); ++search) {
                if (searches_[search].isGrowing()) grow(search, module);
            }
        }
    };
    growUntil(1);

    std::size_t rest = tiles_ - members_[module].tiles;
    std::size_t largest = 0;
    for (const Search& search : searches_) {
        if (search.isGrowing()) continue;
        rest -= search.tiles;
        largest = std::max(largest, search.tiles);
    }
    if (rest <= largest) growUntil(0);
    std::erase_if(searches_, [](const Search& search) { return search.found.empty(); });
    if (searches_.empty()) return {};

    // Of two as large, the first in reading order stays, as for Connections.
    const auto rank = [&](const Search& search) {
        if (search.isGrowing()) return std::pair(std::size_t{0}, Tile());
        const auto firstTile = [&](std::size_t each) { return members_[each].first; };
        return std::pair(1 + tiles_ - search.tiles, firstTile(std::ranges::min(search.found, {}, firstTile)));
    };
    searches_.erase(std::ranges::min_element(searches_, {}, rank));
    std::vector<Piece> pieces;
    for (Search& search : searches_) pieces.push_back(std::move(search.found));
    return pieces;
}

}  // namespace slipway::airship
