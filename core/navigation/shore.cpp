#include "core/navigation/shore.h"

#include <numeric>

#include "core/geometry/clipping.h"

namespace slipway {
namespace {

using Index = Shore::Index;

// In steps of the scale.
/// Rounding a crossing moves a wall by less than this.
constexpr double roundingReach = 2;
/// Among walls that are shorter, it could make new crossings.
constexpr double leastPlainLength = 200;
/// How far beside a wall it is asked what lies there.
constexpr double probeDepth = 8;

/// Exact.
std::int64_t wholeCross(Vec2 a, Vec2 b) {
    const auto whole = [](double value) { return static_cast<std::int64_t>(value); };
    return whole(a.x) * whole(b.y) - whole(a.y) * whole(b.x);
}

/// With the sides of the frame.
std::vector<Segment> wholeSidesWithin(const Solids& solids, const Box& frame, const WholeScale& scale) {
    std::vector<Segment> segments;
    const auto add = [&](const Segment& side) {
        const Segment whole{scale.fromWorld(side.from), scale.fromWorld(side.to)};
        if (whole.from != whole.to) segments.push_back(whole);
    };
    for (const Solids::Wall& wall : solids.wallsNear(frame)) {
        const Segment& side = wall.segment;
        if (frame.contains(side.from) && frame.contains(side.to)) {
            add(side);
        } else if (const auto part = clip(side, frame)) {
            add({frame.contains(side.from) ? side.from : side.at(part->first),
                 frame.contains(side.to) ? side.to : side.at(part->second)});
        }
    }
    for (const Segment& side : sidesOf({cornersOf(frame)})) add(side);
    return segments;
}

/// Whether two come together anywhere but at a common end, or leave that in nearly one direction.
bool areTangled(Segment a, Segment b) {
    if (a.to == b.from || a.to == b.to) std::swap(a.from, a.to);
    if (b.to == a.from) std::swap(b.from, b.to);
    if (a.from != b.from) return distance(a, b) < roundingReach;
    constexpr double leastSlope = 0.02;
    return std::abs(cross(a.vector(), b.vector())) < leastSlope * dot(a.vector(), b.vector());
}

/// Cuts them where they meet. Few do, and only those go through the slow library.
std::vector<Segment> untangled(const SegmentIndex& sides) {
    const std::vector<Segment>& all = sides.segments();
    std::vector<char> isTangled(all.size());
    sides.forEachPairWithin(roundingReach, [&](std::size_t a, std::size_t b) {
        if (areTangled(all[a], all[b])) isTangled[a] = isTangled[b] = 1;
        return true;
    });
    std::vector<Segment> plain;
    std::vector<Segment> tangled;
    for (std::size_t i = 0; i < all.size(); ++i)
        (isTangled[i] != 0 || all[i].length() < leastPlainLength ? tangled : plain).push_back(all[i]);
    if (!tangled.empty()) std::ranges::copy(noded(tangled), std::back_inserter(plain));
    return plain;
}

/// Segments that cross nowhere, each in both directions: edge 2n is segment n, and the next is its reverse.
struct Net {
    explicit Net(std::vector<Segment> all) : segments(std::move(all)), next(2 * segments.size()) {
        std::vector<std::pair<std::uint64_t, Index>> starts;
        starts.reserve(next.size());
        for (Index edge = 0; edge < next.size(); ++edge) starts.emplace_back(keyOfWhole(at(edge).from), edge);
        std::ranges::stable_sort(starts, {}, &std::pair<std::uint64_t, Index>::first);
        for (const auto& start : starts) byStart.push_back(start.second);

        for (std::size_t first = 0, end = 0; first < starts.size(); first = end) {
            while (end < starts.size() && starts[end].first == starts[first].first) ++end;
            joinAround(std::span(byStart).subspan(first, end - first));
        }
    }

    Segment at(Index edge) const {
        const Segment& segment = segments[edge / 2];
        return edge % 2 == 0 ? segment : Segment{segment.to, segment.from};
    }

