#pragma once

#include <string_view>
#include <vector>

#include "core/exchange/map.h"
#include "core/json/draft.h"

/// The keys that users put on records, as the properties of a map or of its objects.
namespace slipway {

/// Of the nearest type that holds it exactly.
MapProperty propertyOf(const json::Node& value);
MapProperties propertiesOf(const std::vector<json::Node>& members);

/// JSON that no longer parses is kept as a text.
json::Draft draftOf(const MapProperty& property);
/// The properties as members of an object, but for those that `isReserved`.
std::vector<json::Node> membersOf(const MapProperties& properties,
                                  const std::function<bool(std::string_view)>& isReserved = {});

/// The origin for a new record that is also to hold `members`. None if there are none.
json::Node originWith(json::Draft record, const std::vector<json::Node>& members);

}  // namespace slipway
