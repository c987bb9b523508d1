#pragma once

#include <memory>
#include <span>
#include <vector>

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

/// `points` are two or more.
Geometry line(std::span<const Vec2> points);
Geometry collection(std::vector<Geometry> parts);

/// The parts of one type, such as GEOS_POLYGON, however deep in collections. Null has none.
std::vector<const GEOSGeometry*> partsOf(const GEOSGeometry* geometry, int type);

/// Of a point, a line or a ring. A ring ends with its first point again.
std::vector<Vec2> pointsOf(const GEOSGeometry* geometry);

}  // namespace slipway::geos
