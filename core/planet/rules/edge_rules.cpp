// Nodes that were added or taken away in a file's text, with its edge names left as they were.

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/model/names.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {

namespace {

constexpr std::size_t mostChoices = 4;

/// The places in a list of names, such as v0, v1, v2, at which it was edited.
struct Breaks {
    /// For each name, its number. None for one that has none.
    explicit Breaks(const std::vector<std::optional<double>>& numbers) {
        const auto follows = [&](std::size_t later, std::size_t earlier, double by) {
            return later < numbers.size() && numbers[earlier] && numbers[later] == *numbers[earlier] + by;
        };
        for (std::size_t i = 1; i < numbers.size(); ++i) {
            if (follows(i, i - 1, 1)) continue;
            if (follows(i + 1, i - 1, 1)) {
                strangers.push_back(i++);
            } else if (follows(i, i - 1, 2)) {
                gaps.push_back(i);
            } else {
                others.push_back(i);
            }
        }
    }

    bool isUnbroken() const { return strangers.empty() && gaps.empty() && others.empty(); }
    bool hasOnly(const std::vector<std::size_t>& sort, std::size_t count) const {
        return sort.size() == count && strangers.size() + gaps.size() + others.size() == count;
    }

    std::vector<std::size_t> strangers;  ///< Between two that follow each other.
    std::vector<std::size_t> gaps;       ///< After one number that is skipped.
    std::vector<std::size_t> others;
};

Breaks breaksInNames(const std::vector<std::string>& names) {
    std::vector<std::optional<double>> numbers;
    numbers.reserve(names.size());
    for (const std::string& name : names) numbers.push_back(numberIn(name.substr(stemOf(name).size())));
    return Breaks(numbers);
}

/// The places in the mended list for the names that are missing, or those in the present one of the names
/// that are left over. None where the file does not tell.
std::optional<std::vector<std::size_t>> placesOfEdit(const Component& component, const Outline& outline) {
    const std::size_t nodes = component.nodes.size();
    const std::size_t edges = component.edges.size();
    const std::size_t count = std::max(nodes, edges) - std::min(nodes, edges);
    const auto shifted = [](std::vector<std::size_t> gaps) {
        for (std::size_t i = 0; i < gaps.size(); ++i) gaps[i] += i;
        return gaps;
    };

    const Breaks byName = breaksInNames(component.nodes);
    const Breaks byFile({outline.vertices.begin(), outline.vertices.end()});
    const Breaks ofEdges = breaksInNames(component.edges);
    for (const Breaks* breaks : {&byName, &byFile}) {
        if (nodes > edges && breaks->hasOnly(breaks->strangers, count)) return breaks->strangers;
        if (nodes < edges && breaks->hasOnly(breaks->gaps, count)) return shifted(breaks->gaps);
    }
    if (nodes > edges && ofEdges.hasOnly(ofEdges.gaps, count)) return shifted(ofEdges.gaps);
    if (nodes < edges && ofEdges.hasOnly(ofEdges.strangers, count)) return ofEdges.strangers;
    return std::nullopt;
}

/// A point on an edge whose name goes moves to the edge before, which now covers its ground.
Fix mendingAt(std::string title, RecordRef record, std::vector<std::size_t> places) {
    return Fix::on<Planet>(
        record, std::move(title), [places = std::move(places)](Planet& planet, std::size_t index) {
            Component& component = planet.components.edit(index);
            std::vector<std::string>& edges = component.edges;
            FreshNames names = FreshNames::forEdges(component);
            for (auto place = places.begin(); place != places.end() && edges.size() < component.nodes.size();
                 ++place)
                edges.insert(edges.begin() + static_cast<std::ptrdiff_t>(*place), names.numbered("e"));
            for (auto place = places.rbegin();
                 place != places.rend() && edges.size() > component.nodes.size(); ++place) {
                for (Attachment& point : component.attachments) {
                    if (point.edge == edges[*place])
                        point.edge = edges[(*place + edges.size() - 1) % edges.size()];
                }
                edges.erase(edges.begin() + static_cast<std::ptrdiff_t>(*place));
            }
        });
}

std::vector<std::size_t> runFrom(std::size_t first, std::size_t count) {
    std::vector<std::size_t> places(count);
    std::iota(places.begin(), places.end(), first);
    return places;
}

void offerMends(const Facts& facts, std::size_t index, Alert& alert) {
    const Component& component = facts.planet.components[index];
    const std::size_t fewer = std::min(component.nodes.size(), component.edges.size());
    const std::size_t count = std::max(component.nodes.size(), component.edges.size()) - fewer;
    const bool lacksNames = fewer == component.edges.size();

    if (const auto places = placesOfEdit(component, facts.level.outlines[index])) {
        const std::string title = lacksNames ? "Name the edge from " + quote(component.nodes[places->front()])
                                             : "Drop the name " + quote(component.edges[places->front()]);
        alert.fixes = {mendingAt(title + (count > 1 ? fmt::format(", and {} more", count - 1) : ""),
                                 alert.record, *places)};
        return;
    }

    // Only the edges that points stand on are changed by where the names go.
    std::set<std::size_t> used;
    for (const std::optional<EdgeSpot>& spot : facts.level.outlines[index].spots) {
        if (spot && spot->edge.index > 0) used.insert(spot->edge.index);
    }
    const bool isPlain = used.empty() || (breaksInNames(component.nodes).isUnbroken() &&
                                          breaksInNames(component.edges).isUnbroken());
    alert.fixes = {mendingAt(lacksNames ? "Name the last edges" : "Drop the last names", alert.record,
                             runFrom(fewer, count))};
    if (isPlain) return;

    alert.message += " Where that is done decides which edges its points are on, so choose the place.";
    alert.fixes.front().isChoice = true;
    for (const std::size_t edge : used) {
        if (alert.fixes.size() > mostChoices) break;
        const std::string title =
            fmt::format("{} before {}", lacksNames ? "Add" : "Drop", quote(component.edges[edge]));
        alert.fixes.push_back(
            mendingAt(title, alert.record, runFrom(lacksNames ? edge : edge - std::min(edge, count), count))
                .choice());
    }
}

}  // namespace

extern const Rule edgeCountRule{.id = "planet.edge-count",
                                .severity = Severity::Error,
                                .summary = "A component has more or fewer edge names than nodes.",
                                .remedy = "Add or drop a name where the node was added or dropped.",
                                .effect = Rule::Effect::HidesFaults,
                                .namesRecords = false};

void checkEdgeCount(const Facts& facts, Findings& alerts) {
    for (std::size_t i = 0; i < facts.planet.components.size(); ++i) {
        const Component& component = facts.planet.components[i];
        const bool namesNone = component.edges.empty() && !component.origin.find("edges");
        if (namesNone || component.edges.size() == component.nodes.size()) continue;
        Alert alert = facts.aboutComponent(i, fmt::format("has {} but {}. Give it one name for each edge.",
                                                          countOf(component.nodes.size(), "node"),
                                                          countOf(component.edges.size(), "edge name")));
        alert.path.emplace_back("edges");
        alert.cause = causeOfEdgeNames(i);
        offerMends(facts, i, alert);
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::planet
