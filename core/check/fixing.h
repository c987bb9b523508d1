#pragma once

#include <string>
#include <vector>

#include "core/model/alert.h"

namespace slipway {

struct FixRun {
    /// "3 fixes applied. Done.", or how many alerts it is stuck on.
    std::string summary() const;

    Snapshot document;
    std::vector<std::string> log;    ///< A line for each fix that was applied.
    std::vector<std::string> stuck;  ///< A line for each alert that is left, with the reason.
    std::size_t alertsLeft = 0;      ///< Of those that were wanted.
    std::size_t errorsLeft = 0;      ///< Of any rule.
};

// These apply first fixes until no wanted alert is left, or none can be mended without harm. Waived alerts
// are left alone.

FixRun applyFixes(const Snapshot& document, const std::vector<std::string>& ruleIds, const Job& job = {});
FixRun applySafeFixes(const Snapshot& document, const Job& job = {});

}  // namespace slipway
