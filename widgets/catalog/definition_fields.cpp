#include "widgets/catalog/definition_fields.h"

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/kind.h"
#include "core/document/schema.h"
#include "widgets/catalog/art_fields.h"
#include "widgets/catalog/move_to_catalog.h"
#include "widgets/catalog/shared_changes.h"

namespace slipway {
namespace {

Task<> renameShared(Editor& editor, ShownDefinition shown, std::string name) {
    Session& session = editor.session();
    const bool isRenamed = co_await renameEverywhere(session.store(), shown, name, session.asAuthor());
    if (!isRenamed) co_return;
    if (session.sharedByChoice.erase({shown.section, shown.name}) > 0)
        session.sharedByChoice.emplace(shown.section, name);
    if (!editor.hasSelection()) editor.chooseDefinition(*shown.section, name);
}

Field nameFieldOf(Editor& editor, const ShownDefinition& shown, Keeper keeper) {
    if (keeper == Keeper::BuiltIn) return Field::note("Name", toQt(shown.name));
    const auto rename = [&editor, shown, keeper](const std::string& to) {
        const CatalogSection& section = *shown.section;
        if (to == shown.name) return;
        if (to.empty() || section.find(*shown.design, to))
            throw InvalidInput("It needs a name that no other has.");
        if (keeper != Keeper::Design) {
            renameShared(editor, shown, to);
            return;
        }
        editor.session().edit<Document>("Rename " + toQt(section.noun),
                                        [&](Document& design) { section.rename(design, shown.name, to); });
        if (!editor.hasSelection()) editor.chooseDefinition(section, to);
    };
    return Field::text("Name", shown.name, rename);
}

QString reachInWords(const Session& session, const ShownDefinition& shown, const DefinitionFacts& facts) {
    const QString all = QString("These values are for every %1. ").arg(toQt(spaced(shown.name)));
    if (facts.keeper == Keeper::Design) return all + "This design keeps them.";
    if (session.sharedByChoice.contains({shown.section, shown.name}))
        return all + "Changes go to " + whereKept(*shown.design, facts) + ", for everyone.";
    if (facts.keeper != Keeper::BuiltIn)
        return all + "They are shared, in " + whereKept(*shown.design, facts) + '.';
    return all + (shown.design->project->hasFile()
                      ? "They are built in."
                      : "They are built in, and a change gives this design its own copy.");
}

Section storageOf(Editor& editor, const ShownDefinition& shown, Keeper keeper) {
    Session& session = editor.session();
    const CatalogSection& section = *shown.section;
    const auto duplicate = [&editor, &section, shown] {
        const std::string name = freeDefinitionName(*shown.design, section, shown.name);
        keepNewDefinitions(
            editor, section,
            {edited(*shown.design, [&](Document& copy) { section.duplicate(copy, shown.name, name); }),
             {name}});
    };
    Section storage{"Where it is kept", {Field::button("Duplicate the " + toQt(section.noun), duplicate)}};
    if (session.sharedByChoice.contains({&section, shown.name}) && keeper != Keeper::Design) {
        const auto fork = [&session, &section, name = shown.name] {
            session.sharedByChoice.erase({&section, name});
            session.edit<Document>("Copy " + toQt(name), [&](Document& design) {
                section.copy(*session.document(), design, name);
            });
        };
        storage.fields.push_back(Field::button("Give this design its own copy", fork)
                                     .withHelp("Your next changes to it are then for this design alone."));
    }
    if (keeper != Keeper::Design) return storage;
    const auto remove = [&session, &section, name = shown.name] {
        session.edit<Document>("Remove " + toQt(section.noun),
                               [&](Document& design) { section.undefine(design, name); });
    };
    storage.fields.push_back(
        Field::button("Move to a catalog file…", [&session, &section, name = shown.name] {
            moveToCatalogFile(session, section, name);
        }).withHelp("Share it with other designs. The rest of the file stays as it is."));
    storage.fields.push_back(
        Field::button("Remove from this design", remove)
            .withHelp("One of the same name in a catalog, or built in, then counts again."));
    return storage;
}

}  // namespace

ChangeEach<Value> changeOfValue(const ShownDefinition& shown, std::size_t property) {
    return [shown, property](const QString&, const std::function<void(Value&)>& edit) {
        shown.change([&](Document& design) { shown.section->editValue(design, shown.name, property, edit); });
    };
}

KeyedRecords keysOf(const ShownDefinition& shown) {
    const Document& design = *shown.design;
    const DefinitionFacts facts = shown.section->find(design, shown.name).value();
    KeyedRecords records{
        .origins = {&facts.origin},
        .change =
            [shown](const QString&, const std::function<void(std::size_t, Origin&)>& edit) {
                shown.change([&](Document& copy) {
                    shown.section->editKeys(copy, shown.name, [&](Origin& keys, Artwork&) { edit(0, keys); });
                });
            },
        .isSlipways =
            [shown](std::string_view key) { return isKeyOf(shown.design->kind(), shown.section->key, key); },
        .folder = facts.keeper == Keeper::BuiltIn ? design.folder : facts.art.folder};
    if (shown.section == &design.typeSection()) records.declared = itemProperties(design);
    // A link is between the items of one design.
    std::erase_if(records.declared, [](const DeclaredProperty* property) {
        return property->type == DeclaredProperty::Type::Link;
    });
    return records;
}

QString whereKept(const Document& design, const DefinitionFacts& definition) {
    const std::filesystem::path file = fileOf(definition, design);
    return file.empty()
               ? "built in"
               : toQt(linkTo(file, design.project->hasFile() ? design.project->folder() : design.folder));
}

Form definitionFields(const DefinitionUi& ui, const ShownDefinition& shown, const QString& title,
                      std::vector<Field> head) {
    const CatalogSection& section = *shown.section;
    const AdjustProperty adjust = ui.adjust(shown);
    const Value::List values = section.valuesOf(*shown.design, shown.name, CatalogSection::Reading::Written);
    head.push_back(Field::picture("Picture of it", ui.sketch(shown)));
    Form form{{title, std::move(head)}};

    const auto changeArt = [shown](const std::function<void(Artwork&)>& edit) {
        shown.change([&](Document& design) {
            shown.section->editKeys(design, shown.name, [&](Origin&, Artwork& art) { edit(art); });
        });
    };
    Property drawings{.key = "art"};
    adjust("art", drawings);
    form.push_back({"Look", artFields({section.find(*shown.design, shown.name)->art, shown.design->project,
                                       changeArt, drawings.choices, drawings.placeholder})});
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Property& property = section.properties()[i];
        if (property.key != "art" && property.key != "artRegion")
            addFields(form, title, property, {values[i]}, changeOfValue(shown, i), adjust);
    }
    if (ui.notes) std::ranges::move(ui.notes(shown), std::back_inserter(form.front().fields));
    addKeyFields(form, keysOf(shown));
    return form;
}

Form definitionForm(Editor& editor, const DefinitionUi& ui, const std::string& name) {
    const CatalogSection& section = *ui.section;
    const ShownDefinition shown{editor.session().document(), &section, name,
                                [&editor, &section, name](const std::function<void(Document&)>& edit) {
                                    changeDefinition(editor, section, name, edit);
                                }};
    const std::optional<DefinitionFacts> facts = section.find(*shown.design, name);
    if (!facts) return {};
    Form form = definitionFields(ui, shown, toQt(capitalized(section.noun)),
                                 {Field::note({}, reachInWords(editor.session(), shown, *facts)),
                                  nameFieldOf(editor, shown, facts->keeper)});
    form.push_back(storageOf(editor, shown, facts->keeper));
    for (Section& each : form) each.isOfDefinition = true;
    return form;
}

}  // namespace slipway
