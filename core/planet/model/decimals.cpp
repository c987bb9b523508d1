#include "core/planet/model/decimals.h"

#include <algorithm>
#include <cmath>

namespace slipway::planet {

double tidy(double coordinate) {
    return rounded(std::clamp(coordinate, -limits::magnitude, limits::magnitude), coordinateDecimals);
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

double fractionAt(const Segment& edge, Vec2 point, double tolerance) {
    const double exact = edge.nearestFraction(point);
    for (int decimals = 0; decimals < 15; ++decimals) {
        if (distance(edge.at(rounded(exact, decimals)), edge.at(exact)) <= tolerance)
            return rounded(exact, decimals);
    }
    return exact;
}

}  // namespace slipway::planet
