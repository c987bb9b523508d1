#include "widgets/planet/commands.h"

#include "core/planet/edit/arranging.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "widgets/controls/progress.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

using Result = std::optional<Selection>;

bool hasAny(const Level& /*level*/, const Selection& selection) {
    return selection.size() > selection.points.size();
}

bool hasComponents(const Level& /*level*/, const Selection& selection) {
    return !selection.components.empty();
}

bool hasTerrain(const Level& /*level*/, const Selection& selection) {
    return selection.size() > selection.points.size() + selection.entities.size();
}

bool hasEdges(const Level& /*level*/, const Selection& selection) {
    return !selection.edges.empty();
}

Command::Edit aboutMiddle(const Affine& linear) {
    return [linear](Planet& planet, const Level& level, const Selection& selection) -> Result {
        transformInPlace(planet, selection, linear);
        // The edges of a mirrored component are in another order.
        if (selection.edges.empty()) return {};
        return Selection{.vertices = selection.allVertices(level)};
    };
}

Result duplicate(Planet& planet, const Level& level, const Selection& selection) {
    return pasteBeside(planet, extract(level, selection));
}

Result splitSelectedEdges(Planet& planet, const Level& /*level*/, const Selection& selection) {
    return Selection{.vertices = halveEdges(planet, selection.edges)};
}

Result addPoints(Planet& planet, const Level& /*level*/, const Selection& selection) {
    Selection added;
    for (const EdgeRef edge : selection.edges) added.points.insert(addPoint(planet, {"point"}, {edge, 0.5}));
    return added;
}

Result splitBetween(Planet& planet, const Level& /*level*/, const Selection& selection) {
    splitComponent(planet, *selection.vertices.begin(), *selection.vertices.rbegin());
    return {};
}

Result weldSelected(Planet& planet, const Level& level, const Selection& selection) {
    const std::set<std::size_t> vertices = selection.allVertices(level);
    if (vertices.empty()) return {};
    const Vec2 middle = selection.bounds(level).center();
    const std::size_t into = std::ranges::min(vertices, {}, [&](std::size_t vertex) {
        return distance(level.planet.vertices[vertex].position, middle);
    });
    weld(planet, vertices, into);
    return Selection{.vertices = {into}}.carriedOver(level.planet, Level(planet));
}

Result unweldSelected(Planet& planet, const Level& level, const Selection& selection) {
    unweld(planet, selection.allVertices(level));
    return {};
}

Result reverseSelected(Planet& planet, const Level& level, const Selection& selection) {
    reverse(planet, selection.touchedComponents(level));
    return {};
}

Result mergeSelected(Planet& planet, const Level& /*level*/, const Selection& selection) {
    merge(planet, selection.components);
    return {};
}

Result subtractSelected(Planet& planet, const Level& level, const Selection& selection) {
    eraseComponents(planet, selection.components);
    bool hasCut = false;
    for (const std::size_t component : selection.components)
        hasCut |= cut(planet, level.outlines[component].corners);
    if (!hasCut) planet = level.planet;
    return hasCut ? Result(Selection()) : Result();
}

Result makeDoors(Planet& planet, const Level& level, const Selection& selection) {
    const auto opener = std::ranges::find(selection.entities, Role::Switch,
                                          [&](std::size_t entity) { return level.actors[entity].role; });
    for (const std::size_t component : selection.components) {
        if (opener == selection.entities.end()) {
            makeDoor(planet, component);
        } else {
            linkDoor(planet, component, *opener);
        }
    }
    return Selection{selection.components};
}

}  // namespace

const std::vector<Command>& selectionCommands() {
    static const QString inPlace = "The selection, about its middle.";
    static const std::vector<Command> commands{
        {{"Flip left to right", inPlace, Qt::Key_X, "icons/flip-x"},
         hasAny,
         aboutMiddle(Affine::scaling({-1, 1}, {}))},
        {{"Flip top to bottom", inPlace, Qt::Key_Y, "icons/flip-y"},
         hasAny,
         aboutMiddle(Affine::scaling({1, -1}, {}))},
        {{"Rotate clockwise", inPlace, Qt::Key_Z, "icons/rotate"},
         hasAny,
         aboutMiddle(Affine::turning(-90, {}))},
        {{"Rotate counterclockwise", inPlace, Qt::SHIFT | Qt::Key_Z},
         hasAny,
         aboutMiddle(Affine::turning(90, {}))},
        {{"Duplicate", "Copy the selection, with all that stands on it.", Qt::CTRL | Qt::Key_D},
         hasAny,
         duplicate,
         "Only whole components and entities can be duplicated."},

        {.info = {"Split the edge", "Put a vertex in the middle of each selected edge.", Qt::Key_I,
                  "icons/split"},
         .applies = hasEdges,
         .edit = splitSelectedEdges,
         .startsGroup = true},
        {{"Add a point", "Put a named point, for entities to stand on, on each selected edge."},
         hasEdges,
         addPoints},
        {{"Split the component", "Split it along the line between two selected vertices.",
          Qt::SHIFT | Qt::Key_I},
         [](const Level&, const Selection& selection) { return selection.vertices.size() == 2; },
         splitBetween,
         "The line between the two vertices must run inside one component."},
        {{"Weld", "Make the selected vertices one, at the one nearest their middle.", Qt::Key_W,
          "icons/weld"},
         [](const Level&, const Selection& selection) {
             return selection.vertices.size() > 1 || !selection.edges.empty();
         },
         weldSelected},
        {{"Unweld", "Give each component its own copy of the vertices that it shares.",
          Qt::SHIFT | Qt::Key_W},
         hasTerrain,
         unweldSelected,
         "None of these vertices is shared."},
        {{"Reverse", "Reverse the order of the component's nodes.", Qt::SHIFT | Qt::Key_R},
         hasTerrain,
         reverseSelected},

        {{"Merge", "Join the selected rock where it touches or overlaps. Doors stay out of it.", Qt::Key_M,
          "icons/merge"},
         [](const Level&, const Selection& selection) { return selection.components.size() > 1; },
         mergeSelected,
         "These pieces of rock do not touch. Doors are never merged.",
         true},
        {{"Cut out of the rock", "Remove the selected components, and the rock under them.",
          Qt::SHIFT | Qt::Key_C, "icons/subtract"},
         hasComponents,
         subtractSelected,
         "There is no other rock under the selection."},
        {{"Make a door", "Let the selected components slide open. Select a Switch with them to link it.",
          Qt::SHIFT | Qt::Key_D, "icons/door"},
         hasComponents,
         makeDoors,
         "This is a door already. Select a Switch with it to link the two."},
    };
    return commands;
}

Task<> run(const Command& command, PlanetEditor& editor) {
    if (!command.applies(editor.level(), editor.selection())) co_return;
    const auto edit = [&command, level = editor.sharedLevel(), selection = editor.selection()](const Job&) {
        Planet planet = level->planet;
        const Result selected = command.edit(planet, *level, selection);
        return std::pair(planet.clone(), selected);
    };
    const auto edited = co_await resultWithProgress(command.info.text, edit);
    if (!edited) co_return;

    const std::size_t step = editor.session().history().index();
    editor.session().commit(command.info.text, edited->first);
    if (editor.session().history().index() == step) {
        emit editor.noticed(command.ifUnchanged);
    } else if (edited->second) {
        editor.select(*edited->second);
    }
}

}  // namespace slipway::planet
