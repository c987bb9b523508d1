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

/// How many vertices stand on the corners of a cave.
std::size_t cornersOn(const Polygon& cave, const Planet& planet) {
    std::set<std::pair<double, double>> corners;
    for (const Vec2 corner : cave) corners.insert({corner.x, corner.y});
    std::size_t count = 0;
    for (const Vertex& vertex : planet.vertices)
        count += corners.erase({vertex.position.x, vertex.position.y});
    return count;
}

}  // namespace

Selection Selection::everything(const Planet& planet) {
    Selection all;
    for (std::size_t i = 0; i < planet.components.size(); ++i) all.components.insert(i);
    for (std::size_t i = 0; i < planet.entities.size(); ++i) all.entities.insert(i);
    return all;
}

std::size_t Selection::size() const {
    return components.size() + vertices.size() + edges.size() + points.size() + entities.size() +
           caves.size();
}

bool Selection::contains(const Selection& other) const {
    bool hasAll = Members{.caves = caves}.includes({.caves = other.caves});
    forEachPair(*this, other,
                [&](const auto& own, const auto& its) { hasAll &= std::ranges::includes(own, its); });
    return hasAll;
}

void Selection::add(const Selection& other) {
    forEachPair(*this, other, [](auto& own, const auto& its) { own.insert(its.begin(), its.end()); });
    for (const Polygon& cave : other.caves) {
        if (std::ranges::count(caves, cave) == 0) caves.push_back(cave);
    }
}

void Selection::remove(const Selection& other) {
    forEachPair(*this, other, [](auto& own, const auto& its) {
        for (const auto& item : its) own.erase(item);
    });
    for (const Polygon& cave : other.caves) std::erase(caves, cave);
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

Selection Selection::of(const Planet& planet, const Members& members) {
    Selection selection{.caves = members.caves};
    for (const std::size_t component : planet.components.findAll(members.records))
        selection.components.insert(component);
    for (const std::size_t entity : planet.entities.findAll(members.records))
        selection.entities.insert(entity);
    return selection;
}

Members Selection::members(const Planet& planet) const {
    Members things{.caves = caves};
    for (const std::size_t component : components)
        things.records.push_back(planet.components.refAt(component));
    for (const std::size_t entity : entities) things.records.push_back(planet.entities.refAt(entity));
    things.sort();
    return things;
}

Selection Selection::withWholeRocks(const Level& level) const {
    Selection whole = *this;
    for (std::vector<std::size_t> waiting(components.begin(), components.end()); !waiting.empty();) {
        const std::size_t component = waiting.back();
        waiting.pop_back();
        for (const std::size_t neighbor : level.outlines[component].neighbors) {
            if (whole.components.insert(neighbor).second) waiting.push_back(neighbor);
        }
    }
    return whole;
}

Selection Selection::unguarded(const Level& level) const {
    const Members guarded = level.planet.markup.guarded();
    if (guarded.isEmpty()) return *this;
    Selection barred = of(level.planet, guarded).withWholeRocks(level);
    barred.vertices = barred.allVertices(level);
    Selection free = *this;
    free.remove(barred);
    std::erase_if(free.edges, [&](EdgeRef edge) { return barred.components.contains(edge.component); });
    std::erase_if(free.points, [&](PointRef point) { return barred.components.contains(point.component); });
    return free;
}

Box Selection::bounds(const Level& level) const {
    Box box;
    for (const Polygon& cave : caves) box.include(boundsOf(cave));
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
    Selection kept{.lifted = lifted};
    std::ranges::copy_if(caves, std::back_inserter(kept.caves),
                         [&](const Polygon& cave) { return cornersOn(cave, now) >= cornersOn(cave, from); });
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
