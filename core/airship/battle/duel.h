#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/airship/battle/course.h"
#include "core/airship/battle/crew.h"

namespace slipway::airship {

/// Why a ship has lost.
enum class Defeat { TooHeavy, LostLift, LiftStarved, NoGuns, GunsLost, GunsUnmanned, GunsUnsupplied };
/// To follow the ship's name: "fell, having lost its lift".
std::string_view phraseFor(Defeat defeat);

/// What a post spends its time on, while it stands.
enum class Activity { Working, AwaitsCrew, Unmanned, Unsupplied, NoTarget };
struct Timesheet {
    std::int64_t& operator[](Activity activity) { return ticks.at(static_cast<std::size_t>(activity)); }
    std::int64_t operator[](Activity activity) const { return ticks.at(static_cast<std::size_t>(activity)); }
    double shareOf(Activity activity) const;

    std::array<std::int64_t, 5> ticks{};
    std::int64_t shots = 0;
};

/// How one duel went.
struct Outcome {
    struct Ship {
        bool hasFallen() const { return defeat && *defeat < Defeat::NoGuns; }

        std::optional<Defeat> defeat;
        std::vector<Incident> incidents;  ///< In the order of time.
        std::vector<Timesheet> posts;
        Grid<double> queuedMs;
    };

    /// None for a draw: both were beaten at once, or neither in the time that there is.
    std::optional<std::size_t> winner() const;

    double ms = 0;
    std::array<Ship, 2> ships;
};

/// What only a picture of a duel needs.
struct Footage {
    struct Shot {
        std::size_t side;  ///< That fired it.
        Vec2 muzzle;       ///< In the tiles of that side, and the next in those of the other.
        Vec2 end;
        double firedMs;
        double endMs;
        bool hits;
    };

    /// After the end, the last.
    Vec2 offsetAt(std::size_t tick) const { return offsets[std::min(tick, offsets.size() - 1)]; }

    // For each tick.
    std::vector<Vec2> offsets;
    std::vector<std::array<double, 2>> fallen;  ///< The share of its height that each ship has lost.

    std::vector<Shot> shots;
    std::array<std::vector<Track>, 2> tracks;
};

/// Tells one duel's luck from another's.
struct Luck {
    std::uint32_t seed = 0;
    std::uint32_t run = 0;
};

inline constexpr double longestDuelMs = 600'000;
/// With no hit for so long, it is a draw.
inline constexpr double stalemateMs = 120'000;

/// `footage` may be null.
Outcome fight(const Matchup& matchup, Luck luck, Footage* footage = nullptr, const Job& job = {});

}  // namespace slipway::airship
