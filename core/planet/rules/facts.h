#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/model/findings.h"
#include "core/planet/analysis/door_use.h"
#include "core/planet/analysis/study.h"

// What the rules share.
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

    /// A point is no record of its own. It is found again in its component, by all that it says.
    Fix fixPoint(std::string title, PointRef point, std::function<void(Planet&, PointRef)> edit) const;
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
    const Job job;
    std::vector<OutlineShape> shapes;  ///< For each component.

private:
    mutable std::optional<std::vector<DoorUse>> doorUses_;
};

Fix removingVertex(RecordRef record);
Fix removingEntity(RecordRef record, std::string title = "Remove it");

/// Adds a suggestion to the message, and `use` of it as the first fix, with the index of the alert's record.
void offerName(const std::optional<std::string>& meant, Alert& alert,
               const std::function<void(Planet&, std::size_t, const std::string&)>& use);

/// The middle of the edge that has most room to stand on and that `suits`, of one component or of any.
std::optional<EdgeSpot> flattestGround(const Level& level, std::optional<std::size_t> component = {},
                                       const std::function<bool(const Pose&)>& suits = {});

/// About the nearest spot along the ground from a point that `suits`, in steps of `step` to either side.
std::optional<EdgeSpot> findGround(const Level& level, PointRef from, double step,
                                   const std::function<bool(const Pose&)>& suits);

/// The rules that say that a component is not the shape that was meant.
inline std::vector<std::string> brokenOutline() {
    return {"planet.unknown-vertex", "planet.self-intersection"};
}

/// For `Alert::cause`.
std::string causeOfDoor(std::size_t component);
std::string causeOfClass(std::string_view name);
std::string causeOfEdgeNames(std::size_t component);
std::string causeOfBurial(std::size_t entity);
/// Of weak thrust that a run-up may make good, so that it proves no loss.
inline constexpr std::string_view causeOfRunUp = "run-up";

/// A little above the middle of the terrain.
Vec2 aboveTerrain(const Level& level);

/// Adds to an alert's message, evidence and fixes that a door is in the way of `attempt`.
void blameDoor(const Facts& facts, std::size_t door, bool hasSlid, const Route& attempt, Alert& alert);
/// The same for an entity that the door under it has carried out of reach.
void blameRide(const Facts& facts, std::size_t entity, Alert& alert);

/// For an alert whose first fix adds an entity of that role, which the planet may have no class for.
void adviseIfNoClassIs(Role role, const Planet& planet, Alert& alert);

}  // namespace slipway::planet
