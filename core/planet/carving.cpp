#include "core/planet/carving.h"

#include <algorithm>

#include "core/geometry/clipping.h"
#include "core/planet/names.h"
#include "core/planet/outlines.h"
#include "core/planet/placing.h"

namespace slipway::planet {
namespace {

/// How far clipping may move a corner off the edge that it was on.
const double drift = 2 * std::pow(10.0, -clippingDecimals);

using Key = std::pair<double, double>;

Key keyOf(Vec2 point) {
    const Vec2 snapped = onClippingGrid(point);
    return {snapped.x, snapped.y};
}

/// A polygon on its way to being a component.
struct Piece {
    Polygon corners;
    Component record;
    std::vector<std::pair<PointRef, std::size_t>> guests;  ///< Attachments, each with its side here.
};

/// One edit, which replaces groups of components by pieces.
class Carving {
public:
    Carving(const Level& before, Planet& planet)
        : before_(before),
          planet_(planet),
          vertexNames_(FreshNames::forVertices(planet)),
          componentNames_(FreshNames::forComponents(planet)) {}

    void replace(const std::vector<std::size_t>& sources, const std::vector<Polygon>& polygons) {
        if (polygons.empty()) {
            setAdrift(before_, planet_, {sources.begin(), sources.end()});
            gone_.insert(sources.begin(), sources.end());
            return;
        }
        std::map<Key, std::size_t> known;
        for (const std::size_t source : sources) {
            for (const auto vertex : before_.outlines[source].vertices)
                known.try_emplace(keyOf(before_.planet.vertices[*vertex].position), *vertex);
        }
        std::vector<Piece> pieces;
        for (const Polygon& polygon : polygons) pieces.push_back(pieceOf(polygon, known));
        for (const std::size_t source : sources) seatGuests(source, pieces);

        // Each source's name and place in the file go to the piece that has most of its attachments.
        std::vector<std::optional<std::size_t>> heirOf(pieces.size());
        for (const std::size_t source : sources) {
            const std::optional<std::size_t> heir = findHeir(source, pieces, heirOf);
            heir ? void(heirOf[*heir] = source) : void(gone_.insert(source));
        }
        for (std::size_t i = 0; i < pieces.size(); ++i) install(pieces[i], heirOf[i], sources);
    }

    void finish() {
        rewriteReferences(before_, planet_, references_);
        planet_.components.erase({gone_.begin(), gone_.end()});
        eraseOrphans(before_, planet_);
    }

private:
    Piece pieceOf(const Polygon& polygon, const std::map<Key, std::size_t>& known) {
        Piece piece;
        for (const Vec2 corner : polygon) {
            const auto old = known.find(keyOf(corner));
            const Vertex& vertex =
                old != known.end() ? before_.planet.vertices[old->second] : newVertexAt(corner);
            piece.corners.push_back(vertex.position);
            piece.record.nodes.push_back(vertex.id);
        }
        return piece;
    }

    /// Components that are cut at the same spot of a seam share the vertex there.
    const Vertex& newVertexAt(Vec2 corner) {
        const auto [vertex, isNew] = newVertices_.try_emplace(keyOf(corner));
        if (isNew) planet_.vertices.append(vertex->second = {vertexNames_.numbered("v"), tidy(corner)});
        return vertex->second;
    }

    void seatGuests(std::size_t source, std::vector<Piece>& pieces) const {
        for (PointRef point{source, 0}; point.index < before_.outlines[source].spots.size(); ++point.index) {
            const std::optional<Pose> pose = before_.pose(point);
            if (!pose) {
                pieces.front().guests.emplace_back(point, 0);
                continue;
            }
            // At a corner, the side that faces the same way wins. A seam is no place to stand.
            std::pair<Piece*, std::size_t> best{&pieces.front(), 0};
            double leastCost = std::numeric_limits<double>::infinity();
            for (Piece& piece : pieces) {
                for (std::size_t i = 0; i < piece.corners.size(); ++i) {
                    const Segment side = sideOf(piece.corners, i);
                    const double cost =
                        side.distanceTo(pose->position) + drift * cross(pose->up, -normalized(side.vector()));
                    if (cost >= leastCost || isSeam(side, pieces)) continue;
                    leastCost = cost;
                    best = {&piece, i};
                }
            }
            best.first->guests.emplace_back(point, best.second);
        }
    }

