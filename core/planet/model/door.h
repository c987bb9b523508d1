#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry/affine.h"
#include "core/model/property_table.h"
#include "core/planet/model/game.h"

namespace slipway::planet {

struct Hinge {
    static constexpr double mostDegrees = 3600;

    bool operator==(const Hinge&) const = default;

    Vec2 at;
    double degrees = 0;  ///< Counterclockwise, when it is open.
};

/// In seconds. It has a door go to and fro for as long as its switches ask for that, or always if it has
/// none.
struct DoorTimer {
    bool operator==(const DoorTimer&) const = default;

    double shut = 2;
    double open = 2;
    double delay = 0;  ///< Once, before the first time that it is shut.
};

/// Of a door's switches.
enum class Needs { All, Any, Odd };
inline constexpr std::array<std::string_view, 3> needsNames{"all", "any", "odd"};

/// What a door does beyond sliding open once. `doorTable` has the meanings.
struct Mechanism {
    static constexpr std::size_t mostEntries = 100;  ///< Of each of its lists.

    bool operator==(const Mechanism&) const = default;

    std::optional<double> seconds;
    std::optional<double> closesAfter;
    std::optional<DoorTimer> timer;
    std::optional<Hinge> hinge;
    std::vector<Vec2> path;
    std::vector<std::string> moreSwitches;
    Needs needs = Needs::All;
};

/// Terrain that moves: a gate, a trap door or a platform.
struct Door {
    /// Whether it does more than slide open once.
    bool hasMechanism() const { return mechanism != Mechanism(); }

    /// From where it is drawn to where it is that far along its way, from 0 to 1.
    Affine placementAt(double share) const;
    /// How far it has turned by then.
    double degreesAt(double share) const { return mechanism.hinge ? mechanism.hinge->degrees * share : 0; }
    /// The corners of its way, from 0, 0 to `open`.
    std::vector<Vec2> way() const;
    /// Its way ends as it starts, so on a timer it goes round, and not back.
    bool goesRound() const;
    /// It takes longer than usual, so a ship may be meant to race it.
    bool isSlow(const Game& game) const { return mechanism.seconds > game.doorSeconds; }
    /// All that a part of it passes through, which has the bounds `drawn`.
    Box sweep(const Box& drawn) const;

    /// Each once, and none empty.
    std::vector<std::string> switchIds() const;
    /// An empty `to` drops the switch.
    void renameSwitch(const std::string& from, const std::string& to);
    /// For when its outline goes through `affine`.
    void follow(const Affine& affine);

    Vec2 open;             ///< How far it slides from where it is drawn.
    std::string switchId;  ///< The id of the Switch that opens it. Empty if none does.
    Mechanism mechanism;
};

const PropertyTable<Door>& doorTable();
const PropertyTable<Mechanism>& mechanismTable();

}  // namespace slipway::planet
