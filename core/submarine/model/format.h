#pragma once

#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

inline constexpr std::string_view formatName = "slipway.submarine";

/// Throws Refusal.
std::shared_ptr<Document> readSubmarine(const json::Node& root);

/// The text of the catalog file `root` with that definition in it. `root` is null for a new file.
std::string catalogWith(const json::Node& root, const Material& material);
std::string catalogWith(const json::Node& root, const PartType& type);

const PropertyTable<RuleLimits>& limitsTable();
const PropertyTable<Strut>& strutTable();
const PropertyTable<Part>& partTable();
/// The design's own properties.
const PropertyTable<Submarine>& submarineTable();
std::vector<RecordLayout> layouts();

/// Throws Refusal.
std::pair<std::vector<Material>, std::vector<PartType>> readCatalog(const json::Node& root);

}  // namespace slipway::submarine
