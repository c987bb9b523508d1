#include "core/system/paths.h"

namespace slipway {

std::filesystem::path shareOf(const std::filesystem::path& /*path*/) {
    return {};
}

std::optional<std::filesystem::path> realPathOf(const std::filesystem::path& path) {
    std::error_code missing;
    std::filesystem::path real = std::filesystem::canonical(path, missing);
    return missing ? std::nullopt : std::optional(std::move(real));
}

}  // namespace slipway
