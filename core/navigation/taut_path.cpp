#include "core/navigation/taut_path.h"

#include "core/geometry/polygon.h"

namespace slipway {

// Douglas and Peucker's splitting, but the line bends only as far as the waypoint that it misses most needs.
std::vector<Vec2> tautPath(std::span<const Waypoint> waypoints) {
    struct Bend {
        std::size_t waypoint;
        Vec2 position;
    };
    std::vector<Vec2> path{waypoints.front().position};
    std::vector<Bend> ahead{{waypoints.size() - 1, waypoints.back().position}};
    std::size_t passed = 0;
    while (!ahead.empty()) {
        const Segment line{path.back(), ahead.back().position};
        std::optional<std::size_t> worst;
        double worstMiss = 0;
        for (std::size_t i = passed + 1; i < ahead.back().waypoint; ++i) {
            const double miss = line.distanceTo(waypoints[i].position) - waypoints[i].leeway;
            if (miss <= worstMiss) continue;
            worst = i;
            worstMiss = miss;
        }
        if (worst) {
            // Bending a little further than it must spares the neighboring waypoints a bend each.
            const Waypoint& missed = waypoints[*worst];
            const Vec2 toLine = normalized(line.nearestPoint(missed.position) - missed.position);
            ahead.push_back({*worst, missed.position + toLine * (0.9 * missed.leeway)});
        } else {
            path.push_back(line.to);
            passed = ahead.back().waypoint;
            ahead.pop_back();
        }
    }
    return path;
}

}  // namespace slipway
