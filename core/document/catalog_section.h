#pragma once

#include <set>

#include "core/base/text.h"
#include "core/document/document.h"
#include "core/project/catalog.h"

namespace slipway {

/// One sort of definition that a kind keeps in catalogs: module types, materials or classes. Through it,
/// shared code links, copies and renames definitions without knowing what they are.
class CatalogSection {
public:
    CatalogSection(std::string singular, std::string keyInFile)
        : noun(std::move(singular)), key(std::move(keyInFile)) {}
    virtual ~CatalogSection() = default;

    /// Throws Refusal unless all the definitions in a catalog file can be read.
    virtual void require(const json::Node& catalog) const = 0;
    /// Gives a design the definitions of those catalog files, in place of the ones that it had from files.
    virtual void link(Document& design, const std::vector<json::Node>& catalogs) const = 0;
    /// Makes the design's own whatever it has from files.
    virtual void absorbLinked(Document& design) const = 0;

    virtual std::vector<std::string> names(const Document& design) const = 0;
    virtual std::set<std::string> namesInUse(const Document& design) const = 0;
    virtual bool isOwn(const Document& design, std::string_view name) const = 0;
    /// The one that counts in the design, as it would be written. None if there is none.
    virtual std::optional<json::Draft> draft(const Document& design, std::string_view name) const = 0;

    /// Makes the definition that counts in `from`, if there is one, one of the own of `to`.
    virtual void copy(const Document& from, Document& to, std::string_view name) const = 0;
    /// Adds one with nothing set.
    virtual void defineBlank(Document& design, const std::string& name) const = 0;
    /// Renames one of the design's own, and every use of it. It means the same afterward.
    virtual void rename(Document& design, const std::string& from, const std::string& to) const = 0;
    virtual void undefine(Document& design, std::string_view name) const = 0;

    const std::string noun;  ///< "material"
    const std::string key;   ///< "materials"
};

/// The section whose definitions a `Model` keeps in one of its catalogs.
template <class Model, class Definition>
class SectionOf final : public CatalogSection {
public:
    struct Uses {
        std::function<std::set<std::string>(const Model&)> names;
        std::function<void(Model&, const std::string& from, const std::string& to)> replace;
        /// Spells out what only the definition's name says so far. May be null.
        void (*makeExplicit)(const Model&, Definition&) = nullptr;
    };

    SectionOf(std::string singular, std::string keyInFile, Catalog<Definition> Model::*catalog,
              const PropertyTable<Definition>& properties, Uses uses)
        : CatalogSection(std::move(singular), std::move(keyInFile)),
          table(properties),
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

    /// The definition under another name, meaning the same.
    Definition renamed(const Document& design, Definition definition, const std::string& name) const {
        if (uses_.makeExplicit && name != definition.name)
            uses_.makeExplicit(dynamic_cast<const Model&>(design), definition);
        definition.name = name;
        return definition;
    }

    /// The text of a catalog file with `definition` in it. `catalog` is none for a new file.
    std::string textWith(const json::Node& catalog, const Definition& definition) const {
        const auto list = withDefinition(readDefinitions(catalog.find(key), table), definition);
        return json::write(json::Draft::object(catalog).set(key, draftDefinitions(list, table)));
    }

    void require(const json::Node& catalog) const override { readDefinitions(catalog.find(key), table); }

    void link(Document& design, const std::vector<json::Node>& catalogs) const override {
        std::vector<Definition> all;
        for (const json::Node& catalog : catalogs)
            std::ranges::move(readDefinitions(catalog.find(key), table), std::back_inserter(all));
        in(design).setLinked(std::move(all));
    }

    void absorbLinked(Document& design) const override { in(design).absorbLinked(); }
    std::vector<std::string> names(const Document& design) const override { return in(design).names(); }
    std::set<std::string> namesInUse(const Document& design) const override {
        return uses_.names(dynamic_cast<const Model&>(design));
    }
    bool isOwn(const Document& design, std::string_view name) const override {
        return in(design).isOwn(name);
    }

    std::optional<json::Draft> draft(const Document& design, std::string_view name) const override {
        const Definition* definition = in(design).find(name);
        return definition ? std::optional(table.draft(*definition)) : std::nullopt;
    }

    void copy(const Document& from, Document& to, std::string_view name) const override {
        if (const Definition* definition = in(from).find(name)) in(to).define(*definition);
    }

    void defineBlank(Document& design, const std::string& name) const override {
        in(design).define({.name = name});
    }

    void rename(Document& design, const std::string& from, const std::string& to) const override {
        std::vector<Definition> own = in(design).own();
        Definition& definition = findExpected(own, from, &Definition::name);
        definition = renamed(design, definition, to);
        in(design).setOwn(std::move(own));
        uses_.replace(dynamic_cast<Model&>(design), from, to);
    }

    void undefine(Document& design, std::string_view name) const override { in(design).undefine(name); }

    const PropertyTable<Definition>& table;

private:
    Catalog<Definition> Model::*catalog_;
    Uses uses_;
};

}  // namespace slipway
