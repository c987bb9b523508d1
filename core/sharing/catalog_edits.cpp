#include "core/sharing/catalog_edits.h"

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/json/write.h"
#include "core/project/picture_file.h"

namespace slipway {
namespace {

/// Tiles. A picture that would make a larger type is taken to be drawn at a finer scale.
constexpr double longestNewSide = 8;

std::optional<std::string> textOf(const json::Node& root) {
    return root ? std::optional(root.source().text) : std::nullopt;
}

/// As the design has read it, so that nothing is written over a change that it has not seen.
json::Node rootOf(const std::filesystem::path& file, const Document& design) {
    for (const CatalogFile& known : catalogFilesOf(design)) {
        if (known.path != file) continue;
        if (known.link.problem)
            throw std::runtime_error(
                fmt::format("The catalog {} is not used. {}", quote(known.link.path), *known.link.problem));
        return known.link.root;
    }
    return {};
}

}  // namespace

std::filesystem::path catalogFor(const Document& design, const CatalogSection& section,
                                 const std::string& name) {
    const std::optional<DefinitionFacts> known = section.find(design, name);
    if (std::filesystem::path file = known ? fileOf(*known, design) : ""; !file.empty()) return file;
    const std::vector<CatalogFile> files = catalogFilesOf(design);
    if (const auto first = std::ranges::find(files, true, &CatalogFile::isOfProject); first != files.end())
        return first->path;
    if (!design.project->hasFile()) return files.empty() ? "" : files.front().path;
    const auto pathOf = [&](const std::string& stem) {
        return design.project->folder() / "catalogs" / (stem + ".json");
    };
    return pathOf(freeName(fmt::format("{}s", design.kind().id),
                           [&](const std::string& stem) { return isThere(pathOf(stem)); }));
}

std::string catalogTextWith(const json::Node& catalog, const std::filesystem::path& file,
                            const Document& design, const CatalogSection& section,
                            const std::vector<std::string>& names) {
    json::Draft definitions = json::Draft::object().onLines();
    for (const std::string& name : names)
        definitions.set(name, section.draft(design, name, file.parent_path()).value());
    return json::write(json::Draft::object(catalog).set(section.key, std::move(definitions)));
}

SharedEdit sharing(const Document& design, const CatalogSection& section,
                   const std::vector<std::string>& names, const std::filesystem::path& file) {
    const Project& project = *design.project;
    project.requireReadable();
    const bool isNew = !section.find(
        *edited(design, [&](Document& copy) { section.undefine(copy, names.front()); }), names.front());
    SharedEdit edit{
        .name = fmt::format(
            "{} {}", isNew ? "Add" : "Change",
            names.size() == 1 ? names.front() : countOf(names.size(), section.noun, section.plural())),
        .section = &section,
        .definitions = names};
    const json::Node catalog = rootOf(file, design);
    edit.write(file, textOf(catalog), catalogTextWith(catalog, file, design, section, names));
    if (!catalog && project.hasFile()) {
        ProjectSettings settings = project.settings;
        settings.catalogs[std::string(design.kind().id)].push_back(linkTo(file, project.folder()));
        edit.write(project.file, textOf(project.settings.origin), settings.text());
    }
    return edit;
}

DefinitionFacts definitionToChange(const Document& design, const CatalogSection& section,
                                   const std::string& name) {
    const std::optional<DefinitionFacts> definition = section.find(design, name);
    if (!definition)
        throw std::runtime_error(
            fmt::format("There is no {} called {} any more.", section.noun, quote(name)));
    return *definition;
}

SharedEdit removing(const Document& design, const CatalogSection& section, const std::string& name) {
    const std::filesystem::path file = fileOf(definitionToChange(design, section, name), design);
    if (file.empty())
        throw std::runtime_error(
            "A built-in definition cannot be removed. The project's settings can leave all of them out.");
    SharedEdit edit{.name = "Remove " + name, .section = &section, .definitions = {name}};
    const json::Node catalog = rootOf(file, design);
    edit.write(
        file, textOf(catalog),
        json::write(json::Draft::object(catalog).set(section.key, json::Draft::object().remove(name))));
    return edit;
}

std::filesystem::path placeInProject(const std::filesystem::path& picture, const Project& project,
                                     SharedEdit& copies) {
    if (!project.hasFile() || isUnder(picture, project.folder())) return picture;
    const std::string bytes = readFile(picture);
    const auto pathOf = [&](const std::string& stem) {
        return project.folder() / "art" / (stem + picture.extension().string());
    };
    const auto isTaken = [&](const std::string& stem) {
        return std::ranges::count(copies.files, pathOf(stem), &FileChange::path) > 0 ||
               (isThere(pathOf(stem)) && readFile(pathOf(stem)) != bytes);
    };
    std::filesystem::path copy = pathOf(freeName(picture.stem().string(), isTaken, "_"));
    if (!isThere(copy)) copies.write(copy, std::nullopt, bytes);
    return copy;
}

NewTypes typesFromPictures(const Document& design, const CatalogSection& section,
                           const std::vector<std::filesystem::path>& pictures) {
    NewTypes made;
    const std::shared_ptr<Document> copy = design.clone();
    for (const std::filesystem::path& named : pictures) {
        const std::filesystem::path picture = folderOf(named) / named.filename();
        try {
            Vec2 size =
                readPictureFile(*design.project, picture).size / design.project->settings.pixelsPerTile;
            size = size * std::min(1.0, longestNewSide / std::max(size.x, size.y));
            const std::filesystem::path file = placeInProject(picture, *design.project, made.copies);
            const Artwork art{.name = file.filename().string(), .folder = file.parent_path()};
            made.names.push_back(
                freeDefinitionName(*copy, section, toUtf8(toCodePoints(picture.stem().string()))));
            section.defineNew(*copy, made.names.back(), art, size);
        } catch (const Refusal& refusal) {
            made.skipped.push_back(fmt::format("{}: {}", picture.filename().string(), refusal.what()));
        }
    }
    made.design = copy;
    return made;
}

std::string freeDefinitionName(const Document& design, const CatalogSection& section,
                               const std::string& wanted) {
    return freeName(wanted, [&](const std::string& name) { return section.find(design, name).has_value(); });
}

}  // namespace slipway
