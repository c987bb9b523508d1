// What a Submarine continues across inserted columns and rows.

#include <algorithm>
#include <map>

#include "core/submarine/model/submarine.h"

namespace slipway::submarine {
namespace {

/// Of the struts that run along the cut between the same two lines, each one's material by its place.
using Rank = std::map<int, std::string>;

/// Where the bay that was cut had a strut at one end at least, it gets more, so that none of its spans has
/// grown.
void continueRank(Submarine& boat, Axis axis, std::pair<int, int> ends, const Rank& rank, int cut,
                  int count) {
    const int middle = (ends.first + ends.second) / 2;
    const auto supportFrom = [&](int position, int step) {
        while (boat.tiles().contains(axis.tile(position, middle)) && !rank.contains(position) &&
               !boat.walls.has(axis.tile(position, middle)))
            position += step;
        return position;
    };
    const int near = supportFrom(cut - 1, -1);
    const int far = supportFrom(cut + count, 1);
    const auto model = rank.contains(near) ? rank.find(near) : rank.find(far);
    if (model == rank.end()) return;
    const int span = far - near - count;
    const int bays = (far - near + span - 1) / span;
    for (int bay = 1; bay < bays; ++bay) {
        const int position = near + (far - near) * bay / bays;
        const Strut strut{axis.tile(position, ends.first), axis.tile(position, ends.second), model->second};
        const bool isFree = boat.within(TileRect::spanning(strut.from, strut.to)).items.empty();
        if (isFree && boat.walls.has(strut.from) && boat.walls.has(strut.to)) boat.brace(strut);
    }
}

}  // namespace

void Submarine::continueTiles(Axis axis, int cut, int count) {
    // Those that lay wholly beyond the cut may have moved with their walls already.
    for (TileRect& lock : locked) {
        if (lock.corner.*axis.along >= cut || lock.last().*axis.along < cut) continue;
        Tile last = lock.last();
        last.*axis.along = std::max(last.*axis.along + count, lock.corner.*axis.along);
        lock = TileRect::spanning(lock.corner, last);
    }
    const auto isNear = [&](int line) { return walls.has(axis.tile(cut - 1, line)); };
    const auto isFar = [&](int line) { return walls.has(axis.tile(cut + count, line)); };
    for (int line = 0; line < tiles().last().*axis.across + 1; ++line) {
        // Plating holds together across corners too.
        const auto slopesTo = [&](int other) { return isFar(other) && !isNear(other); };
        if (!isNear(line) || !(isFar(line) || slopesTo(line - 1) || slopesTo(line + 1))) continue;
        for (int step = 0; step < count; ++step)
            walls.set(axis.tile(cut + step, line), walls.at(axis.tile(cut - 1, line)));
    }

    std::map<std::pair<int, int>, Rank> ranks;
    for (const Strut& strut : struts) {
        if (count > 0 && strut.from.*axis.along == strut.to.*axis.along)
            ranks[std::minmax(strut.from.*axis.across, strut.to.*axis.across)][strut.from.*axis.along] =
                strut.material;
    }
    for (const auto& entry : ranks) continueRank(*this, axis, entry.first, entry.second, cut, count);
}

}  // namespace slipway::submarine
