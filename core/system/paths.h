#pragma once

#include <filesystem>
#include <optional>
#include <string>

// MinGW's std::filesystem takes \\server\share for a folder of the current drive, and follows no links. These
// stand in for its functions that would go wrong, on every system.
namespace slipway {

/// "\\server\share", for a path on a Windows network. Otherwise empty.
std::filesystem::path shareOf(const std::filesystem::path& path);

bool isAbsolute(const std::filesystem::path& path);
std::filesystem::path absolutePathOf(const std::filesystem::path& path);

/// The one name of a file or folder, behind all links. None if it is not there.
std::optional<std::filesystem::path> realPathOf(const std::filesystem::path& path);

/// Without "." and "..", by the names alone.
std::filesystem::path tidied(const std::filesystem::path& path);

/// The way from `folder` to `path`, or `path` itself where there is none, as between two drives.
std::filesystem::path wayTo(const std::filesystem::path& path, const std::filesystem::path& folder);

/// With "/" between its parts, as all systems read it.
std::string slashed(const std::filesystem::path& path);

/// What a file in `folder` means by `link`. That may have been typed on Windows, with "\" between its parts.
std::filesystem::path linkedFile(const std::filesystem::path& folder, const std::string& link);

}  // namespace slipway
