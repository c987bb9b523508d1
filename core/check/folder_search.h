#pragma once

#include <filesystem>
#include <vector>

namespace slipway {

/// In a stable order. Linked folders are followed, each folder is searched once, and hidden ones are left
/// out. A folder that cannot be listed is itself among the results, so that it is reported and not skipped.
std::vector<std::filesystem::path> jsonFilesUnder(const std::filesystem::path& folder);

}  // namespace slipway
