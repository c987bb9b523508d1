#pragma once

#include "core/check/fleet_check.h"
#include "core/sharing/shared_edit.h"

namespace slipway {

/// What an edit of a definition does to one design that uses it.
struct Impact {
    std::filesystem::path file;
    bool overrides = false;  ///< It has a copy of its own, and so is not checked.
    bool isChecked = false;
    Verdict before = Verdict::Passes;
    Verdict after = Verdict::Passes;
    std::string news;  ///< The first alert that it raises, and the first that it clears. May be empty.
};

/// Finds the designs under `folder` that use the edit's definitions. `receive`
/// hears of all of them at once, and then of each again as it is checked, with brief trials. It does not
/// matter whether the edit has been made. One with no files gives their verdicts as they are.
void traceImpact(const SharedEdit& edit, const std::filesystem::path& folder, Kinds kinds,
                 const std::function<void(const std::vector<Impact>&)>& receive, const Job& job = {});

}  // namespace slipway
