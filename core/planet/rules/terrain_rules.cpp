#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/geometry/clipping.h"
#include "core/planet/analysis/terrain.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {
namespace {

/// The nodes that stand where the next one does.
std::set<std::size_t> doubledNodes(const Outline& outline) {
    std::set<std::size_t> nodes;
    for (std::size_t i = 0; i < outline.corners.size(); ++i) {
        if (sideOf(outline.corners, i).vector() == Vec2{}) nodes.insert(i);
    }
    return nodes;
}

/// For each component, the earlier ones that it meets, holds or lies in.
std::vector<std::set<std::size_t>> earlierNeighbors(const Facts& facts) {
    const Solids& terrain = *facts.study.terrain;
    std::vector<std::set<std::size_t>> neighbors(facts.shapes.size());
    const auto counts = [&](std::size_t i) {
        return facts.shapes[i].isSimple && !facts.planet.components[i].door;
    };
    for (std::size_t i = 0; i < neighbors.size(); ++i) {
        if (!counts(i)) continue;
        facts.job.throwIfCancelled();
        const Polygon& corners = facts.level.outlines[i].corners;
        for (const std::size_t other : terrain.holding(corners[0])) {
            if (other != i && counts(other)) neighbors[std::max(i, other)].insert(std::min(i, other));
        }
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const Segment edge = sideOf(corners, side);
            for (const Solids::Wall& wall : terrain.wallsNear(edge.bounds())) {
                if (wall.solid < i && counts(wall.solid) && crossing(edge, wall.segment))
                    neighbors[i].insert(wall.solid);
            }
        }
    }
    return neighbors;
}

/// From a lower y to a higher one.
using Stretch = std::pair<double, double>;

/// Where the terrain touches the vertical line at `x`, from the bottom up.
std::vector<Stretch> profileAt(const Level& level, double x) {
    std::vector<Stretch> touches;
    for (const Outline& outline : level.outlines) {
        for (std::size_t i = 0; i < outline.corners.size(); ++i) {
            const Segment edge = sideOf(outline.corners, i);
            if (edge.from.x == x)
                touches.emplace_back(std::minmax(edge.from.y, edge.to.x == x ? edge.to.y : edge.from.y));
        }
    }
    std::ranges::sort(touches);
    std::vector<Stretch> profile;
    for (const Stretch& touch : touches) {
        if (profile.empty() || touch.first > profile.back().second) profile.push_back(touch);
        profile.back().second = std::max(profile.back().second, touch.second);
    }
    return profile;
}

/// Moves the vertices on the vertical line at `x` from one profile to another of as many stretches.
void reprofile(Planet& planet, double x, const std::vector<Stretch>& from, const std::vector<Stretch>& to) {
    for (std::size_t i = 0; i < planet.vertices.size(); ++i) {
        const Vec2 position = planet.vertices[i].position;
        for (std::size_t k = 0; position.x == x && k < from.size(); ++k) {
            if (position.y < from[k].first || position.y > from[k].second) continue;
            const double height = from[k].second - from[k].first;
            const double share = height > 0 ? (position.y - from[k].first) / height : 0;
            const double y = std::lerp(to[k].first, to[k].second, share);
            planet.vertices.edit(i).position.y = share == 0 || share == 1 ? y : tidy(y);
        }
    }
}

}  // namespace

extern const Rule selfIntersectionRule{.id = "planet.self-intersection",
                                       .severity = Severity::Error,
                                       .summary = "An outline crosses or touches itself.",
                                       .remedy = "Untangle it.",
                                       .namesRecords = false};

void checkSelfIntersection(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.shapes.size(); ++i) {
        const std::optional<Vec2>& at = facts.shapes[i].crossing;
        if (!at) continue;
        Alert alert = facts.aboutComponent(
            i, fmt::format("crosses itself at ({}, {}). Move a vertex, or split it there.", decimal(at->x),
                           decimal(at->y)));
        alert.evidence.push_back(Mark::point(*at, "crossing"));
        alert.fixes = {Fix::on<Planet>(facts.planet.components.refAt(i), "Split it at its crossings",
                                       [](Planet& planet, std::size_t i) { untangle(planet, i); })};
        alerts.push_back(std::move(alert));
    }
}

