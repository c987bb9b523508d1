#pragma once

#include <map>

#include "core/base/refusal.h"
#include "core/project/file_source.h"

namespace slipway::test {

class FilesInMemory final : public FileSource {
public:
    explicit FilesInMemory(std::map<std::filesystem::path, std::string> texts = {})
        : texts_(std::move(texts)) {}

    std::string read(const std::filesystem::path& path) const override {
        if (!locate(path)) throw Refusal(Refusal::Cause::Unreadable, "There is no such file.");
        return texts_.at(path.lexically_normal());
    }

    std::optional<std::filesystem::path> locate(const std::filesystem::path& path) const override {
        return texts_.contains(path.lexically_normal()) ? std::optional(path.lexically_normal())
                                                        : std::nullopt;
    }

private:
    std::map<std::filesystem::path, std::string> texts_;
};

}  // namespace slipway::test
