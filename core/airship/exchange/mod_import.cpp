#include "core/airship/exchange/mod_import.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/airship/model/module_type.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/grid/grid_format.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/project/catalog.h"

namespace slipway::airship {
namespace {

namespace fs = std::filesystem;
using json::Node;

constexpr std::array<std::pair<const char*, double ModuleType::*>, 6> amountFields{
    {{"weight", &ModuleType::mass},
     {"lift", &ModuleType::lift},
     {"propulsion", &ModuleType::thrust},
     {"cost", &ModuleType::cost},
     {"crew", &ModuleType::crew},
     {"quarters", &ModuleType::berths}}};
constexpr std::array<const char*, 3> storeFields{"ammo", "coal", "water"};

// By Side. No field says where the floor is open.
constexpr std::array<const char*, 3> doorFields{"leftDoors", "rightDoors", "upDoors"};
constexpr std::array<const char*, 4> placementFields{"backOnly", "frontOnly", "topOnly", "bottomOnly"};

/// A number, or an object that has it as its `base` beside the bonuses.
double amountOf(const Node& field) {
    return (field.is(json::Type::Object) ? field.get("base") : field).number(json::notNegative);
}

template <class T>
void setMembership(std::vector<T>& list, const T& item, bool isMember) {
    std::erase(list, item);
    if (isMember) list.push_back(item);
}

double degreesOf(const Node& node) {
    if (!node.is(json::Type::String)) return node.number();
    const std::optional<double> degrees = numberIn(node.text());
    if (!degrees)
        node.refuse(fmt::format("\"arcCenter\" must be a number of degrees, not {}.", quote(node.text())));
    return *degrees;
}

Weapon weaponOf(const Node& arc) {
    const double degrees =
        arc.find("arcCenter")
            ? degreesOf(arc.get("arcCenter"))
            : 90.0 *
                  static_cast<double>(arc.get("direction").choice({"forwards", "down", "backwards", "up"}));
    return {.direction = Direction::fromDegrees(degrees).degrees(),
            .arc = std::min(amountOf(arc.get("degrees")), 360.0)};
}

/// Where the middle of its arc leaves the module.
Vec2 muzzleOf(const ModuleType& type) {
    const Vec2 half = TileRect{{}, type.size}.box().center();
    const Vec2 unit = Direction::fromDegrees(type.weapon->direction).unit();
    return rounded(half + unit / std::max(std::abs(unit.x) / half.x, std::abs(unit.y) / half.y), 2);
}

void mirror(ModuleType& type) {
    std::swap(type.doors[indexOf(Side::Left)], type.doors[indexOf(Side::Right)]);
    if (auto& columns = type.doors[indexOf(Side::Up)]) {
        for (int& x : *columns) x = type.size.width - 1 - x;
    }
    if (type.walkable) {
        for (Tile& tile : *type.walkable) tile.x = type.size.width - 1 - tile.x;
    }
    for (Side& side : type.placement) side = isHorizontal(side) ? opposite(side) : side;
    if (type.weapon)
        type.weapon->direction = Direction::fromDegrees(type.weapon->direction).mirroredLeftRight().degrees();
}

/// A module that lists doors on one side has none on the sides that it does not name.
void readDoors(const Node& node, bool inherits, ModuleType& type) {
    if (std::ranges::none_of(doorFields, [&](const char* key) { return static_cast<bool>(node.find(key)); }))
        return;
    for (std::size_t side = 0; side < doorFields.size(); ++side) {
        const Node doors = node.find(doorFields[side]);
        if (doors.is(json::Type::Boolean)) {
            type.doors[side] = doors.boolean() ? std::nullopt : std::optional(std::vector<int>());
        } else if (doors || !inherits) {
            type.doors[side] = doors.readEach([](const Node& at) { return at.integer(tileCoordinateRange); });
        }
    }
}

/// `base` is what the module inherits.
ModuleType readOver(const Node& node, const std::optional<ModuleType>& base) {
    ModuleType type = base.value_or(ModuleType());
    type.name = node.get("name").text();
    if (!base || node.find("w")) type.size.width = readGridSide(node.get("w"));
    if (!base || node.find("h")) type.size.height = readGridSide(node.get("h"));
    if (const Node delay = node.find("moveDelay")) type.moveMs = amountOf(delay);
    if (const Node tiles = node.find("canOccupy")) type.walkable = tiles.readEach(readCorner);
    for (const auto& [key, value] : amountFields) {
        if (node.find(key)) type.*value = amountOf(node.get(key));
    }
    for (const char* key : storeFields) {
        if (node.find(key)) setMembership(type.supplies, std::string(key), amountOf(node.get(key)) > 0);
    }
    for (const Side side : allSides) {
        if (const Node only = node.find(placementFields[indexOf(side)]))
            setMembership(type.placement, side, only.boolean());
    }
    readDoors(node, base.has_value(), type);
    if (const Node arc = node.find("fireArc")) type.weapon = weaponOf(arc);
    if (type.weapon) {
        type.weapon->muzzle = muzzleOf(type);
        type.needs = {"ammo"};
    }
    return type;
}

std::vector<fs::path> filesOf(const fs::path& source) {
    std::error_code error;
    const fs::path folder = fs::is_directory(source / "ModuleType", error) ? source / "ModuleType" : source;
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".json") files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

class Mod {
public:
    /// Throws Refusal.
    void add(const fs::path& file) {
        const Node root = json::parse(readFile(file));
        if (!root.is(json::Type::Array))
            root.refuse("This JSON holds no module definitions: those are a list in [ ].");
        for (const Node& node : root.items()) {
            if (!node.is(json::Type::Object) || !node.find("name").is(json::Type::String)) {
                notes.push_back(fmt::format("Left out: the entry on line {} of {}, which has no name.",
                                            node.position().line, quote(file.filename().string())));
                continue;
            }
            const std::string name = node.get("name").text();
            files_[name] = file.filename().string();
            if (definitions_.insert_or_assign(name, node).second) {
                names_.push_back(name);
            } else {
                notes.push_back(fmt::format("{} is defined twice, and the later one counts.", quote(name)));
            }
        }
    }

