#pragma once

#include <set>
#include <string>

#include "core/planet/model/level.h"

/// Edits to the nodes and edges of components. Each leaves every attachment under its name, and at its spot
/// or as near to it as the outline still comes.
namespace slipway::planet {

/// Whether a new component shares a vertex that stands on one of its corners.
enum class Corners { Shared, Own };

/// Returns its index. It is made counterclockwise.
std::size_t addComponent(Planet& planet, Polygon corners, const std::string& name = "rock",
                         Corners sharing = Corners::Shared);

/// Inserts a vertex, into every component that has this edge. Returns the vertex's index.
std::size_t splitEdge(Planet& planet, const EdgeSpot& spot);

/// Splits each edge in its middle, and returns the new vertices.
std::set<std::size_t> halveEdges(Planet& planet, const std::set<EdgeRef>& edges);

/// Turns the order of the nodes round. Each edge keeps its name.
void reverse(Planet& planet, const std::set<std::size_t>& components);

/// Puts the vertex `into` in the place of the others, in every component.
void weld(Planet& planet, const std::set<std::size_t>& vertices, std::size_t into);

/// Gives each component but the first that shares one of the vertices a copy of its own.
void unweld(Planet& planet, const std::set<std::size_t>& vertices);

/// A component that is left with fewer than three nodes goes too.
void eraseVertices(Planet& planet, const std::set<std::size_t>& vertices);

/// Takes nodes out of one component, by their places in its list.
void eraseNodes(Planet& planet, std::size_t component, const std::set<std::size_t>& nodes);

/// Their vertices go with them unless they are shared, and their entities stay where they are, in space.
void eraseComponents(Planet& planet, const std::set<std::size_t>& components);

/// Erases the vertices that a component had in `before` and that none has now.
void eraseOrphans(const Level& before, Planet& planet);

/// Whether it holds a key of the user's, which would be lost with it.
bool hasOwnKeys(const Vertex& vertex);

}  // namespace slipway::planet
