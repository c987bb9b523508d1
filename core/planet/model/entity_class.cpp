#include "core/planet/model/entity_class.h"

#include <algorithm>

#include "core/base/expect.h"
#include "core/base/text.h"

namespace slipway::planet {
namespace {

std::string objectionToDrawing(const Value& drawing) {
    const auto isStroke = [](const Value& stroke) {
        const std::size_t count = stroke.list().size();
        return count == 3 || (count >= 4 && count % 2 == 0);
    };
    return std::ranges::all_of(drawing.list(), isStroke)
               ? ""
               : "A stroke must be a circle (x, y, radius) or a line (x, y, x, y, ...).";
}

std::string objectionToScript(const Value& script) {
    const std::string& name = script.text();
    return name.empty() || hasEnding(name, ".lua") ? "" : "A script is a file whose name ends in .lua.";
}

}  // namespace

Role EntityClass::role() const {
    return base.value_or(static_cast<Role>(std::ranges::find(roleNames, name) - roleNames.begin()));
}

const EntityClass& builtInClass(const Catalog<EntityClass>& classes, Role role) {
    return findExpected(classes.builtIn(), role, &EntityClass::role);
}

EntityClass resolveClass(const Catalog<EntityClass>& classes, const std::string& name) {
    const EntityClass* known = classes.find(name);
    EntityClass resolved = known ? *known : EntityClass{name};
    if (resolved.role() == Role::Scenery) return resolved;
    const EntityClass& builtIn = builtInClass(classes, resolved.role());
    if (!resolved.color) resolved.color = builtIn.color;
    if (!resolved.drawing) resolved.drawing = builtIn.drawing;
    resolved.settings = resolved.settings.over(builtIn.settings);
    return resolved;
}

const PropertyTable<EntityClass>& classTable() {
    using enum Property::Type;
    static const auto table =
        PropertyTable<EntityClass>{
            {{.key = "base",
              .type = Choice,
              .choices = {roleNames.begin(), roleNames.end()},
              .label = "Based on",
              .help = "The built-in class whose role, drawing and settings it starts from.",
              .placeholder = "(nothing)"},
             &EntityClass::base},
            {{.key = "color", .type = Color, .label = "Color", .section = "Look"}, &EntityClass::color}}
            .add({{.key = "script",
                   .type = Text,
                   .presence = Property::Presence::Later,
                   .label = "Script",
                   .help = "A Lua file that brings it to life in a flight, by its path from this one.",
                   .placeholder = "none",
                   .objection = objectionToScript,
                   .target = Property::Target::File},
                  &EntityClass::script})
            .include(settingsTable(), &EntityClass::settings)
            .add({{.key = "drawing",
                   .shape = Property::Shape::ListOfLists,
                   .leastItems = 3,
                   .label = "Drawing",
                   .help = "A list of strokes. Three numbers are a circle: x, y and radius. More are the x "
                           "and y of each point on a line. The entity stands at 0, 0 and faces +y.",
                   .placeholder = "a plain marker",
                   .section = "Look",
                   .objection = objectionToDrawing},
                  &EntityClass::drawing})
            .include(artworkTable(), &EntityClass::art)
            .add({artSizeProperty("The width and height of an entity that has a picture, to shots too. "
                                  "Without it, the picture is fitted to the drawing."),
                  &EntityClass::artSize});
    return table;
}

}  // namespace slipway::planet
