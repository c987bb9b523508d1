#include "core/airship/exchange/mod_module.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/geometry/direction.h"
#include "core/grid/grid_format.h"

namespace slipway::airship {
namespace {

using json::Node;

// What the game takes for a field that is absent.
constexpr double usualMoveMs = 800;
constexpr double usualWeight = 100;
constexpr double modPixelsPerTile = 16;

// By Side. No field says where the floor is open.
constexpr std::array<std::string_view, 3> doorFields{"leftDoors", "rightDoors", "upDoors"};
constexpr std::array<std::string_view, 4> placementFields{"backOnly", "frontOnly", "topOnly", "bottomOnly"};

/// A number, or an object that has it as its `base` beside the bonuses.
double amountOf(const Node& field, double absent = 0) {
    return (field.is(json::Type::Object) ? field.get("base") : field).numberOr(absent, json::notNegative);
}

double degreesOf(const Node& arc) {
    const Node center = arc.find("arcCenter");
    if (!center)
        return 90.0 *
               static_cast<double>(arc.get("direction").choice({"forwards", "down", "backwards", "up"}));
    const std::optional<double> degrees =
        center.is(json::Type::String) ? numberIn(center.text()) : center.number();
    if (!degrees)
        center.refuse(
            fmt::format("\"arcCenter\" must be a number of degrees, not {}.", quote(center.text())));
    return *degrees;
}

std::vector<int> allBelow(int count) {
    std::vector<int> places(static_cast<std::size_t>(count));
    std::iota(places.begin(), places.end(), 0);
    return places;
}

}  // namespace

class ModModule::Reading {
public:
    Reading(const ModModule& module, const std::string& name) : fields_(module.fields_) {
        type.name = name;
        type.size = {sideOf("w"), sideOf("h")};
        type.moveMs = amountOf(take("moveDelay").value, usualMoveMs);
        type.mass = amountOf(take("weight").value, usualWeight);
        for (const auto& [key, member] : {std::pair("lift", &ModuleType::lift),
                                          {"propulsion", &ModuleType::thrust},
                                          {"cost", &ModuleType::cost},
                                          {"crew", &ModuleType::crew},
                                          {"quarters", &ModuleType::berths}})
            type.*member = amountOf(take(key).value);
        for (const char* resource : {"ammo", "coal", "water"}) {
            const std::optional<double> loads = positive(resource);
            if (loads) type.supplies.emplace_back(resource);
            type.stated.capacity = std::max(type.stated.capacity, loads);
        }
        type.isBridge = amountOf(take("command").value) > 0;
        if (const Node groups = take("categories").value;
            groups.is(json::Type::Array) && groups.childCount() > 0)
            type.group = humanized(boost::to_lower_copy(groups.child(0).text()));
        readWalkable();
        for (const Side side : allSides) readSide(side);
        type.stated.hp = positive("hp");
        type.stated.blast = positive("explodeDmg");
        type.stated.reloadMs = positive("coalReload");
        if (type.stated.reloadMs) type.needs.emplace_back("coal");
        if (fields_.contains("fireArc")) readWeapon();
    }

    void addUnused(std::set<std::string>& unused) const {
        for (const auto& [key, field] : fields_) unused.insert(key);
    }

    ModuleType type;

private:
    Field take(std::string_view key) {
        const auto field = fields_.extract(std::string(key));
        return field ? field.mapped() : Field();
    }

    std::optional<double> positive(std::string_view key) {
        const double amount = amountOf(take(key).value);
        return amount > 0 ? std::optional(amount) : std::nullopt;
    }

    int sideOf(const char* key) {
        const Node tiles = take(key).value;
        if (!tiles) throw Refusal(Refusal::Cause::Shape, fmt::format("It has no {}.", quote(key)));
        return readGridSide(tiles);
    }

    int columnOf(int written, const Field& field) const {
        return field.isMirrored ? type.size.width - 1 - written : written;
    }

    void readWalkable() {
        const Field tiles = take("canOccupy");
        if (tiles.value.is(json::Type::Boolean) && tiles.value.boolean()) return;
        type.walkable =
            tiles.value.is(json::Type::Boolean) ? std::vector<Tile>() : tiles.value.readEach(readCorner);
        for (Tile& tile : *type.walkable) tile.x = columnOf(tile.x, tiles);
        for (int x = 0; !tiles.value && x < type.size.width; ++x)
            type.walkable->push_back({x, type.size.height - 1});
    }

