#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "core/planet/model/level.h"

namespace slipway::planet {

/// Hands out short ids that are new in one scope. It passes over a name that a broken reference asks for, or
/// that something had which is gone, so that nothing new is mistaken for that.
class FreshNames {
public:
    static FreshNames forVertices(const Planet& planet);
    static FreshNames forComponents(const Planet& planet);
    static FreshNames forEntities(const Planet& planet);
    static FreshNames forEdges(const Component& component);
    static FreshNames forPoints(const Component& component);

    /// The next of "v0", "v1", ... after the highest so far.
    std::string numbered(const std::string& stem) { return take(stem, 0); }

    /// `wanted` itself if it is free. Otherwise "rock" and "rock2" both lead on to "rock3".
    std::string like(const std::string& wanted);
    /// The same for something that is pasted, and may be coming back: only a thing that is there takes its
    /// name.
    std::string reclaim(const std::string& wanted);

private:
    std::string take(const std::string& stem, int first);

    void add(const std::string& name, bool isInUse);
    void addRetired(const Planet& planet);

    std::unordered_map<std::string, bool> isInUse_;
    std::unordered_map<std::string, int> next_;  ///< By stem.
};

/// "FuelPod" becomes "fuel_pod".
std::string pointNameFor(const std::string& subclassName);

/// For what another program calls `name`, which may be empty.
std::string componentNameFor(std::string name);

/// Gives a name to each edge that lacks one.
void nameEdges(Component& component);

/// Points the entities and the waivers that name an attachment to its new name.
void rewriteReferences(const Level& before, Planet& planet,
                       const std::map<PointRef, std::string>& references);

// These rewrite all that refers to the thing, waivers too. They do nothing and return false if the name is
// empty or taken.
bool renameVertex(Planet& planet, std::size_t vertex, const std::string& id);
bool renameComponent(Planet& planet, std::size_t component, const std::string& id);
bool renameEdge(Planet& planet, EdgeRef edge, const std::string& name);
bool renamePoint(Planet& planet, PointRef point, const std::string& id);

/// An entity's id may be empty, which unlinks its doors.
bool renameEntity(Planet& planet, std::size_t entity, const std::string& id);

/// As `Door::renameSwitch`, for every door.
void renameInDoors(Planet& planet, const std::string& from, const std::string& to);

/// For many at the cost of one, by their indices. No other record has any of these ids.
using NewIds = std::map<std::size_t, std::string>;
void renameVertices(Planet& planet, const NewIds& ids);
void renameComponents(Planet& planet, const NewIds& ids);
void renameEntities(Planet& planet, const NewIds& ids);

}  // namespace slipway::planet
