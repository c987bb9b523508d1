#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/document/alert.h"

namespace slipway {

struct FixRun {
    Snapshot document;
    std::vector<std::string> log;       ///< A line for each fix that was applied.
    std::vector<std::string> failures;  ///< A line for each that changed nothing.
};

/// Applies the first fix of each alert that `wanted` accepts, and of those that arise on the way.
/// Waived alerts are left alone.
FixRun applyFixes(Snapshot document, const std::function<bool(const Alert&)>& wanted, const Job& job = {});

}  // namespace slipway
