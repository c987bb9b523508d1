#pragma once

#include "core/document/catalog_section.h"
#include "widgets/controls/property_form.h"
#include "widgets/editor/move_to_catalog.h"
#include "widgets/editor/session.h"
#include "widgets/paint/convert.h"

namespace slipway {

// What the inspector's forms for all definitions have in common. A change to one that is built in, or from a
// catalog file, gives the design its own copy.

/// Hears the name of a definition that was renamed or duplicated.
using OnNamed = std::function<void(const std::string&)>;

/// Only one of the design's own can be renamed.
Field definitionNameField(Session& session, const CatalogSection& section, const std::string& name,
                          const OnNamed& onNamed);

/// Where it is kept, with buttons to duplicate it, to move it to a catalog file and to remove it.
Section storageSection(Session& session, const CatalogMove& definition,
                       const std::function<void()>& duplicate);

/// Adds `definition` under a name that is free, and returns that name.
template <class Model, class Definition>
std::string addDefinition(Session& session, const SectionOf<Model, Definition>& section,
                          std::type_identity_t<Definition> definition) {
    session.edit<Model>("New " + toQt(section.noun), [&](Model& model) {
        const auto isTaken = [&](const std::string& name) { return section.in(model).find(name) != nullptr; };
        definition = section.renamed(model, definition, freeName(definition.name, isTaken));
        section.in(model).define(definition);
    });
    return definition.name;
}

template <class Model, class Definition>
Section storageSection(Session& session, const SectionOf<Model, Definition>& section, const Definition& shown,
                       const OnNamed& onNamed) {
    return storageSection(
        session,
        {section, shown.name, shown.origin,
         [&section, shown](const json::Node& root) { return section.textWith(root, shown); }},
        [&session, &section, shown, onNamed] { onNamed(addDefinition(session, section, shown)); });
}

/// Its name, each of its properties, and where it is kept.
template <class Model, class Definition>
Form definitionForm(Session& session, const SectionOf<Model, Definition>& section, const Definition& shown,
                    const OnNamed& onNamed, const AdjustProperty& adjust = {}) {
    const auto change = [&session, &section, shown](const QString&,
                                                    const std::function<void(Definition&)>& edit) {
        Definition after = shown;
        edit(after);
        session.edit<Model>("Change " + toQt(shown.name),
                            [&](Model& model) { section.in(model).define(after); });
    };
    const QString title = toQt(capitalized(section.noun));
    Form form{{title, {definitionNameField(session, section, shown.name, onNamed)}}};
    addFields(form, title, section.table, {&shown}, change, adjust);
    form.push_back(storageSection(session, section, shown, onNamed));
    return form;
}

}  // namespace slipway
