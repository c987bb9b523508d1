#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace slipway {

/// Hands its argument the bytes of a file, a piece at a time, as often as it is called.
using Pieces = std::function<void(const std::function<void(std::string_view)>&)>;

/// The system's part of `saveFile`. `spareName` is free in any folder. Throws std::system_error, or
/// std::runtime_error with a cause that has no full stop.
void replaceFile(const std::filesystem::path& path, const std::string& spareName, const Pieces& bytes);

/// A few bytes that stand beside a file's own, as an extended attribute or a named stream. Not every file
/// system keeps them, and they are then empty.
void setTagOf(const std::filesystem::path& path, std::string_view tag);
std::string tagOf(const std::filesystem::path& path);

/// As finely as the file system keeps it, and only to be compared with another. The least time if there is no
/// such file.
std::filesystem::file_time_type lastWriteOf(const std::filesystem::path& path);

}  // namespace slipway
