#include "core/navigation/roadmap.h"

#include <queue>
#include <tuple>
#include <utility>

#include "core/navigation/taut_path.h"

namespace slipway {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// In radii. No route takes a detour to have more clearance than this.
constexpr double comfort = 4;

/// In radii: the open space around everything, which leaves comfort on a way round the outside.
constexpr double margin = 10;

Box frameAround(Box area, const std::optional<Wrap>& wrap, double radius) {
    if (wrap) {
        area.min.x = wrap->left;
        area.max.x = wrap->right();
    }
    const double farthest = std::max({-area.min.x, -area.min.y, area.max.x, area.max.y});
    return area.grown(std::max(margin * radius, farthest * 1e-5));
}

/// Drops the bends that a straight line with that much clearance can do without. The axis leads to some in
/// open space, where its nodes are far apart.
void cutCorners(const Solids& solids, std::vector<Vec2>& points, double clearance) {
    std::vector<Vec2> kept{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (i + 1 == points.size() || solids.firstTouched({kept.back(), points[i + 1]}, clearance))
            kept.push_back(points[i]);
    }
    points = std::move(kept);
}

/// Follows links of the axis, and notes what a Route tells of them.
class Trail {
public:
    Trail(const MedialAxis& axis, const Box& frame, double radius)
        : axis_(axis), frame_(frame), radius_(radius) {}

    void pass(Vec2 point, double clearance) {
        // The route keeps a radius off the walls where it can, and to the middle where it cannot.
        const double leeway = std::max({clearance - 2 * radius_, (clearance - radius_) / 2, radius_ / 200});
        waypoints_.push_back({point + shift, leeway});
        const bool isTight = clearance < radius_;
        if (isTight && !wasTight_) {
            route_.squeezes.emplace_back();
            if (waypoints_.size() > 1)
                route_.squeezes.back().push_back(waypoints_[waypoints_.size() - 2].position);
        }
        if (isTight || wasTight_) route_.squeezes.back().push_back(point + shift);
        wasTight_ = isTight;
    }

    /// Steps of a quarter of the clearance keep a line between two leeways off any corner.
    void follow(std::size_t link, double from, double to) {
        const double size = distance(axis_.pointOn(link, from), axis_.pointOn(link, to));
        const double step = std::max(axis_.links[link].clearance, radius_) / 4;
        const int steps = static_cast<int>(std::clamp(std::ceil(size / step), 1.0, 256.0));
        for (int i = 0; i <= steps; ++i) {
            const double fraction = std::lerp(from, to, static_cast<double>(i) / steps);
            pass(axis_.pointOn(link, fraction), axis_.clearanceOn(link, fraction));
        }
    }

    /// A gap has walls on opposite sides, and neither is the frame.
    void measure(std::size_t link, double fraction) {
        const Segment gap = axis_.across(link, fraction);
        const Box inner = frame_.grown(-2 * axis_.resolution);
        const bool isGap = gap.length() > 1.95 * axis_.clearanceOn(link, fraction) &&
                           inner.contains(gap.from) && inner.contains(gap.to);
        if (isGap &&
            (!route_.narrowestGap || gap.length() < route_.narrowestGap->length() - axis_.resolution))
            route_.narrowestGap = gap.moved(shift);
    }

    Route finish() {
        route_.points = tautPath(waypoints_);
        return std::move(route_);
    }

    Vec2 shift;  ///< From the axis to the image of the world that the trail is in.

private:
    const MedialAxis& axis_;
    Box frame_;
    double radius_;
    std::vector<Waypoint> waypoints_;
    bool wasTight_ = false;
    Route route_;
};

}  // namespace