    std::vector<ModuleType> types() {
        std::vector<ModuleType> all;
        for (const std::string& name : names_) {
            if (const std::optional<ModuleType>& type = resolve(name, 0)) all.push_back(*type);
        }
        return all;
    }

    std::vector<std::string> notes;

private:
    /// None for one that is missing, broken, or inherits from itself.
    const std::optional<ModuleType>& resolve(const std::string& name, std::size_t depth) {
        const auto [entry, isNew] = resolved_.try_emplace(name);
        if (!isNew || !definitions_.contains(name)) return entry->second;
        try {
            const Node& node = definitions_.at(name);
            entry->second = readOver(node, baseOf(node, depth));
        } catch (const Refusal& refusal) {
            notes.push_back(fmt::format("Left out: {} of {}. {}", quote(name), quote(files_.at(name)),
                                        refusal.withPosition()));
        }
        return entry->second;
    }

    std::optional<ModuleType> baseOf(const Node& node, std::size_t depth) {
        const Node flipped = node.find("flippedFrom");
        const Node parent = flipped ? flipped : node.find("deriveFrom");
        if (!parent) return std::nullopt;
        if (depth > limits::nesting)
            parent.refuse(fmt::format("It inherits through more than {} modules.", limits::nesting));
        std::optional<ModuleType> base = resolve(parent.text(), depth + 1);
        if (base && flipped) mirror(*base);
        if (base) return base;
        const std::string lack =
            fmt::format("It builds on {}, which {}.", quote(parent.text()),
                        definitions_.contains(parent.text()) ? "cannot be read or builds on it in turn"
                                                             : "the mod does not define");
        if (!node.find("w") || !node.find("h")) parent.refuse(lack);
        notes.push_back(fmt::format("{} has only its own fields. {}", quote(node.get("name").text()), lack));
        return std::nullopt;
    }

    std::vector<std::string> names_;
    std::map<std::string, Node> definitions_;
    std::map<std::string, std::string> files_;
    std::map<std::string, std::optional<ModuleType>> resolved_;
};

}  // namespace

ImportedCatalog importMod(const fs::path& source) {
    Mod mod;
    if (std::error_code ignored; !fs::is_directory(source, ignored)) mod.add(source);
    for (const fs::path& file : filesOf(source)) {
        try {
            mod.add(file);
        } catch (const Refusal& refusal) {
            mod.notes.push_back(fmt::format("Left out: the file {}. {}", quote(file.filename().string()),
                                            refusal.withPosition()));
        }
    }
    const std::vector<ModuleType> types = mod.types();
    if (types.empty())
        throw Refusal(Refusal::Cause::Shape, "There is no module definition to import." +
                                                 (mod.notes.empty() ? "" : " " + mod.notes.front()));
    if (std::ranges::any_of(types, [](const ModuleType& type) { return type.weapon.has_value(); }))
        mod.notes.push_back(
            fmt::format("Each gun was given a need for ammo, a range of {} tiles and a muzzle on its edge.",
                        Weapon().range));
    return {json::write(json::Draft::object().set("types", draftDefinitions(types, moduleTypeTable()))),
            types.size(), mod.notes};
}

}  // namespace slipway::airship
