#pragma once

#include "core/check/fleet_check.h"
#include "core/document/output.h"

namespace slipway {

/// Where a project bakes the design in `file` to. Throws std::runtime_error if it names no folder.
std::filesystem::path bakeTargetIn(const Project& project, const std::filesystem::path& file);

/// What to bake, and where to.
struct Baking {
    std::vector<std::filesystem::path> paths;  ///< Designs, folders and projects.
    std::shared_ptr<Projects> projects;
    /// A `.json` file for one design, or else a folder. Empty for the folder that each design's project
    /// names.
    std::filesystem::path output;
    Trials trials = Trials::Brief;  ///< Only full ones give their figures.
    bool isForced = false;          ///< Errors and all, over whatever is there.
};

struct BakedFile {
    const CheckedFile& source;
    std::filesystem::path target;  ///< Empty if it was not written.
    std::string failure;           ///< Why not, unless that is the design's errors.
};

struct BakeTotals {
    /// "12 designs baked; 1 not, for its errors"
    std::string text() const;

    std::size_t baked = 0;
    std::size_t withErrors = 0;  ///< And so not baked.
    std::size_t failed = 0;      ///< Refused, or not written.
};

/// Calls `receive` with each design, on the caller's thread. One that fails does not stop the others. Throws
/// std::runtime_error for an output that does not fit the paths.
BakeTotals bakeAll(const Baking& baking, const OutputGuard& guard,
                   const std::function<void(const BakedFile&)>& receive, const Job& job = {});

}  // namespace slipway
