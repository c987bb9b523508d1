#pragma once

#include <string>

#include "core/check/item_alerts.h"
#include "core/submarine/analysis/holes.h"
#include "core/submarine/analysis/study.h"
#include "core/submarine/model/placement.h"
#include "core/submarine/rules/fixes.h"

/// The functions behind the tables in `rules.cpp`, and what they share.
namespace slipway::submarine {

class Facts {
public:
    Facts(const SubmarineStudy& studied, const Job& running)
        : study(studied), boat(*study.boat), hull(*study.hull), job(running) {}

    /// An alert that frames some wall tiles, of which there is at least one.
    Alert aboutWalls(const std::vector<Tile>& tiles, std::string message) const;

    /// An alert that frames the whole hull.
    Alert aboutBoat(std::string message, json::Path path) const;

    /// None for a part of an unknown type.
    Misplacement misplacementOfPart(std::size_t part) const;

    /// Worked out when first asked for.
    const std::vector<Leak>& holes() const {
        return holes_ ? *holes_ : holes_.emplace(holesIn(boat, hull, job));
    }
    /// For `Alert::followsFrom`: the holes that have a missing wall in `area`.
    std::vector<std::string> holesWithin(const TileRect& area) const;

    const SubmarineStudy& study;
    const Submarine& boat;
    const Hull& hull;
    const Job& job;
    const ItemAlerts parts{boat, "part"};

private:
    mutable std::optional<std::vector<Leak>> holes_;
};

/// For `Alert::cause`: a part that stands where it cannot, and a tile that lacks its wall.
std::string causeOfPart(std::size_t part);
std::string causeOfGap(Tile tile);

/// The rules that say that the sea is where a room was meant.
inline constexpr std::array<std::string_view, 3> seaInside{"submarine.hole", "submarine.no-dry-room",
                                                           "submarine.leak"};

// Walls and struts.
void checkUnknownMaterial(const Facts& facts, Findings& alerts);
void checkStrutEnd(const Facts& facts, Findings& alerts);
void checkDoubledStrut(const Facts& facts, Findings& alerts);
void checkLoosePiece(const Facts& facts, Findings& alerts);
void checkUnbraced(const Facts& facts, Findings& alerts);

// Parts, and keeping the sea from them.
void checkUnknownType(const Facts& facts, Findings& alerts);
void checkHole(const Facts& facts, Findings& alerts);
void checkNoDryRoom(const Facts& facts, Findings& alerts);
void checkLeak(const Facts& facts, Findings& alerts);
void checkPartPlacement(const Facts& facts, Findings& alerts);
void checkPartMount(const Facts& facts, Findings& alerts);
void checkStrutThroughPart(const Facts& facts, Findings& alerts);
void checkMissingPart(const Facts& facts, Findings& alerts);
void checkDuplicateId(const Facts& facts, Findings& alerts);

// The boat as a whole.
void checkSinks(const Facts& facts, Findings& alerts);
void checkCannotDive(const Facts& facts, Findings& alerts);
void checkCapsizes(const Facts& facts, Findings& alerts);
void checkTrim(const Facts& facts, Findings& alerts);
void checkUnsolved(const Facts& facts, Findings& alerts);
void checkTooShallow(const Facts& facts, Findings& alerts);
void checkTooLarge(const Facts& facts, Findings& alerts);

}  // namespace slipway::submarine