    static bool isSeam(const Segment& side, const std::vector<Piece>& pieces) {
        return pieces.size() > 1 && std::ranges::any_of(pieces, [&](const Piece& piece) {
                   const auto start = static_cast<std::size_t>(std::ranges::find(piece.corners, side.to) -
                                                               piece.corners.begin());
                   return start < piece.corners.size() && sideOf(piece.corners, start).to == side.from;
               });
    }

    std::optional<std::size_t> findHeir(std::size_t source, const std::vector<Piece>& pieces,
                                        const std::vector<std::optional<std::size_t>>& heirOf) const {
        const auto claim = [&](const Piece& piece) {
            const auto isOwn = [&](const auto& guest) { return guest.first.component == source; };
            return std::pair(std::ranges::count_if(piece.guests, isOwn), signedArea(piece.corners));
        };
        std::optional<std::size_t> heir;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (heirOf[i] || !boundsOf(pieces[i].corners).meets(before_.outlines[source].bounds)) continue;
            if (!heir || claim(pieces[i]) > claim(pieces[*heir])) heir = i;
        }
        return heir;
    }

    /// A side takes the name of the old edge that it begins or ends as, if that name is still free.
    std::vector<std::string> edgeNamesOf(const Piece& piece, const std::vector<std::size_t>& sources) const {
        std::multimap<std::string_view, EdgeRef> edgesAt;
        for (const std::size_t source : sources) {
            const Component& old = before_.planet.components[source];
            for (std::size_t i = 0; i < std::min(old.nodes.size(), old.edges.size()); ++i) {
                edgesAt.emplace(old.nodes[i], EdgeRef{source, i});
                edgesAt.emplace(old.nodes[(i + 1) % old.nodes.size()], EdgeRef{source, i});
            }
        }
        std::vector<std::string> names(piece.corners.size());
        std::set<std::string> used;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Segment side = sideOf(piece.corners, i);
            for (const std::size_t end : {i, (i + 1) % names.size()}) {
                for (auto [at, last] = edgesAt.equal_range(piece.record.nodes[end]); at != last; ++at) {
                    const Segment old = *before_.segment(at->second);
                    const std::string& name =
                        before_.planet.components[at->second.component].edges[at->second.index];
                    const bool isPart = old.distanceTo(side.from) < drift && old.distanceTo(side.to) < drift;
                    if (names[i].empty() && isPart && used.insert(name).second) names[i] = name;
                }
            }
        }
        FreshNames fresh = FreshNames::forEdges(
            {.edges = names, .attachments = before_.planet.components[sources.front()].attachments});
        for (std::string& name : names) {
            if (name.empty()) name = fresh.numbered("e");
        }
        return names;
    }

    void install(Piece& piece, std::optional<std::size_t> heirTo, std::vector<std::size_t> sources) {
        // What the piece's own source had comes first where names clash.
        if (heirTo) std::iter_swap(sources.begin(), std::ranges::find(sources, *heirTo));
        std::ranges::stable_sort(piece.guests, {},
                                 [&](const auto& guest) { return guest.first.component != sources.front(); });
        const Component& source = before_.planet.components[sources.front()];
        Component& record = piece.record;
        record.id = heirTo ? source.id : componentNames_.like(source.id);
        record.door = source.door;
        record.origin = source.origin;
        record.edges = edgeNamesOf(piece, sources);

        FreshNames pointNames;
        for (const auto& [point, side] : piece.guests) {
            Attachment& attachment = record.attachments.emplace_back(
                before_.planet.components[point.component].attachments[point.index]);
            attachment.id = pointNames.like(attachment.id);
            references_[point] = record.referenceTo(attachment);
            if (const std::optional<Pose> pose = before_.pose(point)) {
                attachment.edge = record.edges[side];
                const Segment edge = sideOf(piece.corners, side);
                if (edge.at(attachment.fraction) != pose->position)
                    attachment.fraction = fractionAt(edge, pose->position);
            }
        }

        // The list starts where it did, so that the file changes little.
        const auto start = std::ranges::find_first_of(source.nodes, record.nodes);
        const auto turn =
            start == source.nodes.end() ? 0 : std::ranges::find(record.nodes, *start) - record.nodes.begin();
        std::rotate(record.nodes.begin(), record.nodes.begin() + turn, record.nodes.end());
        std::rotate(record.edges.begin(), record.edges.begin() + turn, record.edges.end());
        heirTo ? void(planet_.components.edit(*heirTo) = std::move(record))
               : planet_.components.append(std::move(record));
    }

