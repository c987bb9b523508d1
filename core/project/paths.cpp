#include "core/project/paths.h"

#include <algorithm>

#include "core/base/read_file.h"

namespace slipway {

std::string linkTo(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const std::filesystem::path place = folderOf(file) / file.filename();
    return (folder.empty() ? place : place.lexically_proximate(folder)).generic_string();
}

std::string movedPath(const std::string& path, const std::filesystem::path& from,
                      const std::filesystem::path& to) {
    const std::filesystem::path file = (from / path).lexically_normal();
    const bool wasChosenAbsolute = !from.empty() && std::filesystem::path(path).is_absolute();
    if (path.empty() || from == to || !file.is_absolute() || wasChosenAbsolute) return path;
    return (to.empty() ? file : file.lexically_proximate(to)).generic_string();
}

bool isUnder(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace slipway
