#include "core/airship/model/module_type.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/grid/grid_format.h"
#include "core/project/catalog.h"

namespace slipway::airship {
namespace {

/// One tile that is there only to be crossed, whatever its doors.
bool isPassage(const ModuleType& type) {
    return type.size == Size{1, 1} && type.moveMs && !type.walkable && type.crew == 0 && type.needs.empty() &&
           type.placement.empty();
}

PropertyTable<Weapon> weaponTable() {
    using enum Property::Presence;
    return {
        {{.key = "muzzle",
          .shape = Property::Shape::Pair,
          .presence = Required,
          .label = "Muzzle",
          .unit = "tiles",
          .help = "From the module's top left corner."},
         &Weapon::muzzle},
        {{.key = "direction", .label = "Direction", .unit = "°", .help = "0 is ahead, 90 down and 270 up."},
         &Weapon::direction},
        {{.key = "arc",
          .presence = Required,
          .range = {0, 360},
          .label = "Arc",
          .unit = "°",
          .help = "The full width.",
          .usual = toValue(Weapon().arc)},
         &Weapon::arc},
        {{.key = "range",
          .presence = Required,
          .range = json::notNegative,
          .label = "Range",
          .unit = "tiles",
          .help = "From the muzzle.",
          .usual = toValue(Weapon().range)},
         &Weapon::range},
    };
}

PropertyTable<ModuleType> doorsTable() {
    PropertyTable<ModuleType> table;
    for (const std::string side : sideNames) {
        table.add({{.key = side,
                    .type = Property::Type::Integer,
                    .shape = Property::Shape::List,
                    .range = tileCoordinateRange,
                    .label = "Doors " + side,
                    .help = "The rows or columns, from 0, at which this side is open. Without a list it is "
                            "open all along.",
                    .placeholder = "all"},
                   &ModuleType::doors,
                   table.rows().size()});
    }
    return table;
}

PropertyTable<ModuleType> combatTable() {
    using Stated = decltype(ModuleType::stated);
    const auto key = [](const char* name, const char* label, json::Range range, const char* usual,
                        const char* help) {
        return Property{.key = name,
                        .presence = Property::Presence::Later,
                        .range = range,
                        .label = label,
                        .help = help,
                        .placeholder = usual,
                        .section = "In a duel",
                        .isGamesToo = true};
    };
    Property reload =
        key("reloadMs", "Reload", json::positive, "by its mass",
            "The time between two shots. Without a weapon, how long one load of what it needs lasts.");
    reload.unit = milliseconds;
    Property fireproof =
        key("fireproof", "Fireproof", {}, "",
            "Whether it never burns. Armor and structure do not, unless they say otherwise.");
    fireproof.type = Property::Type::Boolean;
    return {
        {key("hp", "Hit points", json::positive, "by its mass", "The damage that destroys it."),
         &ModuleType::stated, &Stated::hp},
        {key("damage", "Damage", json::notNegative, "by its mass", "Of one shot of its weapon."),
         &ModuleType::stated, &Stated::damage},
        {reload, &ModuleType::stated, &Stated::reloadMs},
        {key("capacity", "Capacity", json::notNegative, "by its size",
             "How many loads it holds of each resource that it supplies."),
         &ModuleType::stated, &Stated::capacity},
        {key("blast", "Blast", json::notNegative, "if it holds ammo",
             "The damage to its neighbors when it blows up while full."),
         &ModuleType::stated, &Stated::blast},
        PropertyTable<ModuleType>::Row(fireproof, &ModuleType::isFireproof)
            .usually([](const ModuleType& type) { return toValue(type.isFiller()); }),
    };
}

PropertyTable<ModuleType> makeModuleTypeTable() {
    using enum Property::Type;
    using enum Property::Shape;
    using Row = PropertyTable<ModuleType>::Row;
    const std::string travel = "Crew travel";
    const std::string gives = "Amounts and resources";
    const auto amount = [&](const char* key, const char* help) {
        return Property{
            .key = key, .range = json::notNegative, .label = humanized(key), .help = help, .section = gives};
    };
    const auto resources = [&](const char* key) {
        return Property{.key = key,
                        .type = Text,
                        .shape = List,
                        .label = humanized(key),
                        .help = "Resources, such as ammo, coal and water.",
                        .section = gives};
    };
    const PropertyTable<ModuleType> own{
        {{.key = "moveMs",
          .range = json::notNegative,
          .label = "Time per tile",
          .unit = milliseconds,
          .help = "How long crew take to cross one tile. Without it they cannot enter.",
          .placeholder = "no entry",
          .section = travel},
         &ModuleType::moveMs},
        {amount("mass", "What it weighs."), &ModuleType::mass},
        {amount("lift", "How much mass it holds up."), &ModuleType::lift},
        {amount("thrust", "How hard it drives the ship toward the bow, or when flipped toward the stern."),
         &ModuleType::thrust},
        {amount("cost", "What it costs to build."), &ModuleType::cost},
        {amount("crew", "How many crew work it."), &ModuleType::crew},
        {amount("berths", "How many crew sleep in it."), &ModuleType::berths},
        {{.key = "walkable",
          .type = Integer,
          .shape = ListOfPairs,
          .range = tileCoordinateRange,
          .label = "Walkable",
          .help = "The tiles that crew can stand on, as x,y from its top left. Without a list, all.",
          .placeholder = "all",
          .section = travel},
         &ModuleType::walkable},
        Row::optional({.key = "weapon", .label = "Has a weapon", .section = "Weapon"}, weaponTable(),
                      &ModuleType::weapon),
        Row::group({.key = "doors", .section = travel}, doorsTable()),
        {{.key = "placement",
          .type = Choice,
          .shape = List,
          .choices = placementNames,
          .label = "only",
          .help = "No other module may stand beyond it on that side. A flip swaps bow and stern.",
          .section = "Placement"},
         &ModuleType::placement},
        {resources("supplies"), &ModuleType::supplies},
        {resources("needs"), &ModuleType::needs},
        Row({.key = "bridge",
             .type = Boolean,
             .label = "Is a bridge",
             .help = "Whether it commands the ship. A type named \"bridge\" does, unless it says otherwise.",
             .section = gives},
            &ModuleType::isBridge)
            .usually([](const ModuleType& type) { return toValue(type.name == "bridge"); }),
    };
    return sizeRows<ModuleType>().include(own).include(combatTable()).include(paletteRows<ModuleType>());
}

}  // namespace

bool ModuleType::isSupplierOf(std::string_view resource) const {
    return std::ranges::find(supplies, resource) != supplies.end();
}

bool ModuleType::isFiller() const {
    return size == Size{1, 1} && !moveMs && !weapon && !isBridge && supplies.empty() &&
           lift + thrust + crew + berths == 0;
}

bool ModuleType::isCorridor() const {
    const bool hasWalls = std::ranges::any_of(doors, [](const auto& doors) { return doors.has_value(); });
    return isPassage(*this) && !hasWalls;
}

bool ModuleType::isLadder() const {
    const auto isShut = [this](Side side) { return doors[indexOf(side)] == std::vector<int>(); };
    return isPassage(*this) && supplies.empty() && isShut(Side::Left) && isShut(Side::Right) &&
           !doors[indexOf(Side::Up)] && !doors[indexOf(Side::Down)];
}

bool ModuleType::isStore() const {
    return !supplies.empty() && moveMs && !weapon && !isBridge && needs.empty() &&
           lift + thrust + crew + berths == 0;
}

Combat combatOf(const ModuleType& type) {
    const auto tiles = static_cast<double>(type.size.area());
    return {.hp = type.stated.hp.value_or(10 * tiles + (type.isFiller() ? 15 : 5) * type.mass),
            .damage = type.stated.damage.value_or(10 + 2 * type.mass),
            .reloadMs = type.stated.reloadMs.value_or(type.weapon ? 2000 + 40 * type.mass : 30'000),
            .capacity = std::floor(type.stated.capacity.value_or(25 * tiles)),
            .blast = type.stated.blast.value_or(type.isSupplierOf("ammo") ? 200 : 0)};
}

const PropertyTable<ModuleType>& moduleTypeTable() {
    static const auto table = makeModuleTypeTable();
    return table;
}

}  // namespace slipway::airship
