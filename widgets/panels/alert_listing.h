#pragma once

#include <set>

#include "widgets/panels/alert_row.h"
#include "widgets/panels/fix_advisor.h"

namespace slipway {

/// The session's alerts as rows: the causes, and under those that are unfolded, what follows from them.
struct AlertListing {
    using Name = std::pair<std::string, std::string>;
    static Name nameOf(const Alert& alert) { return {alert.rule, alert.element}; }

    AlertListing() = default;
    AlertListing(const Session& session, const FixAdvisor& advisor, const std::set<Name>& unfolded);

    std::vector<ListedAlert> rows;
    std::size_t leftOut = 0;
};

}  // namespace slipway
