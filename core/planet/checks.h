#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/planet/study.h"

/// The functions behind the table in `rules.cpp`, and what they share.
namespace slipway::planet {

/// What is wrong with the shape of an outline.
struct OutlineShape {
    bool isFlat = false;  ///< It has fewer than three corners, or all lie on one line.
    std::optional<Vec2> crossing;
    bool isSimple = false;  ///< False too where that is not known.
};

class Facts {
public:
    Facts(const PlanetStudy& studied, const Job& running);

    /// An alert that frames a component. Its message is the component's name followed by `predicate`.
    Alert aboutComponent(std::size_t component, const std::string& predicate) const;
    Alert aboutPoint(PointRef point, const std::string& predicate) const;
    Alert aboutEntity(std::size_t entity, const std::string& predicate) const;

    /// A fix to one component. It does nothing if the fix of another alert has taken that component away.
    Fix fixComponent(std::string title, std::size_t component, std::function<void(Planet&)> edit) const;

    /// The name that `typed` was most likely meant to be. A file of very many slips gets only some.
    std::optional<std::string> suggest(const std::string& typed, std::span<const std::string> names) const;
    bool canSuggest() const;

    bool isBuried(std::size_t entity) const;

    const PlanetStudy& study;
    const Level& level;
    const Planet& planet;
    const Job& job;
    std::vector<OutlineShape> shapes;  ///< For each component.

private:
    mutable std::size_t namesCompared_ = 0;
};

/// Adds a suggestion to the message, and `use` of it as the first fix.
void offerName(const std::optional<std::string>& meant, Alert& alert,
               const std::function<void(Planet&, const std::string&)>& use);

/// The middle of the edge that has most room to stand on, of one component or of any.
std::optional<EdgeSpot> flattestGround(const Level& level, std::optional<std::size_t> component = {});

/// A little above the middle of the terrain.
Vec2 aboveTerrain(const Level& level);

// Names, and what refers to them.
void checkDuplicateId(const Facts& facts, Findings& alerts);
void checkUnknownVertex(const Facts& facts, Findings& alerts);
void checkEdgeCount(const Facts& facts, Findings& alerts);
void checkUnknownEdge(const Facts& facts, Findings& alerts);
void checkFractionRange(const Facts& facts, Findings& alerts);
void checkUnknownAttachment(const Facts& facts, Findings& alerts);
void checkMisspelledClass(const Facts& facts, Findings& alerts);

// The terrain.
void checkSelfIntersection(const Facts& facts, Findings& alerts);
void checkDegenerate(const Facts& facts, Findings& alerts);
void checkClockwise(const Facts& facts, Findings& alerts);
void checkOverlap(const Facts& facts, Findings& alerts);
void checkUnusedVertex(const Facts& facts, Findings& alerts);
void checkWrapSeam(const Facts& facts, Findings& alerts);
void checkTooIntricate(const Facts& facts, Findings& alerts);

// The entities and the planet's settings.
void checkTintChannel(const Facts& facts, Findings& alerts);
void checkNoShip(const Facts& facts, Findings& alerts);
void checkNoOrb(const Facts& facts, Findings& alerts);
void checkBuried(const Facts& facts, Findings& alerts);
void checkWeakThrust(const Facts& facts, Findings& alerts);
void checkSpawnExposed(const Facts& facts, Findings& alerts);

// Where the ship can go.
void checkUnknownSwitch(const Facts& facts, Findings& alerts);
void checkUnreachable(const Facts& facts, Findings& alerts);
void checkOutOfReach(const Facts& facts, Findings& alerts);

}  // namespace slipway::planet
