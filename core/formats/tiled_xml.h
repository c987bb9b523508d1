#pragma once

#include "core/formats/xml.h"
#include "core/json/node.h"

namespace slipway::tiled {

/// A map (`.tmx`), a tileset (`.tsx`) or a template (`.tx`) in the form that Tiled's JSON gives it, as far as
/// an import reads it. The lines of the result are not those of the file. Throws Refusal.
json::Node fromXml(const XmlFile& file);

}  // namespace slipway::tiled
