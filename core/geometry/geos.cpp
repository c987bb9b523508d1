#include "core/geometry/geos.h"

namespace slipway::geos {

GEOSContextHandle_t context() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> handle(GEOS_init_r(),
                                                                                              GEOS_finish_r);
    return handle.get();
}

Geometry polygon(std::span<const Vec2> corners) {
    const auto count = static_cast<unsigned>(corners.size());
    GEOSCoordSequence* ring = GEOSCoordSeq_create_r(context(), count + 1, 2);
    for (unsigned i = 0; i <= count; ++i)
        GEOSCoordSeq_setXY_r(context(), ring, i, corners[i % count].x, corners[i % count].y);
    return Geometry(
        GEOSGeom_createPolygon_r(context(), GEOSGeom_createLinearRing_r(context(), ring), nullptr, 0));
}

}  // namespace slipway::geos
