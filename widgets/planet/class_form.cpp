
#include "core/planet/model/names.h"
#include "widgets/controls/dialogs.h"
#include "widgets/editor/definition_fields.h"
#include "widgets/planet/forms.h"
#include "widgets/planet/paint/entity_art.h"

namespace slipway::planet {
namespace {

bool mattersTo(const Planet& planet, const std::string& path, Role role, bool hasSight) {
    if (path.starts_with("sight.")) return role != Role::Ship;
    if (path.starts_with("gun.")) return hasSight;
    return role != Role::Scenery && settingsTable().valueAt(planet.usual(role), path).isSet();
}

/// What the design or its catalog files say of a class, which is nothing for a built-in one that it leaves
/// alone.
EntityClass ownClass(const Planet& planet, const std::string& name) {
    return planet.classes.isOwnOrLinked(name) ? *planet.classes.find(name) : EntityClass{name};
}

void changeClass(PlanetEditor& editor, const std::string& name,
                 const std::function<void(EntityClass&)>& change) {
    editor.edit("Change class", [&](Planet& planet) {
        EntityClass entityClass = ownClass(planet, name);
        change(entityClass);
        planet.classes.define(std::move(entityClass));
    });
}

Task<> pickClassColor(PlanetEditor& editor, EntityClass resolved) {
    const std::optional<QColor> color = co_await askForColor("Class color", colorOf(resolved));
    if (color)
        changeClass(editor, resolved.name,
                    [&](EntityClass& each) { each.color = color->name().toStdString(); });
}

}  // namespace

void adjustSetting(const Planet& planet, const std::string& path, Property& setting,
                   const std::vector<Settings>& own, const Settings& inherited, Role role) {
    if (setting.type == Property::Type::Object) return;
    setting.section = "Settings";
    const Value usual = settingsTable().valueAt(inherited, path);
    if (setting.type == Property::Type::Number)
        setting.placeholder = usual.isSet() ? spellNumber(usual.number()).toStdString() : "none";
    const auto isSet = [&](const Settings& each) { return settingsTable().valueAt(each, path).isSet(); };
    if (!mattersTo(planet, path, role, own.front().over(inherited).hasSight()) &&
        std::ranges::none_of(own, isSet))
        setting.label.clear();
}

Form classForm(PlanetEditor& editor, const std::string& name) {
    const EntityClass own = ownClass(editor.planet(), name);
    const EntityClass resolved = resolveClass(editor.planet().classes, name);
    const Settings inherited = own.role() == Role::Scenery ? Settings() : editor.planet().usual(own.role());
    const bool isBuiltIn = EntityClass{name}.role() != Role::Scenery;
    const auto adjust = [&](const std::string& path, Property& property) {
        if (path == "base" && isBuiltIn && !own.base) property.label.clear();
        if (path == "color") property.placeholder = colorOf(resolved).name().toStdString();
        if (path != "base" && property.section.empty())
            adjustSetting(editor.planet(), path, property, {own.settings}, inherited, own.role());
    };
    const auto change = [&editor, name](const QString&, const std::function<void(EntityClass&)>& edit) {
        changeClass(editor, name, edit);
    };
    // The inherited drawing is shown, so that it can be changed a stroke at a time.
    EntityClass shown = own;
    shown.drawing = resolved.drawing;
    const auto choose = [&editor](const std::string& other) { editor.chooseClass(other); };
    Form form{{"Class",
               {isBuiltIn ? Field::note("Name", toQt(name))
                          : definitionNameField(editor.session(), classSection(), name, choose)}},
              {"Settings"}};
    addFields(form, "Class", classTable(), {&shown}, change, adjust);
    std::vector<Field>& look = sectionOf(form, "Look").fields;
    look.insert(look.begin() + 1,
                Field::button("Pick a color…", [&editor, resolved] { pickClassColor(editor, resolved); }));

    form.push_back(storageSection(editor.session(), classSection(), own, choose));
    return form;
}

}  // namespace slipway::planet
