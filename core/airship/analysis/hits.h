#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/airship/analysis/framework.h"
#include "core/airship/analysis/study.h"
#include "core/grid/way_search.h"

namespace slipway::airship {

/// What follows at once from the loss of one module, with no fire and no blast.
struct Hit {
    /// A supply that takes longer than before, or has no route any more.
    struct Detour {
        const Supply* before;
        std::optional<double> ms;
        std::vector<Vec2> route;  ///< Only of as many as were asked for.
    };

    bool falls() const { return isShortOfLift(spareLift); }

    std::size_t module = 0;
    std::vector<std::size_t> lost;  ///< It and what breaks off, ascending.
    std::vector<Detour> detours;    ///< In the order of the supplies.
    /// Lift minus mass of what is left. A module that has lost a supply gives no lift.
    double spareLift = 0;
    /// The share of the ship's worth that is lost or without a supply. A module whose supply takes twice as
    /// long counts half.
    double cost = 0;
};

/// Tries hits on one ship. Each costs about what it changes.
class HitStudy {
public:
    struct Loss {
        double cost;
        bool falls;
    };

    /// `study` must outlive this.
    explicit HitStudy(const AirshipStudy& study);

    /// The module is of a known type.
    Hit hitOn(std::size_t module, std::size_t routesWanted = 0);
    /// By module. None for one of an unknown type, and on a large ship for those that come after about a
    /// twentieth of a second of work.
    std::vector<std::optional<Loss>> lossOfEach();
    bool fallsUnhit() const { return isShortOfLift(spareLift_); }

    /// A line for each consequence.
    std::vector<std::string> describe(const Hit& hit) const;
    /// The result of the `hit` command.
    json::Draft summaryOf(const Hit& hit) const;

private:
    enum class Fate : char { Untouched, Lost, Rerouted };

    /// What is known of one resource.
    struct Supplies {
        std::unordered_map<std::size_t, const Supply*> byModule;
        std::vector<bool> isCrossed;  ///< By module: one of their routes leads through it.
    };

    const TravelField& fieldTo(std::string_view resource);
    /// Marks the tiles whose way down `field` leads over one of `lost`, and returns them.
    std::vector<Tile> markUpstream(const TravelField& field, const std::vector<Tile>& lost);
    /// The quickest of its neighbors that are neither lost nor marked.
    std::optional<Tile> exitFrom(Tile tile, const TravelField& field) const;
    void rerouteAll(std::span<const std::string_view> resources, std::size_t routesWanted, Hit& hit);
    void reroute(std::string_view resource, const std::vector<Tile>& lost, std::size_t routesWanted,
                 Hit& hit);
    Hit::Detour detourOf(const Supply& supply, const TravelField& field, bool wantsRoute) const;
    void tryEveryOther(std::size_t first, std::vector<std::optional<Loss>>& losses);
    void weigh(Hit& hit) const;
    /// Its cost, or on a ship that costs nothing its tiles.
    double worthOf(std::size_t module) const;

    const AirshipStudy& study_;
    const DeckPlan& plan_;
    Framework framework_;
    std::vector<bool> holdsOthers_;  ///< By module.
    std::map<std::string_view, Supplies> supplies_;
    std::map<std::string_view, TravelField> fields_;
    Grid<Fate> fates_;
    WaySearch search_;
    double spareLift_ = 0;
    double worth_ = 0;
    std::size_t work_ = 0;  ///< Tiles, beside those that `search_` visits.
};

}  // namespace slipway::airship
