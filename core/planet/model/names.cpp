#include "core/planet/model/names.h"

#include <algorithm>
#include <utility>

#include "core/base/expect.h"
#include "core/base/text.h"
#include "core/document/links.h"
#include "core/document/waivers.h"

namespace slipway::planet {
namespace {

template <class Records>
bool hasId(const Records& records, const std::string& id) {
    return std::ranges::any_of(records, [&](const auto& record) { return record.id == id; });
}

/// A waiver stays as it is while anything has the old name, as it may be that thing's.
void renameInWaivers(Planet& planet, Renaming names) {
    if (planet.waivers.empty()) return;
    for (const Vertex& vertex : planet.vertices) names.erase(vertex.id);
    for (const Component& component : planet.components) names.erase(component.id);
    for (const Entity& entity : planet.entities) names.erase(entity.id);
    names.erase("");
    for (Waiver& waiver : planet.waivers) {
        const auto name = names.find(waiver.element);
        if (waiver.rule.starts_with("planet.") && name != names.end()) waiver.element = name->second;
    }
}

}  // namespace

FreshNames FreshNames::forVertices(const Planet& planet) {
    FreshNames names;
    names.addRetired(planet);
    for (const Vertex& vertex : planet.vertices) names.add(vertex.id, true);
    for (const Component& component : planet.components) {
        for (const std::string& node : component.nodes) names.add(node, false);
    }
    return names;
}

FreshNames FreshNames::forComponents(const Planet& planet) {
    FreshNames names;
    names.addRetired(planet);
    for (const Component& component : planet.components) names.add(component.id, true);
    for (const Entity& entity : planet.entities) {
        if (entity.attachment) names.add(entity.attachment->substr(0, entity.attachment->find('.')), false);
    }
    return names;
}

FreshNames FreshNames::forEntities(const Planet& planet) {
    FreshNames names;
    names.addRetired(planet);
    for (const Entity& entity : planet.entities) names.add(entity.id, true);
    for (const Component& component : planet.components) {
        for (const std::string& id : component.door.value_or(Door()).switchIds()) names.add(id, false);
    }
    return names;
}

FreshNames FreshNames::forEdges(const Component& component) {
    FreshNames names;
    for (const std::string& edge : component.edges) names.add(edge, true);
    for (const Attachment& attachment : component.attachments) names.add(attachment.edge, false);
    for (const std::string& name : component.retiredNames) names.add(name, false);
    return names;
}

FreshNames FreshNames::forPoints(const Component& component) {
    FreshNames names;
    for (const Attachment& attachment : component.attachments) names.add(attachment.id, true);
    for (const std::string& name : component.retiredNames) names.add(name, false);
    return names;
}

void FreshNames::addRetired(const Planet& planet) {
    for (const std::string& id : *planet.retiredIds) add(id, false);
}

void FreshNames::add(const std::string& name, bool isInUse) {
    const auto [entry, isNew] = isInUse_.try_emplace(name, isInUse);
    entry->second = entry->second || isInUse;
    const std::string stem = stemOf(name);
    constexpr std::size_t mostDigits = 8;
    if (!isNew || stem == name || name.size() - stem.size() > mostDigits) return;
    int& next = next_[stem];
    next = std::max(next, std::stoi(name.substr(stem.size())) + 1);
}

std::string FreshNames::like(const std::string& wanted) {
    return isInUse_.contains(wanted) ? take(stemOf(wanted), 2) : reclaim(wanted);
}

std::string FreshNames::reclaim(const std::string& wanted) {
    if (const auto found = isInUse_.find(wanted); found != isInUse_.end() && found->second)
        return like(wanted);
    add(wanted, true);
    return wanted;
}

std::string FreshNames::take(const std::string& stem, int first) {
    int number = std::max(first, next_[stem]);
    while (isInUse_.contains(stem + std::to_string(number))) ++number;
    add(stem + std::to_string(number), true);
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

std::string componentNameFor(std::string name) {
    // A dot would make "component.point" ambiguous.
    std::ranges::replace(name, '.', '_');
    return name.empty() ? "rock" : name;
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
    withLinksFollowing(planet, [&] {
        for (std::size_t i = 0; i < planet.entities.size(); ++i) {
            if (!planet.entities[i].attachment) continue;
            if (const std::string* name = renamed(*planet.entities[i].attachment))
                planet.entities.edit(i).attachment = *name;
        }
    });
    for (Waiver& waiver : planet.waivers) {
        if (const std::string* name = renamed(waiver.element)) waiver.element = *name;
    }
}

void renameVertices(Planet& planet, const NewIds& ids) {
    const Level before(planet);
    Renaming names;
    for (const auto& [vertex, id] : ids) {
        const std::string old = std::exchange(planet.vertices.edit(vertex).id, id);
        if (before.findVertex(old) == vertex) names[old] = id;
    }
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        for (std::size_t node = 0; node < planet.components[i].nodes.size(); ++node) {
            if (const auto name = names.find(planet.components[i].nodes[node]); name != names.end())
                planet.components.edit(i).nodes[node] = name->second;
        }
    }
    renameInWaivers(planet, std::move(names));
}

bool renameVertex(Planet& planet, std::size_t vertex, const std::string& id) {
    if (id.empty() || hasId(planet.vertices, id)) return false;
    renameVertices(planet, {{vertex, id}});
    return true;
}

void renameComponents(Planet& planet, const NewIds& ids) {
    const Level before(planet);
    Renaming names;
    std::map<PointRef, std::string> references;
    for (const auto& [component, id] : ids) {
        Component& record = planet.components.edit(component);
        names.try_emplace(std::exchange(record.id, id), id);
        for (std::size_t i = 0; i < record.attachments.size(); ++i)
            references[{component, i}] = record.referenceTo(record.attachments[i]);
    }
    renameInWaivers(planet, std::move(names));
    rewriteReferences(before, planet, references);
}

bool renameComponent(Planet& planet, std::size_t component, const std::string& id) {
    if (id.empty() || hasId(planet.components, id)) return false;
    renameComponents(planet, {{component, id}});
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

void renameInDoors(Planet& planet, const std::string& from, const std::string& to) {
    for (std::size_t i = 0; i < planet.components.size(); ++i) {
        const std::optional<Door>& door = planet.components[i].door;
        if (door && std::ranges::count(door->switchIds(), from) > 0)
            planet.components.edit(i).door->renameSwitch(from, to);
    }
}

void renameEntities(Planet& planet, const NewIds& ids) {
    const Level before(planet);
    withReferencesFollowing(planet, [&] {
        for (const auto& [entity, id] : ids) planet.entities.edit(entity).id = id;
    });
    for (const auto& [entity, id] : ids) {
        const std::string& old = before.planet.entities[entity].id;
        if (before.findSwitch(old) == entity) renameInDoors(planet, old, id);
    }
}

bool renameEntity(Planet& planet, std::size_t entity, const std::string& id) {
    if (!id.empty() && hasId(planet.entities, id)) return false;
    renameEntities(planet, {{entity, id}});
    return true;
}

bool Planet::renameItem(std::size_t item, const std::string& id) {
    return renameEntity(*this, item, id);
}

}  // namespace slipway::planet
