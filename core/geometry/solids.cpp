#include "core/geometry/solids.h"

#include <map>

namespace slipway {
namespace {

/// Bounds the work for a wrapped world that is far narrower than what is asked about.
constexpr int mostImages = 32;

/// How near to a wall an end of a line counts as resting on it.
constexpr double touch = 1e-7;

/// Degrees between the corners of a view's rim, and to either side of a wall's end.
constexpr double rimStep = 2;
constexpr double pastCorner = 1e-5;

/// The part of `segment` within `radius` of `center`.
std::optional<Segment> within(const Segment& segment, Vec2 center, double radius) {
    const double size = segment.length();
    if (size == 0) return std::nullopt;
    const double away = cross(segment.vector(), center - segment.from) / size;
    if (std::abs(away) >= radius) return std::nullopt;
    const double foot = dot(center - segment.from, segment.vector()) / size;
    const double half = std::sqrt(radius * radius - away * away);
    const double from = std::max(foot - half, 0.0);
    const double to = std::min(foot + half, size);
    return from < to ? std::optional(Segment{segment.at(from / size), segment.at(to / size)}) : std::nullopt;
}

/// Rays from an eye across an arc, which walls shorten. Their angles are degrees from the arc's start.
class Fan {
public:
    Fan(Vec2 eye, const Arc& arc, double range, const std::vector<Segment>& walls)
        : eye_(eye), start_(arc.start()) {
        const int steps = static_cast<int>(std::ceil(arc.width / rimStep));
        for (int i = 0; i < steps; ++i) angles_.push_back(arc.width * i / steps);
        angles_.push_back(arc.width);
        for (const Segment& wall : walls) {
            for (const Vec2 end : {wall.from, wall.to}) {
                for (const double angle : {angleTo(end) - pastCorner, angleTo(end) + pastCorner}) {
                    if (angle > 0 && angle < arc.width) angles_.push_back(angle);
                }
            }
        }
        std::ranges::sort(angles_);
        angles_.erase(std::unique(angles_.begin(), angles_.end()), angles_.end());
        for (const double angle : angles_) rays_.push_back({start_.turned(angle).unit(), range});
        for (const Segment& wall : walls) shorten(wall);
    }

    /// Leaves out the rays that end on the same wall as both their neighbors.
    void appendEnds(Polygon& polygon) const {
        for (std::size_t i = 0; i < rays_.size(); ++i) {
            const bool isMidWall = i > 0 && i + 1 < rays_.size() && rays_[i].wall &&
                                   rays_[i - 1].wall == rays_[i].wall && rays_[i + 1].wall == rays_[i].wall;
            if (!isMidWall) polygon.push_back(eye_ + rays_[i].unit * rays_[i].length);
        }
    }

private:
    struct Ray {
        Vec2 unit;
        double length = 0;
        const Segment* wall = nullptr;
    };

    double angleTo(Vec2 point) const {
        return Direction::of(point - eye_).turned(-start_.degrees()).degrees();
    }

    void shorten(const Segment& wall) {
        double first = angleTo(wall.from);
        double last = angleTo(wall.to);
        if (cross(wall.from - eye_, wall.to - eye_) < 0) std::swap(first, last);
        if (first > last) last += 360;
        if (last - first > 180) return;  // It points at the eye, and rounding has swapped its ends.
        for (const double turn : {0, -360}) {
            auto i = static_cast<std::size_t>(
                std::ranges::lower_bound(angles_, first + turn - pastCorner / 2) - angles_.begin());
            for (; i < angles_.size() && angles_[i] <= last + turn + pastCorner / 2; ++i) {
                const double length =
                    cross(wall.from - eye_, wall.vector()) / cross(rays_[i].unit, wall.vector());
                if (length > touch && length < rays_[i].length) rays_[i] = {rays_[i].unit, length, &wall};
            }
        }
    }

