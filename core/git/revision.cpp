#include "core/git/revision.h"

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/git/git.h"
#include "core/project/paths.h"
#include "core/system/paths.h"

namespace slipway {

namespace {

/// Of output with -z, which ends each with a zero byte.
std::vector<std::string> fieldsOf(const std::string& output) {
    std::vector<std::string> fields;
    boost::split(fields, output, [](char byte) { return byte == '\0'; });
    fields.pop_back();
    return fields;
}

std::string commitNamed(const std::filesystem::path& top, const std::string& name) {
    try {
        const std::string object =
            boost::trim_copy(runGit(top, {"rev-parse", "--verify", "--end-of-options", name}));
        return boost::trim_copy(runGit(top, {"rev-parse", "--verify", object + "^{commit}"}));
    } catch (const GitFailure&) {
        const bool isShallow = runGit(top, {"rev-parse", "--is-shallow-repository"}).starts_with("true");
        throw std::runtime_error(
            fmt::format("There is no revision {} in the git repository at {}.{}", quote(name), top.string(),
                        isShallow ? " It is a shallow clone, so fetch more of its history." : ""));
    }
}

}  // namespace

Revision::Revision(const std::filesystem::path& folder, const std::string& name)
    : top_(workingTreeOf(folder)) {
    addTree(top_, commitNamed(top_, name));
}

void Revision::addTree(const std::filesystem::path& repository, const std::string& commit) {
    for (const std::string& entry : fieldsOf(runGit(repository, {"ls-tree", "-r", "-z", commit}))) {
        // "mode type id", a tab, and the path.
        const std::size_t tab = entry.find('\t');
        const std::size_t idStart = entry.rfind(' ', tab) + 1;
        const std::string id = entry.substr(idStart, tab - idStart);
        const std::filesystem::path path = repository / entry.substr(tab + 1);
        if (!entry.starts_with("160000")) {
            blobs_[path] = {repository, id, entry.starts_with("120000")};
        } else if (isThere(path / ".git")) {
            addTree(path, commitNamed(path, id));
        }
    }
    addChanges(repository, commit);
}

void Revision::addChanges(const std::filesystem::path& repository, const std::string& commit) {
    const std::vector<std::string> fields =
        fieldsOf(runGit(repository, {"diff", "--name-status", "-z", "--find-renames", "--no-ext-diff",
                                     "--no-textconv", "--ignore-submodules", commit, "--"}));
    for (std::size_t i = 0; i + 1 < fields.size();) {
        const bool isRenamed = fields[i].starts_with('R');
        changed_.insert(repository / fields[i + 1]);
        if (isRenamed) formerPaths_[repository / fields.at(i + 2)] = repository / fields[i + 1];
        i += isRenamed ? 3 : 2;
    }
}

std::string Revision::Blob::content() const {
    return runGit(repository, {"cat-file", "blob", id});
}

std::filesystem::path Revision::resolved(const std::filesystem::path& path, int linksLeft) const {
    std::filesystem::path place = shareOf(path);
    for (const std::filesystem::path& part : place.empty() ? path : wayTo(path, place)) {
        if (part == "." || part.empty()) continue;
        place = part == ".." ? place.parent_path() : place / part;
        if (const auto blob = blobs_.find(place);
            blob != blobs_.end() && blob->second.isLink && linksLeft > 0)
            place = resolved(place.parent_path() / blob->second.content(), --linksLeft / 2);
    }
    return place;
}

std::optional<std::filesystem::path> Revision::locate(const std::filesystem::path& path) const {
    const std::filesystem::path place = resolved(path);
    if (!isUnder(place, top_)) return disk()->locate(place);
    return blobs_.contains(place) ? std::optional(place) : std::nullopt;
}

std::string Revision::read(const std::filesystem::path& path) const {
    const std::filesystem::path place = resolved(path);
    if (!isUnder(place, top_)) return disk()->read(place);
    const auto blob = blobs_.find(place);
    if (blob == blobs_.end())
        throw Refusal(Refusal::Cause::Unreadable, "There is no such file at that revision.");
    try {
        std::string bytes = blob->second.content();
        requireFileSize(bytes.size());
        return bytes;
    } catch (const GitFailure& failure) {
        throw Refusal(Refusal::Cause::Unreadable, asSentence(fmt::format("Git says: {}", failure.what())));
    }
}

bool Revision::differsAt(const std::filesystem::path& path) const {
    const std::optional<std::filesystem::path> then = locate(path);
    // Git does not know what a file outside the tree was.
    return then != disk()->locate(path) || (then && (changed_.contains(*then) || !isUnder(*then, top_)));
}

std::filesystem::path Revision::formerPathOf(const std::filesystem::path& path) const {
    const auto former = formerPaths_.find(path);
    return former == formerPaths_.end() ? path : former->second;
}

}  // namespace slipway
