#pragma once

#include "core/model/property_table.h"
#include "core/planet/model/planet.h"

namespace slipway::planet {

/// The game's format does not name itself, so a planet is told by its keys.
bool isPlanet(const json::Node& root);
/// For one that `isPlanet`, whose keys other programs use too.
bool isSurelyPlanet(const json::Node& root);

/// Throws Refusal.
std::shared_ptr<Document> readPlanet(const json::Node& root, const std::shared_ptr<const Project>& project);

Vec2 readPoint(const json::Node& node);
json::Draft draftPoint(Vec2 point);

const PropertyTable<Vertex>& vertexTable();
const PropertyTable<Attachment>& attachmentTable();
/// All but its attachments.
const PropertyTable<Component>& componentTable();
const PropertyTable<Entity>& entityTable();
/// The design's own properties, at the root and under its key "slipway".
const PropertyTable<Planet>& planetTable();
const PropertyTable<Planet>& planetEditorKeys();
std::vector<RecordLayout> layouts();

json::Draft draftComponent(const Component& component);

// These read what stands under the key "slipway" of a record, and throw Refusal.
void readEditorKeys(const json::Node& keys, Component& component);
void readEditorKeys(const json::Node& keys, Entity& entity);

/// The members x and y. Their labels start with `label`, unless that is null.
PropertyTable<Vec2> pointTable(const char* label = nullptr, Unit unit = {}, const char* help = "");

}  // namespace slipway::planet
