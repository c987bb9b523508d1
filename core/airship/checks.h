#pragma once

#include <optional>
#include <string>

#include "core/airship/planner.h"

/// The functions behind the table in `rules.cpp`, and what they share.
namespace slipway::airship {

class Facts {
public:
    Facts(const AirshipStudy& studied, const Job& running)
        : study(studied), ship(*study.ship), plan(study.plan), job(running) {}

    /// Made when it is first asked for, as a sound ship needs none.
    const Planner& planner() const;

    /// An alert that frames a module. Its message is the module's name followed by `predicate`.
    Alert about(std::size_t module, const std::string& predicate) const;

    const AirshipStudy& study;
    const Airship& ship;
    const DeckPlan& plan;
    const Job& job;

private:
    mutable std::optional<Planner> planner_;
};

// Where modules stand.
void checkOverlap(const Facts& facts, Alerts& alerts);
void checkOutOfBounds(const Facts& facts, Alerts& alerts);
void checkUnknownType(const Facts& facts, Alerts& alerts);
void checkDetached(const Facts& facts, Alerts& alerts);
void checkPlacement(const Facts& facts, Alerts& alerts);
void checkArcBlocked(const Facts& facts, Alerts& alerts);

// Where crew can go.
void checkUnreachable(const Facts& facts, Alerts& alerts);
void checkNoSupply(const Facts& facts, Alerts& alerts);
void checkSlowSupply(const Facts& facts, Alerts& alerts);

// The ship as a whole.
void checkTooHeavy(const Facts& facts, Alerts& alerts);
void checkUndercrewed(const Facts& facts, Alerts& alerts);
void checkNoBridge(const Facts& facts, Alerts& alerts);
void checkTrim(const Facts& facts, Alerts& alerts);
void checkRequirements(const Facts& facts, Alerts& alerts);

}  // namespace slipway::airship
