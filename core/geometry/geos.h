#pragma once

#include <memory>
#include <span>
#include <vector>

#include <geos_c.h>

#include "core/geometry/polygon.h"

/// One of GEOS's functions. The library is loaded at the first call: linking it takes a third of the time in
/// which a command starts, and most need none of it.
#define SLIPWAY_GEOS(function)                                                            \
    [] {                                                                                  \
        static auto* const found =                                                        \
            reinterpret_cast<decltype(function)*>(::slipway::geos::addressOf(#function)); \
        return found;                                                                     \
    }()

/// Ownership for GEOS's C interface. Only the sources of `core/geometry` include this.
namespace slipway::geos {

/// Throws std::runtime_error if the library is not installed.
void* addressOf(const char* function);

/// The calling thread's own.
GEOSContextHandle_t context();

/// Throws std::runtime_error with GEOS's own words, unless the last call has succeeded.
void require(bool hasSucceeded);
/// Of a call that returns 1 for true, 0 for false and 2 for a failure.
inline bool answer(char result) {
    require(result != 2);
    return result == 1;
}

/// The result of a call, which is never null: a call that fails throws.
class Geometry {
public:
    explicit Geometry(GEOSGeometry* result) : geometry_(result) { require(result != nullptr); }

    const GEOSGeometry* get() const { return geometry_.get(); }
    GEOSGeometry* release() { return geometry_.release(); }

private:
    struct Deleter {
        void operator()(GEOSGeometry* geometry) const {
            SLIPWAY_GEOS(GEOSGeom_destroy_r)(context(), geometry);
        }
    };

    std::unique_ptr<GEOSGeometry, Deleter> geometry_;
};

/// `corners` are three or more.
Geometry polygon(std::span<const Vec2> corners);

/// `points` are two or more.
Geometry line(std::span<const Vec2> points);
Geometry collection(std::vector<Geometry> parts);
/// The area inside an outline by the even-odd rule, as valid polygons.
Geometry areaOf(const Polygon& corners);

/// The parts of one type, such as GEOS_POLYGON, however deep in collections.
std::vector<const GEOSGeometry*> partsOf(const GEOSGeometry* geometry, int type);

/// Of a point, a line or a ring. A ring ends with its first point again.
std::vector<Vec2> pointsOf(const GEOSGeometry* geometry);

/// Counterclockwise.
Polygon shellOf(const GEOSGeometry* polygon);
/// The shell, and then the holes, which run clockwise.
std::vector<Polygon> ringsOf(const GEOSGeometry* polygon);

}  // namespace slipway::geos
