#include "core/planet/flight/bestiary.h"

#include <algorithm>

#include "core/check/baker.h"
#include "core/planet/flight/script_host.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {

namespace {

json::Draft withDefaults(json::Draft properties, const json::Draft& defaults) {
    for (const json::Draft& usual : defaults.children()) {
        const auto own = std::ranges::find(properties.children(), usual.key(), &json::Draft::key);
        if (own == properties.children().end() || own->type() == json::Type::Null)
            properties.set(usual.key(), usual);
    }
    return properties;
}

}  // namespace

Bestiary::Bestiary(const Level& level) {
    if (!level.hasScripts()) return;
    const Baker baker(level.planet);
    for (const auto& [name, script] : level.scripts) {
        const ScriptFacts facts = inspectScript(*script);
        Breed breed{resolveClass(level.planet.classes, name), script, facts.hooks,
                    withDefaults(baker.propertiesOfDefinition(classSection(), name), facts.properties)};
        const Box body = pictureBoxOf(breed.look);
        breed.middle = body.center();
        breed.radius = std::max(body.size().x, body.size().y) / 2;
        breeds.push_back(std::move(breed));
    }
    for (std::size_t entity = 0; entity < level.actors.size(); ++entity) {
        if (!level.actors[entity].hasScript) continue;
        json::Draft properties =
            withDefaults(baker.propertiesOfItem(entity),
                         breeds[*breedNamed(level.actors[entity].entityClass->name)].properties);
        if (const std::string& id = level.planet.entities[entity].id; !id.empty()) properties.set("id", id);
        natives.push_back({entity, std::move(properties), Target::of(level, entity)});
    }
}

std::optional<std::uint32_t> Bestiary::breedNamed(std::string_view name) const {
    const auto found = std::ranges::lower_bound(
        breeds, name, {}, [](const Breed& breed) { return std::string_view(breed.look.name); });
    if (found == breeds.end() || found->look.name != name) return std::nullopt;
    return static_cast<std::uint32_t>(found - breeds.begin());
}

}  // namespace slipway::planet
