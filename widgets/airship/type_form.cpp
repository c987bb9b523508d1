#include "widgets/airship/type_form.h"

#include <QRegularExpression>

#include "core/airship/format.h"
#include "core/base/text.h"
#include "core/grid/grid_format.h"
#include "widgets/airship/module_art.h"
#include "widgets/editor/document_form.h"
#include "widgets/theme/convert.h"

namespace slipway::airship {
namespace {

using OnNamed = std::function<void(const std::string&)>;

const std::string guessedArt = "(by what it does)";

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

void moveToCatalog(Session& session, const ModuleType& type) {
    moveToCatalogFile(
        session, [&](const json::Node& root) { return catalogWith(root, type); },
        [&](Document& ship) { static_cast<Airship&>(ship).types.undefine(type.name); });
}

class TypeForm {
public:
    TypeForm(Session& session, const ModuleType& type, OnNamed onNamed)
        : session_(session), type_(type), onNamed_(std::move(onNamed)) {}

    Form sections() const { return {identity(), crew(), amounts(), weapon(), placement(), storage()}; }

private:
    const Airship& ship() const { return static_cast<const Airship&>(*session_.document()); }

    /// A field's setter, from a function that puts its value into a type.
    template <class T, class Change>
    Field::Set<T> changing(Change change) const {
        return [&session = session_, before = type_, change](const T& value) {
            ModuleType type = before;
            change(type, value);
            session.edit<Airship>("Change type " + toQt(type.name),
                                  [&](Airship& ship) { ship.types.define(type); });
        };
    }

    template <class T>
    Field::Set<T> setting(T ModuleType::*member) const {
        return changing<T>([member](ModuleType& type, const T& value) { type.*member = value; });
    }

    Field nameField() const {
        if (!ship().types.isOwn(type_.name)) return Field::note("Name", toQt(type_.name));
        return Field::text(
            "Name", type_.name,
            [&session = session_, from = type_.name, onNamed = onNamed_](const std::string& to) {
                if (to == from) return;
                session.edit<Airship>("Rename type", [&](Airship& ship) {
                    if (to.empty() || ship.types.find(to))
                        throw InvalidInput("A type needs a name that no other has.");
                    ship.renameType(from, to);
                });
                onNamed(to);
            });
    }

    Section identity() const {
        const auto side = [&](const char* label, int Size::*member) {
            return Field::integer(
                       label, type_.size.*member, gridSideRange,
                       changing<int>([member](ModuleType& type, int tiles) { type.size.*member = tiles; }))
                .withUnit("tiles");
        };
        std::vector<std::string> arts = artNames();
        arts.insert(arts.begin(), guessedArt);
        const auto setArt = [](ModuleType& type, const std::string& art) {
            type.art = art == guessedArt ? "" : art;
        };
        return {"Module type",
                {nameField(), side("Width", &Size::width), side("Height", &Size::height),
                 Field::choice("Drawing", type_.art.empty() ? guessedArt : type_.art, arts,
                               changing<std::string>(setArt)),
                 Field::text("Palette group", type_.group, setting(&ModuleType::group)),
                 Field::text("Description", type_.description, setting(&ModuleType::description))}};
    }

    Section crew() const {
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
                        {Field::optionalNumber("Time a tile", type_.moveMs, json::notNegative,
                                               setting(&ModuleType::moveMs))
                             .withUnit("ms")
                             .withPlaceholder("no entry"),
                         Field::text("Walkable", spellList(type_.walkable, " ", spellTile),
                                     changing<std::string>(setWalkable))
                             .withPlaceholder("all")
                             .withHelp("Tiles as x,y from its top left, such as 0,1 1,1.")}};
        for (const Side side : allSides) {
            const auto set = [side](ModuleType& type, const std::string& text) {
                type.doors[indexOf(side)] = parseList(toQt(text));
            };
            section.fields.push_back(
                Field::text("Doors " + toQt(doorKeys[indexOf(side)]),
                            spellList(type_.doors[indexOf(side)], ", ", spellNumber),
                            changing<std::string>(set))
                    .withPlaceholder("all")
                    .withHelp(QString("The %1, from 0, at which this side is open. Or all, or none.")
                                  .arg(isHorizontal(side) ? "rows" : "columns")));
        }
        return section;
    }

