#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/airship/edit/planner.h"
#include "core/airship/rules/access.h"
#include "core/check/item_alerts.h"
#include "core/model/findings.h"

// What the rules share.
namespace slipway::airship {

/// Modules that crew can walk between.
struct Network {
    std::vector<std::size_t> modules;  ///< In file order.
    double crew = 0;
    double berths = 0;
    bool hasWater = false;
    bool isMainDeck = false;
};

class Facts {
public:
    Facts(const AirshipStudy& studied, const Job& running)
        : study(studied), ship(*study.ship), plan(study.plan), job(running) {}

    /// Made when it is first asked for, as a sound ship needs none.
    const Planner& planner() const;
    /// By `Connections::networkOf`. Worked out when first asked for.
    const std::map<int, Network>& networks() const;

    /// An alert that frames a module, and follows from any earlier one about where that stands. Its message
    /// is the module's name followed by `predicate`.
    Alert about(std::size_t module, const std::string& predicate) const;

    /// Adds what parts a module from the main deck, and the corridor that would connect it.
    void showWayTo(std::size_t module, Alert& alert) const;

    const AirshipStudy& study;
    const Airship& ship;
    const DeckPlan& plan;
    const Job job;
    const ItemAlerts modules{ship, "module"};

private:
    mutable std::optional<Planner> planner_;
    mutable std::optional<Access> access_;
    mutable std::optional<std::map<int, Network>> networks_;
};

/// For `Alert::cause`: a module that stands where it cannot, or the lack of something on board.
std::string causeOfModule(std::size_t module);
std::string causeOfLack(std::string_view resource);

}  // namespace slipway::airship
