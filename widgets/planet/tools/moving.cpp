#include "widgets/planet/tools/moving.h"

#include "core/planet/edit/arranging.h"
#include "core/planet/edit/caves.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/model/picking.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

/// The ground catches an entity from so many pixels away, or from about its own height if that is more.
constexpr double groundPull = 14;
constexpr double entityHeight = 1;

std::optional<EdgeSpot> footingUnder(const Level& level, const Pointer& pointer, double within) {
    std::optional<EdgeSpot> spot = nearestFooting(level, pointer.at, within);
    if (spot) spot->fraction = fractionAt(*level.segment(spot->edge), pointer.at, 2 * pointer.pixel);
    return spot;
}

QString spellLocation(const Planet& planet, const Location& place) {
    const auto* spot = std::get_if<EdgeSpot>(&place);
    if (!spot) return spellPoint(std::get<Vec2>(place));
    const Component& component = planet.components[spot->edge.component];
    return QString("%1 along %2 of %3")
        .arg(spellNumber(spot->fraction), toQt(component.edges[spot->edge.index]), toQt(component.id));
}

/// With Shift, the mouse counts only along the axis on which it has gone further.
Vec2 travelOf(const Pointer& pointer, Vec2 grip) {
    Vec2 travel = pointer.at - grip;
    auto& shorter = std::abs(travel.x) > std::abs(travel.y) ? travel.y : travel.x;
    if (pointer.shift()) shorter = 0;
    return travel;
}

bool isOfDoor(const Level& level, std::size_t vertex) {
    return std::ranges::any_of(Selection{.vertices = {vertex}}.touchedComponents(level),
                               [&](std::size_t i) { return level.planet.components[i].door.has_value(); });
}

Gesture moveEntity(const PlanetEditor& editor, std::size_t entity, Vec2 grip) {
    return {"Move entity",
            [&editor, level = editor.sharedLevel(), entity, grip](Planet& planet, const Pointer& pointer) {
                const Actor& actor = level->actors[entity];
                const Snapping snapping = editor.snappingFor(pointer);
                Location place = locationUnder(*level, snapping, pointer, actor.role);
                if (std::holds_alternative<Vec2>(place))
                    place = snapping.point(actor.pose->position + pointer.at - grip, pointer.pixel);
                placeEntity(planet, entity, place);
                return Feedback{spellLocation(planet, place)};
            }};
}

Gesture slidePoint(const PlanetEditor& editor, PointRef point) {
    return {"Slide point", [level = editor.sharedLevel(), point](Planet& planet, const Pointer& pointer) {
                const auto spot = footingUnder(*level, pointer, limits::magnitude);
                if (!spot) return Feedback();
                const PointRef moved = movePoint(planet, point, *spot);
                return Feedback{spellLocation(planet, *spot), {}, Selection{.points = {moved}}};
            }};
}

/// `planet` is as `level` has it.
Feedback moveVertex(Planet& planet, const Level& level, std::size_t vertex, const Snapping& snapping,
                    const Pointer& pointer, Vec2 grip) {
    const Vec2 from = level.planet.vertices[vertex].position;
    const Vec2 travel = travelOf(pointer, grip);
    Snap snap = snapping.snap(level, from + travel, pointer.pixel, {vertex});
    if (pointer.shift()) snap = {travel.x == 0 ? Vec2{from.x, snap.at.y} : Vec2{snap.at.x, from.y}};

    // A door that shared a vertex with the rock could not be moved without it.
    if (snap.vertex && !isOfDoor(level, vertex) && !isOfDoor(level, *snap.vertex)) {
        weld(planet, {vertex}, *snap.vertex);
        return {"Weld to " + toQt(level.planet.vertices[*snap.vertex].id), snap,
                Selection{.vertices = {*snap.vertex}}.carriedOver(level.planet, Level(planet))};
    }
    planet.vertices.edit(vertex).position = snap.at;
    return {spellPoint(snap.at), snap, Selection{.vertices = {vertex}}};
}

/// The vertex nearest to the grip is what other vertices and edges catch. The grid rounds the offset and not
/// that vertex, which would give all the others its long decimals.
Gesture moveMany(const PlanetEditor& editor, Vec2 grip) {
    const std::shared_ptr<const Level> level = editor.sharedLevel();
    const std::set<std::size_t> moving = editor.selection().allVertices(*level);
    const auto lead = nearestVertex(*level, grip, limits::magnitude,
                                    [&](std::size_t vertex) { return moving.contains(vertex); });
    return {"Move", [=, &editor, selection = withCavesLifted(level->planet, editor.selection())](
                        Planet& planet, const Pointer& pointer) {
                const Snapping snapping = editor.snappingFor(pointer);
                Vec2 offset = snapping.point(travelOf(pointer, grip), pointer.pixel);
                Feedback feedback;
                if (lead && !pointer.shift()) {
                    const Vec2 from = level->planet.vertices[*lead].position;
                    const Snap snap = snapping.snap(*level, from + pointer.at - grip, pointer.pixel, moving);
                    if (snap.isCaught()) {
                        offset = snap.at - from;
                        feedback.snap = snap;
                    }
                }
                feedback.selection = transform(planet, selection, Affine::moving(offset));
                feedback.label = "By " + spellPoint(offset);
                return feedback;
            }};
}

}  // namespace

Location locationUnder(const Level& level, const Snapping& snapping, const Pointer& pointer, Role role) {
    const double pull = std::max(groundPull * pointer.pixel, role == Role::Ship ? 0 : entityHeight);
    const auto spot = footingUnder(level, pointer, pointer.shift() ? limits::magnitude : pull);
    return spot && !pointer.control() ? Location(*spot) : Location(snapping.point(pointer.at, pointer.pixel));
}

Gesture moveSelection(const PlanetEditor& editor, Vec2 grip) {
    const Selection& selection = editor.selection();
    if (selection.size() > 1) return moveMany(editor, grip);
    if (!selection.entities.empty()) return moveEntity(editor, *selection.entities.begin(), grip);
    if (!selection.points.empty()) return slidePoint(editor, *selection.points.begin());
    if (selection.vertices.empty()) return moveMany(editor, grip);
    return {"Move vertex", [&editor, level = editor.sharedLevel(), vertex = *selection.vertices.begin(),
                            grip](Planet& planet, const Pointer& pointer) {
                return moveVertex(planet, *level, vertex, editor.snappingFor(pointer), pointer, grip);
            }};
}

Gesture pullVertex(PlanetEditor& editor, const EdgeSpot& spot) {
    return {"Insert vertex",
            [&editor, spot](Planet& planet, const Pointer& pointer) {
                const std::size_t vertex = splitEdge(planet, spot);
                return moveVertex(planet, Level(planet), vertex, editor.snappingFor(pointer), pointer,
                                  planet.vertices[vertex].position);
            },
            [&editor, spot] { insertVertex(editor, spot); }};
}

void insertVertex(PlanetEditor& editor, const EdgeSpot& spot) {
    std::size_t vertex = 0;
    editor.edit("Insert vertex", [&](Planet& planet) { vertex = splitEdge(planet, spot); });
    editor.select({.vertices = {vertex}});
}

}  // namespace slipway::planet
