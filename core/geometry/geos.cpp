#include "core/geometry/geos.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "core/system/process.h"
#include "core/system/threads_own.h"

namespace slipway::geos {
namespace {

struct Context {
    Context() {
        const auto note = [](const char* message, void* error) {
            *static_cast<std::string*>(error) = message;
        };
        SLIPWAY_GEOS(GEOSContext_setErrorMessageHandler_r)(handle.get(), note, &lastError);
    }

    const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> handle{SLIPWAY_GEOS(GEOS_init_r)(),
                                                                                 SLIPWAY_GEOS(GEOS_finish_r)};
    std::string lastError;
};

/// With a `count` past the last point, it goes round to the first.
GEOSCoordSequence* sequence(std::span<const Vec2> points, std::size_t count) {
    GEOSCoordSequence* result =
        SLIPWAY_GEOS(GEOSCoordSeq_create_r)(context(), static_cast<unsigned>(count), 2);
    require(result != nullptr);
    for (unsigned i = 0; i < count; ++i) {
        const Vec2 point = points[i % points.size()];
        SLIPWAY_GEOS(GEOSCoordSeq_setXY_r)(context(), result, i, point.x, point.y);
    }
    return result;
}

/// Its area gets that `sign`.
Polygon cornersOfRing(const GEOSGeometry* ring, double sign) {
    Polygon corners = pointsOf(ring);
    corners.pop_back();
    if (sign * signedArea(corners) < 0) std::ranges::reverse(corners);
    return corners;
}

}  // namespace

void* addressOf(const char* function) {
    void* const found = functionOf({"libgeos_c.so.1", L"libgeos_c.dll"}, function);
    if (!found)
        throw std::runtime_error("This needs the library GEOS, 3.11 or later, which cannot be loaded.");
    return found;
}

GEOSContextHandle_t context() {
    return threadsOwn<Context>().handle.get();
}

void require(bool hasSucceeded) {
    if (!hasSucceeded)
        throw std::runtime_error("The geometry could not be worked out: " + threadsOwn<Context>().lastError);
}

Geometry polygon(std::span<const Vec2> corners) {
    Geometry ring(
        SLIPWAY_GEOS(GEOSGeom_createLinearRing_r)(context(), sequence(corners, corners.size() + 1)));
    return Geometry(SLIPWAY_GEOS(GEOSGeom_createPolygon_r)(context(), ring.release(), nullptr, 0));
}

Geometry line(std::span<const Vec2> points) {
    return Geometry(SLIPWAY_GEOS(GEOSGeom_createLineString_r)(context(), sequence(points, points.size())));
}

Geometry collection(std::vector<Geometry> parts) {
    std::vector<GEOSGeometry*> released;
    released.reserve(parts.size());
    for (Geometry& part : parts) released.push_back(part.release());
    return Geometry(SLIPWAY_GEOS(GEOSGeom_createCollection_r)(
        context(), GEOS_GEOMETRYCOLLECTION, released.data(), static_cast<unsigned>(released.size())));
}

std::vector<const GEOSGeometry*> partsOf(const GEOSGeometry* geometry, int type) {
    if (SLIPWAY_GEOS(GEOSisEmpty_r)(context(), geometry)) return {};
    const int own = SLIPWAY_GEOS(GEOSGeomTypeId_r)(context(), geometry);
    if (own == type) return {geometry};
    std::vector<const GEOSGeometry*> parts;
    for (int i = 0; own >= GEOS_MULTIPOINT && i < SLIPWAY_GEOS(GEOSGetNumGeometries_r)(context(), geometry);
         ++i) {
        for (const GEOSGeometry* part :
             partsOf(SLIPWAY_GEOS(GEOSGetGeometryN_r)(context(), geometry, i), type))
            parts.push_back(part);
    }
    return parts;
}

std::vector<Vec2> pointsOf(const GEOSGeometry* geometry) {
    const GEOSCoordSequence* coordinates = SLIPWAY_GEOS(GEOSGeom_getCoordSeq_r)(context(), geometry);
    unsigned count = 0;
    require(coordinates && SLIPWAY_GEOS(GEOSCoordSeq_getSize_r)(context(), coordinates, &count) != 0);
    std::vector<Vec2> points(count);
    for (unsigned i = 0; i < count; ++i)
        SLIPWAY_GEOS(GEOSCoordSeq_getXY_r)(context(), coordinates, i, &points[i].x, &points[i].y);
    return points;
}

Polygon shellOf(const GEOSGeometry* polygon) {
    return cornersOfRing(SLIPWAY_GEOS(GEOSGetExteriorRing_r)(context(), polygon), 1);
}

std::vector<Polygon> ringsOf(const GEOSGeometry* polygon) {
    std::vector<Polygon> rings{shellOf(polygon)};
    for (int i = 0; i < SLIPWAY_GEOS(GEOSGetNumInteriorRings_r)(context(), polygon); ++i)
        rings.push_back(cornersOfRing(SLIPWAY_GEOS(GEOSGetInteriorRingN_r)(context(), polygon, i), -1));
    return rings;
}

Geometry areaOf(const Polygon& corners) {
    if (corners.size() < 3) return collection({});
    std::vector<Geometry> parts;
    const Geometry valid(SLIPWAY_GEOS(GEOSMakeValid_r)(context(), polygon(corners).get()));
    for (const GEOSGeometry* part : partsOf(valid.get(), GEOS_POLYGON))
        parts.emplace_back(SLIPWAY_GEOS(GEOSGeom_clone_r)(context(), part));
    if (parts.size() == 1) return std::move(parts.front());
    return Geometry(SLIPWAY_GEOS(GEOSUnaryUnion_r)(context(), collection(std::move(parts)).get()));
}

}  // namespace slipway::geos
