#pragma once

#include <vector>

#include "core/airship/edit/planner.h"
#include "core/grid/way_search.h"
#include "core/model/alert.h"

namespace slipway::airship {

/// For modules that crew cannot get to from the main deck: what is in the way, and what would connect them.
class Access {
public:
    /// Both must outlive this.
    Access(const AirshipStudy& study, const Planner& planner);

    /// The walls, solid modules and gaps on the least obstructed line to the main deck, with labels.
    std::vector<Mark> obstacles(std::size_t module) const;

    /// The fewest tiles of corridor that connect it, through doors that are there. Empty if none can.
    std::vector<Tile> shortestCorridor(std::size_t module) const;

private:
    /// Finds the cheapest ways from the main deck to every tile.
    template <class Price>
    void search(WaySearch& ways, const Price& price) const;
    /// From the best of `starts` to the main deck.
    static std::vector<Tile> trace(const WaySearch& ways, std::vector<Tile> starts);

    bool hasWall(Tile tile, Side side) const;

    const AirshipStudy& study_;
    const DeckPlan& plan_;
    WaySearch throughAnything_{plan_.tiles()};
    WaySearch byCorridor_{plan_.tiles()};
};

}  // namespace slipway::airship
