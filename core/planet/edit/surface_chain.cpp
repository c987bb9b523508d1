#include "core/planet/edit/surface_chain.h"

#include <algorithm>

#include "core/geometry/clipping.h"
#include "core/geometry/spatial_index.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/model/decimals.h"
#include "core/planet/model/names.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {
namespace {

bool endsTheWorld(const Level& level, EdgeRef edge) {
    const Segment line = *level.segment(edge);
    const Box& world = level.bounds;
    const auto liesAt = [&](double Vec2::*axis, double value) {
        return line.from.*axis == value && line.to.*axis == value;
    };
    return liesAt(&Vec2::x, world.min.x) || liesAt(&Vec2::x, world.max.x) || liesAt(&Vec2::y, world.min.y);
}

bool isChosen(const Level& level, const Selection& selection, EdgeRef edge) {
    const Outline& outline = level.outlines[edge.component];
    if (outline.isSeam[edge.index] || level.isGuarded(edge.component)) return false;
    const Segment line = sideOf(outline.corners, edge.index);
    const auto isWall = [&](const Polygon& cave) {
        return level.isGround(edge) && isOnWall(cave, line.at(0.5));
    };
    return selection.edges.contains(edge) || std::ranges::any_of(selection.caves, isWall) ||
           (selection.vertices.contains(*outline.vertices[edge.index]) &&
            selection.vertices.contains(*outline.vertices[(edge.index + 1) % outline.vertices.size()])) ||
           (selection.components.contains(edge.component) && !endsTheWorld(level, edge));
}

template <class Visit>
void forEachSoundEdge(const Level& level, const Visit& visit) {
    for (std::size_t component = 0; component < level.outlines.size(); ++component) {
        const Outline& outline = level.outlines[component];
        for (EdgeRef edge{component, 0};
             outline.isWhole() && outline.corners.size() >= 3 && edge.index < outline.corners.size();
             ++edge.index)
            visit(edge);
    }
}

}  // namespace

double SurfaceChain::piecesNeeded(const Level& level, const Selection& selection, double longestPiece) {
    double count = 0;
    forEachSoundEdge(level, [&](EdgeRef edge) {
        if (isChosen(level, selection, edge)) count += level.segment(edge)->length() / longestPiece;
    });
    return count;
}

SurfaceChain::SurfaceChain(const Level& level, const Selection& selection, double longestPiece)
    : level_(level) {
    const std::size_t vertices = level.planet.vertices.size();
    for (std::size_t i = 0; i < vertices; ++i)
        nodes.push_back({.home = level.planet.vertices[i].position,
                         .vertex = i,
                         .isFree = true,
                         .isShared = level.vertexUses[i] > 1});
    std::vector<int> degrees(vertices);
    forEachSoundEdge(
        level, [&](EdgeRef edge) { addEdge(edge, isChosen(level, selection, edge), longestPiece, degrees); });
    for (std::size_t i = 0; i < vertices; ++i)
        nodes[i].isFree = (nodes[i].isFree || selection.vertices.contains(i)) && degrees[i] == 2 &&
                          nodes[i].previous && nodes[i].next;
}

void SurfaceChain::addEdge(EdgeRef edge, bool isChosen, double longestPiece, std::vector<int>& degrees) {
    const Outline& outline = level_.outlines[edge.component];
    const Segment line = sideOf(outline.corners, edge.index);
    std::vector<std::size_t> run{*outline.vertices[edge.index]};
    const int pieces = isChosen ? static_cast<int>(std::ceil(line.length() / longestPiece)) : 1;
    for (int piece = 1; piece < pieces; ++piece) {
        const double fraction = 1.0 * piece / pieces;
        inner_[edge].push_back(run.emplace_back(nodes.size()));
        nodes.push_back({.home = line.at(fraction), .spot = {edge, fraction}, .isFree = true});
    }
    run.push_back(*outline.vertices[(edge.index + 1) % outline.vertices.size()]);
    if (outline.signedArea < 0) std::ranges::reverse(run);

    if (outline.isSeam[edge.index]) return;
    for (std::size_t i = 1; i < run.size(); ++i) {
        if (isChosen || !level_.planet.components[edge.component].door)
            sides_.emplace_back(run[i - 1], run[i]);

        nodes[run[i - 1]].next = run[i];
        nodes[run[i]].previous = run[i - 1];
    }

    for (const std::size_t end : {run.front(), run.back()}) {
        ++degrees[end];
        nodes[end].isFree = nodes[end].isFree && isChosen;
    }
}

std::vector<SurfaceChain::Side> SurfaceChain::newlyCrossing() const {
    constexpr double touch = 1e-3;
    const auto lineOf = [&](const Side& side, Vec2 Node::*place) {
        return Segment{nodes[side.first].*place, nodes[side.second].*place};
    };
    std::vector<Segment> lines;
    lines.reserve(sides_.size());
    for (const Side& other : sides_) lines.push_back(lineOf(other, &Node::at));
    const SegmentIndex index(lines);
    std::vector<Side> found;
    for (const Side& side : sides_) {
        const auto meets = [&](std::size_t other) {
            return distance(lineOf(side, &Node::at), lines[other]) < touch &&
                   distance(lineOf(side, &Node::home), lineOf(sides_[other], &Node::home)) >= touch;
        };
        if (std::ranges::any_of(index.near(lineOf(side, &Node::at).bounds().grown(touch)), meets))
            found.push_back(side);
    }
    return found;
}

