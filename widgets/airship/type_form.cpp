#include "widgets/airship/type_form.h"

#include <map>
#include <numeric>

#include "core/airship/analysis/deck_plan.h"
#include "core/airship/model/airship.h"
#include "core/base/text.h"
#include "widgets/airship/paint/module_art.h"
#include "widgets/airship/paint/ship_art.h"

namespace slipway::airship {
namespace {

using Trail = Sketch::Trail;
using TypeEdit = std::function<void(ModuleType&)>;

/// A larger type's tiles are too small to click or to mark.
constexpr std::size_t mostMarkedTiles = 2500;
constexpr double muzzleStep = 0.25;  // Tiles.
constexpr double arcStep = 5;        // Degrees.

constexpr const char* noEntry = "Crew cannot enter it. Give it a time per tile first.";

double snapped(double value, double step) {
    return std::round(value / step) * step + 0.0;
}

int lengthOf(Size size, Side side) {
    return isHorizontal(side) ? size.height : size.width;
}

Segment doorway(Size size, Side side, int index) {
    const double across = side == Side::Right ? size.width : side == Side::Down ? size.height : 0;
    return isHorizontal(side) ? Segment{{across, index + 0.12}, {across, index + 0.88}}
                              : Segment{{index + 0.12, across}, {index + 0.88, across}};
}

/// Takes `item` out of a list, or puts it in. No list stands for `all`.
template <class Item>
void toggle(std::optional<std::vector<Item>>& list, const std::vector<Item>& all, Item item) {
    std::vector<Item> chosen;
    for (const Item& each : all) {
        if ((!list || std::ranges::count(*list, each) > 0) != (each == item)) chosen.push_back(each);
    }
    list = chosen == all ? std::nullopt : std::optional(chosen);
}

void toggleDoor(ModuleType& type, Vec2 at) {
    if (!type.moveMs) throw InvalidInput(noEntry);
    const auto indexOn = [&](Side side) {
        return std::clamp(qFloor(isHorizontal(side) ? at.y : at.x), 0, lengthOf(type.size, side) - 1);
    };
    const Side side = std::ranges::min(
        allSides, {}, [&](Side each) { return doorway(type.size, each, indexOn(each)).distanceTo(at); });
    std::vector<int> all(static_cast<std::size_t>(lengthOf(type.size, side)));
    std::iota(all.begin(), all.end(), 0);
    toggle(type.doors[indexOf(side)], all, indexOn(side));
}

void toggleWalkable(ModuleType& type, Vec2 at) {
    if (!type.size.contains(Tile::under(at))) return;
    if (!type.moveMs) throw InvalidInput(noEntry);
    std::vector<Tile> all;
    for (const Tile tile : TileRect{{}, type.size}) all.push_back(tile);
    toggle(type.walkable, all, Tile::under(at));
}

Weapon weaponOf(const ModuleType& type) {
    return type.weapon.value_or(Weapon{.muzzle = {1.0 * type.size.width, type.size.height / 2.0}});
}

Weapon withMuzzle(Weapon weapon, const Trail& trail) {
    weapon.muzzle = {snapped(trail.back().x, muzzleStep), snapped(trail.back().y, muzzleStep)};
    return weapon;
}

/// A sweep round the muzzle is the arc, and a click its middle.
Weapon withArc(Weapon weapon, const Trail& trail) {
    const auto bearing = [&](std::size_t i) { return Direction::of(trail[i] - weapon.muzzle); };
    double sweep = 0;
    for (std::size_t i = 1; i < trail.size(); ++i) sweep += bearing(i - 1).turnTo(bearing(i));
    sweep = std::clamp(snapped(sweep, 2 * arcStep), -360.0, 360.0);
    if (sweep != 0) weapon.arc = std::abs(sweep);
    weapon.direction = Direction::fromDegrees(snapped(bearing(0).degrees(), arcStep) + sweep / 2).degrees();
    return weapon;
}

void paintWeapon(View& view, const Weapon& weapon, double reach, const QColor& color) {
    constexpr int steps = 36;
    Polygon wedge{weapon.muzzle};
    for (int i = 0; i <= steps; ++i)
        wedge.push_back(
            weapon.muzzle +
            Direction::fromDegrees(weapon.direction + weapon.arc * (1.0 * i / steps - 0.5)).unit() * reach);
    view.painter.setPen(view.pen(color));
    view.painter.setBrush(withAlpha(color, 0.3));
    view.painter.drawPolygon(toQt(wedge));
    view.dot(weapon.muzzle, color);
}

void paintCrewMarks(View& view, const ModuleType& type) {
    if (!type.moveMs || static_cast<std::size_t>(type.size.area()) > mostMarkedTiles) return;
    for (const Tile tile : TileRect{{}, type.size}) {
        const Box box = TileRect::of(tile).box().grown(-0.25);
        if (!type.walkable || std::ranges::count(*type.walkable, tile) > 0) continue;
        view.line(std::array{box.min, box.max}, ink::error);
        view.line(std::array{Vec2{box.min.x, box.max.y}, Vec2{box.max.x, box.min.y}}, ink::error);
    }
    for (const Side side : allSides) {
        const std::optional<std::vector<int>>& doors = type.doors[indexOf(side)];
        for (int i = 0; i < lengthOf(type.size, side); ++i) {
            const Segment line = doorway(type.size, side, i);
            const bool isOpen = !doors || std::ranges::count(*doors, i) > 0;
            view.line(std::array{line.from, line.to}, isOpen ? ink::fits : ink::error, isOpen ? 2 : 4,
                      isOpen ? Qt::DotLine : Qt::SolidLine);
        }
    }
}

Sketch sketchOfType(const ShownDefinition& shown) {
    const std::shared_ptr<const Airship> stamp =
        static_cast<const Airship&>(*shown.design).stampOf(shown.name);
    const ModuleType& type = *stamp->types.find(shown.name);
    const double reach = 0.45 + 0.12 * std::max(type.size.width, type.size.height);
    const auto edit = [shown](const TypeEdit& change) {
        shown.change([&](Document& design) { moduleTypes().edit(design, shown.name, change); });
    };
    const auto clicking = [edit](void (*change)(ModuleType&, Vec2)) {
        return [edit, change](const Trail& trail) {
            edit([&](ModuleType& each) { change(each, trail.front()); });
        };
    };
    const auto aiming = [&, weapon = weaponOf(type)](const char* name, const char* hint,
                                                     Weapon (*change)(Weapon, const Trail&)) {
        return Sketch::Mode{
            name, hint,
            [=](const Trail& trail) { edit([&](ModuleType& each) { each.weapon = change(weapon, trail); }); },
            [=](View& view, const Trail& trail) {
                paintWeapon(view, change(weapon, trail), reach, ink::selection);
            }};
    };
    return {
        .project = shown.design->project,
        .bounds = stamp->tiles().box(),
        .canvas = stamp->tiles().box().grown(reach),
        .background = skyColor(),
        .paint = [stamp](View& view) { paintShip(view, DeckPlan(*stamp)); },
        .paintMarks =
            [stamp, &type, reach](View& view) {
                paintCrewMarks(view, type);
                if (type.weapon) paintWeapon(view, *type.weapon, reach, ink::warning);
            },
        .modes = {{"Doors",
                   type.moveMs ? "Click an edge to open it (dotted) or wall it up (solid)." : noEntry,
                   clicking(toggleDoor)},
                  {"Walkable",
                   type.moveMs ? "Click a tile to cross it out for crew, or to let them back on." : noEntry,
                   clicking(toggleWalkable)},
                  aiming("Muzzle", "Click where its shots start. That gives it a weapon.", withMuzzle),
                  aiming("Arc",
                         "Drag round the muzzle from one end of the arc to the other, or click to aim it.",
                         withArc)}};
}

AdjustProperty adjustType(const ShownDefinition& shown) {
    return [shown](const std::string& path, Property& property) {
        const ModuleType& type = *moduleTypes().in(*shown.design).find(shown.name);
        const Combat combat = combatOf(type);
        const std::map<std::string, double> usual{{"hp", combat.hp},
                                                  {"damage", combat.damage},
                                                  {"reloadMs", combat.reloadMs},
                                                  {"capacity", combat.capacity},
                                                  {"blast", combat.blast}};
        if (usual.contains(path)) property.placeholder = decimal(property.unit.toShown(usual.at(path)));
        if (path == "damage" && !type.weapon && !type.stated.damage) property.label.clear();
        if (path == "art") {
            property.choices = artNames(*shown.design->project);
            property.placeholder = "(by what it does)";
        } else if (path == "weapon") {
            findExpected(property.members, "muzzle", &Property::key).usual = toValue(weaponOf(type).muzzle);
        }
    };
}

}  // namespace

const DefinitionUi& moduleTypeUi() {
    static const DefinitionUi ui{&moduleTypes(), sketchOfType, adjustType};
    return ui;
}

}  // namespace slipway::airship
