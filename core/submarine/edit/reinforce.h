#pragma once

#include "core/submarine/edit/plan_search.h"
#include "core/submarine/edit/stow.h"

namespace slipway::submarine {

/// One answer of Reinforce.
struct Reinforcement {
    /// "Fewest changes, lightest", or what speaks for one that is the least in nothing.
    std::string title() const;

    /// "added 4 struts, upgraded 12 wall tiles". Empty if it changes nothing.
    std::string changes() const;

    std::shared_ptr<const Submarine> boat;
    std::vector<Aim> aims;
    double depth = 0;  ///< m, the lesser of rated and dived. Less than was asked for if that is out of reach.
    Outlay outlay;     ///< Of the structure alone.
    Stowage stowage;   ///< Where the ballast had to make way, or the boat would no longer hover level.
    std::string objection;       ///< How the boat then misses its brief. May be empty.
    bool isForFlooding = false;  ///< `depth` holds with any room flooded too.
    bool isCutShort = false;     ///< The hull is too large for the whole search, so less may do.
};

/// Up to three ways to make a boat hold `depth`, by struts and materials, so that its outline stays as it is.
/// A boat that must survive flooding then holds it with any room flooded too. There is at least one. The
/// search is a heuristic, and always gives the same answers.
std::vector<Reinforcement> reinforce(const Submarine& boat, double depth, const Job& job = {});

}  // namespace slipway::submarine
