#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace slipway {

/// Where designs and the files that they name are read from. Any thread may ask.
class FileSource {
public:
    virtual ~FileSource() = default;
    /// Throws Refusal.
    virtual std::string read(const std::filesystem::path& path) const = 0;
    /// The one name of a file that may go by several. None if it is not there.
    virtual std::optional<std::filesystem::path> locate(const std::filesystem::path& path) const = 0;

    /// True too for a link that leads nowhere.
    virtual bool hasEntry(const std::filesystem::path& path) const { return locate(path).has_value(); }

    /// It differs once the file has changed, come or gone. Files that cannot change need none.
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    virtual Stamp stampOf(const std::filesystem::path& /*path*/) const { return {}; }

    static const std::shared_ptr<const FileSource>& disk();
};

}  // namespace slipway
