#include "core/project/paths.h"

#include <algorithm>

#include "core/base/read_file.h"
#include "core/system/paths.h"

namespace slipway {

std::string linkTo(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const std::filesystem::path place = folderOf(file) / file.filename();
    return slashed(folder.empty() ? place : wayTo(place, folder));
}

std::string movedPath(const std::string& path, const std::filesystem::path& from,
                      const std::filesystem::path& to) {
    const std::filesystem::path file = tidied(linkedFile(from, path));
    const bool wasChosenAbsolute = !from.empty() && isAbsolute(path);
    if (path.empty() || from == to || !isAbsolute(file) || wasChosenAbsolute) return path;
    return slashed(to.empty() ? file : wayTo(file, to));
}

bool isUnder(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace slipway
