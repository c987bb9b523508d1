#pragma once

#include "core/airship/model/airship.h"

namespace slipway::airship {

inline constexpr std::string_view formatName = "slipway.airship";

/// Throws Refusal.
std::shared_ptr<Document> readAirship(const json::Node& root, const std::shared_ptr<const Project>& project);
void requireAirship(const json::Node& root, const std::shared_ptr<const Project>& project);

inline const PropertyTable<PlacedItem>& moduleTable() {
    return itemTable(false);
}
/// The design's own properties.
const PropertyTable<Airship>& airshipTable();
std::vector<RecordLayout> layouts();

}  // namespace slipway::airship
