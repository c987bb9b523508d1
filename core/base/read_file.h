#pragma once

#include <filesystem>
#include <string>

namespace slipway {

/// Throws Refusal past the limit.
void requireFileSize(std::uintmax_t size);

/// The bytes of a file. Throws Refusal if it cannot be read or is past the size limit.
std::string readFile(const std::filesystem::path& path);

/// Absolute, and through no symbolic link, so that ".." from it means what it seems to.
std::filesystem::path folderOf(const std::filesystem::path& file);

}  // namespace slipway
