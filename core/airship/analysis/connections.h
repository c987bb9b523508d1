#pragma once

#include <vector>

#include "core/airship/analysis/deck_plan.h"
#include "core/base/job.h"

namespace slipway::airship {

/// What hangs together: modules by the edges that they share, and tiles by the routes of crew.
class Connections {
public:
    explicit Connections(const DeckPlan& plan);

    /// The modules of each group that shares no edge with the main body, which is the one with most tiles.
    const std::vector<std::vector<std::size_t>>& detachedGroups() const { return detachedGroups_; }
    bool isAttached(std::size_t module) const { return isAttached_[module]; }

    /// Whether `tile` is part of the main body's largest network of crew routes.
    bool isOnMainDeck(Tile tile) const { return networks_.valueOr(tile, none) == mainDeck_; }
    /// A number that two tiles of the main body share if crew can go from one to the other.
    std::optional<int> networkOf(Tile tile) const {
        return networks_.valueOr(tile, none) == none ? std::nullopt : std::optional(networks_[tile]);
    }

private:
    static constexpr int none = -1;

    void findBodies(const DeckPlan& plan);
    void findMainDeck(const DeckPlan& plan);

    std::vector<std::vector<std::size_t>> detachedGroups_;
    std::vector<bool> isAttached_;
    Grid<int> networks_;
    int mainDeck_ = none - 1;
};

/// The modules whose loss cuts the crew route between two others, in ascending order.
std::vector<std::size_t> findCriticalModules(const DeckPlan& plan, const Job& job = {});

}  // namespace slipway::airship