    Vec2 eye_;
    Direction start_;
    std::vector<double> angles_;
    std::vector<Ray> rays_;
};

}  // namespace

Solids::Solids(const std::vector<Polygon>& polygons, std::optional<Wrap> wrapping) : wrap(wrapping) {
    std::vector<Segment> segments;
    for (std::size_t solid = 0; solid < polygons.size(); ++solid) {
        if (polygons[solid].size() < 3) continue;
        bounds_.include(boundsOf(polygons[solid]));
        for (std::size_t side = 0; side < polygons[solid].size(); ++side) {
            segments.push_back(sideOf(polygons[solid], side));
            owners_.push_back({solid, side});
        }
    }
    sides_ = SegmentIndex(std::move(segments));
}

Solids::Wall Solids::wall(std::size_t index, double shift) const {
    return {sides_.segments()[index].moved({shift, 0}), owners_[index].solid, owners_[index].side};
}

std::vector<Solids::Wall> Solids::wallsNear(const Box& box) const {
    std::vector<Wall> walls;
    const auto addImage = [&](double shift) {
        const std::vector<std::size_t> found =
            sides_.near({box.min - Vec2{shift, 0}, box.max - Vec2{shift, 0}});
        if (walls.empty()) walls.reserve(found.size());
        for (const std::size_t index : found) walls.push_back(wall(index, shift));
    };
    if (!wrap || bounds_.isEmpty()) {
        addImage(0);
        return walls;
    }
    const double first = std::max(std::ceil((box.min.x - bounds_.max.x) / wrap->width),
                                  std::round((box.center().x - wrap->left) / wrap->width) - mostImages / 2.0);
    const double last = std::floor((box.max.x - bounds_.min.x) / wrap->width);
    for (int i = 0; i < mostImages && first + i <= last; ++i) addImage((first + i) * wrap->width);
    return walls;
}

std::optional<Solids::Wall> Solids::nearestWall(Vec2 point) const {
    std::optional<Wall> best;
    const auto tryImage = [&](double shift) {
        const std::optional<std::size_t> index = sides_.nearest(point - Vec2{shift, 0});
        if (index &&
            (!best || wall(*index, shift).segment.distanceTo(point) < best->segment.distanceTo(point)))
            best = wall(*index, shift);
    };
    const double home = wrap ? point.x - wrap->inside(point).x : 0;
    tryImage(home);
    if (wrap) {
        tryImage(home - wrap->width);
        tryImage(home + wrap->width);
    }
    return best;
}

double Solids::clearance(Vec2 point) const {
    const std::optional<Wall> nearest = nearestWall(point);
    return nearest ? nearest->segment.distanceTo(point) : std::numeric_limits<double>::infinity();
}

std::vector<std::size_t> Solids::holding(Vec2 point) const {
    if (bounds_.isEmpty() || point.y > bounds_.max.y) return {};
    std::map<std::size_t, bool> isInside;
    for (const Wall& above : wallsNear({point, {point.x, bounds_.max.y}})) {
        const Segment& side = above.segment;
        if ((side.from.x > point.x) == (side.to.x > point.x)) continue;
        if (side.at((point.x - side.from.x) / side.vector().x).y > point.y)
            isInside[above.solid] = !isInside[above.solid];
    }
    std::vector<std::size_t> solids;
    for (const auto& [solid, holds] : isInside) {
        if (holds) solids.push_back(solid);
    }
    return solids;
}

bool Solids::blocks(const Segment& line) const {
    const double size = line.length();
    for (const Wall& near : wallsNear(line.bounds())) {
        const std::optional<double> at = crossing(line, near.segment);
        if (at && *at * size > touch && (1 - *at) * size > touch) return true;
    }
    return isSolid(line.at(0.5)) && clearance(line.at(0.5)) > touch;
}

std::optional<double> Solids::firstCrossing(const Segment& line) const {
    std::optional<double> first;
    for (const Wall& near : wallsNear(line.bounds())) {
        if (const auto at = crossing(line, near.segment); at && *at < first.value_or(2)) first = at;
    }
    return first;
}

std::optional<Solids::Wall> Solids::firstTouched(const Segment& path, double radius) const {
    std::optional<Wall> first;
    for (const Wall& near : wallsNear(path.bounds().grown(radius))) {
        const bool isSooner =
            !first || near.segment.distanceTo(path.from) < first->segment.distanceTo(path.from);
        if (isSooner && distance(path, near.segment) <= radius) first = near;
    }
    return first;
}

Polygon Solids::view(Vec2 eye, const Arc& arc, double range) const {
    Box seen = Box::around(eye, eye).grown(range);
    std::vector<Segment> walls;
    const auto add = [&](const Segment& segment) {
        if (const std::optional<Segment> part = within(segment, eye, range)) walls.push_back(*part);
    };
    if (wrap && range > wrap->width / 2) {
        seen.min.x = eye.x - wrap->width / 2;
        seen.max.x = eye.x + wrap->width / 2;
        for (const double x : {seen.min.x, seen.max.x}) add({{x, seen.min.y}, {x, seen.max.y}});
    }
    for (const Wall& near : wallsNear(seen)) add(near.segment);

    Polygon polygon;
    if (arc.width < 360) polygon.push_back(eye);
    Fan(eye, arc, range, walls).appendEnds(polygon);

    // An eye on a wall or behind one looks into the solid, where no wall stops its rays.
    if (clearance(eye) <= touch || isSolid(eye)) {
        for (Vec2& end : polygon) {
            if (blocks({eye, lerp(eye, end, 0.5)})) end = eye;
        }
    }
    return polygon;
}

}  // namespace slipway
