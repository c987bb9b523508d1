#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/airship/edit/planner.h"
#include "core/airship/rules/access.h"
#include "core/check/item_alerts.h"

/// The functions behind the table in `rules.cpp`, and what they share.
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
    const Job& job;
    const ItemAlerts modules{ship, "module"};

private:
    mutable std::optional<Planner> planner_;
    mutable std::optional<Access> access_;
    mutable std::optional<std::map<int, Network>> networks_;
};

/// For `Alert::cause`: a module that stands where it cannot, or the lack of something on board.
std::string causeOfModule(std::size_t module);
std::string causeOfLack(std::string_view resource);

// Where modules stand.
void checkOverlap(const Facts& facts, Findings& alerts);
void checkOutOfBounds(const Facts& facts, Findings& alerts);
void checkUnknownType(const Facts& facts, Findings& alerts);
void checkDetached(const Facts& facts, Findings& alerts);
void checkPlacement(const Facts& facts, Findings& alerts);
void checkArcBlocked(const Facts& facts, Findings& alerts);
void checkDuplicateId(const Facts& facts, Findings& alerts);

// Where crew can go.
void checkUnreachable(const Facts& facts, Findings& alerts);
void checkNoSupply(const Facts& facts, Findings& alerts);
void checkSlowSupply(const Facts& facts, Findings& alerts);
void checkUnmanned(const Facts& facts, Findings& alerts);
void checkWaterCutOff(const Facts& facts, Findings& alerts);

// The ship as a whole.
void checkTooHeavy(const Facts& facts, Findings& alerts);
void checkUndercrewed(const Facts& facts, Findings& alerts);
void checkNoBridge(const Facts& facts, Findings& alerts);
void checkNoBerths(const Facts& facts, Findings& alerts);
void checkNoThrust(const Facts& facts, Findings& alerts);
void checkNoWater(const Facts& facts, Findings& alerts);
void checkTrim(const Facts& facts, Findings& alerts);
void checkRequirements(const Facts& facts, Findings& alerts);

}  // namespace slipway::airship
