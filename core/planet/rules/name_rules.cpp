#include <unordered_set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/check/key_checks.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/names.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {
namespace {

/// The places of the items whose name an earlier one has.
template <class Items, class NameOf>
std::vector<std::size_t> repeats(const Items& items, const NameOf& nameOf) {
    std::vector<std::size_t> found;
    std::unordered_set<std::string_view> seen;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!seen.insert(std::invoke(nameOf, items[i])).second) found.push_back(i);
    }
    return found;
}

constexpr const char* repeatedName = "has the name of an earlier one, and only that counts. Rename it.";
constexpr const char* renameTitle = "Give it a name of its own";

void checkRepeatsWithin(const Facts& facts, std::size_t index, Findings& alerts) {
    const Component& component = facts.planet.components[index];
    for (const std::size_t i : repeats(component.edges, std::identity())) {
        if (i >= component.nodes.size()) continue;
        Alert alert = facts.aboutComponent(
            index, fmt::format("has two edges named {}. Rename one.", quote(component.edges[i])));
        alert.path = {"components", index, "edges", i};
        if (const auto edge = facts.level.segment({index, i}))
            alert.evidence = {Mark::path({edge->from, edge->to}, component.edges[i])};
        alert.fixes = {Fix::of<Planet>(renameTitle, [index, i](Planet& planet) {
            renameEdge(planet, {index, i}, FreshNames::forEdges(planet.components[index]).numbered("e"));
        })};
        alerts.push_back(std::move(alert));
    }
    for (const std::size_t i : repeats(component.attachments, &Attachment::id)) {
        alerts.push_back(facts.aboutPoint({index, i}, repeatedName));
        alerts.back().fixes = {Fix::of<Planet>(renameTitle, [index, i](Planet& planet) {
            const Component& owner = planet.components[index];
            renamePoint(planet, {index, i}, FreshNames::forPoints(owner).like(owner.attachments[i].id));
        })};
    }
}

/// The vertices that a component lacks. Those that none has come first, and so win a tie.
std::vector<std::string> spareVertices(const Level& level, std::size_t component) {
    const std::vector<std::string>& nodes = level.planet.components[component].nodes;
    const std::unordered_set<std::string_view> own(nodes.begin(), nodes.end());
    std::vector<std::string> ids;
    for (const bool isUsed : {false, true}) {
        for (std::size_t i = 0; i < level.vertexUses.size(); ++i) {
            const std::string& id = level.planet.vertices[i].id;
            if ((level.vertexUses[i] > 0) == isUsed && !own.contains(id)) ids.push_back(id);
        }
    }
    return ids;
}

template <class Visit>
void forEachPoint(const Planet& planet, const Visit& visit) {
    for (std::size_t component = 0; component < planet.components.size(); ++component) {
        const std::vector<Attachment>& attachments = planet.components[component].attachments;
        for (std::size_t i = 0; i < attachments.size(); ++i) visit(PointRef{component, i}, attachments[i]);
    }
}

Attachment& edit(Planet& planet, PointRef point) {
    return planet.components.edit(point.component).attachments[point.index];
}

}  // namespace

void checkDuplicateId(const Facts& facts, Findings& alerts) {
    for (const std::size_t i : repeats(facts.planet.vertices, &Vertex::id)) {
        const Vertex& vertex = facts.planet.vertices[i];
        const Vec2 first = facts.planet.vertices[*facts.level.findVertex(vertex.id)].position;
        alerts.push_back(
            {.message = fmt::format("The vertex {} {}", quote(vertex.id), repeatedName),
             .element = vertex.id,
             .path = {"vertices", i},
             .evidence = {Mark::point(first, "counts"), Mark::point(vertex.position, "ignored")},
             .fixes = {Fix::of<Planet>(renameTitle,
                                       [i](Planet& planet) {
                                           renameVertex(planet, i,
                                                        FreshNames::forVertices(planet).numbered("v"));
                                       }),
                       Fix::of<Planet>("Remove it", [i](Planet& planet) { planet.vertices.erase(i); })}});
    }
    for (const std::size_t i : repeats(facts.planet.components, &Component::id)) {
        alerts.push_back(facts.aboutComponent(i, "has the name of an earlier one. Rename it."));
        alerts.back().fixes = {Fix::of<Planet>(renameTitle, [i](Planet& planet) {
            renameComponent(planet, i, FreshNames::forComponents(planet).like(planet.components[i].id));
        })};
    }
    for (std::size_t i = 0; i < facts.planet.components.size(); ++i) checkRepeatsWithin(facts, i, alerts);
    for (const std::size_t i : repeats(facts.planet.entities, &Entity::id)) {
        if (facts.planet.entities[i].id.empty()) continue;
        alerts.push_back(facts.aboutEntity(i, repeatedName));
        alerts.back().fixes = {Fix::of<Planet>(renameTitle, [i](Planet& planet) {
            renameEntity(planet, i, FreshNames::forEntities(planet).like(planet.entities[i].id));
        })};
    }
}

