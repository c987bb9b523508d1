#pragma once

#include "core/planet/planet.h"

namespace slipway::planet {

/// The game's format does not name itself, so a planet is told by its keys.
bool isPlanet(const json::Node& root);

/// Throws Refusal.
std::shared_ptr<Document> readPlanet(const json::Node& root);

Vec2 readPoint(const json::Node& node);
json::Draft draftPoint(Vec2 point);

}  // namespace slipway::planet
