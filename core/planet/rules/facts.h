#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/planet/analysis/door_use.h"
#include "core/planet/analysis/study.h"

/// The functions behind the table in `rules.cpp`, and what they share.
namespace slipway::planet {

/// By the search for the names that were meant.
inline constexpr std::size_t mostNamesCompared = 500'000;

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
    /// Worked out when first asked for. Empty unless reach is known.
    const std::vector<DoorUse>& doorUses() const;

    bool isBuried(std::size_t entity) const;
    /// For a fault that is an error only where it may be what keeps the ship from bringing an orb out.
    std::optional<Severity> milderIfWon() const {
        return study.reach->wayOut ? std::optional(Severity::Warning) : std::nullopt;
    }

    const PlanetStudy& study;
    const Level& level;
    const Planet& planet;
    const Job& job;
    std::vector<OutlineShape> shapes;  ///< For each component.

private:
    mutable std::size_t namesCompared_ = 0;
    mutable std::optional<std::vector<DoorUse>> doorUses_;
};

/// Adds a suggestion to the message, and `use` of it as the first fix.
void offerName(const std::optional<std::string>& meant, Alert& alert,
               const std::function<void(Planet&, const std::string&)>& use);

/// The middle of the edge that has most room to stand on, of one component or of any.
std::optional<EdgeSpot> flattestGround(const Level& level, std::optional<std::size_t> component = {});

/// About the nearest spot along the ground from a point that `suits`, in steps of `step` to either side.
std::optional<EdgeSpot> findGround(const Level& level, PointRef from, double step,
                                   const std::function<bool(const Pose&)>& suits);

/// For `Alert::cause`.
std::string causeOfDoor(std::size_t component);
std::string causeOfClass(std::string_view name);
std::string causeOfEdgeNames(std::size_t component);
std::string causeOfBurial(std::size_t entity);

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
void checkUnknownClass(const Facts& facts, Findings& alerts);
void checkDottedName(const Facts& facts, Findings& alerts);
void checkClassNames(const Facts& facts, Findings& alerts);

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
void checkSecondShip(const Facts& facts, Findings& alerts);
void checkSameSpot(const Facts& facts, Findings& alerts);
void checkSpawnExposed(const Facts& facts, Findings& alerts);

// What the ship has to fly with.
void checkNoGravity(const Facts& facts, Findings& alerts);
void checkWeakThrust(const Facts& facts, Findings& alerts);
void checkLowFuel(const Facts& facts, Findings& alerts);
void checkCannotTurn(const Facts& facts, Findings& alerts);

// Doors.
void checkUnknownSwitch(const Facts& facts, Findings& alerts);
void checkDoorStuck(const Facts& facts, Findings& alerts);
void checkDoorBypassed(const Facts& facts, Findings& alerts);
/// Adds to an alert's message, evidence and fixes that a door is in the way of `attempt`.
void blameDoor(const Facts& facts, std::size_t door, bool hasSlid, const Route& attempt, Alert& alert);
/// The same for an entity that the door under it has carried out of reach.
void blameRide(const Facts& facts, std::size_t entity, Alert& alert);

// Where the ship can go.
void checkUnreachable(const Facts& facts, Findings& alerts);
void checkOrbTouches(const Facts& facts, Findings& alerts);
void checkNoEscape(const Facts& facts, Findings& alerts);
void checkOutOfReach(const Facts& facts, Findings& alerts);
void checkOutside(const Facts& facts, Findings& alerts);

}  // namespace slipway::planet
