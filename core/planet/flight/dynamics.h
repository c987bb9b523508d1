#pragma once

#include <memory>

#include "core/planet/flight/state.h"

namespace slipway::planet {

/// Moves the ship, and the orb on its tether. It remembers nothing from one step to the next, so any state
/// can be flown on from with the same result.
class Dynamics {
public:
    enum class Solver {
        Box2d,  ///< The game's. It decides how a replay ends.
        Lean,   ///< The sums that Box2D comes to for two points and a rod, with no world and no lock.
    };

    /// Accelerations, in u/s².
    struct Pull {
        Vec2 gravity;
        Vec2 thrust;  ///< That the ship would get with nothing in tow.
    };

    /// `tether` is its length.
    Dynamics(double tether, Solver solver);
    ~Dynamics();

    /// One frame. `orbMass` is in ships.
    void step(Body& ship, std::optional<Body>& orb, double orbMass, const Pull& pull);

private:
    struct World;

    double tether_;
    std::unique_ptr<World> world_;  ///< Null for the lean solver.
};

/// What a ship's drag leaves of a velocity after one frame of coasting.
Vec2 dragged(Vec2 velocity, const Settings& ship);

}  // namespace slipway::planet