Roadmap::Network::Network(const Solids& solids, const Box& within, double radius, const Network* earlier)
    : frame(within), axis(solids, frame, earlier ? &earlier->axis : nullptr) {
    const auto crossings = solids.wrap ? seamHops(*solids.wrap) : std::vector<std::pair<std::size_t, Hop>>();
    const Box inner = frame.grown(-2 * axis.resolution);
    const auto isAlongFrame = [&](std::size_t link) {
        return !inner.contains(axis.links[link].site.at(0.5));
    };
    const auto addHops = [&](const auto& add) {
        for (const auto& [node, hop] : crossings) add(node, hop);
        for (std::size_t i = 0; i < axis.links.size(); ++i) {
            const MedialAxis::Link& link = axis.links[i];
            // The axis runs into every corner, but that is no way through the wall.
            if (link.clearance < axis.resolution) continue;
            // The slit between a solid and the frame can be seen through, but is no gap that could be
            // widened.
            const bool isSlit =
                link.clearance < radius * snugShare && (isAlongFrame(i) || isAlongFrame(MedialAxis::twin(i)));
            const double size = distance(axis.nodes[link.from].position, axis.nodes[link.to].position);
            add(link.from, Hop{link.to, i, isSlit ? axis.resolution : link.clearance, size, link.waist});
        }
    };
    hopsFrom = {axis.nodes.size(), addHops};
}

// Along the seam, the clearance is greatest where the axis crosses it. So those crossings are enough to join
// the two sides for a disc of any size.
std::vector<std::pair<std::size_t, Roadmap::Hop>> Roadmap::Network::seamHops(const Wrap& wrap) const {
    std::vector<std::pair<std::size_t, Hop>> crossings;
    for (std::size_t link = 0; link < axis.links.size(); ++link) {
        const auto isLeft = [&](double fraction) { return axis.pointOn(link, fraction).x < wrap.right(); };
        if (!isLeft(0) || isLeft(1)) continue;
        const double fraction = bisect(0, 1, isLeft);
        const Vec2 point = axis.pointOn(link, fraction);
        const auto here = axis.enter(point);
        const auto there = axis.enter(point - Vec2{wrap.width, 0});
        if (!here || !there || here->clearance < axis.resolution) continue;
        const std::size_t right = axis.links[here->link].to;
        const std::size_t left = axis.links[there->link].to;
        const double size =
            distance(axis.nodes[right].position, axis.nodes[left].position + Vec2{wrap.width, 0});
        crossings.emplace_back(right, Hop{left, link, here->clearance, size, fraction, wrap.width});
        crossings.emplace_back(left, Hop{right, link, here->clearance, size, fraction, -wrap.width});
    }
    return crossings;
}

Roadmap::Roadmap(std::shared_ptr<const Solids> solids, const Box& area, double radius, Vec2 start,
                 const Box& limits, const std::optional<Roadmap>& earlier)
    : solids_(std::move(solids)),
      radius_(radius),
      fit_(radius * snugShare),
      start_(start),
      limits_(limits),
      network_(std::make_shared<const Network>(
          *solids_, frameAround(area, solids_->wrap, radius).clippedTo(limits.grown(radius)), radius,
          earlier ? earlier->network_.get() : nullptr)) {
    findRegions();
    spread();
}

Roadmap Roadmap::from(Vec2 start, double radius) const {
    Roadmap other = *this;
    other.start_ = start;
    other.radius_ = radius;
    other.fit_ = radius * snugShare;
    if (radius != radius_) other.findRegions();
    other.spread();
    return other;
}

void Roadmap::findRegions() {
    const std::size_t none = network_->axis.nodes.size();
    regions_.assign(none, none);
    std::vector<std::size_t> open;
    for (std::size_t first = 0; first < none; ++first) {
        if (regions_[first] == none) open.push_back(regions_[first] = first);
        while (!open.empty()) {
            const std::size_t node = open.back();
            open.pop_back();
            for (const Hop& hop : network_->hopsFrom[node]) {
                if (hop.clearance >= fit_ && std::exchange(regions_[hop.to], first) == none)
                    open.push_back(hop.to);
            }
        }
    }
}

std::optional<std::size_t> Roadmap::regionAt(Vec2 spot) const {
    const auto entry = enter(spot);
    if (!entry || entry->clearance < fit_ || solids_->isSolid(spot)) return std::nullopt;
    return regions_[network_->axis.links[entry->link].to];
}

void Roadmap::spread() {
    entry_ = enter(start_);
    widths_.assign(network_->axis.nodes.size(), 0);
    if (!entry_) return;
    std::priority_queue<std::pair<double, std::size_t>> queue;
    const std::size_t first = network_->axis.links[entry_->link].to;
    queue.emplace(widths_[first] = network_->axis.nodes[first].clearance, first);
    while (!queue.empty()) {
        const auto [width, node] = queue.top();
        queue.pop();
        if (width < widths_[node]) continue;
        for (const Hop& hop : network_->hopsFrom[node]) {
            const double onward = std::min(width, hop.clearance);
            if (onward > widths_[hop.to]) queue.emplace(widths_[hop.to] = onward, hop.to);
        }
    }
}

