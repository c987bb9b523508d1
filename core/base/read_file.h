#pragma once

#include <filesystem>
#include <string>

namespace slipway {

/// Throws Refusal past the limit.
void requireFileSize(std::uintmax_t size);

/// The bytes of a file. Throws Refusal if it cannot be read or is past the size limit.
std::string readFile(const std::filesystem::path& path);
/// True for "-" and other names of standard input, and for a pipe. These have no folder, and can be read only
/// once.
bool isStream(const std::filesystem::path& path);

/// Like `readFile`, for a path that the user has named, which may be a stream. A path that a file names never
/// is, since reading it could wait for ever.
std::string readInput(const std::filesystem::path& path);

/// Absolute, and through no symbolic link, so that ".." from it means what it seems to.
/// For a stream, the current folder.
std::filesystem::path folderOf(const std::filesystem::path& file);

/// False too where that cannot be told.
bool isThere(const std::filesystem::path& path);

/// By any two names, and whether or not it is there. False for an empty path.
bool isSameFile(const std::filesystem::path& first, const std::filesystem::path& second);

}  // namespace slipway
