#pragma once

#include "core/document/catalog_section.h"
#include "core/document/kind.h"
#include "core/document/own_properties.h"
#include "core/project/paths.h"

namespace slipway {

/// The section whose definitions a `Model` keeps in one of its catalogs.
template <class Model, class Definition>
class SectionOf final : public CatalogSection {
public:
    struct Uses {
        std::function<std::set<std::string>(const Model&)> names;
        std::function<void(Model&, const std::string& from, const std::string& to)> replace;
        /// A new one of about `size` tiles, with no name yet.
        Definition (*fresh)(const Artwork& art, Vec2 size);
        /// Spells out what only the definition's name says so far. May be null.
        void (*makeExplicit)(const Model&, Definition&) = nullptr;
        /// For definitions that only say how they differ from a built-in one. May be null.
        Definition (*resolve)(const Catalog<Definition>&, const std::string& name) = nullptr;
    };

    SectionOf(std::string singular, std::string keyInFile, Catalog<Definition> Model::*catalog,
              const PropertyTable<Definition>& definitionTable, Uses uses)
        : CatalogSection(std::move(singular), std::move(keyInFile)),
          table(definitionTable),
          properties_(table.properties()),
          catalog_(catalog),
          uses_(std::move(uses)) {}

    const Catalog<Definition>& in(const Document& design) const {
        return dynamic_cast<const Model&>(design).*catalog_;
    }
    Catalog<Definition>& in(Document& design) const { return dynamic_cast<Model&>(design).*catalog_; }

    /// The design's own, from and to the object that has them under `key`.
    void readOwn(Model& design, const json::Node& object) const {
        in(design).setOwn(readDefinitions(object.find(key), table));
    }
    json::Draft draftOwn(const Model& design) const { return draftDefinitions(in(design).own(), table); }

    /// What a change to the definition of a name starts from.
    Definition written(const Document& design, const std::string& name) const {
        const Definition* known = in(design).find(name);
        const bool onlyInherits = !known || (uses_.resolve && in(design).keeperOf(*known) == Keeper::BuiltIn);
        return onlyInherits ? Definition{.name = name} : *known;
    }

    /// Leaves the changed definition among the design's own.
    void edit(Document& design, const std::string& name,
              const std::function<void(Definition&)>& change) const {
        Definition definition = written(design, name);
        if (const Definition* known = in(design).find(name);
            !known || in(design).keeperOf(*known) == Keeper::BuiltIn)
            definition.art.folder = design.folder;
        change(definition);
        in(design).define(movedTo(design, std::move(definition), design.folder));
    }

    const std::vector<Property>& properties() const override { return properties_; }
    void require(const json::Node& catalog) const override { readDefinitions(catalog.find(key), table); }

    void link(Document& design) const override {
        in(design).setShared(readLinked(design.catalogs, design.folder, key, table),
                             baseOf(*design.project, design.kind().id, key, table));
    }

    void absorbShared(Document& design) const override {
        if (design.catalogs.empty() && !design.project->hasFile()) return;
        const std::set<std::string> used = namesInUse(design);
        std::vector<Definition> own = in(design).own();
        for (const Definition* definition : in(design).all()) {
            const Keeper keeper = in(design).keeperOf(*definition);
            if (keeper == Keeper::LinkedCatalog ||
                (keeper == Keeper::Project && used.contains(definition->name)))
                own.push_back(movedTo(design, *definition, design.folder));
        }
        in(design).setOwn(std::move(own));
    }

    void placeOwn(Document& design) const override {
        std::vector<Definition> own = in(design).own();
        for (Definition& definition : own) definition.art.folder = design.folder;
        in(design).setOwn(std::move(own));
    }

    void followDesign(Document& design) const override {
        std::vector<Definition> own = in(design).own();
        if (own.empty()) return;
        for (Definition& definition : own) definition = movedTo(design, std::move(definition), design.folder);
        in(design).setOwn(std::move(own));
    }

    std::vector<std::string> names(const Document& design) const override { return in(design).names(); }