void checkUnknownVertex(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.level.outlines.size(); ++i) {
        const Outline& outline = facts.level.outlines[i];
        if (outline.isWhole()) continue;
        const std::vector<std::string> spare =
            facts.canSuggest() ? spareVertices(facts.level, i) : std::vector<std::string>();
        for (std::size_t node = 0; node < outline.vertices.size(); ++node) {
            if (outline.vertices[node]) continue;
            const std::string& id = facts.planet.components[i].nodes[node];
            Alert alert = facts.aboutComponent(
                i, fmt::format("has the node {}, but there is no such vertex.", quote(id)));
            alert.path = {"components", i, "nodes", node};
            // The fixes of later alerts may have taken nodes or the whole component away.
            const auto isStillThere = [i, node, id](const Planet& planet) {
                return i < planet.components.size() && node < planet.components[i].nodes.size() &&
                       planet.components[i].nodes[node] == id;
            };
            alert.fixes = {Fix::of<Planet>("Remove the node", [=](Planet& planet) {
                if (isStillThere(planet)) eraseNodes(planet, i, {node});
            })};
            offerName(facts.suggest(id, spare), alert, [=](Planet& planet, const std::string& name) {
                if (isStillThere(planet)) planet.components.edit(i).nodes[node] = name;
            });
            alerts.push_back(std::move(alert));
        }
    }
}

void checkUnknownEdge(const Facts& facts, Findings& alerts) {
    forEachPoint(facts.planet, [&](PointRef point, const Attachment& attachment) {
        if (facts.level.outlines[point.component].spots[point.index]) return;
        Alert alert = facts.aboutPoint(
            point,
            fmt::format("is on the edge {}, which its component does not have.", quote(attachment.edge)));
        alert.path.emplace_back("edge");
        alert.followsFrom = {causeOfEdgeNames(point.component)};
        alert.fixes = {Fix::of<Planet>("Put it on the flattest edge", [point](Planet& planet) {
            const std::optional<EdgeSpot> spot = flattestGround(Level(planet), point.component);
            if (spot) {
                movePoint(planet, point, *spot);
            } else {
                erasePoints(planet, {point});
            }
        })};
        const Component& component = facts.planet.components[point.component];
        const std::span edges(component.edges.data(),
                              std::min(component.edges.size(), component.nodes.size()));
        offerName(facts.suggest(attachment.edge, edges), alert,
                  [point](Planet& planet, const std::string& name) { edit(planet, point).edge = name; });
        alerts.push_back(std::move(alert));
    });
}

void checkFractionRange(const Facts& facts, Findings& alerts) {
    forEachPoint(facts.planet, [&](PointRef point, const Attachment& attachment) {
        const double end = std::clamp(attachment.fraction, 0.0, 1.0);
        if (attachment.fraction == end) return;
        Alert alert = facts.aboutPoint(
            point, fmt::format("is off its edge: its fraction is {}. Make it 0 to 1.", attachment.fraction));
        alert.path.emplace_back("fraction");
        const std::optional<EdgeSpot>& spot = facts.level.outlines[point.component].spots[point.index];
        if (const auto edge = spot ? facts.level.segment(spot->edge) : std::nullopt)
            alert.evidence.push_back(Mark::path({edge->from, edge->to}, attachment.edge));
        alert.fixes = {Fix::of<Planet>("Move it to the end of the edge",
                                       [point, end](Planet& planet) { edit(planet, point).fraction = end; })};
        alerts.push_back(std::move(alert));
    });
}

void checkUnknownAttachment(const Facts& facts, Findings& alerts) {
    std::vector<std::string> references;
    forEachPoint(facts.planet, [&](PointRef point, const Attachment& attachment) {
        references.push_back(facts.planet.components[point.component].referenceTo(attachment));
    });
    for (std::size_t i = 0; i < facts.planet.entities.size(); ++i) {
        const Entity& entity = facts.planet.entities[i];
        if (!entity.attachment || facts.level.findPoint(*entity.attachment)) continue;
        Alert alert = facts.aboutEntity(i, "has nothing to stand on: there is no such point.");
        alert.path.emplace_back("attachment");
        alert.followsFrom = {causeOfMissingKey("attachments")};
        const Vec2 position = entity.position.value_or(aboveTerrain(facts.level));
        alert.fixes = {
            Fix::of<Planet>("Put it in space",
                            [i, position](Planet& planet) { placeEntity(planet, i, position); }),
            Fix::of<Planet>("Remove the entity", [i](Planet& planet) { eraseEntities(planet, {i}); })};
        const std::optional<std::string> meant = facts.suggest(*entity.attachment, references);
        if (const auto pose = meant ? facts.level.pose(*facts.level.findPoint(*meant)) : std::nullopt)
            alert.evidence.push_back(Mark::point(pose->position, *meant));
        offerName(meant, alert, [i](Planet& planet, const std::string& name) {
            planet.entities.edit(i).attachment = name;
        });
        alerts.push_back(std::move(alert));
    }
}

void checkDottedName(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.planet.components.size(); ++i) {
        std::string name = facts.planet.components[i].id;
        if (name.find('.') == std::string::npos) continue;
        std::ranges::replace(name, '.', '_');
        Alert alert = facts.aboutComponent(
            i, "has a dot in its name, where a game would take the name of a point to start. Rename it.");
        alert.path.emplace_back("id");
        alert.fixes = {Fix::of<Planet>("Write _ for the dot", [i, name](Planet& planet) {
            renameComponent(planet, i, FreshNames::forComponents(planet).like(name));
        })};
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::planet
