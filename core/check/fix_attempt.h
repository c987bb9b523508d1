#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/check/analysis.h"

namespace slipway {

/// What fixes have done to a design, as a new analysis finds it.
struct FixAttempt {
    enum class Outcome { ChangesNothing, LeavesAlert, Harms, Mends };

    /// One sentence or more on why it is not one to keep. Empty if it mends.
    std::string objection() const;
    /// A sentence on `otherNews`. Empty if there are none.
    std::string aftermath() const;

    Outcome outcome = Outcome::ChangesNothing;
    Report after;                      ///< Its fixes are not planned.
    std::vector<std::string> remarks;  ///< For each alert. May be empty.
    /// The errors that it raises, missed requirements among them, but for those that its alert may have been
    /// hiding.
    Alerts harms;
    Alerts otherNews;  ///< The rest of what it raises.
};

/// Where the alert then names the next obstacle, it goes on with that alert's first fix.
FixAttempt tryFix(const Report& before, const Alert& alert, const Fix& fix, const Job& job = {});

/// The first fixes of alerts of one rule, for the cost of one analysis.
FixAttempt tryFirstFixes(const Report& before, std::span<const Alert* const> alerts, const Job& job = {});

}  // namespace slipway
