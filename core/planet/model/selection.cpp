#include "core/planet/model/selection.h"

#include <algorithm>

namespace slipway::planet {
namespace {

/// Calls `visit` with each set of `a` and the same set of `b`.
template <class A, class Visit>
void forEachPair(A& a, const Selection& b, const Visit& visit) {
    visit(a.components, b.components);
    visit(a.vertices, b.vertices);
    visit(a.edges, b.edges);
    visit(a.points, b.points);
    visit(a.entities, b.entities);
}

/// Where the record itself is gone, as after a reload, one with its id stands for it.
template <class Records>
std::optional<std::size_t> follow(const Records& from, const Records& to, std::size_t index) {
    if constexpr (requires { to.follow(from, index); }) {
        if (const std::optional<std::size_t> found = to.follow(from, index)) return found;
    } else if (from.size() == to.size()) {
        return index;
    }
    for (std::size_t i = 0; i < to.size() && !from[index].id.empty(); ++i) {
        if (to[i].id == from[index].id) return i;
    }
    return std::nullopt;
}

}  // namespace

Selection Selection::everything(const Planet& planet) {
    Selection all;
    for (std::size_t i = 0; i < planet.components.size(); ++i) all.components.insert(i);
    for (std::size_t i = 0; i < planet.entities.size(); ++i) all.entities.insert(i);
    return all;
}

std::size_t Selection::size() const {
    return components.size() + vertices.size() + edges.size() + points.size() + entities.size();
}

bool Selection::contains(const Selection& other) const {
    bool hasAll = true;
    forEachPair(*this, other,
                [&](const auto& own, const auto& its) { hasAll &= std::ranges::includes(own, its); });
    return hasAll;
}

void Selection::add(const Selection& other) {
    forEachPair(*this, other, [](auto& own, const auto& its) { own.insert(its.begin(), its.end()); });
}

void Selection::remove(const Selection& other) {
    forEachPair(*this, other, [](auto& own, const auto& its) {
        for (const auto& item : its) own.erase(item);
    });
}

std::set<std::size_t> Selection::allVertices(const Level& level) const {
    std::set<std::size_t> all = vertices;
    const auto add = [&](std::optional<std::size_t> vertex) {
        if (vertex) all.insert(*vertex);
    };
    for (const std::size_t component : components)
        std::ranges::for_each(level.outlines[component].vertices, add);
    for (const EdgeRef edge : edges) {
        const auto& nodes = level.outlines[edge.component].vertices;
        add(nodes[edge.index]);
        add(nodes[(edge.index + 1) % nodes.size()]);
    }
    return all;
}

std::set<std::size_t> Selection::touchedComponents(const Level& level) const {
    std::set<std::size_t> touched = components;
    for (const EdgeRef edge : edges) touched.insert(edge.component);
    const auto isSelected = [&](std::optional<std::size_t> vertex) {
        return vertex && vertices.contains(*vertex);
    };
    for (std::size_t i = 0; !vertices.empty() && i < level.outlines.size(); ++i) {
        if (std::ranges::any_of(level.outlines[i].vertices, isSelected)) touched.insert(i);
    }
    return touched;
}

Box Selection::bounds(const Level& level) const {
    Box box;
    for (const std::size_t component : components) box.include(level.outlines[component].bounds);
    for (const std::size_t vertex : vertices) box.include(level.planet.vertices[vertex].position);
    for (const EdgeRef edge : edges) {
        if (const auto segment = level.segment(edge)) box.include(segment->bounds());
    }
    for (const PointRef point : points) {
        if (const auto pose = level.pose(point)) box.include(pose->position);
    }
    for (const std::size_t entity : entities) {
        if (const auto& pose = level.actors[entity].pose) box.include(pose->position);
    }
    return box;
}

Selection Selection::carriedOver(const Planet& from, const Level& to) const {
    const Planet& now = to.planet;
    Selection kept;
    for (const std::size_t component : components) {
        if (const auto found = follow(from.components, now.components, component))
            kept.components.insert(*found);
    }
    for (const std::size_t vertex : vertices) {
        const std::optional<std::size_t> same = now.vertices.follow(from.vertices, vertex);
        if (const auto found = same ? same : to.findVertex(from.vertices[vertex].id))
            kept.vertices.insert(*found);
    }
    for (const EdgeRef edge : edges) {
        const auto found = follow(from.components, now.components, edge.component);
        if (found && now.components[*found].nodes == from.components[edge.component].nodes)
            kept.edges.insert({*found, edge.index});
    }
    for (const PointRef point : points) {
        const auto found = follow(from.components, now.components, point.component);
        if (!found) continue;
        const auto index = follow(from.components[point.component].attachments,
                                  now.components[*found].attachments, point.index);
        if (index) kept.points.insert({*found, *index});
    }
    for (const std::size_t entity : entities) {
        if (const auto found = follow(from.entities, now.entities, entity)) kept.entities.insert(*found);
    }
    return kept;
}

}  // namespace slipway::planet