    const Level& before_;
    Planet& planet_;
    FreshNames vertexNames_;
    FreshNames componentNames_;
    std::map<Key, Vertex> newVertices_;
    std::map<PointRef, std::string> references_;
    std::set<std::size_t> gone_;
};

void replaceOne(const Level& before, Planet& planet, std::size_t component,
                const std::vector<Polygon>& pieces) {
    Carving carving(before, planet);
    carving.replace({component}, pieces);
    carving.finish();
}

/// The components in groups that hang together.
std::vector<std::vector<std::size_t>> joinedGroups(const Level& level,
                                                   const std::set<std::size_t>& components) {
    std::vector<std::size_t> members;
    std::vector<Polygon> polygons;
    for (const std::size_t component : components) {
        if (!level.outlines[component].isWhole() || level.outlines[component].corners.size() < 3) continue;
        members.push_back(component);
        polygons.push_back(level.outlines[component].corners);
    }
    std::vector<std::vector<std::size_t>> groups = connectedGroups(polygons);
    for (std::vector<std::size_t>& group : groups) {
        for (std::size_t& member : group) member = members[member];
    }
    return groups;
}

}  // namespace

bool cut(Planet& planet, const Polygon& cutter, const std::set<std::size_t>& components) {
    const Level before(planet);
    const Box bounds = boundsOf(cutter);
    std::optional<Carving> carving;
    for (const std::size_t component : components) {
        const Outline& outline = before.outlines[component];
        if (!outline.isWhole() || !outline.bounds.meets(bounds)) continue;
        const std::optional<std::vector<Polygon>> rest = subtract(outline.corners, cutter);
        if (!rest) continue;
        if (!carving) carving.emplace(before, planet);
        carving->replace({component}, *rest);
    }
    if (carving) carving->finish();
    return carving.has_value();
}

bool cut(Planet& planet, const Polygon& cutter) {
    std::set<std::size_t> fixed;
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        if (!planet.components[i].door) fixed.insert(i);
    }
    return cut(planet, cutter, fixed);
}

bool merge(Planet& planet, const std::set<std::size_t>& components) {
    const Level before(planet);
    std::optional<Carving> carving;
    for (const std::vector<std::size_t>& group : joinedGroups(before, components)) {
        if (group.size() < 2) continue;
        std::vector<Polygon> polygons;
        for (const std::size_t component : group) polygons.push_back(before.outlines[component].corners);
        const std::vector<Polygon> pieces = unite(polygons);
        if (pieces.empty()) continue;
        if (!carving) carving.emplace(before, planet);
        carving->replace(group, pieces);
    }
    if (carving) carving->finish();
    return carving.has_value();
}

bool untangle(Planet& planet, std::size_t component) {
    const Level before(planet);
    if (!before.outlines[component].isWhole()) return false;
    const std::vector<Polygon> pieces = unite({&before.outlines[component].corners, 1});
    if (!pieces.empty()) replaceOne(before, planet, component, pieces);
    return !pieces.empty();
}

bool splitComponent(Planet& planet, std::size_t firstVertex, std::size_t secondVertex) {
    const Level before(planet);
    for (std::size_t component = 0; component < before.outlines.size(); ++component) {
        const Outline& outline = before.outlines[component];
        const auto placeOf = [&](std::size_t vertex) {
            return std::ranges::find(outline.vertices, std::optional(vertex)) - outline.vertices.begin();
        };
        const std::ptrdiff_t first = std::min(placeOf(firstVertex), placeOf(secondVertex));
        const std::ptrdiff_t second = std::max(placeOf(firstVertex), placeOf(secondVertex));
        if (!outline.isWhole() || second == std::ssize(outline.vertices)) continue;

        std::vector<Polygon> halves{{outline.corners.begin() + first, outline.corners.begin() + second + 1},
                                    outline.corners};
        halves[1].erase(halves[1].begin() + first + (first < second ? 1 : 0), halves[1].begin() + second);
        const auto isSound = [&](const Polygon& half) {
            return signedArea(half) * outline.signedArea > 0 && !findSelfIntersection(half);
        };
        if (!std::ranges::all_of(halves, isSound)) continue;
        for (Polygon& half : halves) {
            if (outline.signedArea < 0) std::ranges::reverse(half);
        }
        replaceOne(before, planet, component, halves);
        return true;
    }
    return false;
}

}  // namespace slipway::planet