extern const Rule degenerateRule{.id = "planet.degenerate",
                                 .severity = Severity::Error,
                                 .summary = "A component has no area, or an edge of no length.",
                                 .remedy = "Remove it, or the doubled nodes.",
                                 .namesRecords = false};

void checkDegenerate(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.shapes.size(); ++i) {
        const Outline& outline = facts.level.outlines[i];
        if (facts.shapes[i].isFlat) {
            alerts.push_back(
                facts.aboutComponent(i, "has no area. It needs three corners that are not in line."));
            alerts.back().fixes = {Fix::onAll<Planet>(facts.planet.components.refAt(i), "Remove it",
                                                      [](Planet& planet, const Fix::Indices& flat) {
                                                          eraseComponents(planet, {flat.begin(), flat.end()});
                                                      })};
        } else if (const std::set<std::size_t> nodes = doubledNodes(outline);
                   outline.isWhole() && !nodes.empty()) {
            Alert alert =
                facts.aboutComponent(i, fmt::format("has {} of no length. Move or remove the doubled nodes.",
                                                    countOf(nodes.size(), "edge")));
            alert.path = {"components", i, "nodes", *nodes.begin()};
            alert.evidence.clear();
            for (const std::size_t node : nodes)
                alert.evidence.push_back(Mark::point(outline.corners[node], "doubled"));
            alert.fixes = {
                Fix::on<Planet>(facts.planet.components.refAt(i), "Remove the doubled nodes",
                                [nodes](Planet& planet, std::size_t i) { eraseNodes(planet, i, nodes); })};
            alerts.push_back(std::move(alert));
        }
    }
}

extern const Rule clockwiseRule{.id = "planet.clockwise",
                                .severity = Severity::Error,
                                .summary = "A component's nodes run clockwise.",
                                .remedy = "Reverse it.",
                                .namesRecords = false};

void checkClockwise(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.shapes.size(); ++i) {
        const Outline& outline = facts.level.outlines[i];
        if (!facts.shapes[i].isSimple || outline.signedArea > 0) continue;
        Alert alert =
            facts.aboutComponent(i, "runs clockwise, so the game would take it inside out. Reverse it.");
        alert.path.emplace_back("nodes");
        for (std::size_t node = 0; node < 3; ++node)
            alert.evidence.push_back(Mark::point(outline.corners[node], std::to_string(node + 1)));
        alert.fixes = {Fix::onAll<Planet>(facts.planet.components.refAt(i), "Reverse it",
                                          [](Planet& planet, const Fix::Indices& backward) {
                                              reverse(planet, {backward.begin(), backward.end()});
                                          })};
        // A point stands on the first edge of its name, and of two that is the other one afterward.
        const std::vector<std::string>& edges = facts.planet.components[i].edges;
        alert.fixes.front().isSafe = std::set(edges.begin(), edges.end()).size() == edges.size();
        alerts.push_back(std::move(alert));
    }
}

extern const Rule overlapRule{.id = "planet.overlap",
                              .severity = Severity::Warning,
                              .summary = "Two components cover the same ground. Doors may overlap.",
                              .remedy = "Merge them.",
                              .namesRecords = false};

void checkOverlap(const Facts& facts, Findings& alerts) {
    const std::vector<std::set<std::size_t>> neighbors = earlierNeighbors(facts);
    for (std::size_t i = 0; i < neighbors.size(); ++i) {
        for (const std::size_t other : neighbors[i]) {
            facts.job.throwIfCancelled();
            const std::optional<Polygon> common =
                overlapOf(facts.level.outlines[i].corners, facts.level.outlines[other].corners);
            if (!common) continue;
            const std::string name = quote(facts.planet.components[other].id);
            Alert alert =
                facts.aboutComponent(i, fmt::format("overlaps {}. Merge the two, or cut one back.", name));
            alert.evidence = {Mark::outline(*common, "overlap")};
            const RecordRef earlier = facts.planet.components.refAt(other);
            alert.fixes = {Fix::on<Planet>(facts.planet.components.refAt(i), "Merge it into " + name,
                                           [earlier](Planet& planet, std::size_t i) {
                                               if (const auto index = planet.find(earlier))
                                                   merge(planet, {*index, i});
                                           }),
                           Fix::on<Planet>(facts.planet.components.refAt(i), "Cut it back to a seam",
                                           [earlier](Planet& planet, std::size_t i) {
                                               if (const auto index = planet.find(earlier))
                                                   cut(planet, Level(planet).outlines[*index].corners, {i});
                                           })};
            alerts.push_back(std::move(alert));
            break;
        }
    }
}

