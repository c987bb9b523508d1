#pragma once

#include "core/json/later_key.h"
#include "core/planet/model/planet.h"

namespace slipway::planet {

/// The game's format does not name itself, so a planet is told by its keys.
bool isPlanet(const json::Node& root);
/// For one that `isPlanet`, whose keys other programs use too.
bool isSurelyPlanet(const json::Node& root);
std::vector<json::Misfit> misfitsIn(const json::Node& root);

/// Throws Refusal.
std::shared_ptr<Document> readPlanet(const json::Node& root);

Vec2 readPoint(const json::Node& node);
json::Draft draftPoint(Vec2 point);

// What stands under the key "slipway" of a component or an entity. `own` may be none.
std::optional<Door> readDoor(const json::Node& own);
void readOwnKeys(const json::Node& own, Entity& entity);

json::Draft draftVertex(const Vertex& vertex);
json::Draft draftAttachment(const Attachment& attachment);
json::Draft draftComponent(const Component& component);
json::Draft draftEntity(const Entity& entity);

}  // namespace slipway::planet
