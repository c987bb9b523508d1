#include "core/base/text.h"
#include "core/document/waivers.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/names.h"
#include "core/planet/model/picking.h"
#include "widgets/editor/selected.h"
#include "widgets/planet/forms.h"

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
            withWaiversFollowing(planet, [&] {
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

Section placeSection(PlanetEditor& editor) {
    const std::set<std::size_t>& entities = editor.selection().entities;
    const std::size_t first = *entities.begin();
    const Selected<Planet, Entity> selected{
        editor.session(), &Planet::entities, {entities.begin(), entities.end()}};
    const double upward = Direction::of(editor.level().actors[first].pose.value_or(Pose()).up).degrees();

    Section section{
        titleFor(entities.size(), "entity", "entities"),
        {Field::choice("Class", selected.common(&Entity::subclassName), editor.planet().classes.names(),
                       selected.setting("Change class", &Entity::subclassName)),
         coordinateField(editor, "X", &Vec2::x), coordinateField(editor, "Y", &Vec2::y),
         Field::optionalNumber("Direction", selected.common(&Entity::direction), {},
                               selected.setting("Turn entity", &Entity::direction))
             .withUnit("°")
             .withPlaceholder(toQt(decimal(upward, 1)))
             .withHelp("Counterclockwise from +x. Without one it faces away from the ground, or up."),
         standsOnField(editor),
         Field::text("Game class", selected.common(&Entity::className),
                     selected.setting("Change game class", &Entity::className))
             .withHelp("Its className in the file.")}};
    if (entities.size() > 1) return section;
    const auto rename = [&editor, first](const std::string& id) {
        if (id == editor.planet().entities[first].id) return;
        editor.edit("Rename entity",
                    [&](Planet& planet) { requireRenamed(renameEntity(planet, first, id)); });
    };
    section.fields.insert(section.fields.begin() + 1,
                          Field::text("Id", editor.planet().entities[first].id, rename)
                              .withHelp("A name for it in doors, alerts and waivers."));
    return section;
}

Section overridesSection(PlanetEditor& editor) {
    const std::set<std::size_t>& entities = editor.selection().entities;
    std::vector<Settings> own;
    for (const std::size_t entity : entities) own.push_back(editor.planet().entities[entity].settings);
    const auto changeEach = [&editor](const std::function<void(Settings&)>& change) {
        editor.edit("Change setting", [&](Planet& planet) {
            for (const std::size_t entity : editor.selection().entities)
                change(planet.entities.edit(entity).settings);
        });
    };
    const Actor& first = editor.level().actors[*entities.begin()];
    Section section = settingsSection(own, first.entityClass->settings, first.role, changeEach);

    const std::string name = first.entityClass->name;
    const bool isKnown = editor.planet().classes.find(name) != nullptr;
    section.fields.push_back(
        Field::button(isKnown ? "Edit the class" : "Define the class", [&editor, name, isKnown] {
            if (!isKnown) editor.edit("New class", [&](Planet& planet) { planet.classes.define({name}); });
            editor.chooseClass(name);
        }).withHelp("Its settings hold for every entity of the class that has none of its own."));
    return section;
}

}  // namespace

Form entityForm(PlanetEditor& editor) {
    Form form{placeSection(editor), overridesSection(editor)};
    const std::set<std::size_t>& entities = editor.selection().entities;
    if (const auto point = editor.level().actors[*entities.begin()].point; point && entities.size() == 1)
        form.push_back(pointSection(editor, {*point}));
    return form;
}

}  // namespace slipway::planet