    Section amounts() const {
        Section section{"Gives and takes"};
        for (const Quantity& quantity : quantities) {
            section.fields.push_back(Field::number(toQt(humanized(quantity.key)), type_.*quantity.value,
                                                   json::notNegative, setting(quantity.value))
                                         .withHelp(toQt(quantity.help)));
        }
        const QString resources = "Resources with commas between them, such as ammo, coal, water.";
        section.fields.push_back(
            Field::names("Supplies", type_.supplies, setting(&ModuleType::supplies)).withHelp(resources));
        section.fields.push_back(
            Field::names("Needs", type_.needs, setting(&ModuleType::needs)).withHelp(resources));
        section.fields.push_back(Field::check("Is a bridge", type_.isBridge, setting(&ModuleType::isBridge)));
        return section;
    }

    Section weapon() const {
        const auto arm = [](ModuleType& type, bool isArmed) {
            type.weapon =
                isArmed ? std::optional(Weapon{.muzzle = {1.0 * type.size.width, type.size.height / 2.0}})
                        : std::nullopt;
        };
        Section section{"Weapon",
                        {Field::check("Has a weapon", type_.weapon.has_value(), changing<bool>(arm))}};
        if (!type_.weapon) return section;
        const auto add = [&](const char* label, const char* unit, json::Range range, const char* help,
                             double& (*place)(Weapon&)) {
            Weapon shown = *type_.weapon;
            const auto set = [place](ModuleType& type, double value) { place(*type.weapon) = value; };
            section.fields.push_back(Field::number(label, place(shown), range, changing<double>(set))
                                         .withUnit(unit)
                                         .withHelp(help));
        };
        add("Muzzle x", "tiles", {}, "From its left side.",
            [](Weapon& gun) -> double& { return gun.muzzle.x; });
        add("Muzzle y", "tiles", {}, "Down from its top.",
            [](Weapon& gun) -> double& { return gun.muzzle.y; });
        add("Direction", "°", {}, "0 is ahead, 90 down and 270 up.",
            [](Weapon& gun) -> double& { return gun.direction; });
        add("Arc", "°", {0, 360}, "The full width.", [](Weapon& gun) -> double& { return gun.arc; });
        add("Range", "tiles", json::notNegative, "From the muzzle.",
            [](Weapon& gun) -> double& { return gun.range; });
        return section;
    }

    Section placement() const {
        Section section{"Placement"};
        for (const Side side : {Side::Right, Side::Left, Side::Up, Side::Down}) {
            const auto set = [side](ModuleType& type, bool isOn) {
                std::erase(type.placement, side);
                if (isOn) type.placement.push_back(side);
            };
            section.fields.push_back(
                Field::check(toQt(humanized(placementNames[indexOf(side)])) + " only",
                             std::ranges::count(type_.placement, side) > 0, changing<bool>(set))
                    .withHelp(
                        "No other module may stand beyond it on that side. A flip swaps bow and stern."));
        }
        return section;
    }

    Section storage() const {
        const bool isOwn = ship().types.isOwn(type_.name);
        Section section{
            "Where the type is kept",
            {Field::note({}, isOwn ? "In this design."
                                   : "Outside this design. A change gives the design its own copy."),
             Field::button("Duplicate the type", [&session = session_, type = type_, onNamed = onNamed_] {
                 onNamed(addTypeLike(session, type));
             })}};
        if (!isOwn) return section;
        section.fields.push_back(
            Field::button("Move to a catalog file…", [&session = session_, type = type_] {
                moveToCatalog(session, type);
            }).withHelp("Share it with other designs. The file's other types stay as they are."));
        section.fields.push_back(
            Field::button("Remove from this design", [&session = session_, name = type_.name] {
                session.edit<Airship>("Remove type", [&](Airship& ship) { ship.types.undefine(name); });
            }).withHelp("A type of the same name in a catalog, or built in, then counts again."));
        return section;
    }

    Session& session_;
    const ModuleType& type_;
    OnNamed onNamed_;
};

}  // namespace

Form typeForm(Session& session, const ModuleType& type, const OnNamed& onNamed) {
    return TypeForm(session, type, onNamed).sections();
}

std::string addTypeLike(Session& session, ModuleType type) {
    session.edit<Airship>("New module type", [&](Airship& ship) {
        type.name =
            freeName(type.name, [&](const std::string& name) { return ship.types.find(name) != nullptr; });
        ship.types.define(type);
    });
    return type.name;
}

}  // namespace slipway::airship
