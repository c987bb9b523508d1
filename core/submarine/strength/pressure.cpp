#include "core/submarine/strength/pressure.h"

namespace slipway::submarine {

std::vector<Vec2> pressureForces(const Hull& hull, double depth, const Flooding& flooding) {
    return pressureForces(hull, hull.places(), depth, flooding);
}

std::vector<Vec2> pressureForces(const Hull& hull, std::span<const Vec2> places, double depth,
                                 const Flooding& flooding) {
    // Halves of whole numbers add up exactly, so a force that should vanish does.
    std::vector<Vec2> forces(hull.nodes.size());
    for (const Beam& beam : hull.beams) {
        const Vec2 half = perpendicular(places[beam.to] - places[beam.from]) * (beam.push(flooding) / 2.0);
        forces[beam.from] += half;
        forces[beam.to] += half;
    }
    for (Vec2& force : forces) force = force * (pressurePerMeter * depth);
    return forces;
}

Resultant resultantOf(const Hull& hull, std::span<const Vec2> forces) {
    Resultant sum;
    for (std::size_t node = 0; node < forces.size(); ++node) {
        sum.force += forces[node];
        sum.torque += cross(hull.placeOf(node), forces[node]);
    }
    return sum;
}

}  // namespace slipway::submarine
