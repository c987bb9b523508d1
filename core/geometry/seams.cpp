#include "core/geometry/seams.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "core/geometry/clipping.h"
#include "core/geometry/spatial_index.h"

namespace slipway {
namespace {

/// How far clipping may move a point.
const double cornerDrift = std::pow(10.0, -clippingDecimals);

// How hard a wedge is looked for.
constexpr std::size_t mostSidesTried = 64;
constexpr std::size_t mostHoleCornersTried = 8;
constexpr int stretchesOfSide = 16;

/// Whether a seam between two corners meets no line but at its ends.
bool isClear(const Segment& seam, const std::vector<Segment>& lines) {
    const auto isEnd = [&](Vec2 point) { return point == seam.from || point == seam.to; };
    const Box near = seam.bounds().grown(cornerDrift);
    return std::ranges::none_of(lines, [&](const Segment& line) {
        if (!near.meets(line.bounds())) return false;
        if (!isEnd(line.from) && seam.distanceTo(line.from) < cornerDrift) return true;
        return !isEnd(line.from) && !isEnd(line.to) && crossing(seam, line).has_value();
    });
}

/// The nearest corner that `from` has a free line to, among those beyond it: above for a `side` of 1,
/// below for -1. The top and the bottom corner of a hole always have one.
std::optional<Segment> seamFrom(Vec2 from, double side, const SegmentIndex& sides, const Box& bounds,
                                const std::vector<Segment>& seams) {
    const double farthest = length(bounds.size());
    double searched = 0;
    for (double reach = farthest / 256; searched < farthest; searched = std::exchange(reach, 2 * reach)) {
        std::vector<Segment> lines;
        std::vector<Vec2> ends;
        for (const std::size_t index : sides.near(Box{from, from}.grown(reach + cornerDrift))) {
            const Vec2 end = lines.emplace_back(sides.segments()[index]).from;
            const bool isBeyond =
                std::tuple(side * end.y, side * end.x) > std::tuple(side * from.y, side * from.x);
            if (isBeyond && distance(from, end) > searched && distance(from, end) <= reach)
                ends.push_back(end);
        }
        std::ranges::sort(ends, {}, [&](Vec2 end) { return std::tuple(distance(from, end), end.x, end.y); });
        for (const Vec2 end : ends) {
            if (isClear({from, end}, lines) && isClear({from, end}, seams)) return Segment{from, end};
        }
    }
    return std::nullopt;
}

/// Appends the corners from `first` to `last`, both included, going round the end if need be.
void appendRun(Polygon& to, const Polygon& ring, std::size_t first, std::size_t last) {
    for (std::size_t i = first; i != last; i = (i + 1) % ring.size()) to.push_back(ring[i]);
    to.push_back(ring[last]);
}

/// The indices of the `count` least costs.
template <class Cost>
std::vector<std::size_t> cheapest(std::size_t all, std::size_t count, const Cost& cost) {
    std::vector<std::size_t> indices(all);
    for (std::size_t i = 0; i < all; ++i) indices[i] = i;
    std::ranges::stable_sort(indices, {}, cost);
    indices.resize(std::min(all, count));
    return indices;
}

/// The two pieces, with the wedge on that side of the shell. `hole` runs clockwise.
std::optional<std::vector<Polygon>> wedgeOn(const Polygon& shell, std::size_t side, const Polygon& hole) {
    const std::vector<Segment> lines = sidesOf({shell, hole});
    const auto inSightOf = [&](Vec2 from) {
        std::vector<std::size_t> corners = cheapest(hole.size(), mostHoleCornersTried,
                                                    [&](std::size_t i) { return distance(from, hole[i]); });
        std::erase_if(corners, [&](std::size_t i) {
            return hole[i] == from || !isClear({from, hole[i]}, lines);
        });
        return corners;
    };
    const Segment base = sideOf(shell, side);
    const std::vector<std::size_t> ends = inSightOf(base.to);
    for (const std::size_t start : inSightOf(base.from)) {
        for (const std::size_t end : ends) {
            if (start == end ||
                !isClear({base.from, hole[start]}, {{base.to, hole[end]}, {hole[end], base.to}}))
                continue;
            std::vector<Polygon> pieces{{}, {base.from, base.to}};
            appendRun(pieces[0], shell, (side + 1) % shell.size(), side);
            appendRun(pieces[0], hole, start, end);
            appendRun(pieces[1], hole, end, start);
            const auto isSound = [](const Polygon& piece) {
                return signedArea(piece) > 0 && !findSelfIntersection(piece);
            };
            if (std::ranges::all_of(pieces, isSound)) return pieces;
        }
    }
    return std::nullopt;
}

bool touchesAny(const Segment& side, std::span<const Vec2> points) {
    return std::ranges::any_of(points, [&](Vec2 point) { return side.distanceTo(point) < 2 * cornerDrift; });
}

}  // namespace

std::vector<Segment> sidesAndSeams(const std::vector<Polygon>& rings) {
    std::vector<Segment> lines = sidesOf(rings);
    const SegmentIndex sides(lines);
    const Box bounds = boundsOf(rings.front());
    std::vector<Segment> seams;
    for (const Polygon& hole : std::span(rings).subspan(1)) {
        const auto [bottom, top] = std::ranges::minmax(hole, {}, [](Vec2 p) { return std::tuple(p.y, p.x); });
        if (const auto seam = seamFrom(top, 1, sides, bounds, seams)) seams.push_back(*seam);
        if (const auto seam = seamFrom(bottom, -1, sides, bounds, seams)) seams.push_back(*seam);
    }
    lines.insert(lines.end(), seams.begin(), seams.end());
    return lines;
}

std::optional<Polygon> joinedAtSeam(const Polygon& first, const Polygon& second) {
    std::map<std::pair<double, double>, std::size_t> places;
    for (std::size_t i = 0; i < second.size(); ++i) places[{second[i].x, second[i].y}] = i;
    const auto placeOf = [&](std::size_t corner) {
        const auto found = places.find({first[corner % first.size()].x, first[corner % first.size()].y});
        return found == places.end() ? std::nullopt : std::optional(found->second);
    };
    const auto isSeam = [&](std::size_t side) {
        return placeOf(side) && placeOf(side + 1) &&
               (*placeOf(side + 1) + 1) % second.size() == *placeOf(side);
    };

    std::size_t sharedCorners = 0;
    std::size_t sharedSides = 0;
    std::size_t start = 0;
    for (std::size_t i = 0; i < first.size(); ++i) {
        sharedCorners += placeOf(i) ? 1 : 0;
        sharedSides += isSeam(i) ? 1 : 0;
        if (isSeam(i) && !isSeam(i + first.size() - 1)) start = i;
    }
    if (sharedSides == 0 || sharedCorners != sharedSides + 1) return std::nullopt;
    const std::size_t end = (start + sharedSides) % first.size();
    Polygon joined;
    appendRun(joined, first, end, start);
    joined.pop_back();
    appendRun(joined, second, *placeOf(start), *placeOf(end));
    joined.pop_back();
    return joined;
}

bool holdsAll(const Polygon& piece, std::span<const Vec2> points) {
    const std::vector<Segment> sides = sidesOf({piece});
    return std::ranges::all_of(points, [&](const Vec2& point) {
        return std::ranges::any_of(sides, [&](const Segment& side) { return touchesAny(side, {&point, 1}); });
    });
}

std::optional<std::vector<Polygon>> partedBesides(std::span<const Vec2> points, const Polygon& shell,
                                                  Polygon hole) {
    if (signedArea(hole) > 0) std::ranges::reverse(hole);
    const Vec2 middle = boundsOf(hole).center();
    const std::vector<std::size_t> sides = cheapest(
        shell.size(), mostSidesTried, [&](std::size_t i) { return sideOf(shell, i).distanceTo(middle); });
    for (const std::size_t side : sides) {
        if (touchesAny(sideOf(shell, side), points)) continue;
        if (auto pieces = wedgeOn(shell, side, hole)) return pieces;
    }

    for (const std::size_t side : sides) {
        const Segment whole = sideOf(shell, side);
        for (int i = 1; i + 1 < stretchesOfSide; ++i) {
            const Segment stretch{onClippingGrid(whole.at(1.0 * i / stretchesOfSide)),
                                  onClippingGrid(whole.at((i + 1.0) / stretchesOfSide))};
            if (stretch.length() < 10 * cornerDrift || touchesAny(stretch, points)) continue;
            Polygon finer = shell;
            finer.insert(finer.begin() + static_cast<std::ptrdiff_t>(side) + 1, {stretch.from, stretch.to});
            if (auto pieces = wedgeOn(finer, side + 1, hole)) return pieces;
        }
    }
    return std::nullopt;
}

}  // namespace slipway
