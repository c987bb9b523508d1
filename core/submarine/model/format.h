#pragma once

#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

inline constexpr std::string_view formatName = "slipway.submarine";

/// Throws Refusal.
std::shared_ptr<Document> readSubmarine(const json::Node& root,
                                        const std::shared_ptr<const Project>& project);

const PropertyTable<Strut>& strutTable();
const PropertyTable<PlacedItem>& partTable();
/// The design's own properties.
const PropertyTable<Submarine>& submarineTable();
std::vector<RecordLayout> layouts();

}  // namespace slipway::submarine
