#pragma once

#include <optional>
#include <vector>

#include "core/airship/battle/duel.h"

namespace slipway::airship {

/// One ship in a duel: its body, its crew, and the posts that use what the crew bring.
class Combatant {
public:
    /// All must outlive this. `tracks` may be null.
    Combatant(const Warship& ship, Dice& dice, std::vector<Track>* tracks);
    Combatant(const Combatant&) = delete;
    Combatant& operator=(const Combatant&) = delete;

    /// One tick. Returns the posts of the guns that are ready, for each of which `fire` or `holdFire` is due.
    const std::vector<std::size_t>& work(double ms);
    void fire(std::size_t post, double ms);
    void holdFire(std::size_t post) { ++sheets_[post][Activity::NoTarget]; }
    void passSecond(double ms);

    /// Of a gun, as its supplies first allowed. 0 if it cannot fire again.
    double firepowerOf(std::size_t post) const {
        return states_[post].isArmed ? design_.posts[post].damagePerMinute : 0;
    }
    /// Of the modules that work. From 0 to 1.
    double thrustPerMass() const;
    /// The share of its height that it has lost.
    double fallen() const { return fallen_; }
    /// None unless it never flew, or has been short of lift for too long.
    std::optional<Defeat> fall() const;
    /// None while it has a gun that can fire again.
    std::optional<Defeat> silence() const { return silence_; }

    Outcome::Ship finish(std::optional<Defeat> defeat);

    Vessel vessel;

private:
    struct State {
        double dueMs = 0;  ///< When it is reloaded, or has used up its load.
        bool isStarved = false;
        bool isArmed = false;
    };

    Activity run(std::size_t post, double ms);
    void consume(std::size_t post);
    void findSilence();

    const Warship& design_;
    Crew crew_;
    std::vector<State> states_;
    std::vector<Timesheet> sheets_;
    std::vector<std::size_t> ready_;
    double idleLift_ = 0;  ///< Of the posts that do not work.
    double idleThrust_ = 0;
    bool isSinking_ = false;
    double fallen_ = 0;
    std::optional<Defeat> silence_;
};

}  // namespace slipway::airship
