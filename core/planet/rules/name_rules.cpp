#include <unordered_set>

#include <fmt/format.h>

#include "core/base/name_index.h"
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

Attachment& edit(Planet& planet, PointRef point) {
    return planet.components.edit(point.component).attachments[point.index];
}

template <class NameFor>
NewIds idsFor(const Fix::Indices& records, FreshNames names, const NameFor& nameFor) {
    NewIds ids;
    for (const std::size_t i : records) ids[i] = nameFor(names, i);
    return ids;
}

Fix renamingVertex(RecordRef record) {
    return Fix::onAll<Planet>(record, renameTitle, [](Planet& planet, const Fix::Indices& vertices) {
        renameVertices(planet, idsFor(vertices, FreshNames::forVertices(planet),
                                      [](FreshNames& names, std::size_t) { return names.numbered("v"); }));
    });
}

/// To a free name that is like its own, with any dot written as `Dot`.
template <char Dot>
Fix renamingComponent(RecordRef record, std::string title) {
    return Fix::onAll<Planet>(record, std::move(title), [](Planet& planet, const Fix::Indices& components) {
        const auto nameFor = [&](FreshNames& names, std::size_t i) {
            std::string name = planet.components[i].id;
            std::ranges::replace(name, '.', Dot);
            return names.like(name);
        };
        renameComponents(planet, idsFor(components, FreshNames::forComponents(planet), nameFor));
    });
}

Fix renamingEntity(RecordRef record) {
    return Fix::onAll<Planet>(record, renameTitle, [](Planet& planet, const Fix::Indices& entities) {
        renameEntities(
            planet, idsFor(entities, FreshNames::forEntities(planet), [&](FreshNames& names, std::size_t i) {
                return names.like(planet.entities[i].id);
            }));
    });
}

void checkRepeatsWithin(const Facts& facts, std::size_t index, Findings& alerts) {
    const Component& component = facts.planet.components[index];
    for (const std::size_t i : repeats(component.edges, std::identity())) {
        if (i >= component.nodes.size()) continue;
        Alert alert = facts.aboutComponent(
            index, fmt::format("has two edges named {}. Rename one.", quote(component.edges[i])));
        alert.path = {"components", index, "edges", i};
        if (const auto edge = facts.level.segment({index, i}))
            alert.evidence = {Mark::path({edge->from, edge->to}, component.edges[i])};
        alert.fixes = {Fix::on<Planet>(alert.record, renameTitle, [i](Planet& planet, std::size_t index) {
            renameEdge(planet, {index, i}, FreshNames::forEdges(planet.components[index]).numbered("e"));
        })};
        alerts.push_back(std::move(alert));
    }
    for (const std::size_t i : repeats(component.attachments, &Attachment::id)) {
        alerts.push_back(facts.aboutPoint({index, i}, repeatedName));
        alerts.back().fixes = {facts.fixPoint(renameTitle, {index, i}, [](Planet& planet, PointRef point) {
            renamePoint(
                planet, point,
                FreshNames::forPoints(planet.components[point.component]).like(edit(planet, point).id));
        })};
    }
}

/// Those that no component has come first, and so win a tie.
NameIndex vertexNamesOf(const Level& level) {
    std::vector<std::string> ids;
    for (const bool isUsed : {false, true}) {
        for (std::size_t i = 0; i < level.vertexUses.size(); ++i) {
            if ((level.vertexUses[i] > 0) == isUsed) ids.push_back(level.planet.vertices[i].id);
        }
    }
    return NameIndex(std::move(ids));
}

template <class Visit>
void forEachPoint(const Planet& planet, const Visit& visit) {
    for (std::size_t component = 0; component < planet.components.size(); ++component) {
        const std::vector<Attachment>& attachments = planet.components[component].attachments;
        for (std::size_t i = 0; i < attachments.size(); ++i) visit(PointRef{component, i}, attachments[i]);
    }
}

}  // namespace

extern const Rule duplicateIdRule{
    .id = "planet.duplicate-id",
    .severity = Severity::Error,
    .summary = "Two vertices, components, edges, points or entities have one name.",
    .remedy = "Rename the later one.",
    .namesRecords = false};

