#pragma once

#include <functional>

#include "core/base/job.h"
#include "core/document/projects.h"

namespace slipway {

/// The folder whose designs a change to one of this design's catalogs can touch: its project's. Without a
/// project it is the catalog's if the design lies under that, and else the design's.
std::filesystem::path reachOf(const Document& design, const std::filesystem::path& catalog);

using DesignVisitor = std::function<void(const std::filesystem::path& file, const Snapshot& design)>;
/// Reads each design under a folder. Returns a sentence for each file that may be one, and cannot be read.
std::vector<std::string> forEachDesign(const std::filesystem::path& folder, Projects& projects,
                                       const DesignVisitor& visit, const Job& job);

}  // namespace slipway
