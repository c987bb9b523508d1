#pragma once

#include <set>

#include "core/planet/model/level.h"

namespace slipway::planet {

struct LiftedCaves;

/// Some things of a planet, by their places in its lists.
struct Selection {
    std::set<std::size_t> components;
    std::set<std::size_t> vertices;
    std::set<EdgeRef> edges;
    std::set<PointRef> points;
    std::set<std::size_t> entities;
    std::vector<Polygon> caves;  ///< Hollows in the rock, by their outlines.
    /// Set once the caves have been moved. They float: what they pass over comes back when they move on.
    std::shared_ptr<const LiftedCaves> lifted;

    static Selection everything(const Planet& planet);

    /// As far as they are there.
    static Selection of(const Planet& planet, const Members& members);
    /// Its components, entities and caves.
    Members members(const Planet& planet) const;

    bool operator==(const Selection&) const = default;
    bool isEmpty() const { return size() == 0; }
    std::size_t size() const;
    bool contains(const Selection& other) const;
    void add(const Selection& other);
    void remove(const Selection& other);

    /// The vertices that move with it: its own, and those of its components and edges.
    std::set<std::size_t> allVertices(const Level& level) const;

    /// Its own, and those that have one of its vertices or edges.
    std::set<std::size_t> touchedComponents(const Level& level) const;

    /// With all the components that seams join to its own.
    Selection withWholeRocks(const Level& level) const;
    /// Without what is locked or hidden, and the nodes of that.
    Selection unguarded(const Level& level) const;
    Box bounds(const Level& level) const;

    /// The same things in another state of the planet, as far as they are still there.
    Selection carriedOver(const Planet& from, const Level& to) const;
};

}  // namespace slipway::planet
