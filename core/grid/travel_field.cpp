#include "core/grid/travel_field.h"

#include <memory>
#include <queue>

#include "core/base/text.h"

namespace slipway {

// Dijkstra's algorithm without a heap of tiles. A tile's cost is its own, so its first visit is final, and
// the tiles of one pace are visited in the order of their times. One plain queue for each pace therefore
// stays sorted, and only the queues' heads have to be compared.
TravelField::TravelField(const WalkGrid& grid, std::span<const Tile> targets)
    : ms_(grid.cells().size()), steps_(grid.cells().size(), Step::Unreached) {
    if (targets.empty()) return;
    struct Queue {
        std::uint32_t* head;
        std::uint32_t* tail;
        double pace;
    };
    const auto slots = std::make_unique_for_overwrite<std::uint32_t[]>(tiles().size.area() + targets.size());
    std::vector<Queue> queues;
    std::uint32_t* free = slots.get();
    for (const WalkGrid::Pace& pace : grid.paces()) {
        queues.push_back({free, free, pace.ms});
        free += pace.tileCount;
    }

    // The targets have a queue of their own.
    using Head = std::pair<double, std::size_t>;  // A time, and the queue that starts with it.
    std::priority_queue<Head, std::vector<Head>, std::greater<>> heads;
    heads.emplace(0, queues.size());
    queues.push_back({free, free, 0});
    for (const Tile target : targets) {
        SLIPWAY_EXPECT(grid.isWalkable(target));
        steps_[target] = Step::Arrived;
        *queues.back().tail++ = static_cast<std::uint32_t>(ms_.indexOf(target));
    }

    const std::ptrdiff_t width = tiles().size.width;
    const std::array<std::ptrdiff_t, 4> offsets{-1, 1, -width, width};
    const WalkGrid::Cell* const cells = &grid.cells()[0];
    double* const times = &ms_[0];
    Step* const steps = &steps_[0];

    // Appends the neighbors that `tile` is the first to reach. It has no branch, since one would often be
    // mispredicted: at a wall it looks at the tile itself, and it writes before it knows.
    const auto spreadFrom = [&](std::ptrdiff_t tile, std::uint32_t* end) {
        const unsigned open = cells[tile].steps;
#pragma GCC unroll 4
        for (const Side side : allSides) {
            const std::ptrdiff_t next = tile + (open >> indexOf(side) & 1U) * offsets[indexOf(side)];
            const int isNew = steps[next] == Step::Unreached ? 1 : 0;
            const int step = static_cast<int>(steps[next]);
            steps[next] = static_cast<Step>(step + isNew * (static_cast<int>(opposite(side)) - step));
            *end = static_cast<std::uint32_t>(next);
            end += isNew;
        }
        return end;
    };

    const auto found = std::make_unique_for_overwrite<std::uint32_t[]>(tiles().size.area() + 1);
    while (!heads.empty()) {
        const auto [time, first] = heads.top();
        heads.pop();
        std::uint32_t* end = found.get();
        Queue& due = queues[first];
        for (; due.head != due.tail && times[*due.head] == time; ++due.head) end = spreadFrom(*due.head, end);
        if (due.head != due.tail) heads.emplace(times[*due.head], first);
        for (const std::uint32_t tile : std::span(found.get(), end)) {
            const std::size_t pace = cells[tile].pace;
            Queue& queue = queues[pace];
            times[tile] = time + queue.pace;
            if (queue.head == queue.tail) heads.emplace(times[tile], pace);
            *queue.tail++ = tile;
        }
        longestMs_ = time;
    }
}

std::vector<Tile> TravelField::routeFrom(Tile start) const {
    if (!msAt(start)) return {};
    std::vector<Tile> route{start};
    while (const auto step = stepAt(route.back())) route.push_back(route.back() + offsetOf(*step));
    return route;
}

std::optional<Tile> TravelField::nearestOf(std::span<const Tile> tiles) const {
    std::optional<Tile> nearest;
    for (const Tile tile : tiles) {
        if (msAt(tile) && (!nearest || ms_[tile] < ms_[*nearest])) nearest = tile;
    }
    return nearest;
}

std::vector<Vec2> cornersOf(std::span<const Tile> route) {
    std::vector<Vec2> corners;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const bool isStraight =
            i > 0 && i + 1 < route.size() && route[i] - route[i - 1] == route[i + 1] - route[i];
        if (!isStraight) corners.push_back(route[i].center());
    }
    return corners;
}

std::string seconds(double ms) {
    return decimal(ms / 1000, 2) + " s";
}

std::string secondsBeside(double ms, double otherMs) {
    return decimalBeside(ms / 1000, otherMs / 1000) + " s";
}

}  // namespace slipway
