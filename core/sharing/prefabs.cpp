#include "core/sharing/prefabs.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/base/text.h"
#include "core/check/folder_search.h"
#include "core/compare/clashes.h"
#include "core/document/catalog_links.h"
#include "core/document/catalog_section.h"
#include "core/document/grouping.h"
#include "core/document/kind.h"
#include "core/document/load.h"
#include "core/document/markup_format.h"
#include "core/json/parse.h"
#include "core/project/paths.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

std::string revisionOf(std::string text) {
    std::erase(text, '\r');  // Git may have changed its line ends.
    return checksumOf(text);
}

std::filesystem::path fileOfCopy(const Group& group, const Document& design) {
    return tidied(linkedFile(design.folder, group.prefab));
}

/// The prefab keeps no definition that it does not use, or that the project has.
void dropSharedDefinitions(Document& prefab, const Document& design) {
    for (const CatalogSection* section : design.kind().sections()) {
        const std::set<std::string> used = section->namesInUse(prefab);
        for (const std::string& name : section->ownNames(prefab)) {
            if (!used.contains(name) || section->find(design, name)->keeper == Keeper::Project)
                section->undefine(prefab, name);
        }
    }
}

}  // namespace

Snapshot Prefab::pieceFor(const Document& destination) const {
    const Affine frame = Affine::moving(*design->markup.anchor);
    const Handling& handling = design->kind().handling();
    const Snapshot whole = handling.extract(*design, handling.everything(*design), frame);
    return edited(*whole, [&](Document& piece) {
        moveToFolder(piece, destination.folder);
        resolveClashes(piece, destination, OnClash::UseDestinations);
        const Group group{.name = design->title().empty() ? "Prefab" : design->title(),
                          .members = handling.everything(piece),
                          .prefab = linkTo(file, destination.folder),
                          .revision = revisionOf(design->origin.source().text),
                          .frame = Affine::moving(*piece.markup.anchor)};
        piece.markup = {.groups = {group}};
    });
}

std::filesystem::path prefabFolderOf(const Document& design) {
    if (design.project->hasFile()) return design.project->folder() / "prefabs";
    return design.folder.empty() || design.markup.anchor ? design.folder : design.folder / "prefabs";
}

std::filesystem::path prefabFileFor(const Document& design, const std::string& name) {
    std::string stem = name;
    // What some file system or other would not take.
    std::ranges::replace_if(
        stem,
        [](unsigned char c) {
            return c < ' ' ||
                   std::string_view(R"(/\:*?"<>|. )").find(static_cast<char>(c)) != std::string_view::npos;
        },
        '-');
    return prefabFolderOf(design) / fmt::format("{}.{}.prefab.json", stem, design.kind().id);
}

std::vector<Prefab> prefabsFor(const Document& design, std::vector<std::string>& problems) {
    std::vector<Prefab> prefabs;
    const std::filesystem::path folder = prefabFolderOf(design);
    if (folder.empty() || !isThere(folder)) return prefabs;
    for (const std::filesystem::path& file : jsonFilesUnder(folder)) {
        try {
            const json::Node root = json::parse(design.project->read(file));
            if (isPrefab(root) && design.kind().recognizes(root))
                prefabs.push_back(
                    {tidied(file), readAs(design.kind(), root, {file.parent_path(), design.project})});
        } catch (const Refusal& refusal) {
            problems.push_back(fmt::format("The prefab {} cannot be read. {}", file.filename().string(),
                                           refusal.withPosition()));
        }
    }
    return prefabs;
}

std::string makePrefab(Document& design, const Members& things, const std::string& name,
                       const std::filesystem::path& file) {
    const Handling& handling = design.kind().handling();
    Affine frame = Affine::moving(rounded(handling.boundsOf(design, things).min, 0));
    std::string groupName = name;
    for (const Group& group : design.markup.groups) {
        const bool isFlat = cross(group.frame.xAxis, group.frame.yAxis) == 0;
        if (group.prefab.empty() || fileOfCopy(group, design) != file || !group.members.meets(things) ||
            isFlat)
            continue;
        frame = group.frame;
        groupName = group.name;
    }
    const Snapshot prefab = edited(*handling.extract(design, things, frame), [&](Document& piece) {
        piece.setTitle(name);
        piece.markup.groups.clear();
        piece.requirements.clear();
        piece.source.reset();
        dropSharedDefinitions(piece, design);
    });
    std::string text = textFor(*prefab, file);

    Group& copy = addGroup(design, groupName, things);
    copy.prefab = linkTo(file, design.folder);
    copy.revision = revisionOf(text);
    copy.frame = frame;
    return text;
}

const Prefab* prefabOf(const Group& group, const Document& design, const std::vector<Prefab>& prefabs) {
    const auto found = std::ranges::find(prefabs, fileOfCopy(group, design), &Prefab::file);
    return found == prefabs.end() ? nullptr : &*found;
}

bool isOutOfDate(const Group& copy, const Document& design, const std::vector<Prefab>& prefabs) {
    const Prefab* prefab = prefabOf(copy, design, prefabs);
    return prefab && copy.revision != revisionOf(prefab->design->origin.source().text) &&
           !presentOf(design, copy.members).isEmpty();
}

std::size_t updateCopies(Document& design, const std::vector<Prefab>& prefabs, const Members& reset) {
    const auto isDue = [&](const Group& group) {
        return isOutOfDate(group, design, prefabs) ||
               (prefabOf(group, design, prefabs) && group.members.meets(reset));
    };
    // A new copy comes last, and the grid may grow under the others, so each is looked up anew.
    std::vector<Group>& groups = design.markup.groups;
    const auto due = static_cast<std::size_t>(std::ranges::count_if(groups, isDue));
    std::size_t updated = 0;
    for (; updated < due; ++updated) {
        const auto next = std::ranges::find_if(groups, isDue);
        if (next == groups.end()) break;
        const Group old = *next;
        groups.erase(next);
        const Markup before = design.markup;
        const Snapshot piece = edited(*prefabOf(old, design, prefabs)->pieceFor(design), [&](Document& copy) {
            copy.markup.groups.front().name = old.name;
            copy.markup.groups.front().origin = old.origin;
        });
        design.kind().handling().replace(design, old.members, *piece, old.frame);
        if (groups.empty()) continue;
        if (before.locked.meets(old.members)) design.markup.locked.add(groups.back().members);
        if (before.hidden.meets(old.members)) design.markup.hidden.add(groups.back().members);
    }
    return updated;
}

}  // namespace slipway
