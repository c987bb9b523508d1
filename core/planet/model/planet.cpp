#include "core/planet/model/planet.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/model/names.h"

namespace slipway::planet {
namespace {

/// Adds to `gone` the names in `before` that `now` lacks.
template <class List, class NameOf>
void addNamesGone(const List& before, const List& now, const NameOf& nameOf, std::vector<std::string>& gone) {
    const auto isSame = [&](const auto& a, const auto& b) {
        return std::invoke(nameOf, a) == std::invoke(nameOf, b);
    };
    const auto [firstChanged, firstNew] =
        std::mismatch(before.begin(), before.end(), now.begin(), now.end(), isSame);
    std::unordered_set<std::string_view> left;
    std::for_each(firstNew, now.end(), [&](const auto& item) { left.insert(std::invoke(nameOf, item)); });
    std::for_each(firstChanged, before.end(), [&](const auto& item) {
        if (!left.contains(std::invoke(nameOf, item))) gone.push_back(std::invoke(nameOf, item));
    });
}

std::vector<std::string> retiredNamesOf(const Component& before, const Component& now) {
    std::vector<std::string> names = before.retiredNames;
    addNamesGone(before.edges, now.edges, std::identity(), names);
    addNamesGone(before.attachments, now.attachments, &Attachment::id, names);
    return names;
}

std::set<std::string> classesInUse(const Planet& planet) {
    std::set<std::string> names;
    for (const Entity& entity : planet.entities) names.insert(entity.subclassName);
    return names;
}

void replaceClass(Planet& planet, const std::string& from, const std::string& to) {
    for (std::size_t i = 0; i < planet.entities.size(); ++i) {
        if (planet.entities[i].subclassName == from) planet.entities.edit(i).subclassName = to;
    }
}

EntityClass freshClass(const Artwork& art, Vec2 size) {
    return {.artSize = art.isFile() ? std::optional(Vec2{std::max(0.01, rounded(size.x, 2)),
                                                         std::max(0.01, rounded(size.y, 2))})
                                    : std::nullopt};
}

void keepRole(const Planet& /*planet*/, EntityClass& entityClass) {
    if (entityClass.role() != Role::Scenery) entityClass.base = entityClass.role();
}

}  // namespace

const SectionOf<Planet, EntityClass>& classSection() {
    static const SectionOf<Planet, EntityClass> section(
        "class", "classes", &Planet::classes, classTable(),
        {classesInUse, replaceClass, freshClass, keepRole, resolveClass});
    return section;
}

Planet::Planet(std::shared_ptr<const Project> owner)
    : Document(std::move(owner)),
      classes(baseOf(*project, "planet", "classes", classTable())),
      game(gameOf(*project, "planet", gameTable)) {}

const CatalogSection& Planet::typeSection() const {
    return classSection();
}

std::string Entity::element() const {
    if (!id.empty()) return id;
    return attachment ? *attachment : fmt::format("{},{}", position.value().x, position.value().y);
}

std::vector<NamedRecord> Planet::records() const {
    std::vector<NamedRecord> named;
    for (std::size_t i = 0; i < entities.size(); ++i)
        named.push_back({entities.refAt(i), entities[i].element()});
    return named;
}

std::vector<NamedRecord> Planet::things() const {
    std::vector<NamedRecord> named = records();
    for (std::size_t i = 0; i < components.size(); ++i)
        named.push_back({components.refAt(i), "component " + components[i].id});
    return named;
}

std::optional<std::size_t> Planet::find(RecordRef record) const {
    if (const std::optional<std::size_t> vertex = vertices.find(record)) return vertex;
    return components.find(record) ? components.find(record) : entities.find(record);
}

std::vector<std::string> Planet::standIns() const {
    std::set<std::string> sentences;
    if (!hasGravity()) sentences.insert("The planet has no \"gravity\", so it is taken to have none.");
    for (const Entity& entity : entities) {
        if (!classes.find(entity.subclassName))
            sentences.insert(fmt::format("The class {} is not defined, so scenery is used instead.",
                                         quote(entity.subclassName)));
    }
    return {sentences.begin(), sentences.end()};
}

std::optional<std::string> Planet::classWithRole(Role role) const {
    const std::vector<const EntityClass*> all = classes.inUsualOrder();
    const auto found = std::ranges::find(all, role, &EntityClass::role);
    return found == all.end() ? std::nullopt : std::optional((*found)->name);
}

std::shared_ptr<const Document> Planet::following(const Document& previous) const {
    const auto& before = dynamic_cast<const Planet&>(previous);
    std::shared_ptr<Planet> next;
    const auto change = [&]() -> Planet& { return *(next = next ? next : std::make_shared<Planet>(*this)); };

    std::vector<std::string> gone;
    addNamesGone(before.vertices, vertices, &Vertex::id, gone);
    addNamesGone(before.components, components, &Component::id, gone);
    addNamesGone(before.entities, entities, &Entity::id, gone);
    if (!gone.empty() || *retiredIds != *before.retiredIds) {
        std::set<std::string> all = *before.retiredIds;
        all.insert(gone.begin(), gone.end());
        change().retiredIds = std::make_shared<const std::set<std::string>>(std::move(all));
    }

    std::unordered_map<std::string_view, const Component*> earlier;
    for (const Component& component : before.components) earlier.try_emplace(component.id, &component);
    for (std::size_t i = 0; i < components.size(); ++i) {
        const auto was = earlier.find(components[i].id);
        if (was == earlier.end() || was->second == &components[i]) continue;
        std::vector<std::string> names = retiredNamesOf(*was->second, components[i]);
        if (names != components[i].retiredNames) change().components.edit(i).retiredNames = std::move(names);
    }
    return next;
}

}  // namespace slipway::planet