std::optional<MedialAxis::Entry> Roadmap::enter(Vec2 point) const {
    return network_->axis.enter(homeOf(point));
}

Roadmap::Rating Roadmap::rate(Vec2 spot) const {
    const auto entry = enter(spot);
    return entry ? ratingOf(*entry) : Rating();
}

Roadmap::Rating Roadmap::ratingOf(const MedialAxis::Entry& entry) const {
    return {entry.clearance, widths_[network_->axis.links[entry.link].to]};
}

std::vector<Vec2> Roadmap::spotsAround(Vec2 target, double reach) const {
    std::vector<Vec2> spots{target};
    // Beyond the frame all is open, so a spot farther than that is no better.
    const Polygon view =
        solids_->view(target, {Direction(), 360}, std::min(reach, length(network_->frame.size())));
    for (const double share : {1.0, 0.75, 0.5, 0.25}) {
        for (const Vec2 end : view) spots.push_back(lerp(target, end, share));
    }
    return spots;
}

// Where the disc only just fits, it does so on the axis, which the spots around a target would miss.
std::vector<Vec2> Roadmap::spotsOnAxis(Vec2 target, double reach) const {
    constexpr int samples = 16;
    target = homeOf(target);
    const Box near = Box::around(target, target).grown(reach);
    std::vector<Vec2> spots;
    const auto add = [&](Vec2 spot) {
        if (distance(spot, target) <= reach && !solids_->blocks({spot, target})) spots.push_back(spot);
    };
    for (const std::size_t link : network_->axis.linksNear(near.grown(2 * radius_))) {
        const auto part = clip({network_->axis.pointOn(link, 0), network_->axis.pointOn(link, 1)}, near);
        if (!part || widths_[network_->axis.links[link].from] < fit_) continue;
        const double last = std::min(part->second, network_->axis.stop(link, radius_).value_or(1));
        for (int i = 0; i <= samples && part->first <= last; ++i)
            add(network_->axis.pointOn(link, std::lerp(part->first, last, static_cast<double>(i) / samples)));
    }
    return spots;
}

bool Roadmap::reaches(Vec2 target, double reach) const {
    const Rating rating = rate(target);
    if (isReached(rating)) return true;
    // No line of sight leads out of a closed space.
    if (rating.clearance > network_->axis.resolution && rating.width == 0) return false;

    const auto isGood = [&](Vec2 spot) { return getsTo(spot); };
    return std::ranges::any_of(spotsAround(target, reach), isGood) ||
           std::ranges::any_of(spotsOnAxis(target, reach), isGood);
}

std::vector<Vec2> Roadmap::spotsReaching(Vec2 target, double reach) const {
    std::vector<Vec2> spots = spotsAround(target, reach);
    std::ranges::copy(spotsOnAxis(target, reach), std::back_inserter(spots));
    std::erase_if(spots, [&](Vec2 spot) { return !getsTo(spot); });
    return spots;
}

Roadmap::Approach Roadmap::approach(Vec2 target, double reach) const {
    const auto merit = [&](const Rating& rating) {
        return std::tuple(std::min({rating.clearance, rating.width, fit_}), std::min(rating.clearance, fit_),
                          std::min(rating.width, comfort * radius_), rating.clearance);
    };
    const auto bestOf = [&](const std::vector<Vec2>& spots) {
        std::pair best(spots.front(), rate(spots.front()));
        std::optional<Segment> lastWall;
        for (const Vec2 spot : spots) {
            // It has no more room than the wall leaves it that was nearest to the last.
            if (lastWall && merit({lastWall->distanceTo(homeOf(spot)) + network_->axis.resolution,
                                   infinity}) <= merit(best.second))
                continue;
            const std::optional<MedialAxis::Entry> entry = enter(spot);
            if (!entry) continue;
            lastWall = entry->wall;
            if (const Rating rating = ratingOf(*entry); merit(rating) > merit(best.second))
                best = {spot, rating};
        }
        return best.first;
    };
    Vec2 spot = bestOf(spotsAround(target, reach));
    if (!isReached(rate(spot))) {
        std::vector<Vec2> spots = spotsOnAxis(target, reach);
        spots.push_back(spot);
        spot = bestOf(spots);
    }
    const Rating rating = rate(spot);
    return {spot, isReached(rating), rating.width <= network_->axis.resolution};
}

