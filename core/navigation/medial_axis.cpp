#include "core/navigation/medial_axis.h"

#include <map>

#include <boost/polygon/voronoi.hpp>

#include "core/geometry/clipping.h"
#include "core/geometry/direction.h"

namespace slipway {
namespace {

using Diagram = boost::polygon::voronoi_diagram<double>;

/// Degrees between the corners of a traced arc.
constexpr double arcStep = 12;

bool isCorner(const Segment& site) {
    return site.from == site.to;
}

/// The diagram is exact for whole numbers of 32 bits. A power of ten keeps short decimals exact too.
struct Lattice {
    explicit Lattice(const Box& frame)
        : step(std::pow(10.0, std::ceil(std::log10(std::max(frame.size().x, frame.size().y))) - 8)),
          origin(Vec2{std::round(frame.center().x / step), std::round(frame.center().y / step)} * step) {}

    Vec2 fromWorld(Vec2 point) const { return rounded((point - origin) / step, 0); }
    Vec2 toWorld(Vec2 point) const { return point * step + origin; }

    double step;
    Vec2 origin;
};

std::vector<Segment> onLattice(std::span<const Segment> walls, const Box& frame, const Lattice& lattice) {
    std::vector<Segment> segments;
    const auto add = [&](Vec2 from, Vec2 to) {
        const Segment segment{lattice.fromWorld(from), lattice.fromWorld(to)};
        if (!isCorner(segment)) segments.push_back(segment);
    };
    for (const Segment& wall : walls) {
        if (const auto part = clip(wall, frame)) add(wall.at(part->first), wall.at(part->second));
    }
    const Polygon corners = cornersOf(frame);
    for (std::size_t i = 0; i < corners.size(); ++i) add(corners[i], sideOf(corners, i).to);
    return noded(segments);
}

void construct(const std::vector<Segment>& segments, Diagram& diagram) {
    boost::polygon::default_voronoi_builder builder;
    const auto whole = [](double value) { return static_cast<std::int32_t>(value); };
    for (const Segment& segment : segments)
        builder.insert_segment(whole(segment.from.x), whole(segment.from.y), whole(segment.to.x),
                               whole(segment.to.y));
    builder.construct(&diagram);
}

Segment siteOf(const Diagram::cell_type& cell, const std::vector<Segment>& walls) {
    const Segment& wall = walls[cell.source_index()];
    if (cell.contains_segment()) return wall;
    const bool isStart = cell.source_category() == boost::polygon::SOURCE_CATEGORY_SEGMENT_START_POINT;
    return isStart ? Segment{wall.from, wall.from} : Segment{wall.to, wall.to};
}

/// The other edges of the diagram only part a wall from its own ends.
bool isOnAxis(const Diagram::edge_type& edge) {
    return edge.is_primary() && edge.is_finite();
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

MedialAxis::MedialAxis(std::span<const Segment> walls, const Box& frame) : frame_(frame) {
    const Lattice lattice(frame);
    resolution = lattice.step;
    std::vector<Segment> segments = onLattice(walls, frame, lattice);
    Diagram diagram;
    construct(segments, diagram);

    std::map<std::pair<double, double>, std::vector<std::size_t>> wallsAtCorner;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        segments[i] = {lattice.toWorld(segments[i].from), lattice.toWorld(segments[i].to)};
        for (const Vec2 end : {segments[i].from, segments[i].to}) wallsAtCorner[{end.x, end.y}].push_back(i);
    }
    for (const Diagram::vertex_type& vertex : diagram.vertices()) {
        const Vec2 position = lattice.toWorld({vertex.x(), vertex.y()});
        nodes.push_back({position, siteOf(*vertex.incident_edge()->cell(), segments).distanceTo(position)});
    }

    // Twins lie side by side in the diagram, and stay so here. An edge's color is its link's index.
    const auto indexOf = [&](const Diagram::vertex_type* vertex) {
        return static_cast<std::size_t>(vertex - diagram.vertices().data());
    };
    linksOfWall_.resize(segments.size());
    for (const Diagram::edge_type& edge : diagram.edges()) {
        if (!isOnAxis(edge)) continue;
        edge.color(links.size());
        const Segment site = siteOf(*edge.cell(), segments);
        if (isCorner(site)) {
            for (const std::size_t wall : wallsAtCorner[{site.from.x, site.from.y}])
                linksOfWall_[wall].push_back(links.size());
        } else {
            linksOfWall_[edge.cell()->source_index()].push_back(links.size());
        }
        links.push_back({.from = indexOf(edge.vertex0()), .to = indexOf(edge.vertex1()), .site = site});
    }
    for (const Diagram::edge_type& edge : diagram.edges()) {
        if (!isOnAxis(edge)) continue;
        const Diagram::edge_type* next = edge.next();
        while (!isOnAxis(*next)) next = next->twin()->next();
        links[edge.color()].next = next->color();
    }
    for (std::size_t link = 0; link < links.size(); link += 2) findWaist(link);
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
        if (links[link].site.distanceTo(foot) > resolution) continue;
        const Segment chord{nodes[links[link].from].position, nodes[links[link].to].position};
        const double sine = cross(chord.vector(), away);
        if (sine == 0) continue;
        const double fraction = std::clamp(cross(foot - chord.from, away) / sine, 0.0, 1.0);
        const double miss = length(normalized(chord.at(fraction) - foot) - normalized(away));
        if (miss >= leastMiss || dot(chord.at(fraction) - foot, away) <= 0) continue;
        leastMiss = miss;
        best = {link, fraction, length(away)};
    }
    if (!best) return best;

    // Seen from a parabola's focus, its points are not where those of its chord are.
    if (isCorner(links[best->link].site) && !isCorner(links[twin(best->link)].site)) {
        best->fraction =
            bisect(0, 1, [&](double at) { return cross(pointOn(best->link, at) - foot, away) > 0; });
    }
    if (best->fraction < links[best->link].waist || links[best->link].waist == 1)
        best = {twin(best->link), 1 - best->fraction, best->clearance};
    return best;
}

std::vector<std::size_t> MedialAxis::linksNear(const Box& box) const {
    std::vector<std::size_t> found;
    for (const std::size_t wall : walls_.near(box))
        found.insert(found.end(), linksOfWall_[wall].begin(), linksOfWall_[wall].end());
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
