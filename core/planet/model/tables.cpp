#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/markup_format.h"
#include "core/document/requirements.h"
#include "core/document/waivers.h"
#include "core/planet/model/format.h"

namespace slipway::planet {
namespace {

Property requiredText(const char* key, const char* help = "") {
    return {.key = key, .type = Property::Type::Text, .presence = Property::Presence::Required, .help = help};
}

PropertyTable<Component> componentEditorKeys() {
    return {PropertyTable<Component>::Row::optional({.key = "door"}, doorTable(), &Component::door),
            {{.key = "shape",
              .type = Property::Type::Text,
              .presence = Property::Presence::Later,
              .help = "The shape in the planet's source that it came from. The next import replaces it."},
             &Component::shape}};
}

PropertyTable<Entity> entityEditorKeys() {
    return PropertyTable<Entity>{
        {{.key = "id", .type = Property::Type::Text, .help = "A name for doors and waivers."}, &Entity::id},
        {{.key = "direction",
          .label = "Direction",
          .unit = "°",
          .help = "Counterclockwise from +x. Without one it faces away from the ground, or up."},
         &Entity::direction},
        {{.key = "triggerArea",
          .shape = Property::Shape::Pair,
          .presence = Property::Presence::Later,
          .range = {Entity::triggerSizes.min.x, Entity::triggerSizes.max.x},
          .label = "Trigger area",
          .unit = "u",
          .help = "A width and a height. A Switch that has one is thrown when the ship enters it, and not by "
                  "a shot.",
          .placeholder = "none"},
         &Entity::triggerArea}}
        .include(settingsTable(), &Entity::settings);
}

PropertyTable<Planet>::Row gravityRow() {
    const PropertyTable<Vec2> axes =
        pointTable("Gravity ", "u/s²", "y runs up, so gravity that pulls down has a negative y.");
    Property gravity = axes.asObject({.key = "gravity"});
    gravity.usual = axes.usualValues();
    return {gravity, &Planet::gravity};
}

PropertyTable<Planet>::Row tintRow() {
    PropertyTable<Planet> channels;
    for (const char* label : {"Red", "Green", "Blue", "Alpha"}) {
        const std::size_t index = channels.rows().size();
        channels.add(
            {{.key = tintKeys[index], .label = label, .placeholder = "missing"}, &Planet::tint, index});
    }
    return PropertyTable<Planet>::Row::group(
        {.key = "tint", .help = "Each channel is from 0 to 1.", .section = "Tint"}, channels);
}

PropertyTable<Planet>::Row sourceRow() {
    using enum Property::Type;
    using enum Property::Shape;
    const PropertyTable<ImportSource> source{
        {requiredText("file", "From the planet's folder."), &ImportSource::file},
        {{.key = "scale",
          .range = json::positive,
          .help = "Units for one of the picture's.",
          .usual = toValue(1)},
         &ImportSource::scale},
        {{.key = "layers", .type = Text, .shape = List, .help = "Those that were taken, if not all."},
         &ImportSource::layers},
        {{.key = "emptyColors", .type = Text, .shape = List, .help = "Those of a bitmap that were left out."},
         &ImportSource::emptyColors},
        {{.key = "rockColors",
          .type = Text,
          .shape = List,
          .help = "Those that were taken, where \"*\" left out all others."},
         &ImportSource::rockColors}};
    return PropertyTable<Planet>::Row::optional<ImportSource>(
        {.key = "source",
         .presence = Property::Presence::Later,
         .help = "The picture that terrain was imported from."},
        source, &Planet::source);
}

PropertyTable<Planet>::Row cavesRow() {
    Property caves = cavesProperty();
    caves.presence = Property::Presence::Later;
    caves.help = "What a prefab cuts out of the rock. " + caves.help;
    return PropertyTable<Planet>::Row::computed(
        caves, [](const Planet& planet) { return valueOfCaves(planet.caves); },
        [](Planet& planet, const Value& value) { planet.caves = cavesIn(value); });
}

PropertyTable<Planet>::Row boundsRow() {
    PropertyTable<Planet> sides;
    for (const BoundsSide& side : boundsSides) {
        sides.add({{.key = side.key,
                    .label = capitalized(side.key),
                    .help = "A flight that crosses a bound that is set is lost.",
                    .placeholder = "automatic"},
                   &Planet::bounds,
                   side.value});
    }
    const auto objection = [](const Value& bounds) {
        const auto side = [&](std::size_t index) {
            return fromValue<std::optional<double>>(bounds.list()[index]);
        };
        return Bounds{side(0), side(1)}.isSound() ? "" : "The left bound must be less than the right.";
    };
    const auto require = [](const json::Node& bounds) {
        const auto isSet = [&](const BoundsSide& side) { return static_cast<bool>(bounds.find(side.key)); };
        if (std::ranges::none_of(boundsSides, isSet) && bounds.childCount() > 0)
            bounds.refuse(R"(It must have "left", "right" or "bottom".)");
    };
    return PropertyTable<Planet>::Row::group(
        {.key = "bounds",
         .presence = Property::Presence::Later,
         .help = "Where the world ends. A side that is left out is the terrain's.",
         .section = "Bounds of the world",
         .objection = objection,
         .require = require},
        sides);
}

}  // namespace

PropertyTable<Vec2> pointTable(const char* label, Unit unit, const char* help) {
    const auto axis = [&](const std::string& key) {
        return Property{.key = key,
                        .presence = Property::Presence::Required,
                        .label = label ? capitalized(label + key) : "",
                        .unit = unit,
                        .help = help};
    };
    return {{axis("x"), &Vec2::x}, {axis("y"), &Vec2::y}};
}

PropertyTable<Game> gameTable() {
    const auto number = [](const char* key) {
        return Property{.key = key, .presence = Property::Presence::Required, .range = json::positive};
    };
    return {
        {number("shotSpeed"), &Game::shotSpeed},
        {number("shotSeconds"), &Game::shotSeconds},
        {number("reloadSeconds"), &Game::reloadSeconds},
        {number("sentryTurnRate"), &Game::sentryTurnRate},
        {number("attentionSeconds"), &Game::attentionSeconds},
        {number("refuelRate"), &Game::refuelRate},
        {number("doorSeconds"), &Game::doorSeconds},
        {number("escapeHeight"), &Game::escapeHeight},
    };
}

const PropertyTable<Vertex>& vertexTable() {
    static const auto table =
        PropertyTable<Vertex>{{requiredText("id"), &Vertex::id}}.include(pointTable(""), &Vertex::position);
    return table;
}

const PropertyTable<Attachment>& attachmentTable() {
    static const PropertyTable<Attachment> table{
        {requiredText("id"), &Attachment::id},
        {requiredText("edge"), &Attachment::edge},
        {{.key = "fraction",
          .presence = Property::Presence::Required,
          .label = "Fraction",
          .help = "How far along the edge it is, from 0 to 1."},
         &Attachment::fraction},
    };
    return table;
}

const PropertyTable<Component>& componentTable() {
    using enum Property::Type;
    using enum Property::Shape;
    static const PropertyTable<Component> table{
        {requiredText("id"), &Component::id},
        {{.key = "nodes",
          .type = Text,
          .shape = List,
          .presence = Property::Presence::Required,
          .help = "Vertex ids, counterclockwise."},
         &Component::nodes},
        {{.key = "edges",
          .type = Text,
          .shape = List,
          .help = "The name of the edge from each node to the next."},
         &Component::edges},
        PropertyTable<Component>::Row::group({.key = "slipway"}, componentEditorKeys()),
    };
    return table;
}

const PropertyTable<Entity>& entityTable() {
    using enum Property::Type;
    using Row = PropertyTable<Entity>::Row;
    static const PropertyTable<Entity> table{
        {{.key = "className",
          .type = Text,
          .label = "Game class",
          .help = "By its className a game finds its code."},
         &Entity::className},
        {requiredText("subclassName", "Its class."), &Entity::subclassName},
        Row::optional({.key = "position"}, pointTable(), &Entity::position),
        {{.key = "attachment", .type = Text, .help = "component.point; it counts ahead of a position."},
         &Entity::attachment},
        Row::group({.key = "slipway", .help = "Overrides its class."}, entityEditorKeys()),
    };
    return table;
}

const PropertyTable<Planet>& planetTable() {
    using enum Property::Type;
    static const PropertyTable<Planet> table{
        {{.key = "className",
          .type = Text,
          .label = "Game class",
          .help = "By its className a game finds its code.",
          .section = "For the game"},
         &Planet::className},
        {{.key = "subclassName",
          .type = Text,
          .label = "Name",
          .help = "The planet's name, its subclassName."},
         &Planet::subclassName},
        {{.key = "description", .type = Text, .label = "Description"}, &Planet::description},
        gravityRow(),
        tintRow(),
    };
    return table;
}

const PropertyTable<Planet>& planetEditorKeys() {
    static const auto table =
        PropertyTable<Planet>{
            {{.key = "wrap",
              .type = Property::Type::Boolean,
              .label = "Wrap",
              .help = "Joins the terrain's left and right ends."},
             &Planet::wrap},
            boundsRow(),
            sourceRow(),
            cavesRow(),
            PropertyTable<Planet>::Row::group(
                {.key = "fill",
                 .presence = Property::Presence::Later,
                 .help = "A picture that is repeated over the terrain."},
                PropertyTable<Planet>()
                    .include(artworkTable(), &Planet::art)
                    .add({artSizeProperty("Of one repeat. Without it, by the project's pixels per tile."),
                          &Planet::artSize})),
        }
            .include(catalogLinksTable(Property::Presence::Later))
            .include(requirementsTable(Planet().kind(), Property::Presence::Later));
    return table;
}

std::vector<RecordLayout> layouts() {
    std::vector<Property> editorKeys = planetEditorKeys().properties();
    editorKeys.push_back(markupProperty());

    return {{{}, "", planetTable().properties()},
            {{"slipway"}, "editorKeys", editorKeys},
            {{"vertices", "*"}, "vertex", vertexTable().properties()},
            {{"components", "*"}, "component", componentTable().properties()},
            {{"components", "*", "attachments", "*"}, "attachment", attachmentTable().properties()},
            {{"entities", "*"}, "entity", entityTable().properties()},
            {{"slipway", "classes", "*"}, "class", classTable().properties()},
            {{"slipway", "waivers", "*"}, "waiver", waiverTable().properties()}};
}

void readEditorKeys(const json::Node& keys, Component& component) {
    static const PropertyTable<Component> table = componentEditorKeys();
    table.readInto(component, keys);
}

void readEditorKeys(const json::Node& keys, Entity& entity) {
    static const PropertyTable<Entity> table = entityEditorKeys();
    table.readInto(entity, keys);
}

}  // namespace slipway::planet
