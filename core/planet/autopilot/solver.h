#pragma once

#include "core/planet/autopilot/proof_file.h"
#include "core/planet/autopilot/solution.h"

namespace slipway::planet {

// An effort of 1 is what a brief trial has. Time grows with it, and memory hardly does.
inline constexpr int fullEffort = 40;
inline constexpr int mostEffort = 10'000;

struct SolveOptions {
    int effort = 1;
    std::uint32_t seed = 0;   ///< Of the sentries' luck.
    std::size_t threads = 1;  ///< The result does not depend on it.
    bool measuresDifficulty = true;

    // These are flown first. Without a win from them, the search goes on from where the newest broke.
    SavedProof saved;
    std::vector<Replay> wins;  ///< As a solution has them.

    /// Why it cannot be won, if the rules have shown that. Only the saved proof is flown then.
    std::string argument;
};

/// Told of the verdict, where the difficulty is yet to be measured.
using OnVerdict = std::function<void(const Solution&)>;

/// The study has its reach. Throws Cancelled.
Solution solve(const PlanetStudy& study, const SolveOptions& options, const Job& job = {},
               const OnVerdict& onVerdict = {});

}  // namespace slipway::planet
