#include "core/base/text.h"
#include "core/planet/edit/placing.h"
#include "core/planet/flight/doorworks.h"
#include "core/planet/model/format.h"
#include "widgets/catalog/record_fields.h"
#include "widgets/planet/forms.h"

namespace slipway::planet {
namespace {

const std::string noSwitch = "(none)";
const std::vector<std::string> doorMotions{"Slides", "Swings"};
const std::vector<std::string> doorHabits{"Stays open", "Closes again", "Runs on a timer"};

const Door& doorOf(const PlanetEditor& editor, std::size_t component) {
    return *editor.planet().components[component].door;
}

/// For the one that has that place among the switches of each door.
Field switchField(PlanetEditor& editor, std::size_t place) {
    const Level& level = editor.level();
    const std::vector<std::size_t> switches = level.placed(Role::Switch);
    std::vector<std::string> names;
    for (const std::size_t entity : switches) {
        const std::string& id = level.planet.entities[entity].id;
        names.push_back(id.empty() ? level.describe(entity) : id);
    }
    const auto idOf = [place](const Door& door) {
        const std::vector<std::string> ids = door.switchIds();
        return place < ids.size() ? ids[place] : noSwitch;
    };
    const auto set = [&editor, switches, names, place, idOf](const std::string& name) {
        const auto chosen = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
        changeComponents(editor, "Link door", [&](Planet& planet, std::size_t component) {
            if (chosen < switches.size()) return linkDoor(planet, component, switches[chosen], place);
            Door& door = *planet.components.edit(component).door;
            if (name == noSwitch) door.renameSwitch(idOf(door), "");
        });
    };
    names.push_back(noSwitch);
    return Field::choice(place == 0 ? "Switch" : QString("Switch %1").arg(place + 1),
                         {editor.selection().components,
                          [&](std::size_t component) { return idOf(doorOf(editor, component)); }},
                         names, set)
        .withHelp(place == 0 ? "The Switch or the trigger area that opens it."
                             : "A further one, which combines with the others.");
}

Field motionField(PlanetEditor& editor) {
    const auto get = [&](std::size_t component) {
        return doorMotions[doorOf(editor, component).mechanism.hinge ? 1 : 0];
    };
    const auto set = [&editor](const std::string& motion) {
        changeComponents(editor, "Change the door", [&](Planet& planet, std::size_t component) {
            setHinged(planet, component, motion == doorMotions[1]);
        });
    };
    return Field::choice("Motion", {editor.selection().components, get}, doorMotions, set)
        .withHelp("Along a path, or about a hinge.");
}

Field habitField(PlanetEditor& editor) {
    const auto get = [&](std::size_t component) {
        const Mechanism& mechanism = doorOf(editor, component).mechanism;
        return doorHabits[mechanism.timer ? 2 : mechanism.closesAfter ? 1 : 0];
    };
    const auto set = [&editor](const std::string& habit) {
        changeComponents(editor, "Change the door", [&](Planet& planet, std::size_t component) {
            Mechanism& mechanism = planet.components.edit(component).door->mechanism;
            mechanism.closesAfter = habit == doorHabits[1]
                                        ? std::optional(mechanism.closesAfter.value_or(usualSecondsOpen))
                                        : std::nullopt;
            mechanism.timer =
                habit == doorHabits[2] ? std::optional(mechanism.timer.value_or(DoorTimer())) : std::nullopt;
        });
    };
    return Field::choice("Then", {editor.selection().components, get}, doorHabits, set)
        .withHelp(
            "On a timer it goes to and fro once its switches are thrown, or from the start if it has none.");
}

Field previewField(PlanetEditor& editor, std::size_t component) {
    const auto set =
        [&editor, door = editor.planet().components.refAt(component)](const std::optional<double>& seconds) {
            editor.planetScene().doorPreview = {
                door, static_cast<int>(std::lround(seconds.value_or(0) * framesPerSecond))};
            emit editor.repaintNeeded();
        };
    return Field::optionalNumber("Preview at", std::optional<double>(), {0, mostFrames * frameSeconds}, set)
        .withUnit("s")
        .withHelp("Shows the doors so long after its switches are thrown, as the bar under it does.");
}

}  // namespace

Section doorSection(PlanetEditor& editor) {
    const std::set<std::size_t>& components = editor.selection().components;
    const Door& first = doorOf(editor, *components.begin());
    const std::size_t linked = first.switchIds().size();
    Section section{"Door"};
    const std::size_t offered = std::max(editor.level().placed(Role::Switch).size(), linked);
    for (std::size_t place = 0;
         place == 0 || (place <= linked && place < std::min(offered, Mechanism::mostEntries)); ++place)
        section.fields.push_back(switchField(editor, place));
    const std::ptrdiff_t afterSwitches = std::ssize(section.fields);
    section.fields.insert(section.fields.end(), {motionField(editor), habitField(editor)});

    const auto adjust = [&](const std::string& path, Property& property) {
        const Mechanism& mechanism = first.mechanism;
        const bool onlySwings = mechanism.hinge && first.open == Vec2() && mechanism.path.empty();
        if (path.ends_with(".seconds")) property.placeholder = decimal(editor.planet().game->doorSeconds);
        if ((path.ends_with(".closesAfter") && (!mechanism.closesAfter || mechanism.timer)) ||
            (path.ends_with(".needs") && linked < 2) ||
            (onlySwings && (path.ends_with(".path") || path.starts_with("slipway.door.open"))))
            property.label.clear();
    };
    Form form{section};
    addRecordFields(form, section.title, editor.session(), &Planet::components, components, componentTable(),
                    adjust);
    std::vector<Field>& fields = form.front().fields;
    std::stable_partition(fields.begin() + afterSwitches, fields.end(),
                          [](const Field& field) { return field.label == "Needs"; });
    if (components.size() == 1) fields.push_back(previewField(editor, *components.begin()));
    return form.front();
}

}  // namespace slipway::planet
