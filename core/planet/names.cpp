#include "core/planet/names.h"

#include <algorithm>
#include <utility>

namespace slipway::planet {
namespace {

template <class Records>
bool hasId(const Records& records, const std::string& id) {
    return std::ranges::any_of(records, [&](const auto& record) { return record.id == id; });
}

/// A waiver stays as it is while anything has the old name, as it may be that thing's.
void renameInWaivers(Planet& planet, const std::string& from, const std::string& to) {
    if (from.empty() || to.empty()) return;
    if (hasId(planet.vertices, from) || hasId(planet.components, from) || hasId(planet.entities, from))
        return;
    for (Waiver& waiver : planet.waivers) {
        if (waiver.rule.starts_with("planet.") && waiver.element == from) waiver.element = to;
    }
}

}  // namespace

FreshNames FreshNames::forVertices(const Planet& planet) {
    FreshNames names;
    for (const Vertex& vertex : planet.vertices) names.taken_.insert(vertex.id);
    for (const Component& component : planet.components)
        names.taken_.insert(component.nodes.begin(), component.nodes.end());
    return names;
}

FreshNames FreshNames::forComponents(const Planet& planet) {
    FreshNames names;
    for (const Component& component : planet.components) names.taken_.insert(component.id);
    for (const Entity& entity : planet.entities) {
        if (entity.attachment)
            names.taken_.insert(entity.attachment->substr(0, entity.attachment->find('.')));
    }
    return names;
}

FreshNames FreshNames::forEntities(const Planet& planet) {
    FreshNames names;
    for (const Entity& entity : planet.entities) names.taken_.insert(entity.id);
    for (const Component& component : planet.components) {
        if (component.door) names.taken_.insert(component.door->switchId);
    }
    return names;
}

FreshNames FreshNames::forEdges(const Component& component) {
    FreshNames names;
    names.taken_.insert(component.edges.begin(), component.edges.end());
    for (const Attachment& attachment : component.attachments) names.taken_.insert(attachment.edge);
    return names;
}

FreshNames FreshNames::forPoints(const Component& component) {
    FreshNames names;
    for (const Attachment& attachment : component.attachments) names.taken_.insert(attachment.id);
    return names;
}

std::string FreshNames::like(const std::string& wanted) {
    if (taken_.insert(wanted).second) return wanted;
    return take(wanted.substr(0, wanted.find_last_not_of("0123456789") + 1), 2);
}

std::string FreshNames::take(const std::string& stem, int first) {
    int& number = next_.try_emplace(stem, first).first->second;
    while (!taken_.insert(stem + std::to_string(number)).second) ++number;
    return stem + std::to_string(number);
}

std::string pointNameFor(const std::string& subclassName) {
    std::string name;
    bool followsLowerCase = false;
    for (const char c : subclassName) {
        const bool isCapital = c >= 'A' && c <= 'Z';
        if (isCapital && followsLowerCase) name += '_';
        name += isCapital ? static_cast<char>(c - 'A' + 'a') : c == '.' || c == ' ' ? '_' : c;
        followsLowerCase = c >= 'a' && c <= 'z';
    }
    return name.empty() ? "point" : name;
}

void nameEdges(Component& component) {
    if (component.edges.size() >= component.nodes.size()) return;
    FreshNames names = FreshNames::forEdges(component);
    while (component.edges.size() < component.nodes.size()) component.edges.push_back(names.numbered("e"));
}

void rewriteReferences(const Level& before, Planet& planet,
                       const std::map<PointRef, std::string>& references) {
    const auto renamed = [&](const std::string& reference) -> const std::string* {
        const std::optional<PointRef> point = before.findPoint(reference);
        const auto found = point ? references.find(*point) : references.end();
        return found == references.end() || found->second == reference ? nullptr : &found->second;
    };
    for (std::size_t i = 0; i < planet.entities.size(); ++i) {
        if (!planet.entities[i].attachment) continue;
        if (const std::string* name = renamed(*planet.entities[i].attachment))
            planet.entities.edit(i).attachment = *name;
    }
    for (Waiver& waiver : planet.waivers) {
        if (const std::string* name = renamed(waiver.element)) waiver.element = *name;
    }
}

bool renameVertex(Planet& planet, std::size_t vertex, const std::string& id) {
    if (id.empty() || hasId(planet.vertices, id)) return false;
    const Level before(planet);
    const std::string old = std::exchange(planet.vertices.edit(vertex).id, id);
    if (before.findVertex(old) != vertex) return true;
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        if (std::ranges::count(planet.components[i].nodes, old) > 0)
            std::ranges::replace(planet.components.edit(i).nodes, old, id);
    }
    renameInWaivers(planet, old, id);
    return true;
}

bool renameComponent(Planet& planet, std::size_t component, const std::string& id) {
    if (id.empty() || hasId(planet.components, id)) return false;
    const Level before(planet);
    Component& record = planet.components.edit(component);
    const std::string old = std::exchange(record.id, id);
    renameInWaivers(planet, old, id);
    std::map<PointRef, std::string> references;
    for (std::size_t i = 0; i < record.attachments.size(); ++i)
        references[{component, i}] = record.referenceTo(record.attachments[i]);
    rewriteReferences(before, planet, references);
    return true;
}

bool renameEdge(Planet& planet, EdgeRef edge, const std::string& name) {
    if (name.empty() || std::ranges::count(planet.components[edge.component].edges, name) > 0) return false;
    Component& component = planet.components.edit(edge.component);
    nameEdges(component);
    // A name that was only just handed out gives way to the one that was asked for.
    if (const auto clash = std::ranges::find(component.edges, name); clash != component.edges.end()) {
        std::swap(*clash, component.edges[edge.index]);
        return true;
    }
    const auto first = std::ranges::find(component.edges, component.edges[edge.index]);
    const std::string old = std::exchange(component.edges[edge.index], name);
    for (Attachment& attachment : component.attachments) {
        if (&*first == &component.edges[edge.index] && attachment.edge == old) attachment.edge = name;
    }
    return true;
}

bool renamePoint(Planet& planet, PointRef point, const std::string& id) {
    if (id.empty() || hasId(planet.components[point.component].attachments, id)) return false;
    const Level before(planet);
    Component& component = planet.components.edit(point.component);
    component.attachments[point.index].id = id;
    rewriteReferences(before, planet, {{point, component.referenceTo(component.attachments[point.index])}});
    return true;
}

bool renameClass(Planet& planet, const std::string& from, const std::string& to) {
    if (to.empty() || planet.classes.find(to) || !planet.classes.isOwn(from)) return false;
    std::vector<EntityClass> own = planet.classes.own();
    EntityClass& renamed = *std::ranges::find(own, from, &EntityClass::name);
    if (renamed.role() != Role::Scenery) renamed.base = renamed.role();
    renamed.name = to;
    planet.classes.setOwn(std::move(own));
    for (std::size_t i = 0; i < planet.entities.size(); ++i) {
        if (planet.entities[i].subclassName == from) planet.entities.edit(i).subclassName = to;
    }
    return true;
}

bool renameEntity(Planet& planet, std::size_t entity, const std::string& id) {
    if (!id.empty() && hasId(planet.entities, id)) return false;
    const Level before(planet);
    const std::string old = std::exchange(planet.entities.edit(entity).id, id);
    renameInWaivers(planet, old, id);
    if (before.findSwitch(old) != entity) return true;
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        const std::optional<Door>& door = planet.components[i].door;
        if (door && door->switchId == old) planet.components.edit(i).door->switchId = id;
    }
    return true;
}

}  // namespace slipway::planet
