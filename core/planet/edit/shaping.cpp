#include "core/planet/edit/shaping.h"

#include <algorithm>
#include <random>

#include "core/planet/edit/healing.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/surface_chain.h"
#include "core/planet/model/decimals.h"

namespace slipway::planet {
namespace {

using ChainNodes = std::vector<SurfaceChain::Node>;

// In amounts: how long the pieces are that an edge is cut into.
constexpr double smoothPiece = 0.5;
constexpr double roughPiece = 3;

/// From the solid to the air, and so long that both sides at the node move by 1, unless it is very sharp.
Vec2 outwardAt(const ChainNodes& nodes, const SurfaceChain::Node& node) {
    const Vec2 before = -perpendicular(normalized(node.home - nodes[*node.previous].home));
    const Vec2 after = -perpendicular(normalized(nodes[*node.next].home - node.home));
    return (before + after) / std::max(1 + dot(before, after), 0.25);
}

/// Each node goes to the mean of the outline within `reach` of it, the nearer parts counting for more.
void relax(ChainNodes& nodes, double reach) {
    constexpr int samples = 8;
    for (SurfaceChain::Node& node : nodes) {
        if (!node.isFree) continue;
        // Toward a node that stays, the reach shrinks on both sides, so that a straight line stays as it is.
        const auto walk = [&](auto link, double way) {
            const SurfaceChain::Node* from = &node;
            double left = way;
            for (std::size_t steps = 0; from->isFree && steps < nodes.size(); ++steps) {
                const SurfaceChain::Node* to = &nodes[*(from->*link)];
                const double side = distance(from->home, to->home);
                if (side > left) return std::pair(lerp(from->home, to->home, left / side), way);
                left -= side;
                from = to;
                if (from == &node) return std::pair(node.home, (way - left) / 4);
            }
            return std::pair(from->home, way - left);
        };
        const double span = std::min(walk(&SurfaceChain::Node::previous, reach).second,
                                     walk(&SurfaceChain::Node::next, reach).second);
        Vec2 sum = node.home * samples;
        for (int i = 1; i < samples; ++i)
            sum += (walk(&SurfaceChain::Node::previous, span * i / samples).first +
                    walk(&SurfaceChain::Node::next, span * i / samples).first) *
                   (samples - i);
        node.at = sum / (samples * samples);
    }
}

void displace(ChainNodes& nodes, Shaping shaping, double amount) {
    // The same planet gets the same bumps, so that they hold still while the amount is tuned.
    std::minstd_rand random(static_cast<std::minstd_rand::result_type>(nodes.size()));
    for (SurfaceChain::Node& node : nodes) {
        if (!node.isFree) continue;
        const double chance = static_cast<double>(random() % 2001) / 1000 - 1;
        const Vec2 outward = outwardAt(nodes, node);
        node.at = node.home + (shaping == Shaping::Roughen ? normalized(outward) * chance : outward) * amount;
    }
}

/// The outline of a cave that has been shaped: each of its corners, and each node on its walls, as it is now.
Polygon followedBy(const Polygon& cave, const ChainNodes& nodes) {
    Polygon outline;
    for (std::size_t i = 0; i < cave.size(); ++i) {
        const Segment side = sideOf(cave, i);
        std::map<double, const SurfaceChain::Node*> along{{0, nullptr}};
        for (const SurfaceChain::Node& node : nodes) {
            if (!node.next || side.distanceTo(node.home) > 0.002 || distance(node.home, side.to) <= 0.002)
                continue;
            along[distance(node.home, side.from) <= 0.002 ? 0 : side.nearestFraction(node.home)] = &node;
        }
        for (const auto& entry : along) {
            if (!entry.second || !entry.second->isDropped)
                outline.push_back(entry.second ? entry.second->at : side.from);
        }
    }
    return outline.size() < 3 ? cave : mapped(outline, {});
}

}  // namespace

Shaped shape(Planet& planet, const Selection& selection, Shaping shaping, double amount) {
    const Level before(planet);
    if (amount == 0) return {selection};
    const double piece = shaping == Shaping::Smooth    ? smoothPiece * amount
                         : shaping == Shaping::Roughen ? roughPiece * amount
                                                       : limits::magnitude;
    if (SurfaceChain::piecesNeeded(before, selection, piece) + static_cast<double>(planet.vertices.size()) >
        limits::vertices)
        return {.selection = selection, .isTooFine = true};

    SurfaceChain chain(before, selection, piece);
    if (shaping == Shaping::Smooth) relax(chain.nodes, amount);
    if (shaping == Shaping::Roughen) displace(chain.nodes, shaping, amount);
    if (shaping == Shaping::Offset)
        displace(chain.nodes, shaping, selection.caves.empty() ? amount : -amount);
    const int decimals =
        std::clamp(static_cast<int>(std::ceil(-std::log10(std::abs(amount) / 50))), 2, coordinateDecimals);
    for (SurfaceChain::Node& node : chain.nodes) {
        node.at = distance(node.at, node.home) < 1e-6 ? node.home : rounded(node.at, decimals);
    }
    if (shaping == Shaping::Smooth)
        chain.thin(amount / 40, [](const SurfaceChain::Node& node) { return !node.vertex; });
    if (shaping == Shaping::Simplify) {
        chain.thin(amount, [&](const SurfaceChain::Node& node) {
            return !hasOwnKeys(planet.vertices[*node.vertex]);
        });
    }
    const std::size_t heldBack = chain.untangle();
    chain.writeTo(planet);
    redoCrossedSeams(planet, selection.bounds(before).grown(4 * std::abs(amount)));

    Selection after = selection;
    after.caves.clear();
    if (!after.edges.empty())
        after.vertices =
            Selection{.vertices = after.vertices, .edges = std::exchange(after.edges, {})}.allVertices(
                before);
    const Level now(planet);
    after = after.carriedOver(before.planet, now);
    if (selection.withWholeRocks(before) == selection) after = after.withWholeRocks(now);
    for (std::size_t vertex = 0; !after.vertices.empty() && vertex < planet.vertices.size(); ++vertex) {
        if (!before.planet.vertices.find(planet.vertices.refAt(vertex))) after.vertices.insert(vertex);
    }
    for (const Polygon& cave : selection.caves) {
        after.caves.push_back(followedBy(cave, chain.nodes));
        for (Group& group : planet.markup.groups)
            std::ranges::replace(group.members.caves, cave, after.caves.back());
    }
    return {after, heldBack};
}

}  // namespace slipway::planet
