#include "core/planet/edit/redrawing.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/decimals.h"
#include "core/planet/model/format.h"
#include "core/planet/model/names.h"

namespace slipway::planet {
namespace {

/// Units. Ground that is farther away is not where the designer put the entity.
constexpr double farthestGround = 5;

bool isSameRing(std::vector<std::string> nodes, const std::vector<std::string>& others) {
    if (!others.empty()) std::rotate(nodes.begin(), std::ranges::find(nodes, others.front()), nodes.end());
    return nodes == others;
}

class Redrawing {
public:
    explicit Redrawing(Planet& planet) : before_(planet), planet_(planet) {
        for (std::size_t i = 0; i < planet.components.size(); ++i) {
            const Component& component = planet.components[i];
            if (component.shape.empty()) continue;
            gone_.insert(i);
            heirs_.try_emplace(component.shape, i);
            for (const std::optional<std::size_t> vertex : before_.outlines[i].vertices) {
                if (vertex)
                    verticesOf(component).try_emplace(keyOf(planet.vertices[*vertex].position),
                                                      planet.vertices[*vertex].id);
            }
        }
    }

    void add(const DrawnRock& rock) {
        // No name of a component has a dot, so no other shape has that of a later piece.
        const std::string name = componentNameFor(rock.shape);
        const int ordinal = ++piecesOfShape_[name];
        const std::string shape = ordinal == 1 ? name : fmt::format("{}.{}", name, ordinal);
        const auto heir = heirs_.extract(shape);
        Component component = heir ? planet_.components[heir.mapped()]
                                   : Component{.id = componentNames_.like(name), .shape = shape};
        std::vector<std::string> nodes;
        for (const Vec2 corner : rock.corners) nodes.push_back(vertexAt(corner, verticesOf(component)));
        if (heir) gone_.erase(heir.mapped());
        if (isSameRing(nodes, component.nodes)) return;

        const bool keepsEdges = heir && hasOnlyMoved(heir.mapped(), rock.corners);
        if (!keepsEdges) component.edges = edgesOf(nodes, component);
        component.nodes = std::move(nodes);
        if (!heir) return planet_.components.append(std::move(component));
        if (!keepsEdges) {
            std::erase_if(component.attachments, [&](const Attachment& point) {
                return std::ranges::count(before_.planet.components[heir.mapped()].edges, point.edge) > 0;
            });
            unseated_.insert(heir.mapped());
        }
        planet_.components.edit(heir.mapped()) = std::move(component);
    }

    std::vector<std::string> finish() {
        std::vector<std::string> notes;
        for (const std::size_t component : gone_)
            notes.push_back(fmt::format("Removed: {}, which the picture no longer has.",
                                        quote(planet_.components[component].id)));
        unseated_.insert(gone_.begin(), gone_.end());
        planet_.components.erase({gone_.begin(), gone_.end()});
        seatPoints(notes);
        const std::size_t withKeys = verticesWithKeys();
        eraseOrphans(before_, planet_);
        if (const std::size_t lost = withKeys - verticesWithKeys())
            notes.push_back(fmt::format("Left out: your keys on {} that the picture no longer has.",
                                        countOf(lost, "vertex", "vertices")));
        return notes;
    }

private:
    using VertexIds = std::map<std::pair<double, double>, std::string>;

    static std::pair<double, double> keyOf(Vec2 point) { return {point.x, point.y}; }

    /// A door shares none, since it must be free to move.
    VertexIds& verticesOf(const Component& component) {
        return component.door ? doorVertices_[component.id] : rockVertices_;
    }

    const std::string& vertexAt(Vec2 corner, VertexIds& known) {
        std::string& id = known[keyOf(corner)];
        if (id.empty()) planet_.vertices.append({id = vertexNames_.numbered("v"), corner});
        return id;
    }

    std::size_t verticesWithKeys() const {
        std::size_t count = 0;
        for (const Vertex& vertex : planet_.vertices) count += hasOwnKeys(vertex) ? 1 : 0;
        return count;
    }

