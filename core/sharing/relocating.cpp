#include "core/sharing/relocating.h"

#include <map>

#include "core/base/read_file.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/document/own_properties.h"
#include "core/json/write.h"
#include "core/sharing/project_designs.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

namespace fs = std::filesystem;

/// Where a file is now. Empty for one that has not moved.
using NewPlace = std::function<fs::path(const fs::path&)>;
using Moves = std::map<fs::path, fs::path>;

/// Rewrites the paths that are written in one folder.
struct Relinker {
    std::string operator()(const std::string& path) const {
        const fs::path place = newPlace(tidied(linkedFile(folder, path)));
        return place.empty() ? path : linkTo(place, folder);
    }

    /// Returns whether any of a definition's paths has changed.
    bool relink(Origin& keys, Artwork& art, const DeclaredProperties& properties) const {
        bool hasChanged = relink(art);
        for (const DeclaredProperty* property : properties) {
            if (property->type == DeclaredProperty::Type::File)
                hasChanged |= changeTexts(keys, *property, *this);
        }
        return hasChanged;
    }

    bool relink(Artwork& art) const {
        const std::string path = art.isFile() ? (*this)(art.name) : art.name;
        return std::exchange(art.name, path) != path;
    }

    const NewPlace& newPlace;
    fs::path folder;
};

DeclaredProperties propertiesOfSection(const Document& design, const CatalogSection& section) {
    return &section == &design.typeSection() ? itemProperties(design) : DeclaredProperties();
}

Snapshot relinked(const Snapshot& original, const NewPlace& newPlace) {
    const std::shared_ptr<Document> copy = original->clone();
    Document& design = *copy;
    const Relinker relinker{newPlace, design.folder};
    for (CatalogLink& link : design.catalogs) link.path = relinker(link.path);
    relinker.relink(design.art);
    changeValues(design, DeclaredProperty::Type::File, relinker);
    for (const CatalogSection* section : design.kind().sections()) {
        for (const std::string& name : section->ownNames(design)) {
            for (const auto& [property, path] : section->filesOf(design, name)) {
                if (const std::string now = relinker(path); now != path)
                    section->editValue(design, name, property, [&](Value& value) { value = {now}; });
            }
            Origin keys = section->find(design, name)->origin;
            Artwork art = section->find(design, name)->art;
            if (!relinker.relink(keys, art, propertiesOfSection(design, *section))) continue;
            section->editKeys(design, name, [&](Origin& ownKeys, Artwork& ownArt) {
                ownKeys = keys;
                ownArt = art;
            });
        }
    }
    loadCatalogs(design);
    return copy;
}

/// `user` is a design that has the catalog.
std::string relinkedCatalog(const CatalogFile& file, const Document& user, const NewPlace& newPlace) {
    const Relinker relinker{newPlace, file.path.parent_path()};
    json::Draft root = json::Draft::object(file.link.root);
    for (const CatalogSection* section : user.kind().sections()) {
        json::Draft definitions = json::Draft::object();
        for (const json::Node& node : file.link.root.find(section->key).members()) {
            Origin keys(node);
            Artwork art{node.find("art").is(json::Type::String) ? node.find("art").text() : ""};
            json::Draft definition = json::Draft::object();
            Value::List values;
            for (const Property& property : section->properties())
                values.push_back(readValue(property, node));
            for (const auto& [property, path] : section->filesAmong(values)) {
                if (const std::string now = relinker(path); now != path)
                    definition.set(section->properties()[property].key, now);
            }
            if (!relinker.relink(keys, art, propertiesOfSection(user, *section)) && definition.isEmpty())
                continue;
            if (art.isFile()) definition.set("art", art.name);
            keys.draftChanges(definition);
            definitions.set(node.key(), std::move(definition));
        }
        root.setUnlessEmpty(section->key, std::move(definitions));
    }
    return json::write(root);
}

/// It notes in `moves` each file that it finds a new place for.
NewPlace movedLike(const fs::path& lost, const fs::path& found, Moves& moves) {
    // What both paths end in has moved along, so what is left of them is the folder that has.
    fs::path from = lost;
    fs::path to = found;
    for (; from.has_filename() && from.filename() == to.filename(); from = from.parent_path())
        to = to.parent_path();
    return [=, &moves](const fs::path& file) {
        const fs::path place = file == lost ? found : to / file.lexically_relative(from);
        if (file != lost && (!isUnder(file, from) || isThere(file) || !isThere(place))) return fs::path();
        return moves[file] = place;
    };
}

/// A catalog that has moved without its pictures still names them from where it was.
void keepPicturesOfCatalog(SharedEdit& edit, const Document& user, const fs::path& lost,
                           const fs::path& found) {
    const NewPlace whereItWas = [&](const fs::path& file) {
        const fs::path old = tidied(lost.parent_path() / file.lexically_relative(found.parent_path()));
        return !isThere(file) && isThere(old) ? old : fs::path();
    };
    std::vector<CatalogLink> links{{found.string()}};
    if (hasJsonEnding(found)) readLinks(links, user.home(), user.kind());
    if (links.front().isSound() && std::ranges::count(edit.files, found, &FileChange::path) == 0)
        edit.write(found, links.front().root.source().text,
                   relinkedCatalog({found, links.front()}, user, whereItWas));
}

/// Without a project, the files of other designs stay as they are, and so do those that are open.
SharedEdit::ForDesigns following(const Moves& moves, const fs::path& projectFile) {
    const NewPlace newPlace = [moves](const fs::path& file) {
        return moves.contains(file) ? moves.at(file) : fs::path();
    };
    return {[projectFile](const Document& design) {
                return !projectFile.empty() && design.project->file == projectFile;
            },
            [newPlace](const Snapshot& design) { return relinked(design, newPlace); }};
}

}  // namespace

SharedEdit relocating(const Document& design, const fs::path& lost, const fs::path& found, Projects& projects,
                      const Job& job) {
    SharedEdit edit{.name = "Locate " + lost.filename().string()};
    Moves moves;
    const NewPlace newPlace = movedLike(lost, folderOf(found) / found.filename(), moves);

    std::set<fs::path> seen;
    const auto relinkCatalogsOf = [&](const Document& user) {
        for (const CatalogFile& file : catalogFilesOf(user)) {
            if (file.link.isSound() && seen.insert(file.path).second)
                edit.write(file.path, file.link.root.source().text, relinkedCatalog(file, user, newPlace));
        }
    };
    relinkCatalogsOf(design);
    relinked(design.clone(), newPlace);  // For the moves that it finds.

    if (const Project& project = *design.project; project.hasFile()) {
        project.requireReadable();
        ProjectSettings settings = project.settings;
        for (auto& [kind, paths] : settings.catalogs)
            std::ranges::transform(paths, paths.begin(), Relinker{newPlace, project.folder()});
        edit.write(project.file, project.settings.origin.source().text, settings.text());
        for (const Kind* kind : projects.kinds())
            relinkCatalogsOf(*blankOf(*kind, {project.folder(), design.project}));

        edit.reach = project.folder();
        edit.forward = {following({}, project.file).concerns,
                        [&](const Snapshot& other) { return relinked(other, newPlace); }};
        addDesigns(edit, projects, job,
                   [&](const fs::path&, const Snapshot& other) { relinkCatalogsOf(*other); });
    }
    keepPicturesOfCatalog(edit, design, lost, folderOf(found) / found.filename());

    Moves back;
    for (const auto& [from, to] : moves) back[to] = from;
    edit.forward = following(moves, design.project->file);
    edit.backward = following(back, design.project->file);
    return edit;
}

}  // namespace slipway
