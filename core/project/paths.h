#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace slipway {

/// What a file in `folder` calls `file`. With no folder, that is its whole path.
std::string linkTo(const std::filesystem::path& file, const std::filesystem::path& folder);

/// A path that was written in the folder `from`, as it must be in `to`. A design that has no folder yet holds
/// absolute paths, which then become relative. One that a user chose to be absolute stays so.
std::string movedPath(const std::string& path, const std::filesystem::path& from,
                      const std::filesystem::path& to);

/// What stands in place of a path for a file that comes with the program, before its name.
inline constexpr std::string_view builtInPrefix = "builtin:";

/// Whether `path` is `folder` or lies under it, by their names alone.
bool isUnder(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace slipway
