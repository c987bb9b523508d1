#include "core/project/file_source.h"

#include "core/base/read_file.h"
#include "core/system/files.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

class Disk final : public FileSource {
public:
    std::string read(const std::filesystem::path& path) const override { return readFile(path); }

    std::optional<std::filesystem::path> locate(const std::filesystem::path& path) const override {
        return realPathOf(path);
    }

    bool hasEntry(const std::filesystem::path& path) const override {
        std::error_code missing;
        return std::filesystem::exists(std::filesystem::symlink_status(path, missing));
    }

    Stamp stampOf(const std::filesystem::path& path) const override {
        std::error_code missing;
        return {lastWriteOf(path), std::filesystem::file_size(path, missing)};
    }
};

}  // namespace

const std::shared_ptr<const FileSource>& FileSource::disk() {
    static const std::shared_ptr<const FileSource> files = std::make_shared<const Disk>();
    return files;
}

}  // namespace slipway