void checkDuplicateId(const Facts& facts, Findings& alerts) {
    for (const std::size_t i : repeats(facts.planet.vertices, &Vertex::id)) {
        const Vertex& vertex = facts.planet.vertices[i];
        const Vec2 first = facts.planet.vertices[*facts.level.findVertex(vertex.id)].position;
        alerts.push_back({.message = fmt::format("The vertex {} {}", quote(vertex.id), repeatedName),
                          .element = vertex.id,
                          .path = {"vertices", i},
                          .evidence = {Mark::point(first, "counts"), Mark::point(vertex.position, "ignored")},
                          .fixes = {renamingVertex(facts.planet.vertices.refAt(i)),
                                    removingVertex(facts.planet.vertices.refAt(i))}});
    }
    for (const std::size_t i : repeats(facts.planet.components, &Component::id)) {
        alerts.push_back(facts.aboutComponent(i, "has the name of an earlier one. Rename it."));
        alerts.back().fixes = {renamingComponent<'.'>(alerts.back().record, renameTitle)};
    }
    for (std::size_t i = 0; i < facts.planet.components.size(); ++i) checkRepeatsWithin(facts, i, alerts);
    for (const std::size_t i : repeats(facts.planet.entities, &Entity::id)) {
        if (facts.planet.entities[i].id.empty()) continue;
        alerts.push_back(facts.aboutEntity(i, repeatedName));
        alerts.back().fixes = {renamingEntity(alerts.back().record)};
    }
}

extern const Rule unknownVertexRule{.id = "planet.unknown-vertex",
                                    .severity = Severity::Error,
                                    .summary = "A component names a vertex that does not exist.",
                                    .remedy = "Use the closest known name, or remove the node.",
                                    .effect = Rule::Effect::HidesFaults,
                                    .namesRecords = false};

void checkUnknownVertex(const Facts& facts, Findings& alerts) {
    std::optional<NameIndex> known;
    for (std::size_t i = 0; i < facts.level.outlines.size(); ++i) {
        const Outline& outline = facts.level.outlines[i];
        if (outline.isWhole()) continue;
        if (!known) known = vertexNamesOf(facts.level);
        const std::vector<std::string>& nodes = facts.planet.components[i].nodes;
        const std::unordered_set<std::string_view> own(nodes.begin(), nodes.end());
        const auto isSpare = [&](const std::string& id) { return !own.contains(id); };
        for (std::size_t node = 0; node < outline.vertices.size(); ++node) {
            if (outline.vertices[node]) continue;
            const std::string& id = facts.planet.components[i].nodes[node];
            Alert alert = facts.aboutComponent(
                i, fmt::format("has the node {}, but there is no such vertex.", quote(id)));
            alert.path = {"components", i, "nodes", node};
            // Other fixes may have taken nodes away, so it is found by its id.
            const auto indexIn = [id](const Component& component) {
                return static_cast<std::size_t>(std::ranges::find(component.nodes, id) -
                                                component.nodes.begin());
            };
            alert.fixes = {Fix::on<Planet>(alert.record, "Remove the node",
                                           [indexIn](Planet& planet, std::size_t owner) {
                                               if (const std::size_t at = indexIn(planet.components[owner]);
                                                   at < planet.components[owner].nodes.size())
                                                   eraseNodes(planet, owner, {at});
                                           })};
            offerName(known->nearestTo(id, isSpare), alert,
                      [indexIn](Planet& planet, std::size_t owner, const std::string& name) {
                          Component& component = planet.components.edit(owner);
                          if (const std::size_t at = indexIn(component); at < component.nodes.size())
                              component.nodes[at] = name;
                      });
            alerts.push_back(std::move(alert));
        }
    }
}

extern const Rule unknownEdgeRule{.id = "planet.unknown-edge",
                                  .severity = Severity::Error,
                                  .summary = "A point names an edge that its component does not have.",
                                  .remedy = "Use the closest known name, or the flattest edge.",
                                  .effect = Rule::Effect::HidesFaults,
                                  .namesRecords = false};

