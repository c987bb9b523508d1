#pragma once

#include <functional>

#include "core/json/node.h"

namespace slipway::json {

/// `properties` is the schema's table of the keys that `object` may have; none where the schema has no say.
/// The steps of `path` are indices, which tell duplicate keys apart.
using ObjectVisitor = std::function<void(const Node& object, const Path& path, const Node& properties)>;

/// Visits every object in `value`, outer ones first, beside what a JSON Schema says of it.
void visitObjects(const Node& value, const Node& schema, const ObjectVisitor& visit);

}  // namespace slipway::json