    std::vector<std::string> ownNames(const Document& design) const override {
        std::vector<std::string> own;
        for (const Definition& definition : in(design).own()) own.push_back(definition.name);
        return own;
    }

    std::set<std::string> namesInUse(const Document& design) const override {
        return uses_.names(dynamic_cast<const Model&>(design));
    }

    std::vector<std::string> overriddenNames(const Document& design) const override {
        return in(design).overriddenNames();
    }

    std::optional<DefinitionFacts> find(const Document& design, std::string_view name) const override {
        const Catalog<Definition>& catalog = in(design);
        const Definition* known = catalog.find(name);
        if (!known) return std::nullopt;
        return DefinitionFacts{catalog.keeperOf(*known), known->origin, known->art};
    }

    Value::List valuesOf(const Document& design, const std::string& name, Reading reading) const override {
        return table.valuesOf(read(design, name, reading)).list();
    }

    std::optional<json::Draft> draft(const Document& design, const std::string& name,
                                     const std::filesystem::path& folder,
                                     Reading reading = Reading::Written) const override {
        if (!in(design).find(name)) return std::nullopt;
        return table.draft(movedTo(design, read(design, name, reading), folder));
    }

    void editValue(Document& design, const std::string& name, std::size_t property,
                   const std::function<void(Value&)>& change) const override {
        edit(design, name, [&](Definition& definition) {
            Value value = table.rows()[property].get(definition);
            change(value);
            table.rows()[property].set(definition, value);
        });
    }

    void editKeys(Document& design, const std::string& name,
                  const std::function<void(Origin&, Artwork&)>& change) const override {
        edit(design, name, [&](Definition& definition) { change(definition.origin, definition.art); });
    }

    void copy(const Document& from, Document& to, const std::string& name) const override {
        if (in(from).find(name)) in(to).define(movedTo(from, written(from, name), to.folder));
    }

    void duplicate(Document& design, const std::string& name, const std::string& newName) const override {
        edit(design, name, [&](Definition& definition) { giveName(design, definition, newName); });
    }

    void defineBlank(Document& design, const std::string& name) const override {
        in(design).define(movedTo(design, {.name = name}, design.folder));
    }

    void defineNew(Document& design, const std::string& name, const Artwork& art, Vec2 size) const override {
        Definition definition = uses_.fresh(art, size);
        definition.name = name;
        definition.art = art;
        in(design).define(movedTo(design, std::move(definition), design.folder));
    }

    void rename(Document& design, const std::string& from, const std::string& to) const override {
        if (isOwn(design, from)) {
            std::vector<Definition> own = in(design).own();
            giveName(design, findExpected(own, from, &Definition::name), to);
            in(design).setOwn(std::move(own));
        }
        uses_.replace(dynamic_cast<Model&>(design), from, to);
    }

    void undefine(Document& design, std::string_view name) const override { in(design).undefine(name); }

    const PropertyTable<Definition>& table;

private:
    Definition read(const Document& design, const std::string& name, Reading reading) const {
        return reading == Reading::Resolved && uses_.resolve ? uses_.resolve(in(design), name)
                                                             : written(design, name);
    }

    /// It means the same under it.
    void giveName(const Document& design, Definition& definition, const std::string& name) const {
        if (uses_.makeExplicit && name != definition.name)
            uses_.makeExplicit(dynamic_cast<const Model&>(design), definition);
        definition.name = name;
    }

    /// With its paths as a file in `folder` must have them.
    Definition movedTo(const Document& design, Definition definition,
                       const std::filesystem::path& folder) const {
        if (this == &design.typeSection())
            moveFileValues(definition.origin, itemProperties(design), definition.art.folder, folder);
        for (const auto& [property, path] : filesAmong(table.valuesOf(definition).list()))
            table.rows()[property].set(definition, {movedPath(path, definition.art.folder, folder)});
        definition.art.moveTo(folder);
        return definition;
    }

    std::vector<Property> properties_;
    Catalog<Definition> Model::*catalog_;
    Uses uses_;
};

}  // namespace slipway
