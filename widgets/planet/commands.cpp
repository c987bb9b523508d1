#include "widgets/planet/commands.h"

#include "core/planet/edit/aligning.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "widgets/controls/progress.h"
#include "widgets/planet/planet_editor.h"
#include "widgets/planet/shaping_dialog.h"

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
    return !selection.components.empty() || !selection.vertices.empty() || !selection.edges.empty();
}

bool hasSurface(const Level& level, const Selection& selection) {
    return hasTerrain(level, selection) || !selection.caves.empty();
}

bool hasSeveral(const Level& /*level*/, const Selection& selection) {
    return selection.size() - selection.points.size() > 1 || !selection.edges.empty();
}

bool hasEdges(const Level& /*level*/, const Selection& selection) {
    return !selection.edges.empty();
}

Command::Edit flipping(Vec2 factors) {
    return [factors](Planet& planet, const Command::Input& in) {
        return transformInPlace(planet, in.selection, Affine::scaling(factors, {}));
    };
}

Command::Edit turning(double degrees) {
    return [degrees](Planet& planet, const Command::Input& in) -> Result {
        const Box bounds = in.selection.bounds(in.level);
        return bounds.isEmpty() ? Result()
                                : transform(planet, in.selection, in.snapping.turn(degrees, bounds));
    };
}

/// A copy beside a cave would only widen it.
bool takesCaveAsStamp(PlanetEditor& editor) {
    const bool hasCave = !editor.selection().caves.empty();
    if (hasCave) editor.takeAsStamp(editor.copySelection());
    return hasCave;
}

Command shaping(const char* text, const char* help, Shaping how, const QKeySequence& key = {}) {
    return {.info = {text, help, key, {}, "Shape"},
            .applies = hasSurface,
            .startsGroup = how == Shaping::Smooth,
            .takesOver = [how](PlanetEditor& editor) {
                askToShape(editor, how);
                return true;
            }};
}

Command aligning(const char* text, double Vec2::*axis, double side) {
    return {
        {text, "Each selected thing moves by itself. One on the ground slides along it.", {}, {}, "Align"},
        hasSeveral,
        [=](Planet& planet, const Command::Input& in) { return align(planet, in.selection, axis, side); },
        "They are in line already."};
}

Command distributing(const char* text, double Vec2::*axis) {
    return {{text, "Space their middles evenly between the outermost.", {}, {}, "Align"},
            hasSeveral,
            [=](Planet& planet, const Command::Input& in) { return distribute(planet, in.selection, axis); },
            "Select three things or more that are not evenly spaced."};
}

Result duplicate(Planet& planet, const Command::Input& in) {
    return pasteBeside(planet, extract(in.level, in.selection));
}

Result splitSelectedEdges(Planet& planet, const Command::Input& in) {
    return Selection{.vertices = halveEdges(planet, in.selection.edges)};
}

Result addPoints(Planet& planet, const Command::Input& in) {
    Selection added;
    for (const EdgeRef edge : in.selection.edges)
        added.points.insert(addPoint(planet, {"point"}, {edge, 0.5}));
    return added;
}

Result splitBetween(Planet& planet, const Command::Input& in) {
    splitComponent(planet, *in.selection.vertices.begin(), *in.selection.vertices.rbegin());
    return {};
}

Result weldSelected(Planet& planet, const Command::Input& in) {
    const std::set<std::size_t> vertices = in.selection.allVertices(in.level);
    if (vertices.empty()) return {};
    const Vec2 middle = in.selection.bounds(in.level).center();
    const std::size_t into = std::ranges::min(vertices, {}, [&](std::size_t vertex) {
        return distance(in.level.planet.vertices[vertex].position, middle);
    });
    weld(planet, vertices, into);
    return Selection{.vertices = {into}}.carriedOver(in.level.planet, Level(planet));
}

Result unweldSelected(Planet& planet, const Command::Input& in) {
    unweld(planet, in.selection.allVertices(in.level));
    return {};
}

Result reverseSelected(Planet& planet, const Command::Input& in) {
    reverse(planet, in.selection.touchedComponents(in.level));
    return {};
}

Result mergeSelected(Planet& planet, const Command::Input& in) {
    merge(planet, in.selection.components);
    return {};
}

Result subtractSelected(Planet& planet, const Command::Input& in) {
    eraseComponents(planet, in.selection.components);
    bool hasCut = false;
    for (const std::size_t component : in.selection.components)
        hasCut |= cutRock(planet, in.level.outlines[component].corners);
    if (!hasCut) planet = in.level.planet;
    return hasCut ? Result(Selection()) : Result();
}

Result makeDoors(Planet& planet, const Command::Input& in) {
    const auto opener = std::ranges::find(in.selection.entities, Role::Switch,
                                          [&](std::size_t entity) { return in.level.actors[entity].role; });
    for (const std::size_t component : in.selection.components) {
        if (opener == in.selection.entities.end()) {
            makeDoor(planet, component);
        } else {
            linkDoor(planet, component, *opener);
        }
    }
    return Selection{in.selection.components};
}

}  // namespace

const std::vector<Command>& selectionCommands() {
    static const QString inPlace = "The selection, about its middle.";
    static const std::vector<Command> commands{
        {{"Flip left to right", inPlace, Qt::Key_X, "icons/flip-x"}, hasAny, flipping({-1, 1})},
        {{"Flip top to bottom", inPlace, Qt::Key_Y, "icons/flip-y"}, hasAny, flipping({1, -1})},
        {{"Rotate clockwise", inPlace, Qt::Key_Z, "icons/rotate"}, hasAny, turning(-90)},
        {{"Rotate counterclockwise", inPlace, Qt::SHIFT | Qt::Key_Z}, hasAny, turning(90)},
        {{"Duplicate", "Copy the selection, with all that stands on it.", Qt::CTRL | Qt::Key_D},
         hasAny,
         duplicate,
         "Only whole components and entities can be duplicated.",
         false,
         takesCaveAsStamp},
        shaping("Smooth…", "Round the corners of the selected rock, cave or edges.", Shaping::Smooth,
                Qt::SHIFT | Qt::Key_S),
        shaping("Roughen…", "Give them bumps.", Shaping::Roughen),
        shaping("Simplify…", "Drop the corners that make little difference.", Shaping::Simplify),
        shaping("Offset…", "Grow or shrink them by the same distance all round.", Shaping::Offset),
        aligning("Align left", &Vec2::x, 0),
        aligning("Align the middles, one above the other", &Vec2::x, 0.5),
        aligning("Align right", &Vec2::x, 1),
        aligning("Align top", &Vec2::y, 1),
        aligning("Align the middles, side by side", &Vec2::y, 0.5),
        aligning("Align bottom", &Vec2::y, 0),
        distributing("Distribute left to right", &Vec2::x),
        distributing("Distribute top to bottom", &Vec2::y),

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
    if (!command.applies(editor.level(), editor.selection()) ||
        (command.takesOver && command.takesOver(editor)))
        co_return;
    const auto edit = [&command, level = editor.sharedLevel(), selection = editor.selection(),
                       snapping = editor.options.snapping](const Job&) {
        Planet planet = level->planet;
        const Result selected = command.edit(planet, {*level, selection, snapping});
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
