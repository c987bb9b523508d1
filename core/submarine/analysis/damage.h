#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/job.h"
#include "core/check/trial.h"
#include "core/submarine/model/rooms.h"

namespace slipway::submarine {

class SubmarineStudy;

/// What is left of a boat with some rooms flooded.
struct Damage {
    enum class Fate { Survives, NoRoomLeft, Sinks, Capsizes, NotChecked, TooShallow };

    /// `flooded` is complete.
    explicit Damage(const SubmarineStudy& flooded);

    std::size_t floodedRooms;
    double reserveBuoyancy;  ///< kg, with the tanks blown. Negative if it sinks.
    double trim;             ///< Degrees by which the bow dips when it comes nearest to hovering.
    std::optional<double> crushDepth;
    std::optional<double> ratedDepth;
    std::optional<double> provenDepth;  ///< Less than the rated one where a dive has shown that.

    /// It survives if a room stays dry, it can still rise, it does not capsize, and it is still rated for its
    /// required depth.
    Fate fate = Fate::Survives;
};

/// "survives", "sinks".
std::string_view nameOf(Damage::Fate fate);

/// With that room flooded, and those that open doors lead to. It costs a solve.
Damage damageOf(const SubmarineStudy& intact, Region room, const Job& job = {},
                Trials trials = Trials::Brief);

/// Whether a study of every room would end in good time: about half a minute, or ten in full trials.
bool canStudyDamage(const SubmarineStudy& intact, Trials trials);

/// `damageOf` for each room in turn.
std::vector<Damage> damageStudyOf(const SubmarineStudy& intact, const Job& job = {},
                                  Trials trials = Trials::Brief);

}  // namespace slipway::submarine
