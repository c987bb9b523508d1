#pragma once

#include <optional>
#include <vector>

#include "core/check/trial.h"
#include "core/json/node.h"
#include "core/submarine/analysis/study.h"

namespace slipway::submarine {

/// A hole in a boat that hovers.
struct Breach {
    static constexpr json::Range areas{1e-6, 100};
    static constexpr json::Range durations{0.1, 86'400};

    Tile tile;
    double depth = 100;     ///< m, of the hole at first.
    double area = 0.01;     ///< m²
    bool isHeld = false;    ///< The boat stays level and at its depth.
    double seconds = 3600;  ///< How long to follow it at most.
};

/// What comes of a breach, recorded so that it can be played and scrubbed. The crew blow the tanks as fast as
/// the water comes, so the boat keeps its depth until its reserve buoyancy is gone.
struct Flood final : Trial {
    enum class Outcome {
        Holds,      ///< The water has stopped rising.
        Undecided,  ///< The time ran out.
        Sinks,
        Capsizes,
        Crushed,
        NoRoomLeft,
        NotChecked,  ///< A solver gave up.
    };

    struct Water {
        Region room = 0;
        double share = 0;   ///< Of the room.
        double height = 0;  ///< m, of its surface, as `heightAlong` has it.
    };

    struct Moment {
        /// The way that gravity pulls, in the boat's own coordinates.
        Vec2 down() const;

        double seconds = 0;
        double depth = 0;          ///< m, of the hole.
        double trim = 0;           ///< Degrees by which the bow dips.
        double reserve = 0;        ///< kg of buoyancy. Below zero it sinks.
        double inflow = 0;         ///< m³/s
        double pumped = 0;         ///< m³/s
        double volume = 0;         ///< m³, in all rooms.
        std::vector<Water> water;  ///< Of the rooms that the hole leads to.
    };

    // Each moment is a frame.
    int lastFrame() const override { return static_cast<int>(moments.size()) - 1; }
    double frameRate() const override { return 30; }
    std::string captionOf(int frame) const override;

    /// A few words on how it stands in that moment: "Sinks in 1:12".
    std::string prospectAt(const Moment& moment) const;

    Breach breach;
    std::vector<Moment> moments;  ///< Evenly in time. The longer it takes, the faster it plays.
    std::vector<std::optional<double>> fullSeconds;  ///< For each room.
    Outcome outcome = Outcome::Undecided;
    std::optional<double> lostSeconds;  ///< When it met that outcome, if that is the boat's loss.
    std::optional<double> crushedSeconds;
};

/// "holds", "no room left".
std::string_view nameOf(Flood::Outcome outcome);

/// Throws CannotTry where the hole lets no water in.
Flood simulateFlood(const SubmarineStudy& intact, const Breach& breach, const Job& job = {});

}  // namespace slipway::submarine
