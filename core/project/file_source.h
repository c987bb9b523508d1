#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace slipway {

/// Where designs and the files that they name are read from. Any thread may ask.
class FileSource {
public:
    virtual ~FileSource() = default;
    /// Throws Refusal.
    virtual std::string read(const std::filesystem::path& path) const = 0;
    /// The one name of a file that may go by several. None if it is not there.
    virtual std::optional<std::filesystem::path> locate(const std::filesystem::path& path) const = 0;
};

}  // namespace slipway
