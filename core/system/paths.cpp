#include "core/system/paths.h"

#include <algorithm>

namespace slipway {

namespace fs = std::filesystem;

bool isAbsolute(const fs::path& path) {
    return path.is_absolute() || !shareOf(path).empty();
}

fs::path absolutePathOf(const fs::path& path) {
    return isAbsolute(path) ? path : fs::absolute(path);
}

fs::path tidied(const fs::path& path) {
    return fs::path(shareOf(path).empty() ? "" : "\\") += path.lexically_normal();
}

fs::path wayTo(const fs::path& path, const fs::path& folder) {
    return shareOf(path) == shareOf(folder) ? path.lexically_proximate(folder) : path;
}

std::string slashed(const fs::path& path) {
    return (shareOf(path).empty() ? "" : "/") + path.generic_string();
}

fs::path linkedFile(const fs::path& folder, const std::string& link) {
    if (!shareOf(link).empty()) return link;
    std::string withSlashes = link;
    std::ranges::replace(withSlashes, '\\', '/');
    std::error_code ignored;
    // On Linux a name may hold a backslash.
    return folder / (withSlashes != link && fs::exists(folder / link, ignored) ? link : withSlashes);
}

}  // namespace slipway
