#pragma once

#include "core/exchange/map.h"
#include "core/formats/xml.h"

namespace slipway::svg {

/// Each closed or filled shape that shows, in user units, in the layers that Inkscape gives it. Throws
/// Refusal.
Map readDrawing(const XmlFile& file);

}  // namespace slipway::svg
