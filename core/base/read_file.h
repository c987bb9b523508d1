#pragma once

#include <filesystem>
#include <string>

namespace slipway {

/// The bytes of a file. Throws Refusal if it cannot be read or is past the size limit.
std::string readFile(const std::filesystem::path& path);

}  // namespace slipway