    void joinAround(std::span<Index> leaving) {
        const auto isSooner = [&](Index first, Index second) {
            const Vec2 a = at(first).vector();
            const Vec2 b = at(second).vector();
            const auto isBelow = [](Vec2 way) { return way.y < 0 || (way.y == 0 && way.x < 0); };
            return isBelow(a) == isBelow(b) ? wholeCross(a, b) > 0 : isBelow(b);
        };
        if (leaving.size() > 2) std::ranges::sort(leaving, isSooner);
        for (Index before = leaving.back(); const Index edge : leaving)
            next[edge ^ 1U] = std::exchange(before, edge);
    }

    std::vector<Segment> segments;
    std::vector<Index> next;  ///< The sharpest left turn at an edge's end.
    std::vector<Index> byStart;
};

/// Tells what is on the left of a ring. The answer counts from a place where no other wall is near, if it has
/// one.
bool bordersOpenSpace(const std::vector<Index>& ring, const Net& net, const SegmentIndex& sides,
                      const std::function<bool(Vec2)>& isOpen) {
    const auto probeOf = [&](Index edge) {
        return net.at(edge).at(0.5) + normalized(perpendicular(net.at(edge).vector())) * probeDepth;
    };
    const auto lonely = std::ranges::find_if(ring, [&](Index edge) {
        const Vec2 probe = probeOf(edge);
        const double reach = probeDepth + 2 * roundingReach;
        const auto isNear = [&](std::size_t side) {
            return sides.segments()[side].distanceTo(probe) < reach;
        };
        return std::ranges::count_if(sides.near(Box{probe, probe}.grown(reach)), isNear) == 1;
    });
    if (lonely != ring.end()) return isOpen(probeOf(*lonely));
    return std::ranges::any_of(ring, [&](Index edge) { return isOpen(probeOf(edge)); });
}

}  // namespace

WholeScale::WholeScale(const Box& frame)
    : step(std::pow(10.0, std::ceil(std::log10(std::max(frame.size().x, frame.size().y))) - 8)),
      origin(rounded(frame.center() / (1e9 * step), 0) * (1e9 * step)) {}

Shore::Shore(const Solids& solids, const Box& frame) : scale(frame) {
    const SegmentIndex sides(wholeSidesWithin(solids, frame, scale));
    const Net net(untangled(sides));
    const auto isOpen = [&](Vec2 whole) {
        return frame.contains(scale.toWorld(whole)) && !solids.isSolid(scale.toWorld(whole));
    };

    std::vector<Index> wallOf(net.next.size(), none);
    std::vector<char> isTraced(net.next.size());
    std::vector<Index> ring;
    walls.reserve(net.segments.size());
    for (Index first = 0; first < net.next.size(); ++first) {
        ring.clear();
        for (Index edge = first; std::exchange(isTraced[edge], 1) == 0; edge = net.next[edge])
            ring.push_back(edge);
        if (ring.empty() || !bordersOpenSpace(ring, net, sides, isOpen)) continue;

        ringStarts.push_back(static_cast<Index>(walls.size()));
        for (const Index edge : ring) {
            wallOf[edge] = static_cast<Index>(walls.size());
            walls.push_back({net.at(edge), wallOf[edge] + 1, wallOf[edge ^ 1U]});
            if (walls.back().reverse != none) walls[walls.back().reverse].reverse = wallOf[edge];
        }
        walls.back().next = ringStarts.back();
    }
    ringStarts.push_back(static_cast<Index>(walls.size()));
    for (const Index edge : net.byStart) {
        if (wallOf[edge] != none) byStart_.push_back(wallOf[edge]);
    }
}

Shore::Index Shore::find(const Segment& segment) const {
    const auto keyOf = [&](Index wall) { return keyOfWhole(walls[wall].segment.from); };
    for (auto wall = std::ranges::lower_bound(byStart_, keyOfWhole(segment.from), {}, keyOf);
         wall != byStart_.end() && walls[*wall].segment.from == segment.from; ++wall) {
        if (walls[*wall].segment.to == segment.to) return *wall;
    }
    return none;
}

bool Shore::juts(Index wall) const {
    const Wall& before = walls[wall];
    return before.next == before.reverse ||
           wholeCross(before.segment.vector(), walls[before.next].segment.vector()) < 0;
}

}  // namespace slipway
