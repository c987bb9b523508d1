#include "core/sharing/renaming.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/sharing/catalog_edits.h"
#include "core/sharing/project_designs.h"

namespace slipway {
namespace {

SharedEdit::ForDesigns renamingIn(const Kind& kind, const CatalogSection& section,
                                  const std::filesystem::path& catalog, const std::string& from,
                                  const std::string& to) {
    const auto concerns = [&kind, &section, catalog, from](const Document& design) {
        if (&design.kind() != &kind) return false;
        const Snapshot bare = edited(design, [&](Document& copy) { section.undefine(copy, from); });
        const std::optional<DefinitionFacts> shared = section.find(*bare, from);
        return shared && fileOf(*shared, *bare) == catalog;
    };
    const auto rename = [&section, catalog, from, to](const Snapshot& design) {
        const std::optional<DefinitionFacts> namesake = section.find(*design, to);
        if (namesake && namesake->keeper < Keeper::Project && fileOf(*namesake, *design) != catalog)
            throw std::runtime_error(fmt::format("It has another {} called {}.", section.noun, quote(to)));
        return edited(*design, [&](Document& copy) { section.rename(copy, from, to); });
    };
    return {concerns, rename};
}

/// The text of `root`. The members of `objects` that are renamed keep their places and their comments.
std::string withKeysRenamed(const json::Node& root, const std::vector<json::Node>& objects,
                            const Renaming& names) {
    std::map<std::uint32_t, json::Node, std::greater<>> members;
    for (const json::Node& object : objects) {
        for (std::size_t i = 0; object.is(json::Type::Object) && i < object.childCount(); ++i) {
            const auto name = names.find(std::string(object.child(i).key()));
            if (name == names.end()) continue;
            if (object.find(name->second) && !names.contains(name->second))
                throw std::runtime_error(fmt::format("Line {} has both {} and {}.", object.position().line,
                                                     quote(name->first), quote(name->second)));
            members.emplace(object.child(i).keySpan().begin, object.child(i));
        }
    }
    std::string text = root.source().text;
    for (const auto& [offset, member] : members)
        text.replace(offset, member.keySpan().size(),
                     json::stringLiteral(names.at(std::string(member.key()))));
    return text;
}

/// The new names of some properties, by what has them.
struct PropertyRenames {
    std::string inCatalog(const json::Node& root, const Document& user) const {
        return withKeysRenamed(root, root.find(user.typeSection().key).members(), on(user.kind().itemHolder));
    }

    Snapshot operator()(const Snapshot& design) const {
        json::Node root = design->root();
        root = json::parse(withKeysRenamed(root, {root}, on(DeclaredProperty::Holder::Design)));
        std::vector<json::Node> records = root.find(design->kind().itemsKey).items();
        const std::string& typesKey = design->typeSection().key;
        if (const json::Node types = root.nearest(design->pathOf(typesKey.c_str())); types.key() == typesKey)
            std::ranges::copy(types.members(), std::back_inserter(records));
        return readAs(design->kind(),
                      json::parse(withKeysRenamed(root, records, on(design->kind().itemHolder))),
                      design->home());
    }

    const Renaming& on(DeclaredProperty::Holder holder) const {
        return byHolder.at(static_cast<std::size_t>(holder));
    }

    std::array<Renaming, DeclaredProperty::holderNames.size()> byHolder;
};

}  // namespace

SharedEdit renamingEverywhere(const Document& design, const CatalogSection& section, const std::string& from,
                              const std::string& to, Projects& projects, const Job& job) {
    const DefinitionFacts definition = definitionToChange(design, section, from);
    const std::filesystem::path catalog = fileOf(definition, design);
    if (catalog.empty())
        throw std::runtime_error("A built-in definition keeps its name. Duplicate it instead.");
    if (to.empty()) throw std::runtime_error("It needs a name.");
    if (section.find(design, to))
        throw std::runtime_error(fmt::format("Another {} is called {}.", section.noun, quote(to)));

    SharedEdit edit{.name = fmt::format("Rename {} to {}", from, to),
                    .forward = renamingIn(design.kind(), section, catalog, from, to),
                    .backward = renamingIn(design.kind(), section, catalog, to, from),
                    .reach = reachOf(design, catalog),
                    .section = &section,
                    .definitions = {from, to}};
    const Snapshot renamed = edited(design, [&](Document& copy) { section.duplicate(copy, from, to); });
    edit.write(catalog, definition.origin.source().text,
               catalogTextWith(json::parse(withKeysRenamed(definition.origin.root(),
                                                           {definition.origin.parent()}, {{from, to}})),
                               catalog, *renamed, section, {to}));

    addDesigns(edit, projects, job);
    return edit;
}

SharedEdit changingSettings(const Project& project, ProjectSettings settings, Projects& projects,
                            const Job& job) {
    Renaming names;
    PropertyRenames forward;
    PropertyRenames backward;
    for (const DeclaredProperty& property : settings.properties) {
        const std::string old(property.origin ? property.origin.key() : property.name);
        if (old == property.name) continue;
        names[old] = property.name;
        for (const DeclaredProperty::Holder holder :
             findExpected(project.settings.properties, old, &DeclaredProperty::name).holders) {
            forward.byHolder.at(static_cast<std::size_t>(holder))[old] = property.name;
            backward.byHolder.at(static_cast<std::size_t>(holder))[property.name] = old;
        }
    }

    SharedEdit edit{.name = "Change the project's settings"};
    const json::Node& before = project.settings.origin;
    if (!names.empty()) {
        const auto isOfProject = [file = project.file](const Document& design) {
            return design.project->file == file;
        };
        edit.forward = {isOfProject, forward};
        edit.backward = {isOfProject, backward};
        edit.reach = project.folder();
        settings.origin = json::parse(withKeysRenamed(before, {before.get("properties")}, names));
    }
    std::string text = settings.text();
    readProjectSettings(json::parse(text), projects.kinds());
    edit.write(project.file, before ? std::optional(before.source().text) : std::nullopt, std::move(text));
    if (names.empty()) return edit;

    std::set<std::filesystem::path> seen;
    const auto renameInCatalogs = [&](const std::filesystem::path&, const Snapshot& user) {
        for (const CatalogFile& file : catalogFilesOf(*user)) {
            if (edit.forward.concerns(*user) && file.link.isSound() && seen.insert(file.path).second)
                edit.write(file.path, file.link.root.source().text, forward.inCatalog(file.link.root, *user));
        }
    };
    for (const Kind* kind : projects.kinds())
        renameInCatalogs({}, blankOf(*kind, projects.homeIn(edit.reach)));
    addDesigns(edit, projects, job, renameInCatalogs);
    return edit;
}

}  // namespace slipway