void checkUnknownEdge(const Facts& facts, Findings& alerts) {
    std::map<std::size_t, NameIndex> edgesOf;
    forEachPoint(facts.planet, [&](PointRef point, const Attachment& attachment) {
        if (facts.level.outlines[point.component].spots[point.index]) return;
        Alert alert = facts.aboutPoint(
            point,
            fmt::format("is on the edge {}, which its component does not have.", quote(attachment.edge)));
        alert.path.emplace_back("edge");
        alert.followsFrom = {causeOfEdgeNames(point.component)};
        alert.fixes = {
            facts.fixPoint("Put it on the flattest edge", point, [](Planet& planet, PointRef point) {
                const std::optional<EdgeSpot> spot = flattestGround(Level(planet), point.component);
                if (spot) {
                    movePoint(planet, point, *spot);
                } else {
                    erasePoints(planet, {point});
                }
            })};
        const Component& component = facts.planet.components[point.component];
        if (!edgesOf.contains(point.component)) {
            const auto named = std::min(std::ssize(component.edges), std::ssize(component.nodes));
            edgesOf.emplace(point.component,
                            NameIndex({component.edges.begin(), component.edges.begin() + named}));
        }
        offerName(edgesOf.at(point.component).nearestTo(attachment.edge), alert,
                  [attachment](Planet& planet, std::size_t owner, const std::string& name) {
                      for (Attachment& each : planet.components.edit(owner).attachments) {
                          if (each.id == attachment.id && each.edge == attachment.edge) each.edge = name;
                      }
                  });
        alerts.push_back(std::move(alert));
    });
}

extern const Rule fractionRangeRule{.id = "planet.fraction-range",
                                    .severity = Severity::Error,
                                    .summary = "A point's fraction is not from 0 to 1.",
                                    .remedy = "Move it to the edge's end.",
                                    .namesRecords = false};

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
        alert.fixes = {
            facts.fixPoint("Move it to the end of the edge", point,
                           [end](Planet& planet, PointRef point) { edit(planet, point).fraction = end; })};
        alerts.push_back(std::move(alert));
    });
}

extern const Rule unknownAttachmentRule{
    .id = "planet.unknown-attachment",
    .severity = Severity::Error,
    .summary = "An entity names a point that does not exist.",
    .remedy = "Use the closest known name, put it in space, or remove it.",
    .effect = Rule::Effect::HidesFaults};

void checkUnknownAttachment(const Facts& facts, Findings& alerts) {
    std::vector<std::string> references;
    forEachPoint(facts.planet, [&](PointRef point, const Attachment& attachment) {
        references.push_back(facts.planet.components[point.component].referenceTo(attachment));
    });
    NameIndex known(std::move(references));
    for (std::size_t i = 0; i < facts.planet.entities.size(); ++i) {
        const Entity& entity = facts.planet.entities[i];
        if (!entity.attachment || facts.level.findPoint(*entity.attachment)) continue;
        Alert alert = facts.aboutEntity(i, "has nothing to stand on: there is no such point.");
        alert.path.emplace_back("attachment");
        alert.followsFrom = {causeOfMissingKey("attachments")};
        const Vec2 position = entity.position.value_or(aboveTerrain(facts.level));
        alert.fixes = {
            Fix::on<Planet>(alert.record, "Put it in space",
                            [position](Planet& planet, std::size_t i) { placeEntity(planet, i, position); }),
            removingEntity(alert.record, "Remove the entity")};
        const std::optional<std::string> meant = known.nearestTo(*entity.attachment);
        if (const auto pose = meant ? facts.level.pose(*facts.level.findPoint(*meant)) : std::nullopt)
            alert.evidence.push_back(Mark::point(pose->position, *meant));
        offerName(meant, alert, [](Planet& planet, std::size_t i, const std::string& name) {
            planet.entities.edit(i).attachment = name;
        });
        alerts.push_back(std::move(alert));
    }
}

extern const Rule dottedNameRule{.id = "planet.dotted-name",
                                 .severity = Severity::Warning,
                                 .summary = "A component's name has a dot in it.",
                                 .remedy = "Rename it.",
                                 .namesRecords = false};

void checkDottedName(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.planet.components.size(); ++i) {
        if (facts.planet.components[i].id.find('.') == std::string::npos) continue;
        Alert alert = facts.aboutComponent(
            i, "has a dot in its name, where a game would take the name of a point to start. Rename it.");
        alert.path.emplace_back("id");
        alert.fixes = {renamingComponent<'_'>(alert.record, "Write _ for the dot")};
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::planet
