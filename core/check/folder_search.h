#pragma once

#include <filesystem>
#include <vector>

#include "core/document/kind.h"

namespace slipway {

/// In a stable order. Linked folders are followed, each folder is searched once, and hidden ones are left
/// out. A folder that cannot be listed is itself among the results, so that it is reported and not skipped.
std::vector<std::filesystem::path> jsonFilesUnder(const std::filesystem::path& folder);

/// Sound or not, and neither made from a design nor some other program's file.
bool isMeantAsDesign(const json::Node& root, const std::filesystem::path& path, Kinds kinds);

/// A catalog does not say which kind it is for, so it is taken for the one that knows most of its keys. Null
/// if none knows any.
const Kind* kindOfCatalog(const json::Node& root, Kinds kinds);

}  // namespace slipway
