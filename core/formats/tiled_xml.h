#pragma once

#include <string>

#include "core/json/node.h"

namespace slipway::tiled {

/// A tileset (`.tsx`) or a template (`.tx`) in the form that Tiled's JSON gives it, as far as an import reads
/// it. JSON maps often link to these. Throws Refusal.
json::Node fromXml(const std::string& text);

}  // namespace slipway::tiled
