#include "widgets/planet/palette.h"

#include "core/base/expect.h"
#include "core/planet/model/picking.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

using PaintEntry = std::function<void(QPainter&, QSizeF)>;

PaintEntry pictureOf(const Box& shown, const Planet& planet, std::function<void(View&)> paint) {
    return [shown, project = planet.project, paint = std::move(paint)](QPainter& painter, QSizeF size) {
        painter.fillRect(QRectF({}, size), skyColor);
        Camera camera{.viewport = size, .yAxis = YAxis::Up};
        camera.frame(shown, 3);
        View view(painter, camera, Art::of(*project));
        paint(view);
    };
}

Box boxOfDoor(TerrainType terrainType) {
    if (terrainType == TerrainType::TrapDoor) return {{-1.5, 1}, {2, 1.8}};
    return terrainType == TerrainType::Platform ? Box{{-4, -0.4}, {-1.3, 0.4}} : Box{{-4, -1}, {0, 1}};
}

/// A scrap of terrain that the terrain type has been laid on.
PaintEntry pictureOf(TerrainType terrainType, const Planet& planet) {
    Planet scrap(planet.project);
    scrap.art = planet.art;
    scrap.artSize = planet.artSize;
    scrap.tint = {0.35, 0.7, 0.9, 1};
    const Polygon ground{{-9, -9}, {9, -9}, {9, 2}, {-9, 2}};
    const Polygon lump{{-3, -1}, {-1, -2}, {3, -1.5}, {4, 1}, {1, 2}, {-2, 1.5}};
    if (terrainType == TerrainType::MoreRock) addShape(scrap, moved(ground, {0, -2.5}), TerrainType::Rock);
    if (terrainType == TerrainType::Cave) addShape(scrap, moved(ground, {0, -1}), TerrainType::Rock);
    addShape(scrap, isDoor(terrainType) ? cornersOf(boxOfDoor(terrainType)) : lump, terrainType);
    return pictureOf({{-4, -2}, {4, 2}}, planet, [level = std::make_shared<const Level>(scrap)](View& view) {
        paintRock(view, *level);
        paintSurface(view, *level);
    });
}

PaintEntry pictureOf(const EntityClass& entityClass, const Planet& planet) {
    const Actor actor = standIn(entityClass, {}, false);
    const Box body = bodyOf(actor);
    const Affine frame = frameOf(actor);
    return pictureOf(Box::around(frame.ofPoint(body.min), frame.ofPoint(body.max)), planet,
                     [entityClass](View& view) { paintEntity(view, standIn(entityClass, {}, false)); });
}

QString helpFor(Role role) {
    switch (role) {
        case Role::Ship: return "Where the player starts.";
        case Role::Pedestal: return "Holds the orb, which the ship must reach.";
        case Role::FuelPod: return "Refuels the ship.";
        case Role::Reactor: return "Powers the turrets.";
        case Role::Turret: return "A sentry: it sees, hears and fires.";
        case Role::Switch: return "Opens a door. A new one takes the nearest door that has no switch.";
        case Role::Scenery: break;
    }
    return "Scenery: it plays no part in a flight unless it has sight or a script.";
}

}  // namespace

const std::vector<TerrainTypeInfo>& terrainTypes() {
    static const std::vector<TerrainTypeInfo> all{
        {TerrainType::Rock, "Rock", "Draw rock", "Each shape becomes a component of its own.", Qt::Key_A,
         ink::fits},
        {TerrainType::MoreRock, "More rock", "Add to the rock", "Each shape joins the rock that it touches.",
         Qt::SHIFT | Qt::Key_A, ink::fits},
        {TerrainType::Cave, "Cave", "Cut a cave", "Each shape is cut out of the rock.", Qt::Key_C,
         ink::error},
        {TerrainType::Door, "Door", "Draw a door", "Each shape becomes a door, which a switch slides open.",
         Qt::Key_D, doorColor},
        {TerrainType::TrapDoor,
         "Trap door",
         "Draw a trap door",
         "Each shape becomes a door that swings about a hinge, and closes again.",
         {},
         doorColor},
        {TerrainType::Platform,
         "Platform",
         "Draw a platform",
         "Each shape goes to and fro along a path.",
         {},
         doorColor},
    };
    return all;
}

const TerrainTypeInfo& infoOf(TerrainType terrainType) {
    return findExpected(terrainTypes(), terrainType, &TerrainTypeInfo::terrainType);
}

QString entryOfClass(const std::string& name) {
    return "class:" + toQt(name);
}

std::vector<PaletteEntry> paletteOf(const Planet& planet) {
    std::vector<PaletteEntry> entries;
    std::vector<PaletteEntry> mechanisms;
    for (const TerrainTypeInfo& each : terrainTypes()) {
        const bool isOfMechanism = isMechanism(each.terrainType);
        const QString help =
            isOfMechanism ? each.help
                          : QString("%1 (%2)").arg(each.help, each.key.toString(QKeySequence::NativeText));
        (isOfMechanism ? mechanisms : entries)
            .push_back({each.name, each.name, isOfMechanism ? "Mechanisms" : "Terrain", help,
                        pictureOf(each.terrainType, planet)});
    }
    if (const std::optional<std::string> name = planet.classWithRole(Role::Switch)) {
        const auto paint = [look = resolveClass(planet.classes, *name)](View& view) {
            Actor trigger = standIn(look, {}, false);
            trigger.triggerArea = {3, 2};
            paintEntity(view, trigger);
        };
        mechanisms.push_back({triggerEntry, triggerEntry, "Mechanisms",
                              "A switch that is thrown when the ship flies into it.",
                              pictureOf({{-2, -1.2}, {2, 1.2}}, planet, paint)});
    }
    // A built-in class that has been changed here keeps its place.
    std::vector<std::string> names = planet.classes.names();
    std::ranges::stable_sort(names, {}, [](const std::string& name) { return EntityClass{name}.role(); });
    for (const std::string& name : names) {
        const EntityClass resolved = resolveClass(planet.classes, name);
        entries.push_back({entryOfClass(name), toQt(name), "Entities",
                           resolved.script.empty() ? helpFor(resolved.role())
                                                   : "It does what " + toQt(resolved.script) + " says.",
                           pictureOf(resolved, planet)});
    }
    entries.insert(entries.end(), mechanisms.begin(), mechanisms.end());
    return entries;
}

}  // namespace slipway::planet
