#include "core/submarine/model/part_type.h"

#include "core/grid/grid_format.h"
#include "core/project/catalog.h"

namespace slipway::submarine {

PartType readPartType(const json::Node& node) {
    const json::Node place = node.find("place");
    return {.description = node.find("description").textOr(),
            .group = node.find("group").textOr(),
            .art = node.find("art").textOr(),
            .role = node.find("role").textOr(),
            .size = {readGridSide(node.get("w")), readGridSide(node.get("h"))},
            .mass = node.find("mass").numberOr(0, json::notNegative),
            .capacity = node.find("capacity").numberOr(0, json::notNegative),
            .surroundings =
                place ? static_cast<Surroundings>(place.choice(surroundingsNames)) : Surroundings::Any,
            .ownMount = mountKey.read(node)};
}

json::Draft draftPartType(const PartType& type) {
    json::Draft draft = json::Draft::object(type.origin);
    draft.set("w", type.size.width)
        .set("h", type.size.height)
        .setUnless("mass", type.mass, 0)
        .setUnless("place", surroundingsNames[static_cast<std::size_t>(type.surroundings)],
                   surroundingsNames.front())
        .setUnless("capacity", type.capacity, 0)
        .setUnless("role", type.role, "")
        .setUnless("art", type.art, "")
        .setUnless("group", type.group, "")
        .setUnless("description", type.description, "");
    mountKey.write(draft, type.origin,
                   type.ownMount
                       ? std::optional<json::Draft>(mountNames[static_cast<std::size_t>(*type.ownMount)])
                       : std::nullopt);
    return draft;
}

Mount PartType::mount() const {
    if (ownMount || surroundings != Surroundings::Wet) return ownMount.value_or(Mount::Any);
    if (job() == "propeller") return Mount::Stern;
    return job() == "hatch" || job() == "periscope" ? Mount::Top : Mount::Any;
}

const std::vector<PartType>& builtInPartTypes() {
    static const auto types = readDefinitions(builtInCatalog("submarine").get("types"), readPartType);
    return types;
}

}  // namespace slipway::submarine
