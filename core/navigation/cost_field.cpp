#include "core/navigation/cost_field.h"

#include <algorithm>
#include <queue>

namespace slipway {
namespace {

constexpr float noWay = std::numeric_limits<float>::infinity();

/// The cost at a point whose cheapest neighbors along the two axes have these, a `toll` away.
float costFromNeighbors(float across, float along, float toll) {
    const float gap = std::abs(across - along);
    if (!(gap < toll)) return std::min(across, along) + toll;
    return (across + along + std::sqrt(2 * toll * toll - gap * gap)) / 2;
}

}  // namespace

CostField::CostField(const Lattice& points, std::span<const Toll> tolls, std::span<const Goal> goals,
                     const Job& job)
    : lattice_(points), values_(points.size(), noWay) {
    using Passage = Toll::Passage;
    using Offer = std::pair<float, std::uint32_t>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    std::vector<float> bestOffers(points.size(), noWay);
    const auto offer = [&](std::size_t index, float cost) {
        if (cost < bestOffers[index]) offers.emplace(bestOffers[index] = cost, index);
    };
    const auto update = [&](int column, int row) {
        const std::optional<std::size_t> index = points.indexAt(column, row);
        if (!index || values_[*index] != noWay || tolls[*index].passage == Passage::Closed) return;
        const auto known = [&](int right, int up) {
            const std::optional<std::size_t> other = points.indexAt(column + right, row + up);
            return other && tolls[*other].passage >= tolls[*index].passage ? values_[*other] : noWay;
        };
        offer(*index,
              costFromNeighbors(std::min(known(-1, 0), known(1, 0)), std::min(known(0, -1), known(0, 1)),
                                tolls[*index].cost * static_cast<float>(points.step())));
    };

    for (const Goal& goal : goals) offer(goal.index, static_cast<float>(goal.cost));
    for (std::size_t taken = 0; !offers.empty(); ++taken) {
        if (taken % 4096 == 0) job.throwIfCancelled();
        const auto [cost, index] = offers.top();
        offers.pop();
        if (values_[index] != noWay) continue;
        values_[index] = cost;
        const int column = static_cast<int>(index) % points.columns();
        const int row = static_cast<int>(index) / points.columns();
        update(column - 1, row);
        update(column + 1, row);
        update(column, row - 1);
        update(column, row + 1);
    }
}

double CostField::at(Vec2 point) const {
    const std::optional<Lattice::Square> square = lattice_.squareAround(point);
    if (!square) return noWay;
    if (const double cost = blended(*square, values_); cost < noWay) return cost;
    float dearest = -noWay;
    for (const std::size_t corner : square->corners) {
        if (values_[corner] != noWay) dearest = std::max(dearest, values_[corner]);
    }
    return dearest == -noWay ? noWay : dearest + lattice_.step();
}

Vec2 CostField::wayAt(Vec2 point) const {
    const double here = at(point);
    if (here == noWay) return {};
    const auto fallAlong = [&](Vec2 step) {
        const double wall = here + 2 * lattice_.step();
        const auto costAt = [&](Vec2 other) {
            const double cost = at(other);
            return cost == noWay ? wall : cost;
        };
        return costAt(point - step) - costAt(point + step);
    };
    return normalized({fallAlong({lattice_.step() / 2, 0}), fallAlong({0, lattice_.step() / 2})});
}

std::vector<Vec2> CostField::pathFrom(Vec2 point) const {
    const Vec2 start = lattice_.coordinatesOf(point);
    std::vector<Vec2> path{point};
    if (!lattice_.squareAround(point)) return path;
    int column = static_cast<int>(std::lround(start.x));
    int row = static_cast<int>(std::lround(start.y));
    for (float here = noWay;;) {
        const std::pair from(column, row);
        for (const int up : {0, -1, 1}) {
            for (const int right : {0, -1, 1}) {
                const std::optional<std::size_t> index =
                    lattice_.indexAt(from.first + right, from.second + up);
                if (!index || values_[*index] >= here) continue;
                here = values_[*index];
                column = from.first + right;
                row = from.second + up;
            }
        }
        if (from == std::pair(column, row) && (path.size() > 1 || here == noWay)) return path;
        path.push_back(lattice_.pointAt(column, row));
    }
}

}  // namespace slipway
