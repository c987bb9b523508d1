#pragma once

#include "core/airship/model/airship.h"

namespace slipway::airship {

inline constexpr std::string_view formatName = "slipway.airship";

/// Throws Refusal.
std::shared_ptr<Document> readAirship(const json::Node& root);

/// The text of the catalog file `root` with `type` added, or in place of the one of its name.
/// With no `root`, of a new file.
std::string catalogWith(const json::Node& root, const ModuleType& type);

const PropertyTable<Module>& moduleTable();
/// The design's own properties.
const PropertyTable<Airship>& airshipTable();
std::vector<RecordLayout> layouts();

/// Throws Refusal.
std::vector<ModuleType> readCatalog(const json::Node& root);

}  // namespace slipway::airship
