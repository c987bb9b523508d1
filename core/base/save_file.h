#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/system/files.h"

namespace slipway {

/// Replaces the file whole and syncs it to the disk, or throws std::runtime_error with the cause.
///
/// It writes through a symbolic link, and keeps the file's permissions, group, ACL and other extended
/// attributes, and its owner where this user may give files away. For a file that a user names, go through
/// OutputGuard.
void saveFile(const std::filesystem::path& path, std::string_view bytes);

/// The same for a file that is too large to hold.
void saveFile(const std::filesystem::path& path, const Pieces& bytes);

/// Eight hexadecimal digits.
std::string checksumOf(std::string_view bytes);

/// Notes in its tag that a file holds `bytes` now. Not every file system can.
void sealFile(const std::filesystem::path& path, std::string_view bytes);
enum class Seal { None, Whole, Broken };
/// Of a file that now holds `bytes`.
Seal sealOf(const std::filesystem::path& path, std::string_view bytes);

}  // namespace slipway
