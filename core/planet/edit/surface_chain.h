#pragma once

#include <functional>
#include <map>

#include "core/planet/model/selection.h"

namespace slipway::planet {

/// The outlines of a planet's components as nodes that can be added, moved and dropped, and then written
/// back.
class SurfaceChain {
public:
    struct Node {
        Vec2 home;
        Vec2 at = home;
        std::optional<std::size_t> vertex;  ///< None for one that is new.
        EdgeSpot spot;                      ///< Of one that is new, on the edge as it was.
        // Along the surface, with the solid on the left. Both are set for a node that is free.
        std::optional<std::size_t> previous;
        std::optional<std::size_t> next;
        bool isFree = false;
        bool isShared = false;  ///< A seam ends at it.
        bool isDropped = false;
    };

    /// The selection's surface is free. Its edges are cut into pieces of at most `longestPiece`.
    SurfaceChain(const Level& level, const Selection& selection, double longestPiece);
    /// How many nodes that would add.
    static double piecesNeeded(const Level& level, const Selection& selection, double longestPiece);

    /// Takes nodes back toward their homes until no two sides of the surface cross that did not before.
    /// Returns how many.
    std::size_t untangle();

    /// Marks as dropped the nodes that `mayDrop` and that are less than `tolerance` out of line. They are
    /// moved onto that line, and stay if `untangle` takes them off it.
    void thin(double tolerance, const std::function<bool(const Node&)>& mayDrop);
    void writeTo(Planet& planet) const;

    std::vector<Node> nodes;  ///< The first are the planet's vertices.

private:
    void addEdge(EdgeRef edge, bool isChosen, double longestPiece, std::vector<int>& degrees);
    void thinRun(const std::vector<std::size_t>& run, double tolerance);
    void insertNodes(Planet& planet, std::size_t component, const std::vector<std::string>& ids) const;

    using Side = std::pair<std::size_t, std::size_t>;
    /// Those that meet another, and did not before.
    std::vector<Side> newlyCrossing() const;

    const Level& level_;
    std::vector<Side> sides_;  ///< Of the surface.

    std::map<EdgeRef, std::vector<std::size_t>> inner_;  ///< The new nodes on each edge, in its direction.
};

}  // namespace slipway::planet
