#include "core/base/text.h"
#include "core/document/waivers.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/format.h"
#include "core/planet/model/names.h"
#include "core/planet/model/picking.h"
#include "widgets/catalog/record_fields.h"
#include "widgets/planet/forms.h"
#include "widgets/planet/scripting.h"

namespace slipway::planet {
namespace {

/// An entity on the ground slides to where the ground has that coordinate, or comes nearest to it.
Field coordinateField(PlanetEditor& editor, const char* label, double Vec2::*axis) {
    const auto positionOf = [&editor](std::size_t entity) {
        return editor.level().actors[entity].pose.value_or(Pose()).position;
    };
    const auto set = [&editor, axis, positionOf](double value) {
        editor.edit("Move entity", [&](Planet& planet) {
            for (const std::size_t entity : editor.selection().entities) {
                Vec2 target = positionOf(entity);
                target.*axis = value;
                const auto spot = editor.level().actors[entity].point
                                      ? footingInLine(editor.level(), target, axis)
                                      : std::nullopt;
                placeEntity(planet, entity, spot ? Location(*spot) : Location(target));
            }
        });
    };
    const auto get = [&](std::size_t entity) { return rounded(positionOf(entity).*axis, 6); };
    return Field::number(label, {editor.selection().entities, get}, {}, set)
        .withHelp("One that stands on an edge stays on the ground, if there is any at that coordinate.");
}

Field standsOnField(PlanetEditor& editor) {
    const auto get = [&](std::size_t entity) {
        return editor.planet().entities[entity].attachment.value_or("");
    };
    const auto set = [&editor](const std::string& reference) {
        if (!reference.empty() && !editor.level().findPoint(reference))
            throw InvalidInput("There is no such point. Write it as component.point.");
        editor.edit(reference.empty() ? "Detach entity" : "Attach entity", [&](Planet& planet) {
            withReferencesFollowing(planet, [&] {
                for (const std::size_t index : editor.selection().entities) {
                    Entity& entity = planet.entities.edit(index);
                    if (reference.empty()) {
                        detach(editor.level().actors[index], entity);
                    } else {
                        standOn(entity, reference);
                    }
                }
            });
        });
    };
    return Field::text("Stands on", {editor.selection().entities, get}, set)
        .withPlaceholder("in space")
        .withHelp("An attachment point, as component.point. Empty the line to leave it in space.");
}

Field entityIdField(PlanetEditor& editor, std::size_t entity) {
    const auto rename = [&editor, entity](const std::string& id) {
        if (id == editor.planet().entities[entity].id) return;
        editor.edit("Rename entity",
                    [&](Planet& planet) { requireRenamed(renameEntity(planet, entity, id)); });
    };
    return Field::text("Id", editor.planet().entities[entity].id, rename)
        .withHelp("A name for it in doors, alerts and waivers.");
}

Field classButton(PlanetEditor& editor, const std::string& name) {
    const bool isKnown = editor.planet().classes.find(name) != nullptr;
    return Field::button(isKnown ? "Edit the class" : "Define the class",
                         [&editor, name, isKnown] {
                             if (!isKnown)
                                 editor.edit("New class", [&](Planet& planet) {
                                     classSection().defineBlank(planet, name);
                                 });
                             editor.chooseClass(name);
                         })
        .withHelp("Its settings hold for every entity of the class that has none of its own.");
}

}  // namespace

Form entityForm(PlanetEditor& editor) {
    const std::set<std::size_t>& entities = editor.selection().entities;
    const Actor& first = editor.level().actors[*entities.begin()];
    std::vector<Settings> own;
    for (const std::size_t entity : entities) own.push_back(editor.planet().entities[entity].settings);
    const auto adjust = [&](const std::string& path, Property& property) {
        constexpr std::string_view editorKeys = "slipway.";
        if (path == "subclassName") {
            property.label = "Class";
            property.choices = editor.planet().classes.names();
        } else if (path == "slipway.direction") {
            property.placeholder = decimal(Direction::of(first.pose.value_or(Pose()).up).degrees(), 1);
        } else if (path == "slipway.triggerArea") {
            if (first.role != Role::Switch) property.label.clear();
            property.section = "Settings";
        } else if (path.starts_with(editorKeys)) {
            adjustSetting(editor.planet(), path.substr(editorKeys.size()), property, own,
                          first.entityClass->settings, first.role);
        }
    };
    const QString title = titleFor(entities.size(), "entity", "entities");
    Form form{{title}, {"Settings"}};
    addRecordFields(form, title, editor.session(), &Planet::entities, entities, entityTable(), adjust);
    std::vector<Field>& fields = form.front().fields;
    std::stable_partition(fields.begin(), fields.end(),
                          [](const Field& field) { return field.type == Field::Type::Choice; });
    std::stable_partition(fields.begin() + 1, fields.end(),
                          [](const Field& field) { return field.label == "Direction"; });
    fields.insert(fields.begin() + 1, {coordinateField(editor, "X", &Vec2::x),
                                       coordinateField(editor, "Y", &Vec2::y), standsOnField(editor)});
    if (entities.size() == 1) fields.insert(fields.begin() + 1, entityIdField(editor, *entities.begin()));
    sectionOf(form, "Settings").fields.push_back(classButton(editor, first.entityClass->name));
    if (!first.entityClass->script.empty())
        sectionOf(form, "Settings")
            .fields.push_back(Field::button("Edit the script", [&editor, name = first.entityClass->name] {
                                  editScript(editor, name);
                              }).withHelp("Its class's. A flight follows each save."));
    Form keys;
    addItemKeys(keys, editor, {entities.begin(), entities.end()}, propertiesOfScript(editor.level(), first));
    form.insert(form.begin() + 1, keys.begin(), keys.end());
    if (const auto point = editor.level().actors[*entities.begin()].point; point && entities.size() == 1)
        form.push_back(pointSection(editor, {*point}));
    return form;
}

}  // namespace slipway::planet
