#include "core/grid/travel_field.h"

#include <memory>
#include <queue>

#include "core/base/text.h"

namespace slipway {

// Dijkstra's algorithm without a heap of tiles. A tile's cost is its own, so its first visit is final, and
// all the tiles of one pace that are found at one time are due at one time. They wait as a batch, in a plain
// list for that pace.
TravelField::TravelField(const WalkGrid& grid, std::span<const Tile> targets)
    : ms_(grid.cells().size()), steps_(grid.cells().size(), Step::Unreached) {
    if (targets.empty()) return;

    struct Queue {
        std::uint32_t* batchStart;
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

    // With a row to spare at each end, so that every tile has four neighbors.
    const std::ptrdiff_t width = tiles().size.width;
    std::vector<Step> padded(tiles().size.area() + 2 * width, Step::Unreached);
    Step* const steps = padded.data() + width;

    using Batch = std::tuple<double, std::uint32_t*, std::uint32_t*>;
    std::priority_queue<Batch, std::vector<Batch>, std::greater<>> batches;
    batches.emplace(0, free, free + targets.size());
    for (const Tile target : targets) {
        SLIPWAY_EXPECT(grid.isWalkable(target));
        steps[ms_.indexOf(target)] = Step::Arrived;
        *free++ = static_cast<std::uint32_t>(ms_.indexOf(target));
    }

    const std::array<std::ptrdiff_t, 4> offsets{-1, 1, -width, width};
    const WalkGrid::Cell* const cells = &grid.cells()[0];
    double* const times = &ms_[0];

    // Appends the neighbors that `tile` is the first to reach. It has no branch, since one would often be
    // mispredicted: it writes before it knows, to places that do not depend on what it reads.
    const auto spreadFrom = [&](std::ptrdiff_t tile, std::uint32_t* end) {
        const unsigned open = cells[tile].steps;
#pragma GCC unroll 4
        for (const Side side : allSides) {
            const std::ptrdiff_t next = tile + offsets[indexOf(side)];
            const unsigned isNew = open >> indexOf(side) & (steps[next] == Step::Unreached ? 1U : 0U);
            const unsigned change =
                static_cast<unsigned>(Step::Unreached) - static_cast<unsigned>(opposite(side));
            steps[next] = static_cast<Step>(static_cast<unsigned>(steps[next]) - isNew * change);
            *end = static_cast<std::uint32_t>(next);
            end += isNew;
        }
        return end;
    };
    const auto found = std::make_unique_for_overwrite<std::uint32_t[]>(tiles().size.area() + 1);
    std::vector<Queue*> grown(queues.size() + 1);
    while (!batches.empty()) {
        const double time = longestMs_ = std::get<0>(batches.top());
        std::uint32_t* end = found.get();
        for (; !batches.empty() && std::get<0>(batches.top()) == time; batches.pop()) {
            for (const std::uint32_t tile : std::span(std::get<1>(batches.top()), std::get<2>(batches.top())))
                end = spreadFrom(tile, end);
        }

        Queue** lastGrown = grown.data();
        for (const std::uint32_t tile : std::span(found.get(), end)) {
            Queue& queue = *(*lastGrown = queues.data() + cells[tile].pace);
            lastGrown += queue.batchStart == queue.tail ? 1 : 0;
            times[tile] = time + queue.pace;
            *queue.tail++ = tile;
        }
        for (Queue* queue : std::span(grown.data(), lastGrown))
            batches.emplace(time + queue->pace, std::exchange(queue->batchStart, queue->tail), queue->tail);
    }
    std::copy_n(steps, tiles().size.area(), &steps_[0]);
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
