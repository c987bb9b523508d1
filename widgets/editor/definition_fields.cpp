#include "widgets/editor/definition_fields.h"

namespace slipway {

Field definitionNameField(Session& session, const CatalogSection& section, const std::string& name,
                          const OnNamed& onNamed) {
    if (!section.isOwn(*session.document(), name)) return Field::note("Name", toQt(name));
    return Field::text("Name", name, [&session, &section, name, onNamed](const std::string& to) {
        if (to == name) return;
        session.edit<Document>("Rename " + toQt(section.noun), [&](Document& design) {
            if (to.empty() || section.draft(design, to))
                throw InvalidInput("It needs a name that no other has.");
            section.rename(design, name, to);
        });
        onNamed(to);
    });
}

Section storageSection(Session& session, const CatalogMove& definition,
                       const std::function<void()>& duplicate) {
    const QString noun = toQt(definition.section.noun);
    const bool isOwn = definition.section.isOwn(*session.document(), definition.name);
    Section section{"Where it is kept",
                    {Field::note({}, isOwn ? "In this design."
                                           : "Outside this design. A change gives the design its own copy."),
                     Field::button("Duplicate the " + noun, duplicate)}};
    if (!isOwn) return section;
    const auto remove = [&session, definition, noun] {
        session.edit<Document>("Remove " + noun, [&](Document& design) {
            definition.section.undefine(design, definition.name);
        });
    };
    section.fields.push_back(
        Field::button("Move to a catalog file…", [&session, definition] {
            moveToCatalogFile(session, definition);
        }).withHelp("Share it with other designs. The rest of the file stays as it is."));
    section.fields.push_back(
        Field::button("Remove from this design", remove)
            .withHelp("One of the same name in a catalog, or built in, then counts again."));
    return section;
}

}  // namespace slipway