std::vector<const Roadmap::Hop*> Roadmap::shortestHops(std::size_t goal, double leastClearance) const {
    struct Visit {
        double length = infinity;
        std::size_t from = 0;
        const Hop* hop = nullptr;
    };
    std::vector<Visit> visits(network_->axis.nodes.size());
    std::priority_queue<std::pair<double, std::size_t>>
        queue;  // Lengths are negated: the shortest is on top.
    queue.emplace(visits[network_->axis.links[entry_->link].to].length = 0,
                  network_->axis.links[entry_->link].to);
    while (!queue.empty() && queue.top().second != goal) {
        const auto [negated, node] = queue.top();
        queue.pop();
        if (-negated > visits[node].length) continue;
        for (const Hop& hop : network_->hopsFrom[node]) {
            if (hop.clearance < leastClearance || hop.length - negated >= visits[hop.to].length) continue;
            visits[hop.to] = {hop.length - negated, node, &hop};
            queue.emplace(negated - hop.length, hop.to);
        }
    }
    std::vector<const Hop*> path;
    for (std::size_t node = goal; visits[node].hop; node = visits[node].from)
        path.push_back(visits[node].hop);
    std::ranges::reverse(path);
    return path;
}

Route Roadmap::routeTo(Vec2 spot) const {
    const std::optional<MedialAxis::Entry> exit = enter(spot);
    if (!entry_ || !exit) return {{start_, spot}};

    const std::size_t goal = network_->axis.links[exit->link].to;

    Trail trail(network_->axis, network_->frame, fit_);
    trail.shift = start_ - homeOf(start_);
    trail.pass(homeOf(start_), entry_->clearance);
    trail.follow(entry_->link, entry_->fraction, 1);
    for (const Hop* hop : shortestHops(goal, std::min(widths_[goal], comfort * radius_))) {
        if (hop->shift == 0) {
            trail.measure(hop->link, hop->fraction);
            trail.follow(hop->link, 0, 1);
            continue;
        }
        // The hop's link is on the right-hand seam.
        if (hop->shift < 0) trail.shift.x += hop->shift;
        trail.measure(hop->link, hop->fraction);
        trail.follow(hop->link, hop->fraction, hop->fraction);
        if (hop->shift > 0) trail.shift.x += hop->shift;
    }
    trail.follow(exit->link, 1, exit->fraction);
    trail.pass(homeOf(spot), exit->clearance);
    Route route = trail.finish();
    cutCorners(*solids_, route.points, 2 * radius_);
    return route;
}

Vec2 Roadmap::nearestReached(Vec2 point, const FreeSpace& room) const {
    Vec2 nearest = start_;
    for (const Segment& side : sidesOf(room.reached)) {
        const Vec2 place = side.nearestPoint(point);
        if (distance(place, point) < distance(nearest, point)) nearest = place;
    }
    return nearest;
}

FreeSpace Roadmap::freeSpace() const {
    // The frame is no real wall, so what runs along it is moved far out of sight, or as far as the limits.
    const Box inner = network_->frame.grown(-1.01 * radius_ - network_->axis.resolution);
    const double far = 100 * length(network_->frame.size());
    const auto opened = [&](double value, double least, double most) {
        return value < least ? value - far : value > most ? value + far : value;
    };
    FreeSpace freeSpace;
    network_->axis.traceRoom(fit_, [&](Polygon loop, std::size_t node) {
        const bool isReached = widths_[node] >= fit_;
        if (!isReached && solids_->isSolid(network_->axis.nodes[node].position)) return;
        for (Vec2& point : loop) {
            if (!solids_->wrap) point.x = opened(point.x, inner.min.x, inner.max.x);
            point.y = opened(point.y, inner.min.y, inner.max.y);
            point = limits_.nearestTo(point);
        }
        auto& loops = isReached ? freeSpace.reached : freeSpace.cutOff;
        loops.push_back(std::move(loop));
    });
    return freeSpace;
}

}  // namespace slipway
