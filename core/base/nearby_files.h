#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace slipway {

/// The files round a folder, among which to look for one that has moved. The search is kept short, so it may
/// miss some.
class NearbyFiles {
public:
    explicit NearbyFiles(const std::filesystem::path& folder);

    /// A few of that name: those under the folder, or else those under the one above it.
    std::vector<std::filesystem::path> named(const std::filesystem::path& name) const;

private:
    using ByName = std::multimap<std::filesystem::path, std::filesystem::path>;

    std::vector<ByName> rings_;
};

}  // namespace slipway
