#include "core/sharing/shared_edit.h"

#include <map>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/refusal.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

void put(const std::filesystem::path& path, const std::optional<std::string>& bytes,
         const OutputGuard& guard) {
    if (!bytes) {
        std::filesystem::remove(path);
        return;
    }
    std::filesystem::create_directories(path.parent_path());
    guard.write({.path = path, .ownFile = path}, *bytes);
}

class ChangedFiles final : public FileSource {
public:
    explicit ChangedFiles(const std::vector<FileChange>& changes) {
        for (const FileChange& change : changes) texts_[tidied(change.path)] = change.after;
    }

    std::string read(const std::filesystem::path& path) const override {
        const auto changed = texts_.find(tidied(path));
        if (changed == texts_.end()) return disk()->read(path);
        if (!changed->second) throw Refusal(Refusal::Cause::Unreadable, "There is no such file.");
        return *changed->second;
    }

    std::optional<std::filesystem::path> locate(const std::filesystem::path& path) const override {
        const auto changed = texts_.find(tidied(path));
        if (changed == texts_.end()) return disk()->locate(path);
        return changed->second ? std::optional(changed->first) : std::nullopt;
    }

private:
    std::map<std::filesystem::path, std::optional<std::string>> texts_;
};

}  // namespace

void SharedEdit::write(const std::filesystem::path& path, std::optional<std::string> before,
                       std::string after) {
    if (before != after) files.push_back({path, std::move(before), std::move(after)});
}

SharedEdit SharedEdit::reversed() const {
    SharedEdit back = *this;
    std::swap(back.forward, back.backward);
    std::ranges::reverse(back.files);
    for (FileChange& change : back.files) std::swap(change.before, change.after);
    return back;
}

void writeFiles(const SharedEdit& edit, const OutputGuard& guard, const Job& job) {
    for (const FileChange& change : edit.files) {
        if (change.before != (isThere(change.path) ? std::optional(readFile(change.path)) : std::nullopt))
            throw std::runtime_error(fmt::format("{} has been changed meanwhile.", change.path.string()));
    }
    std::size_t written = 0;
    try {
        for (; written < edit.files.size(); ++written) {
            job.report({static_cast<double>(written) / static_cast<double>(edit.files.size()), "Saving"});
            put(edit.files[written].path, edit.files[written].after, guard);
        }
    } catch (const std::exception&) {
        while (written-- > 0) put(edit.files[written].path, edit.files[written].before, guard);
        throw;
    }
}

std::shared_ptr<const FileSource> filesAfter(const SharedEdit& edit) {
    return std::make_shared<const ChangedFiles>(edit.files);
}

}  // namespace slipway
