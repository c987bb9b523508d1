#include "widgets/airship/type_form.h"

#include <QRegularExpression>

#include "core/airship/model/format.h"
#include "widgets/airship/paint/module_art.h"

namespace slipway::airship {
namespace {

using Fields = DefinitionFields<Airship, ModuleType>;

/// None for "all" or an empty line, and an empty list for "none".
std::optional<std::vector<int>> parseList(const QString& text) {
    static const QRegularExpression gaps("[\\s,;]+");
    const QString word = text.trimmed().toLower();
    if (word.isEmpty() || word == "all") return std::nullopt;
    std::vector<int> numbers;
    for (const QString& part : word == "none" ? QStringList() : word.split(gaps, Qt::SkipEmptyParts)) {
        numbers.push_back(parseInteger(part, {0, limits::gridSide - 1}));
    }
    return numbers;
}

template <class T, class Spell>
std::string spellList(const std::optional<std::vector<T>>& list, const char* separator, const Spell& spell) {
    if (!list) return {};
    QStringList parts;
    for (const T& item : *list) parts.append(spell(item));
    return parts.isEmpty() ? "none" : parts.join(separator).toStdString();
}

Section crewSection(const Fields& fields) {
    const auto setWalkable = [](ModuleType& type, const std::string& text) {
        const auto numbers = parseList(toQt(text));
        if (numbers && numbers->size() % 2 != 0)
            throw InvalidInput("Write each tile as x,y. For example: 0,1 1,1");
        type.walkable = numbers ? std::optional(std::vector<Tile>()) : std::nullopt;
        for (std::size_t i = 0; numbers && i < numbers->size(); i += 2)
            type.walkable->push_back({(*numbers)[i], (*numbers)[i + 1]});
    };
    const auto spellTile = [](Tile tile) { return QString("%1,%2").arg(tile.x).arg(tile.y); };
    Section section{"Crew travel",
                    {Field::optionalNumber("Time a tile", fields.shown.moveMs, json::notNegative,
                                           fields.setting(&ModuleType::moveMs))
                         .withUnit("ms")
                         .withPlaceholder("no entry"),
                     Field::text("Walkable", spellList(fields.shown.walkable, " ", spellTile),
                                 fields.changing<std::string>(setWalkable))
                         .withPlaceholder("all")
                         .withHelp("Tiles as x,y from its top left, such as 0,1 1,1.")}};
    for (const Side side : allSides) {
        const auto set = [side](ModuleType& type, const std::string& text) {
            type.doors[indexOf(side)] = parseList(toQt(text));
        };
        section.fields.push_back(
            Field::text("Doors " + toQt(doorKeys[indexOf(side)]),
                        spellList(fields.shown.doors[indexOf(side)], ", ", spellNumber),
                        fields.changing<std::string>(set))
                .withPlaceholder("all")
                .withHelp(QString("The %1, from 0, at which this side is open. Or all, or none.")
                              .arg(isHorizontal(side) ? "rows" : "columns")));
    }
    return section;
}

Section amountsSection(const Fields& fields) {
    Section section{"Gives and takes"};
    for (const Quantity& quantity : quantities) {
        section.fields.push_back(Field::number(toQt(humanized(quantity.key)), fields.shown.*quantity.value,
                                               json::notNegative, fields.setting(quantity.value))
                                     .withHelp(toQt(quantity.help)));
    }
    const QString resources = "Resources with commas between them, such as ammo, coal, water.";
    section.fields.push_back(
        Field::names("Supplies", fields.shown.supplies, fields.setting(&ModuleType::supplies))
            .withHelp(resources));
    section.fields.push_back(
        Field::names("Needs", fields.shown.needs, fields.setting(&ModuleType::needs)).withHelp(resources));
    section.fields.push_back(
        Field::check("Is a bridge", fields.shown.isBridge, fields.setting(&ModuleType::isBridge)));
    return section;
}

Section weaponSection(const Fields& fields) {
    const auto arm = [](ModuleType& type, bool isArmed) {
        type.weapon = isArmed
                          ? std::optional(Weapon{.muzzle = {1.0 * type.size.width, type.size.height / 2.0}})
                          : std::nullopt;
    };
    Section section{
        "Weapon",
        {Field::check("Has a weapon", fields.shown.weapon.has_value(), fields.changing<bool>(arm))}};
    if (!fields.shown.weapon) return section;
    const auto add = [&](const char* label, const char* unit, json::Range range, const char* help,
                         double& (*place)(Weapon&)) {
        Weapon shown = *fields.shown.weapon;
        const auto set = [place](ModuleType& type, double value) { place(*type.weapon) = value; };
        section.fields.push_back(Field::number(label, place(shown), range, fields.changing<double>(set))
                                     .withUnit(unit)
                                     .withHelp(help));
    };
    add("Muzzle x", "tiles", {}, "From its left side.", [](Weapon& gun) -> double& { return gun.muzzle.x; });
    add("Muzzle y", "tiles", {}, "Down from its top.", [](Weapon& gun) -> double& { return gun.muzzle.y; });
    add("Direction", "°", {}, "0 is ahead, 90 down and 270 up.",
        [](Weapon& gun) -> double& { return gun.direction; });
    add("Arc", "°", {0, 360}, "The full width.", [](Weapon& gun) -> double& { return gun.arc; });
    add("Range", "tiles", json::notNegative, "From the muzzle.",
        [](Weapon& gun) -> double& { return gun.range; });
    return section;
}

Section placementSection(const Fields& fields) {
    Section section{"Placement"};
    for (const Side side : {Side::Right, Side::Left, Side::Up, Side::Down}) {
        const auto set = [side](ModuleType& type, bool isOn) {
            std::erase(type.placement, side);
            if (isOn) type.placement.push_back(side);
        };
        section.fields.push_back(
            Field::check(toQt(humanized(placementNames[indexOf(side)])) + " only",
                         std::ranges::count(fields.shown.placement, side) > 0, fields.changing<bool>(set))
                .withHelp("No other module may stand beyond it on that side. A flip swaps bow and stern."));
    }
    return section;
}

}  // namespace

Form typeForm(Session& session, const ModuleType& type, const OnNamed& onNamed) {
    const Fields fields{session, typeList, type, onNamed};
    const Section identity{
        "Module type",
        {fields.name(), fields.side("Width", &Size::width), fields.side("Height", &Size::height),
         fields.drawing(artNames(), "(by what it does)"), fields.group(), fields.description()}};
    return {identity,
            crewSection(fields),
            amountsSection(fields),
            weaponSection(fields),
            placementSection(fields),
            fields.storage()};
}

}  // namespace slipway::airship
