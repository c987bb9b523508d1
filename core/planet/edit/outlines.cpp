#include "core/planet/edit/outlines.h"

#include <algorithm>

#include "core/planet/edit/placing.h"
#include "core/planet/model/format.h"
#include "core/planet/model/names.h"

namespace slipway::planet {
namespace {

/// What each node of a component becomes: the id of a vertex, or nothing.
using NewNodes = std::vector<std::optional<std::string>>;

/// The edge of a node that goes is joined to the edge before it. Returns false, and changes nothing, if
/// that would leave no polygon.
bool reshape(const Level& before, Planet& planet, std::size_t index, const NewNodes& nodes) {
    const auto kept =
        static_cast<std::size_t>(std::ranges::count_if(nodes, [](const auto& id) { return id.has_value(); }));
    if (kept < 3) return false;

    Component& component = planet.components.edit(index);
    if (!component.edges.empty()) nameEdges(component);
    std::vector<std::size_t> newEdgeOf;
    component.nodes.clear();
    for (const std::optional<std::string>& node : nodes) {
        if (node) component.nodes.push_back(*node);
        newEdgeOf.push_back((component.nodes.size() + kept - 1) % kept);
    }
    for (std::size_t i = std::min(nodes.size(), component.edges.size()); i-- > 0;) {
        if (!nodes[i]) component.edges.erase(component.edges.begin() + static_cast<std::ptrdiff_t>(i));
    }

    for (std::size_t i = 0; i < component.attachments.size(); ++i) {
        const std::optional<EdgeSpot>& spot = before.outlines[index].spots[i];
        if (!spot) continue;
        const std::size_t edge = newEdgeOf[spot->edge.index];
        component.attachments[i].edge = component.edges[edge];
        const auto from = before.findVertex(component.nodes[edge]);
        const auto to = before.findVertex(component.nodes[(edge + 1) % kept]);
        const std::optional<Segment> old = before.segment(spot->edge);
        if (!old || !from || !to) continue;
        const Segment now{before.planet.vertices[*from].position, before.planet.vertices[*to].position};
        if (now.from != old->from || now.to != old->to)
            component.attachments[i].fraction = fractionAt(now, old->at(spot->fraction));
    }
    return true;
}

/// Replaces some vertices, in every component and in the list, by `successor` or by nothing.
void replaceVertices(Planet& planet, const std::set<std::size_t>& vertices,
                     const std::optional<std::string>& successor) {
    const Level before(planet);
    const auto isGoing = [&](std::optional<std::size_t> vertex) {
        return vertex && vertices.contains(*vertex);
    };
    std::set<std::size_t> collapsed;
    for (std::size_t i = 0; i < before.outlines.size(); ++i) {
        const Outline& outline = before.outlines[i];
        if (std::ranges::none_of(outline.vertices, isGoing)) continue;
        NewNodes nodes;
        for (std::size_t node = 0; node < outline.vertices.size(); ++node)
            nodes.push_back(isGoing(outline.vertices[node]) ? successor
                                                            : before.planet.components[i].nodes[node]);

        // Of a run of nodes that are now the same vertex, the last stays, with the edge that leads on.
        const NewNodes named = nodes;
        for (std::size_t node = 0; successor && node < nodes.size(); ++node) {
            if (named[node] == successor && named[(node + 1) % named.size()] == successor)
                nodes[node].reset();
        }
        if (!reshape(before, planet, i, nodes)) collapsed.insert(i);
    }
    detach(before, planet, collapsed);
    planet.components.erase({collapsed.begin(), collapsed.end()});
    planet.vertices.erase({vertices.begin(), vertices.end()});
    eraseOrphans(before, planet);
}

void insertNode(const Level& before, Planet& planet, EdgeRef edge, const Vertex& vertex) {
    Component& component = planet.components.edit(edge.component);
    const auto place = static_cast<std::ptrdiff_t>(edge.index + 1);
    if (!component.edges.empty()) {
        nameEdges(component);
        component.edges.insert(component.edges.begin() + place,
                               FreshNames::forEdges(component).numbered("e"));
    }
    component.nodes.insert(component.nodes.begin() + place, vertex.id);

    const Segment whole = *before.segment(edge);
    for (std::size_t i = 0; i < component.attachments.size(); ++i) {
        const std::optional<EdgeSpot>& spot = before.outlines[edge.component].spots[i];
        if (!spot || spot->edge != edge) continue;
        const bool isOnSecond = spot->fraction > whole.nearestFraction(vertex.position);
        const Segment half =
            isOnSecond ? Segment{vertex.position, whole.to} : Segment{whole.from, vertex.position};
        component.attachments[i].edge = component.edges[edge.index + (isOnSecond ? 1 : 0)];
        component.attachments[i].fraction = fractionAt(half, whole.at(spot->fraction));
    }
}

}  // namespace

std::size_t addComponent(Planet& planet, Polygon corners, const std::string& name, Corners sharing) {
    corners = counterclockwise(std::move(corners));
    std::map<std::pair<double, double>, std::string> standing;
    const Box bounds = boundsOf(corners);
    for (const Vertex& vertex : planet.vertices) {
        if (sharing == Corners::Shared && bounds.contains(vertex.position))
            standing.try_emplace({vertex.position.x, vertex.position.y}, vertex.id);
    }

    FreshNames names = FreshNames::forVertices(planet);
    Component component{FreshNames::forComponents(planet).like(name)};
    for (Vec2 corner : corners) {
        if (!standing.contains({corner.x, corner.y})) corner = tidy(corner);
        const auto [vertex, isNew] = standing.try_emplace({corner.x, corner.y});
        if (isNew) planet.vertices.append({vertex->second = names.numbered("v"), corner});
        if (component.nodes.empty() || component.nodes.back() != vertex->second)
            component.nodes.push_back(vertex->second);
    }
    if (component.nodes.size() > 1 && component.nodes.back() == component.nodes.front())
        component.nodes.pop_back();
    nameEdges(component);
    planet.components.append(std::move(component));
    return planet.components.size() - 1;
}

std::size_t splitEdge(Planet& planet, const EdgeSpot& spot) {
    const Level before(planet);
    const auto endsOf = [&](EdgeRef edge) {
        const auto& vertices = before.outlines[edge.component].vertices;
        return std::pair(std::minmax(vertices[edge.index], vertices[(edge.index + 1) % vertices.size()]));
    };
    const Vertex vertex{FreshNames::forVertices(planet).numbered("v"),
                        tidy(before.segment(spot.edge)->at(spot.fraction))};
    for (std::size_t component = 0; component < before.outlines.size(); ++component) {
        EdgeRef edge = component == spot.edge.component ? spot.edge : EdgeRef{component, 0};
        const std::size_t count = before.outlines[component].vertices.size();
        while (edge.index < count && endsOf(edge) != endsOf(spot.edge)) ++edge.index;
        if (edge.index < count) insertNode(before, planet, edge, vertex);
    }
    planet.vertices.append(vertex);
    return planet.vertices.size() - 1;
}

std::set<std::size_t> halveEdges(Planet& planet, const std::set<EdgeRef>& edges) {
    const Level before(planet);
    std::set<std::size_t> added;
    for (const EdgeRef edge : edges) {
        if (!before.segment(edge)) continue;
        // Earlier splits have shifted the edge, or have split it already as the other side of a seam.
        const std::vector<std::string>& old = before.planet.components[edge.component].nodes;
        const std::vector<std::string>& nodes = planet.components[edge.component].nodes;
        for (std::size_t i = edge.index; i < nodes.size(); ++i) {
            if (nodes[i] != old[edge.index] ||
                nodes[(i + 1) % nodes.size()] != old[(edge.index + 1) % old.size()])
                continue;
            added.insert(splitEdge(planet, {{edge.component, i}, 0.5}));
            break;
        }
    }
    return added;
}

void reverse(Planet& planet, const std::set<std::size_t>& components) {
    for (const std::size_t index : components) {
        Component& component = planet.components.edit(index);
        if (component.nodes.empty()) continue;
        std::reverse(component.nodes.begin() + 1, component.nodes.end());
        if (component.edges.empty()) continue;
        nameEdges(component);
        std::reverse(component.edges.begin(), component.edges.begin() + std::ssize(component.nodes));
        for (Attachment& attachment : component.attachments)
            attachment.fraction = rounded(std::min(1 - attachment.fraction, limits::magnitude), 14);
    }
}

void weld(Planet& planet, const std::set<std::size_t>& vertices, std::size_t into) {
    std::set<std::size_t> others = vertices;
    others.erase(into);
    replaceVertices(planet, others, planet.vertices[into].id);
}

void unweld(Planet& planet, const std::set<std::size_t>& vertices) {
    const Level before(planet);
    FreshNames names = FreshNames::forVertices(planet);
    std::set<std::size_t> claimed;
    for (std::size_t component = 0; component < before.outlines.size(); ++component) {
        const Outline& outline = before.outlines[component];
        for (std::size_t node = 0; node < outline.vertices.size(); ++node) {
            const std::optional<std::size_t> vertex = outline.vertices[node];
            if (!vertex || !vertices.contains(*vertex) || claimed.insert(*vertex).second) continue;
            const std::string id = names.numbered("v");
            planet.vertices.append({id, before.planet.vertices[*vertex].position});
            planet.components.edit(component).nodes[node] = id;
        }
    }
}

void eraseVertices(Planet& planet, const std::set<std::size_t>& vertices) {
    if (!vertices.empty()) replaceVertices(planet, vertices, std::nullopt);
}

void eraseNodes(Planet& planet, std::size_t component, const std::set<std::size_t>& nodes) {
    const Level before(planet);
    const std::vector<std::string>& ids = before.planet.components[component].nodes;
    NewNodes remaining(ids.begin(), ids.end());
    for (const std::size_t node : nodes) remaining.at(node).reset();
    if (reshape(before, planet, component, remaining)) {
        eraseOrphans(before, planet);
    } else {
        eraseComponents(planet, {component});
    }
}

void eraseComponents(Planet& planet, const std::set<std::size_t>& components) {
    if (components.empty()) return;
    const Level before(planet);
    detach(before, planet, components);
    planet.components.erase({components.begin(), components.end()});
    eraseOrphans(before, planet);
}

void eraseOrphans(const Level& before, Planet& planet) {
    const Level now(planet);
    std::vector<std::size_t> orphans;
    for (std::size_t i = 0; i < planet.vertices.size(); ++i) {
        const std::string& id = planet.vertices[i].id;
        if (now.vertexUses[i] > 0 || now.findVertex(id) != i) continue;
        const std::optional<std::size_t> old = before.findVertex(id);
        if (old && before.vertexUses[*old] > 0) orphans.push_back(i);
    }
    planet.vertices.erase(orphans);
}

bool hasOwnKeys(const Vertex& vertex) {
    return vertex.origin.keys().size() > vertexTable().rows().size();
}

}  // namespace slipway::planet
