#pragma once

#include <optional>
#include <vector>

#include "core/airship/battle/warship.h"
#include "core/base/dice.h"

namespace slipway::airship {

/// A duel goes on in steps of this length. Crew keep their own, exact time.
inline constexpr double tickMs = 100;

/// Something that happens to one module of a ship in a duel.
struct Incident {
    enum class Sort {
        Struck,  ///< By a shot, or by a neighbor's blast.
        Burnt,   ///< Once a second, while it is on fire.
        Ignited,
        Doused,
        BurntOut,
        Destroyed,
        BlewUp,    ///< Just after it is destroyed.
        BrokeOff,  ///< For each module of a piece.
        RanDry,    ///< A store.
        Starved,   ///< It waits for a supply.
        Supplied,
        Sinking,  ///< This and the next are about all of the ship.
        Aloft,
    };

    bool isLoss() const { return sort == Sort::Destroyed || sort == Sort::BrokeOff; }

    double ms;
    Sort sort;
    std::size_t module = 0;
    double damage = 0;
    std::size_t index = 0;  ///< Of the resource, or a number that the modules of one piece share.
};

/// The body of a ship in a duel: what stands, what burns, and what its stores hold.
class Vessel {
public:
    struct Fire {
        std::size_t module;
        double litMs;
    };

    /// Both must outlive this.
    Vessel(const Warship& ship, Dice& dice);

    const Warship& design() const { return design_; }
    const DeckPlan& plan() const { return plan_; }
    bool stands(std::size_t module) const { return framework_.stands(module); }
    /// It changes whenever modules are lost.
    std::size_t losses() const { return losses_; }
    /// The share of its hit points that are gone.
    double damageShare() const { return design_.hitPoints > 0 ? damage_ / design_.hitPoints : 1; }
    // Of the modules that stand, whether they work or not.
    double mass() const { return mass_; }
    double lift() const { return lift_; }
    double thrust() const { return thrust_; }
    bool hasBridge() const { return bridges_ > 0; }

    /// A shot hits a module that stands. Returns the damage that it has left after destroying that.
    double strike(std::size_t module, double damage, double ms);

    const std::vector<Fire>& fires() const { return fires_; }
    bool burns(std::size_t module) const { return isBurning_[module]; }
    void burnOneSecond(double ms);
    void douse(std::size_t module, double ms);

    /// To the nearest store that is not empty, from the nearest of `starts`. Empty if there is no route.
    std::vector<Tile> routeToStore(std::span<const Tile> starts, std::size_t resource);
    /// False if the module on that tile has none.
    bool takeLoad(Tile tile, std::size_t resource, double ms);

    std::vector<Incident> incidents;

private:
    double* loadsAt(Tile tile, std::size_t resource);
    /// Returns the damage that was needed.
    double wound(std::size_t module, double damage, Incident::Sort sort, double ms);
    void ignite(std::size_t module, double ms);
    void putOut(std::size_t module);
    /// Destroys what has no hit points left, and what their blasts then destroy.
    void settle(double ms);
    void blowUp(std::size_t module, double ms);
    void lose(std::size_t module);
    /// Of its capacity.
    double fullness(std::size_t module) const;

    const Warship& design_;
    Dice& dice_;
    DeckPlan plan_;
    Framework framework_;
    std::vector<double> hp_;
    std::vector<bool> isBurning_;
    std::vector<Fire> fires_;
    std::vector<double> loads_;  ///< By store.
    /// By resource. One is made anew only when it leads over a tile that is gone, or to an empty store.
    std::vector<std::optional<TravelField>> fields_;
    std::vector<std::size_t> doomed_;
    std::size_t losses_ = 0;
    std::size_t pieces_ = 0;
    double damage_ = 0;
    double mass_ = 0;
    double lift_ = 0;
    double thrust_ = 0;
    int bridges_ = 0;
};

}  // namespace slipway::airship