std::size_t SurfaceChain::untangle() {
    constexpr int halvings = 4;
    std::set<std::size_t> held;
    for (int round = 0;; ++round) {
        std::set<std::size_t> blamed;
        for (const Side& side : newlyCrossing()) blamed.insert({side.first, side.second});
        std::erase_if(blamed, [&](std::size_t node) { return nodes[node].at == nodes[node].home; });
        if (blamed.empty()) return held.size();
        for (const std::size_t each : blamed) {
            Node& node = nodes[each];
            node.at = round < halvings && !node.isDropped ? tidy(lerp(node.home, node.at, 0.5)) : node.home;
            node.isDropped = false;
            held.insert(each);
        }
    }
}

void SurfaceChain::thin(double tolerance, const std::function<bool(const Node&)>& mayDrop) {
    std::vector<bool> isLoose(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i)
        isLoose[i] = nodes[i].isFree && !nodes[i].isShared && mayDrop(nodes[i]);
    const auto thinFrom = [&](std::size_t start) {
        std::vector<std::size_t> run{*nodes[start].previous};
        isLoose[run.front()] = false;
        for (std::size_t node = start; isLoose[node]; node = *nodes[node].next)
            isLoose[run.emplace_back(node)] = false;
        run.push_back(*nodes[run.back()].next);
        if (run.front() != run.back()) return thinRun(run, tolerance);
        // A ring keeps three corners at least: where it starts, and those farthest from that and from the
        // line to that.
        const Vec2 first = nodes[run.front()].at;
        const auto far = std::ranges::max_element(
            run, {}, [&](std::size_t node) { return distance(nodes[node].at, first); });
        const auto third = std::ranges::max_element(run, {}, [&](std::size_t node) {
            return Segment{first, nodes[*far].at}.distanceTo(nodes[node].at);
        });
        thinRun({run.begin(), std::min(far, third) + 1}, tolerance);
        thinRun({std::min(far, third), std::max(far, third) + 1}, tolerance);
        thinRun({std::max(far, third), run.end()}, tolerance);
    };
    for (const bool takesRings : {false, true}) {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (isLoose[i] && (takesRings || !isLoose[*nodes[i].previous])) thinFrom(i);
        }
    }
}

void SurfaceChain::thinRun(const std::vector<std::size_t>& run, double tolerance) {
    std::vector<Vec2> path;
    path.reserve(run.size());
    for (const std::size_t node : run) path.push_back(nodes[node].at);
    const std::vector<Vec2> kept = simplified(path, tolerance);
    for (std::size_t i = 1, last = 0, next = 1; i < run.size() && next < kept.size(); ++i) {
        if (path[i] != kept[next]) continue;
        for (std::size_t between = last + 1; between < i; ++between) {
            nodes[run[between]].at = lerp(
                path[last], path[i], static_cast<double>(between - last) / static_cast<double>(i - last));
            nodes[run[between]].isDropped = true;
        }
        last = i;
        ++next;
    }
}

void SurfaceChain::insertNodes(Planet& planet, std::size_t index, const std::vector<std::string>& ids) const {
    Component& component = planet.components.edit(index);
    const bool namesEdges = !component.edges.empty();
    if (namesEdges) nameEdges(component);
    FreshNames names = FreshNames::forEdges(component);
    const std::vector<std::string> oldNodes = std::exchange(component.nodes, {});
    const std::vector<std::string> oldEdges = std::exchange(component.edges, {});
    for (EdgeRef edge{index, 0}; edge.index < oldNodes.size(); ++edge.index) {
        const std::size_t first = component.nodes.size();
        std::vector<double> cuts{0};
        component.nodes.push_back(oldNodes[edge.index]);
        const auto inner = inner_.find(edge);
        for (const std::size_t node : inner == inner_.end() ? std::vector<std::size_t>() : inner->second) {
            if (ids[node].empty()) continue;
            component.nodes.push_back(ids[node]);
            cuts.push_back(nodes[node].spot.fraction);
        }
        if (!namesEdges) continue;
        component.edges.resize(component.nodes.size());
        cuts.push_back(1);

        // The edge's name goes to the piece that has its first point.
        std::string name = oldEdges[edge.index];
        const auto nameOf = [&](std::size_t piece) -> const std::string& {
            std::string& own = component.edges[first + piece];
            if (own.empty()) own = name.empty() ? names.numbered("e") : std::exchange(name, {});
            return own;
        };
        for (std::size_t point = 0; cuts.size() > 2 && point < component.attachments.size(); ++point) {
            const std::optional<EdgeSpot>& spot = level_.outlines[index].spots[point];
            if (!spot || spot->edge != edge) continue;
            const auto end = std::upper_bound(cuts.begin() + 1, cuts.end() - 1, spot->fraction);
            component.attachments[point].edge = nameOf(static_cast<std::size_t>(end - cuts.begin()) - 1);
            component.attachments[point].fraction = rounded((spot->fraction - end[-1]) / (*end - end[-1]), 4);
        }
        for (std::size_t piece = 0; piece + 1 < cuts.size(); ++piece) nameOf(piece);
    }
}

void SurfaceChain::writeTo(Planet& planet) const {
    FreshNames names = FreshNames::forVertices(planet);
    std::vector<std::string> ids(nodes.size());
    std::set<std::size_t> grown;
    std::set<std::size_t> dropped;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Node& node = nodes[i];
        if (node.vertex && node.isDropped) dropped.insert(i);
        if (node.isDropped) continue;
        if (!node.vertex) {
            planet.vertices.append({ids[i] = names.numbered("v"), tidy(node.at)});
            grown.insert(node.spot.edge.component);
        } else if (node.at != node.home) {
            planet.vertices.edit(i).position = tidy(node.at);
        }
    }
    for (const std::size_t component : grown) insertNodes(planet, component, ids);
    eraseVertices(planet, dropped);
}

}  // namespace slipway::planet
