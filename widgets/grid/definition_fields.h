#pragma once

#include "core/base/text.h"
#include "core/grid/grid_format.h"
#include "core/project/catalog.h"
#include "widgets/controls/property_form.h"
#include "widgets/editor/document_form.h"
#include "widgets/editor/move_to_catalog.h"
#include "widgets/paint/convert.h"

/// What the inspector's forms for module types, part types and materials have in common. A change to a
/// definition that is built in, or from a catalog file, gives the design its own copy.
namespace slipway {

/// Hears the name of a definition that was renamed or duplicated.
using OnNamed = std::function<void(const std::string&)>;

/// Where a `Model` keeps one sort of definition.
template <class Model, class Definition>
struct DefinitionList {
    /// Adds `definition` under a name that is free, and returns that name.
    std::string addLike(Session& session, Definition definition) const {
        session.edit<Model>("New " + noun, [&](Model& model) {
            const auto isTaken = [&](const std::string& name) {
                return (model.*catalog).find(name) != nullptr;
            };
            definition.name = freeName(definition.name, isTaken);
            (model.*catalog).define(definition);
        });
        return definition.name;
    }

    QString noun;
    std::string_view key;  ///< In a catalog file.
    Catalog<Definition> Model::*catalog;
    void (Model::*rename)(const std::string& from, const std::string& to);
};

/// Its setters hold a copy of it, as they outlive the document that they show.
template <class Model, class Definition>
struct DefinitionFields {
    bool isOwn() const {
        return (static_cast<const Model&>(*session.document()).*list.catalog).isOwn(shown.name);
    }

    /// Its name, each of its properties, and where it is kept.
    Form form(const PropertyTable<Definition>& table, const AdjustProperty& adjust = {}) const {
        const auto change = [*this](const QString&, const std::function<void(Definition&)>& edit) {
            Definition after = shown;
            edit(after);
            session.edit<Model>("Change " + toQt(shown.name),
                                [&](Model& model) { (model.*list.catalog).define(after); });
        };
        Form all{{toQt(capitalized(list.noun.toStdString())), {name()}}};
        addFields(all, QString(all.front().title), table, {&shown}, change, adjust);
        all.push_back(storage());
        return all;
    }

    Field name() const {
        if (!isOwn()) return Field::note("Name", toQt(shown.name));
        return Field::text("Name", shown.name, [*this](const std::string& to) {
            if (to == shown.name) return;
            session.edit<Model>("Rename " + list.noun, [&](Model& model) {
                if (to.empty() || (model.*list.catalog).find(to))
                    throw InvalidInput("It needs a name that no other has.");
                (model.*list.rename)(shown.name, to);
            });
            onNamed(to);
        });
    }

    Section storage() const {
        const auto undefine = [*this](Document& model) {
            (static_cast<Model&>(model).*list.catalog).undefine(shown.name);
        };
        const auto move = [*this, undefine] {
            moveToCatalogFile(session,
                              {list.key, shown.name, shown.origin,
                               [&](const json::Node& root) { return catalogWith(root, shown); }, undefine});
        };
        const auto remove = [*this, undefine] { session.edit<Document>("Remove " + list.noun, undefine); };
        const auto duplicate = [*this] { onNamed(list.addLike(session, shown)); };

        Section section{
            "Where it is kept",
            {Field::note({}, isOwn() ? "In this design."
                                     : "Outside this design. A change gives the design its own copy."),
             Field::button("Duplicate the " + list.noun, duplicate)}};
        if (isOwn()) {
            section.fields.push_back(
                Field::button("Move to a catalog file…", move)
                    .withHelp("Share it with other designs. The rest of the file stays as it is."));
            section.fields.push_back(
                Field::button("Remove from this design", remove)
                    .withHelp("One of the same name in a catalog, or built in, then counts again."));
        }
        return section;
    }

    Session& session;
    const DefinitionList<Model, Definition>& list;
    Definition shown;
    OnNamed onNamed;
};

}  // namespace slipway
