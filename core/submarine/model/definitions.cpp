#include <map>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/grid/grid_format.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {
namespace {

std::set<char32_t> symbolsInUse(const Submarine& boat) {
    std::set<char32_t> symbols;
    for (const Tile tile : boat.walls.all()) symbols.insert(boat.walls.at(tile));
    return symbols;
}

std::set<std::string> materialsInUse(const Submarine& boat) {
    std::set<std::string> names;
    for (const char32_t symbol : symbolsInUse(boat)) {
        if (const LegendEntry* entry = boat.legendOf(symbol)) names.insert(entry->material);
    }
    for (const Strut& strut : boat.struts) names.insert(strut.material);
    return names;
}

void replaceMaterial(Submarine& boat, const std::string& from, const std::string& to) {
    for (LegendEntry& entry : boat.legend) {
        if (entry.material == from) entry.material = to;
    }
    std::ranges::replace(boat.allowedMaterials, from, to);
    for (std::size_t i = 0; i < boat.struts.size(); ++i) {
        if (boat.struts[i].material == from) boat.struts.edit(i).material = to;
    }
}

/// A name that no built-in type has for its role is not worth keeping as one.
void keepRole(const Submarine& boat, PartType& type) {
    if (std::ranges::count(boat.types.builtIn(), type.job(), &PartType::job) > 0) type.role = type.job();
}

Material freshMaterial(const Artwork& /*art*/, Vec2 /*size*/) {
    return {};
}

PartType freshPart(const Artwork& /*art*/, Vec2 size) {
    return {.size = tilesFor(size), .mass = 250.0 * static_cast<double>(tilesFor(size).area())};
}

}  // namespace

const SectionOf<Submarine, Material>& materialSection() {
    static const SectionOf<Submarine, Material> section("material", "materials", &Submarine::materials,
                                                        materialTable(),
                                                        {materialsInUse, replaceMaterial, freshMaterial});
    return section;
}

const SectionOf<Submarine, PartType>& partTypes() {
    static const SectionOf<Submarine, PartType> section(
        "part type", "types", &Submarine::types, partTypeTable(),
        {&Submarine::typesInUse, &Submarine::replaceType, freshPart, keepRole});
    return section;
}

Submarine::Submarine(std::shared_ptr<const Project> owner)
    : GridDesign(std::move(owner)),
      materials(baseOf(*project, "submarine", "materials", materialTable())),
      types(baseOf(*project, "submarine", "types", partTypeTable())),
      game(gameOf(*project, "submarine", gameTable)) {}

const CatalogSection& Submarine::typeSection() const {
    return partTypes();
}

std::optional<Size> Submarine::sizeOfType(std::string_view type) const {
    const PartType* known = types.find(type);
    return known ? std::optional(known->size) : std::nullopt;
}

const PartType* Submarine::typeWithRole(std::string_view role) const {
    const std::vector<const PartType*> all = types.inUsualOrder();
    const auto found = std::ranges::find(all, role, &PartType::job);
    return found == all.end() ? nullptr : *found;
}

Mount Submarine::mountOf(const PartType& type) const {
    if (type.ownMount || type.surroundings != Surroundings::Wet) return type.ownMount.value_or(Mount::Any);
    if (std::ranges::count(game->sternRoles, type.job()) > 0) return Mount::Stern;
    return std::ranges::count(game->topRoles, type.job()) > 0 ? Mount::Top : Mount::Any;
}

const Material& Submarine::materialNamed(std::string_view material) const {
    const Material* found = materials.find(material);
    if (!found) found = materials.find(game->standInMaterial);
    return found ? *found : findExpected(materials.builtIn(), game->standInMaterial, &Material::name);
}

const Material& Submarine::materialAt(Tile wall) const {
    const LegendEntry* entry = legendOf(walls.at(wall));
    return materialNamed(entry ? entry->material : game->standInMaterial);
}

double Submarine::cost() const {
    std::map<char32_t, double> costs;
    double sum = 0;
    for (const Tile tile : walls.all()) {
        const auto [known, isNew] = costs.try_emplace(walls.at(tile));
        if (isNew) known->second = materialAt(tile).cost;
        sum += known->second;
    }
    for (const Strut& strut : struts) sum += materialNamed(strut.material).strutCost(strut.length());
    for (std::size_t part = 0; part < items.size(); ++part) sum += typeOf(part) ? typeOf(part)->cost : 0;
    return sum;
}

std::vector<std::string> Submarine::standIns() const {
    std::vector<std::string> sentences;
    for (const std::string& material : materialsInUse(*this)) {
        if (!materials.find(material))
            sentences.push_back(fmt::format("The material {} is in no catalog, so {} is used instead.",
                                            quote(material), game->standInMaterial));
    }
    for (const char32_t symbol : symbolsInUse(*this)) {
        if (!legendOf(symbol))
            sentences.push_back(fmt::format("The symbol {} is not in the legend, so {} is used instead.",
                                            quote(toUtf8({&symbol, 1})), game->standInMaterial));
    }
    for (const std::string& type : typesInUse()) {
        if (!types.find(type))
            sentences.push_back(
                fmt::format("The type {} is in no catalog, so its parts are left out.", quote(type)));
    }
    return sentences;
}

}  // namespace slipway::submarine
