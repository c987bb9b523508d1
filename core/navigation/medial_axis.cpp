#include "core/navigation/medial_axis.h"

#include "core/geometry/direction.h"

namespace slipway {
namespace {

/// Degrees between the corners of a traced arc.
constexpr double arcStep = 12;

bool isCorner(const Segment& site) {
    return site.from == site.to;
}

/// Whether `away` leads from `foot` on the site straight into the open, and not into the solid behind it.
bool faces(const Segment& site, Vec2 foot, Vec2 away, double tolerance) {
    if (site.distanceTo(foot) > tolerance) return false;
    return isCorner(site) || (cross(site.vector(), away) > 0 &&
                              std::abs(dot(site.vector(), away)) <= 2 * tolerance * site.length());
}

}  // namespace

double bisect(double inside, double outside, const std::function<bool(double)>& holds) {
    for (int i = 0; i < 32; ++i) {
        const double middle = (inside + outside) / 2;
        if (holds(middle)) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    return inside;
}

MedialAxis::MedialAxis(const Solids& solids, const Box& frame, const MedialAxis* earlier)
    : frame_(frame), shore_(solids, frame) {
    resolution = shore_.scale.step;
    std::optional<AxisGraph> repaired =
        earlier ? AxisGraph::repaired(earlier->graph_, earlier->shore_, shore_) : std::nullopt;
    isRepaired = repaired.has_value();
    graph_ = repaired ? std::move(*repaired) : AxisGraph::of(shore_);
    addLinks();
    for (std::size_t link = 0; link < links.size(); link += 2) findWaist(link);
    indexByWall();
}

void MedialAxis::addLinks() {
    const std::vector<AxisGraph::Edge>& edges = graph_.edges;
    const std::size_t unknown = edges.size();
    links.reserve(edges.size());
    for (const AxisGraph::Edge& edge : edges)
        links.push_back(
            {.from = unknown, .next = edge.next, .site = shore_.scale.toWorld(segmentOf(shore_, edge.site))});
    for (std::size_t first = 0; first < links.size(); ++first) {
        if (links[first].from != unknown) continue;
        for (std::size_t link = first; links[link].from == unknown; link = links[twin(link)].next)
            links[link].from = links[twin(link)].to = nodes.size();
        const Vec2 position = shore_.scale.toWorld(edges[first].start);
        nodes.push_back({position, links[first].site.distanceTo(position)});
    }
}

void MedialAxis::indexByWall() {
    linksByWall_ = {shore_.walls.size(), [&](const auto& add) {
                        for (Shore::Index link = 0; link < graph_.edges.size(); ++link) {
                            const AxisGraph::Site site = graph_.edges[link].site;
                            add(site / 2, link);
                            if (site % 2 == 1) add(shore_.walls[site / 2].next, link);
                        }
                    }};

    std::vector<Segment> segments;
    segments.reserve(shore_.walls.size());
    for (const Shore::Wall& wall : shore_.walls) segments.push_back(shore_.scale.toWorld(wall.segment));
    walls_ = SegmentIndex(std::move(segments));
}

void MedialAxis::findWaist(std::size_t link) {
    Link& there = links[link];
    Link& back = links[twin(link)];
    const Node& from = nodes[there.from];
    const Node& to = nodes[there.to];
    const Segment chord{from.position, to.position};
    if (isCorner(there.site) || isCorner(back.site)) {
        const Segment& corner = isCorner(there.site) ? there.site : back.site;
        const Segment& other = isCorner(there.site) ? back.site : there.site;
        const Vec2 along = isCorner(other) ? chord.vector() : other.vector();
        const double span = dot(chord.vector(), along);
        there.waist = span == 0 ? 0 : std::clamp(dot(corner.from - chord.from, along) / span, 0.0, 1.0);
    } else {
        const bool isParallel = std::abs(from.clearance - to.clearance) < resolution / 100;
        there.waist = isParallel ? 0.5 : from.clearance < to.clearance ? 0 : 1;
    }
    there.clearance = std::min({clearanceOn(link, there.waist), from.clearance, to.clearance});
    back.waist = 1 - there.waist;
    back.clearance = there.clearance;
}

Vec2 MedialAxis::pointOn(std::size_t link, double fraction) const {
    const Vec2 onChord = lerp(nodes[links[link].from].position, nodes[links[link].to].position, fraction);
    const Segment& left = links[link].site;
    const Segment& right = links[twin(link)].site;
    if (isCorner(left) == isCorner(right) || fraction == 0 || fraction == 1) return onChord;

    // A parabola, whose focus is the corner.
    const Vec2 focus = isCorner(left) ? left.from : right.from;
    const Segment& wall = isCorner(left) ? right : left;
    const Vec2 normal = normalized(perpendicular(wall.vector()));
    const Vec2 foot = onChord - normal * dot(onChord - wall.from, normal);
    const double height = dot(focus - foot, normal);
    if (std::abs(height) < resolution) return onChord;
    return foot + normal * (dot(focus - foot, focus - foot) / (2 * height));
}

double MedialAxis::clearanceOn(std::size_t link, double fraction) const {
    return links[link].site.distanceTo(pointOn(link, fraction));
}

Segment MedialAxis::across(std::size_t link, double fraction) const {
    const Vec2 point = pointOn(link, fraction);
    return {links[link].site.nearestPoint(point), links[twin(link)].site.nearestPoint(point)};
}

std::optional<double> MedialAxis::stop(std::size_t link, double radius) const {
    if (links[link].clearance >= radius) return std::nullopt;
    return bisect(0, links[link].waist,
                  [&](double fraction) { return clearanceOn(link, fraction) >= radius; });
}

std::optional<MedialAxis::Entry> MedialAxis::enter(Vec2 point) const {
    const std::optional<std::size_t> wall = walls_.nearest(point);
    if (!wall || !frame_.contains(point)) return std::nullopt;
    const Vec2 foot = walls_.segments()[*wall].nearestPoint(point);
    const Vec2 away = point - foot;

    // Straight away from the wall, the point leaves the wall's cell through one of its links. Rounding may
    // let that line pass between two, so the one that it misses least is taken. Of the walls that meet at a
    // corner, the one that was found may have no cell on this side.
    std::optional<Entry> best;
    double leastMiss = std::numeric_limits<double>::infinity();
    for (const std::size_t link : linksNear(Box::around(foot, foot).grown(resolution))) {
        if (!faces(links[link].site, foot, away, resolution)) continue;
        const Segment chord{nodes[links[link].from].position, nodes[links[link].to].position};
        const double sine = cross(chord.vector(), away);
        if (sine == 0) continue;
        const double fraction = std::clamp(cross(foot - chord.from, away) / sine, 0.0, 1.0);
        const double miss = length(normalized(chord.at(fraction) - foot) - normalized(away));
        if (miss >= leastMiss || dot(chord.at(fraction) - foot, away) <= 0) continue;
        leastMiss = miss;
        best = {link, fraction, length(away), walls_.segments()[*wall]};
    }
    if (!best) return best;

    // Seen from a parabola's focus, its points are not where those of its chord are.
    if (isCorner(links[best->link].site) && !isCorner(links[twin(best->link)].site)) {
        best->fraction =
            bisect(0, 1, [&](double at) { return cross(pointOn(best->link, at) - foot, away) > 0; });
    }
    if (best->fraction < links[best->link].waist || links[best->link].waist == 1)
        best = {twin(best->link), 1 - best->fraction, best->clearance, best->wall};
    return best;
}

std::vector<std::size_t> MedialAxis::linksNear(const Box& box) const {
    std::vector<std::size_t> found;
    for (const std::size_t wall : walls_.near(box))
        found.insert(found.end(), linksByWall_[wall].begin(), linksByWall_[wall].end());
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

void MedialAxis::traceOffset(std::size_t link, double from, double to, double radius, Polygon& loop) const {
    const Segment& site = links[link].site;
    const auto offset = [&](double fraction) {
        const Vec2 point = pointOn(link, fraction);
        const Vec2 foot = site.nearestPoint(point);
        return foot + normalized(point - foot) * radius;
    };
    const Vec2 end = offset(to);
    if (isCorner(site)) {
        const Direction start = Direction::of(offset(from) - site.from);
        const double turn = start.turnTo(Direction::of(end - site.from));
        const int steps = static_cast<int>(std::ceil(std::abs(turn) / arcStep));
        for (int i = 1; i < steps; ++i)
            loop.push_back(site.from + start.turned(turn * i / steps).unit() * radius);
    }
    loop.push_back(end);
}

void MedialAxis::traceRoom(double radius, const std::function<void(Polygon, std::size_t)>& visit) const {
    std::vector<bool> isTraced(links.size());
    for (std::size_t first = 0; first < links.size(); ++first) {
        if (isTraced[first] || nodes[links[first].from].clearance < radius) continue;
        Polygon loop;
        for (std::size_t link = first; !isTraced[link]; link = links[link].next) {
            isTraced[link] = true;
            const std::optional<double> end = stop(link, radius);
            traceOffset(link, 0, end.value_or(1), radius, loop);
            if (!end) continue;
            link = twin(link);
            traceOffset(link, 1 - *end, 1, radius, loop);
        }
        visit(std::move(loop), links[first].from);
    }
}

}  // namespace slipway
