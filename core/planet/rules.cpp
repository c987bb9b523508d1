#include "core/planet/rules.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway::planet {
namespace {

void checkUnknownVertex(const Level& level, Alerts& alerts) {
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const Component& component = level.planet.components[i];
        for (std::size_t node = 0; node < component.nodes.size(); ++node) {
            if (level.outlines[i].vertices[node]) continue;
            alerts.push_back({.message = fmt::format("There is no vertex {}.", quote(component.nodes[node])),
                              .element = component.id,
                              .path = {"components", i, "nodes", node}});
        }
    }
}

void checkUnknownAttachment(const Level& level, Alerts& alerts) {
    for (std::size_t i = 0; i < level.actors.size(); ++i) {
        const std::optional<std::string>& reference = level.planet.entities[i].attachment;
        if (!reference || level.findPoint(*reference)) continue;
        alerts.push_back({.message = fmt::format("There is no point {}.", quote(*reference)),
                          .element = *reference,
                          .path = {"entities", i, "attachment"}});
    }
}

void checkSelfIntersection(const Level& level, Alerts& alerts) {
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        if (level.outlines[i].corners.size() < 4) continue;
        const auto crossing = findSelfIntersection(level.outlines[i].corners);
        if (!crossing) continue;
        const std::string& id = level.planet.components[i].id;
        alerts.push_back({.message = fmt::format("The outline of {} crosses itself.", quote(id)),
                          .element = id,
                          .path = {"components", i},
                          .evidence = {Mark::point(*crossing)}});
    }
}

constexpr std::array<Check<Level>, 3> checks{{
    {{"planet.unknown-vertex", Severity::Error, "A node names no vertex."}, checkUnknownVertex},
    {{"planet.unknown-attachment", Severity::Error, "An entity names no point."}, checkUnknownAttachment},
    {{"planet.self-intersection", Severity::Error, "An outline crosses itself."}, checkSelfIntersection},
}};

}  // namespace

Alerts checkRules(const PlanetStudy& study, const Job& /*job*/) {
    return runChecks(checks, *study.level);
}

std::vector<const Rule*> allRules() {
    return rulesOf(checks);
}

}  // namespace slipway::planet
