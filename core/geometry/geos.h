#pragma once

#include <memory>
#include <span>

#include <geos_c.h>

#include "core/geometry/vec2.h"

/// Ownership for GEOS's C interface. Only the sources of `core/geometry` include this.
namespace slipway::geos {

/// The calling thread's own.
GEOSContextHandle_t context();

struct GeometryDeleter {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context(), geometry); }
};
using Geometry = std::unique_ptr<GEOSGeometry, GeometryDeleter>;

/// `corners` are three or more.
Geometry polygon(std::span<const Vec2> corners);

}  // namespace slipway::geos
