#include "core/planet/edit/replacing.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/geometry/clipping.h"
#include "core/json/write.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/format.h"
#include "core/planet/model/names.h"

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
            detach(before_, planet_, {sources.begin(), sources.end()});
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
            if (heir) {
                heirOf[*heir] = source;
            } else {
                gone_.insert(source);
            }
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

    /// The sides of a piece that begin or end as an edge of `source`, with its name. Each name comes once.
    std::map<std::size_t, std::string> sidesAlongEdgesOf(std::size_t source, const Piece& piece) const {
        const Component& old = before_.planet.components[source];
        std::multimap<std::string_view, std::size_t> edgesAt;
        for (std::size_t i = 0; i < std::min(old.nodes.size(), old.edges.size()); ++i)
            edgesAt.insert({{old.nodes[i], i}, {old.nodes[(i + 1) % old.nodes.size()], i}});

        std::map<std::size_t, std::string> names;
        std::set<std::string_view> used;
        for (std::size_t i = 0; i < piece.corners.size(); ++i) {
            const Segment side = sideOf(piece.corners, i);
            for (const std::size_t end : {i, (i + 1) % piece.corners.size()}) {
                for (auto [at, last] = edgesAt.equal_range(piece.record.nodes[end]); at != last; ++at) {
                    const Segment edge = *before_.segment({source, at->second});
                    const std::string& name = old.edges[at->second];
                    const bool isPart =
                        edge.distanceTo(side.from) < drift && edge.distanceTo(side.to) < drift;
                    if (!names.contains(i) && isPart && used.insert(name).second) names[i] = name;
                }
            }
        }
        return names;
    }

    /// A side keeps the name of its old edge. The first source has the first claim to every name that it has
    /// used.
    std::vector<std::string> edgeNamesOf(const Piece& piece, const std::vector<std::size_t>& sources) const {
        std::vector<std::string> names(piece.corners.size());
        FreshNames fresh = FreshNames::forEdges(before_.planet.components[sources.front()]);
        for (const std::size_t source : sources) {
            for (auto& [side, name] : sidesAlongEdgesOf(source, piece)) {
                if (names[side].empty()) names[side] = source == sources.front() ? name : fresh.like(name);
            }
        }
        for (std::string& name : names) {
            if (name.empty()) name = fresh.numbered("e");
        }
        return names;
    }

    /// Gives a component the user's keys that it lacks, of one that is merged into it.
    static void inheritKeys(Component& heir, const Component& gone) {
        for (const std::string_view key : gone.origin.keys()) {
            const bool isOurs = key == "attachments" ||
                                std::ranges::count(componentTable().properties(), key, &Property::key) > 0;
            if (!isOurs && !heir.origin.valueOf(key))
                heir.origin.set(std::string(key), json::Draft::copyOf(gone.origin.valueOf(key)));
        }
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
        record.shape = source.shape;
        record.origin = source.origin;
        record.edges = edgeNamesOf(piece, sources);
        for (const std::size_t other : sources) {
            if (gone_.contains(other)) inheritKeys(record, before_.planet.components[other]);
        }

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
        if (heirTo) {
            planet_.components.edit(*heirTo) = std::move(record);
        } else {
            planet_.components.append(std::move(record));
        }
    }

    const Level& before_;
    Planet& planet_;
    FreshNames vertexNames_;
    FreshNames componentNames_;
    std::map<Key, Vertex> newVertices_;
    std::map<PointRef, std::string> references_;
    std::set<std::size_t> gone_;
};

}  // namespace

void replaceComponents(const Level& before, Planet& planet, std::span<const Replacement> replacements) {
    Carving carving(before, planet);
    for (const Replacement& each : replacements) carving.replace(each.sources, each.pieces);
    carving.finish();
}

}  // namespace slipway::planet
