#include "core/project/project.h"

#include <fmt/format.h>

#include "core/base/embedded.h"
#include "core/base/read_file.h"
#include "core/json/parse.h"

namespace slipway {
namespace {

class Disk final : public FileSource {
public:
    std::string read(const std::filesystem::path& path) const override { return readFile(path); }

    std::optional<std::filesystem::path> locate(const std::filesystem::path& path) const override {
        std::error_code missing;
        std::filesystem::path real = std::filesystem::canonical(path, missing);
        return missing ? std::nullopt : std::optional(std::move(real));
    }
};

}  // namespace

const std::shared_ptr<const Project>& Project::plain() {
    static const auto project = std::make_shared<const Project>(std::make_shared<const Disk>());
    return project;
}

json::Node Project::builtInCatalog(std::string_view kindId) const {
    return json::parse(std::string(embeddedText(fmt::format("resources/{}/catalog.json", kindId))));
}

}  // namespace slipway
