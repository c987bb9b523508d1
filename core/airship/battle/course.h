#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "core/airship/battle/warship.h"

namespace slipway::airship {

/// Where two ships are to each other, as the first sees it. They never turn, so at a bearing of 0 they are
/// bow to bow, and at half a turn stern to stern.
struct Stance {
    static constexpr double fullTurn = 16;

    double bearing = 0;  ///< A quarter of a turn has the second ship below the first.
    double gap = 0;      ///< Tiles between their bounds.
};

/// Two ships, and what each gun can hit from where. It serves all their duels, on any thread.
class Matchup {
public:
    struct Option {
        Stance stance;
        std::array<std::vector<std::size_t>, 2> guns;  ///< Of each ship, the posts that can hit the other.
    };
    /// A line of fire, in the target's tiles.
    struct Aim {
        Vec2 muzzle;
        Vec2 heading;
    };

    Matchup(std::shared_ptr<const Warship> first, std::shared_ptr<const Warship> second);

    const Warship& ship(std::size_t side) const { return *ships_.at(side); }
    /// Its title, told from the other's.
    std::string nameOf(std::size_t side) const;
    const std::vector<Option>& options() const { return options_; }

    /// From the center of the first ship to that of the second.
    Vec2 offsetAt(Stance stance) const;
    /// A point in the tiles of the ship on `side`, in those of the other.
    Vec2 toOther(std::size_t side, Vec2 point, Vec2 offset) const;
    /// About how many tiles it is from one to the other, the shorter way round.
    double wayBetween(Stance from, Stance to) const;
    /// `tiles` along that way.
    Stance toward(Stance from, Stance to, double tiles) const;

    /// At `point` of the other ship, if what is first in that line is within the gun's range and arc, and its
    /// own ship is not in the way. `own` and `other` are what is left of the two.
    std::optional<Aim> aim(std::size_t side, std::size_t gun, Vec2 point, Vec2 offset, const Occupancy& own,
                           const Occupancy& other) const;

private:
    std::vector<std::size_t> gunsThatBear(std::size_t side, Stance stance) const;

    std::array<std::shared_ptr<const Warship>, 2> ships_;
    std::vector<Option> options_;
};

}  // namespace slipway::airship