extern const Rule unusedVertexRule{.id = "planet.unused-vertex",
                                   .severity = Severity::Warning,
                                   .summary = "A vertex is in no component.",
                                   .remedy = "Remove it.",
                                   .follows = {"planet.unknown-vertex"},
                                   .namesRecords = false};

void checkUnusedVertex(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.planet.vertices.size(); ++i) {
        const Vertex& vertex = facts.planet.vertices[i];
        if (facts.level.vertexUses[i] > 0 || facts.level.findVertex(vertex.id) != i) continue;
        alerts.push_back({.message = fmt::format("The vertex {} is in no component. Use it, or remove it.",
                                                 quote(vertex.id)),
                          .element = vertex.id,
                          .path = {"vertices", i},
                          .evidence = {Mark::point(vertex.position, vertex.id)},
                          .fixes = {removingVertex(facts.planet.vertices.refAt(i))}});
    }
}

extern const Rule wrapSeamRule{.id = "planet.wrap-seam",
                               .severity = Severity::Error,
                               .summary =
                                   "The planet wraps, and its left and right ends do not match. Only a "
                                   "warning if the orb can still be brought out.",
                               .remedy = "Match them, or turn wrap off.",
                               .namesRecords = false};

void checkWrapSeam(const Facts& facts, Findings& alerts) {
    if (!facts.level.wrap()) return;
    const double leftX = facts.level.bounds.min.x;
    const double rightX = facts.level.bounds.max.x;
    const std::vector<Stretch> left = profileAt(facts.level, leftX);
    const std::vector<Stretch> right = profileAt(facts.level, rightX);
    const auto isNear = [](const Stretch& a, const Stretch& b) {
        return std::abs(a.first - b.first) < 1e-6 && std::abs(a.second - b.second) < 1e-6;
    };
    if (std::ranges::equal(left, right, isNear)) return;

    Alert alert{.message =
                    "The planet wraps, but its left and right ends differ, which leaves a step at the seam. "
                    "Give both the same heights.",
                .path = {"slipway", "wrap"}};

    const auto show = [&](double x, const std::vector<Stretch>& profile) {
        for (const auto& [low, high] : profile)
            alert.evidence.push_back(
                Mark::path({{x, low}, {x, high}}, fmt::format("{} to {}", decimal(low), decimal(high))));
    };
    show(leftX, left);
    show(rightX, right);
    const auto areBothWallsOrTips = [](const Stretch& a, const Stretch& b) {
        return (a.first == a.second) == (b.first == b.second);
    };
    if (std::ranges::equal(left, right, areBothWallsOrTips)) {
        alert.fixes = {Fix::of<Planet>("Match the right end to the left",
                                       [=](Planet& planet) { reprofile(planet, rightX, right, left); }),
                       Fix::of<Planet>("Match the left end to the right",
                                       [=](Planet& planet) { reprofile(planet, leftX, left, right); })};
    }
    alert.fixes.push_back(Fix::of<Planet>("Turn wrap off", [](Planet& planet) { planet.wrap = false; }));
    alerts.push_back(std::move(alert), facts.milderIfWon());
}

extern const Rule tooIntricateRule{
    .id = "planet.too-intricate",
    .severity = Severity::Error,
    .summary = "The terrain is too tangled or too vast, or has too many switches, to be checked in full.",
    .remedy = "Simplify the terrain, or remove doors.",
    .effect = Rule::Effect::NotChecked,
    .namesRecords = false};

void checkTooIntricate(const Facts& facts, Findings& alerts) {
    if (facts.study.reach->status != Reach::Status::TooIntricate) return;
    alerts.push_back({.message = isTooIntricate(*facts.study.terrain)
                                     ? "So many edges lie across each other that crossings, overlaps and "
                                       "reach are not checked. Simplify the terrain."
                                 : isTooVast(facts.level)
                                     ? "The level is over ten million of the ship's radii across, so reach "
                                       "is not checked. Make it smaller."
                                     : "There are so many switches for this much terrain that reach is not "
                                       "checked. Let one open several doors, "
                                       "and have doors slide into rock.",
                      .path = {"components"},
                      .evidence = {Mark::box(facts.level.bounds)}});
}

}  // namespace slipway::planet