    /// Whether each side still runs much as it did.
    bool hasOnlyMoved(std::size_t component, const Polygon& corners) const {
        const Polygon& old = before_.outlines[component].corners;
        std::size_t turned = 0;
        for (std::size_t i = 0; old.size() == corners.size() && i < old.size(); ++i)
            turned += dot(normalized(sideOf(old, i).vector()), normalized(sideOf(corners, i).vector())) <
                              std::sqrt(0.5)
                          ? 1
                          : 0;
        return old.size() == corners.size() && turned <= old.size() / 3;
    }

    /// An edge between the same two vertices keeps its name.
    static std::vector<std::string> edgesOf(const std::vector<std::string>& nodes, const Component& old) {
        std::map<std::pair<std::string_view, std::string_view>, std::string> names;
        for (std::size_t i = 0; i < std::min(old.nodes.size(), old.edges.size()); ++i)
            names[{old.nodes[i], old.nodes[(i + 1) % old.nodes.size()]}] = old.edges[i];
        FreshNames fresh = FreshNames::forEdges(old);
        std::vector<std::string> edges;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const auto known = names.find({nodes[i], nodes[(i + 1) % nodes.size()]});
            edges.push_back(known == names.end() ? fresh.numbered("e") : known->second);
        }
        return edges;
    }

    void seatPoints(std::vector<std::string>& notes) {
        const Level after(planet_);
        std::map<PointRef, std::string> references;
        std::size_t moved = 0;
        for (const std::size_t component : unseated_) {
            const Component& old = before_.planet.components[component];
            for (PointRef point{component, 0}; point.index < old.attachments.size(); ++point.index) {
                const std::optional<Pose> pose = before_.pose(point);
                if (!pose) continue;
                // Not the far side of a thin wall.
                const auto facesTheSameWay = [&](EdgeRef edge) {
                    return !after.outlines[edge.component].isSeam[edge.index] &&
                           dot(after.pose({edge, 0})->up, pose->up) > 0;
                };
                std::optional<EdgeSpot> spot =
                    after.nearestSpot(pose->position, farthestGround, facesTheSameWay);
                if (!spot) {
                    notes.push_back(
                        fmt::format("Removed: the point {}, which has no ground near it. What stood on it "
                                    "stays where it was.",
                                    quote(old.referenceTo(old.attachments[point.index]))));
                    continue;
                }
                spot->fraction = fractionAt(*after.segment(spot->edge), pose->position);
                const PointRef seated = addPoint(planet_, old.attachments[point.index], *spot);
                const Component& ground = planet_.components[seated.component];
                references[point] = ground.referenceTo(ground.attachments[seated.index]);
                moved += distance(after.pose(*spot)->position, pose->position) > 0.01 ? 1 : 0;
            }
        }
        for (std::size_t i = 0; i < before_.actors.size(); ++i) {
            const std::optional<PointRef>& point = before_.actors[i].point;
            if (point && unseated_.contains(point->component) && !references.contains(*point))
                detach(before_.actors[i], planet_.entities.edit(i));
        }
        rewriteReferences(before_, planet_, references);
        if (moved > 0)
            notes.push_back(fmt::format("Moved to the nearest ground: {}, with what stands there.",
                                        countOf(moved, "point")));
    }

    const Level before_;
    Planet& planet_;
    FreshNames vertexNames_ = FreshNames::forVertices(planet_);
    FreshNames componentNames_ = FreshNames::forComponents(planet_);
    std::map<std::string, std::size_t> heirs_;  ///< By their shapes, until a rock has taken their place.
    std::map<std::string, int> piecesOfShape_;
    VertexIds rockVertices_;
    std::map<std::string, VertexIds> doorVertices_;
    std::set<std::size_t> gone_;
    std::set<std::size_t> unseated_;  ///< Those whose points need new ground.
};

}  // namespace

std::vector<std::string> redraw(Planet& planet, const std::vector<DrawnRock>& rocks) {
    Redrawing redrawing(planet);
    for (const DrawnRock& rock : rocks) redrawing.add(rock);
    return redrawing.finish();
}

}  // namespace slipway::planet
