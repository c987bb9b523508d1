#include "core/airship/travel_field.h"

#include <bit>
#include <memory>
#include <queue>

#include "core/base/text.h"

namespace slipway::airship {

// Dijkstra's algorithm without a heap of tiles. A tile's cost is its own, so its first visit is final, and
// the tiles of one pace are visited in the order of their times. One plain queue for each pace therefore
// stays sorted, and only the queues' heads have to be compared.
TravelField::TravelField(const DeckPlan& plan, std::span<const Tile> targets)
    : ms_(plan.tiles().size), steps_(plan.tiles().size, unreached) {
    struct Queue {
        std::uint32_t* head;
        std::uint32_t* tail;
        double pace;
    };
    const auto slots = std::make_unique_for_overwrite<std::uint32_t[]>(tiles().size.area());
    std::vector<Queue> queues;
    std::uint32_t* free = slots.get();
    for (const DeckPlan::Pace& pace : plan.paces()) {
        queues.push_back({free, free, pace.ms});
        free += pace.tileCount;
    }

    using Head = std::pair<double, std::uint32_t>;  // A time, and the pace whose queue starts with it.
    std::priority_queue<Head, std::vector<Head>, std::greater<>> heads;
    const std::ptrdiff_t width = tiles().size.width;
    const std::array<std::ptrdiff_t, 4> offsets{-1, 1, -width, width};
    const DeckPlan::Cell* const cells = &plan.cells()[0];
    double* const times = &ms_[0];
    unsigned char* const steps = &steps_[0];

    const auto spreadFrom = [&](std::ptrdiff_t tile, double time) {
        for (unsigned open = cells[tile].steps; open != 0; open &= open - 1) {
            const auto side = static_cast<std::size_t>(std::countr_zero(open));
            const std::ptrdiff_t next = tile + offsets[side];
            if (steps[next] != unreached) continue;
            const std::uint32_t pace = cells[next].pace;
            Queue& queue = queues[pace];
            steps[next] = static_cast<unsigned char>(opposite(allSides[side]));
            times[next] = time + queue.pace;
            if (queue.head == queue.tail) heads.emplace(times[next], pace);
            *queue.tail++ = static_cast<std::uint32_t>(next);
        }
    };

    for (const Tile target : targets) steps_[target] = arrived;
    for (const Tile target : targets) spreadFrom(static_cast<std::ptrdiff_t>(ms_.indexOf(target)), 0);
    while (!heads.empty()) {
        const auto [time, pace] = heads.top();
        heads.pop();
        Queue& queue = queues[pace];
        for (; queue.head != queue.tail && times[*queue.head] == time; ++queue.head)
            spreadFrom(*queue.head, time);
        if (queue.head != queue.tail) heads.emplace(times[*queue.head], pace);
        longestMs_ = time;
    }
}

TravelField TravelField::toSuppliers(const DeckPlan& plan, std::string_view resource) {
    return {plan,
            plan.walkableTilesWhere([&](const ModuleType& type) { return type.isSupplierOf(resource); })};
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

}  // namespace slipway::airship
