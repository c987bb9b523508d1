#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "core/document/kind.h"

namespace slipway {

struct CheckedFile {
    std::filesystem::path path;
    const Kind* kind = nullptr;  ///< Null if the file was refused before its kind was known.
    Alerts alerts;
    bool isRefused = false;
};

struct CheckTotals {
    std::size_t files = 0;
    std::size_t refused = 0;
    std::size_t passedOver = 0;  ///< JSON files in a folder that are no designs.
    std::size_t errors = 0;
    std::size_t warnings = 0;
};

/// Checks files, and the `.json` files under folders, in a stable order. Hidden folders are left out.
/// A refused file is reported with its alert, and the others go on.
CheckTotals checkPaths(const std::vector<std::filesystem::path>& paths, Kinds kinds,
                       const std::function<void(const CheckedFile&)>& report);

}  // namespace slipway