    /// The rows or the columns that a field names along one side.
    std::vector<int> placesIn(const Field& field, Side side) const {
        const int count = isHorizontal(side) ? type.size.height : type.size.width;
        if (field.value.is(json::Type::Boolean)) return allBelow(field.value.boolean() ? count : 0);
        return field.value.readEach([&](const Node& item) {
            const int place = item.integer(tileCoordinateRange);
            return isHorizontal(side) ? place : columnOf(place, field);
        });
    }

    void readSide(Side side) {
        const std::string onlyKey(placementFields[indexOf(side)]);
        std::vector<int> outermost = placesIn(take(onlyKey), side);
        const Field list = take(onlyKey + "List");
        for (const int place : placesIn(list, side)) outermost.push_back(place);
        const auto isOutermost = [&](int place) { return std::ranges::count(outermost, place) > 0; };
        if (std::ranges::all_of(allBelow(isHorizontal(side) ? type.size.height : type.size.width),
                                isOutermost)) {
            type.placement.push_back(side);
        } else if (!outermost.empty()) {
            fields_[onlyKey + "List"] = list;  // A type's placement is for a whole side.
        }
        if (side == Side::Down) return;

        const Field doors = take(doorFields.at(indexOf(side)));
        std::vector<int> open =
            !doors.value && isHorizontal(side) ? std::vector{type.size.height - 1} : placesIn(doors, side);
        std::erase_if(open, isOutermost);
        type.doors[indexOf(side)] = std::move(open);
    }

    void readWeapon() {
        const Field arc = take("fireArc");
        const Direction written = Direction::fromDegrees(degreesOf(arc.value));
        const Direction direction = arc.isMirrored ? written.mirroredLeftRight() : written;
        Weapon& weapon = type.weapon.emplace(Weapon{
            .direction = direction.degrees(), .arc = std::min(amountOf(arc.value.get("degrees")), 360.0)});

        // Without one of its own, the muzzle is where the middle of the arc leaves the module.
        const Vec2 half = TileRect{{}, type.size}.box().center();
        const Vec2 unit = direction.unit();
        weapon.muzzle =
            rounded(half + unit / std::max(std::abs(unit.x) / half.x, std::abs(unit.y) / half.y), 2);
        if (const Field x = take("muzzleCenterX"); x.value)
            weapon.muzzle.x =
                x.isMirrored ? rounded(type.size.width - x.value.number(), 6) : x.value.number();
        weapon.muzzle.y = take("muzzleCenterY").value.numberOr(weapon.muzzle.y);
        for (const char* key : {"maxXRange", "maxRange"}) {
            if (const double pixels = amountOf(take(key).value); pixels > 0)
                weapon.range = pixels / modPixelsPerTile;
        }
        type.stated.reloadMs = positive("reload");
        for (const char* key : {"penDmg", "blastDmg", "directDmg"}) {
            if (const std::optional<double> damage = positive(key))
                type.stated.damage = std::min(type.stated.damage.value_or(0) + *damage, limits::magnitude);
        }
        take("isWeapon");
        const bool hasCrewTile = !type.walkable || !type.walkable->empty();
        if (take("canResupplyInCombat").value.booleanOr(true) && hasCrewTile) type.needs.emplace_back("ammo");
    }

    std::map<std::string, Field, std::less<>> fields_;  ///< Those that are not read yet.
};

void ModModule::overlay(const Node& entry) {
    constexpr std::array aboutTheEntry{"name", "patch", "remove", "deriveFrom", "flippedFrom"};
    for (const Node& member : entry.members()) {
        if (std::ranges::count(aboutTheEntry, member.key()) == 0)
            fields_[std::string(member.key())] = {member};
    }
}

void ModModule::mirror() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> opposites{
        {{"leftDoors", "rightDoors"}, {"backOnly", "frontOnly"}, {"backOnlyList", "frontOnlyList"}}};
    for (const auto& [written, field] : std::exchange(fields_, {})) {
        std::string_view key = written;
        for (const auto& [left, right] : opposites) {
            if (written == left || written == right) key = written == left ? right : left;
        }
        fields_[std::string(key)] = {field.value, !field.isMirrored};
    }
}

ModuleType ModModule::type(const std::string& name, std::set<std::string>& unused) const {
    const Reading reading(*this, name);
    reading.addUnused(unused);
    return reading.type;
}

}  // namespace slipway::airship
