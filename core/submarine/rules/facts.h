#pragma once

#include <string>

#include "core/check/item_alerts.h"
#include "core/model/findings.h"
#include "core/submarine/analysis/holes.h"
#include "core/submarine/analysis/study.h"
#include "core/submarine/model/placement.h"
#include "core/submarine/rules/fixes.h"

// What the rules share.
namespace slipway::submarine {

class Facts {
public:
    Facts(const SubmarineStudy& studied, const Job& running)
        : study(studied), boat(*study.boat), hull(*study.hull), job(running) {}

    /// An alert that frames some wall tiles, of which there is at least one.
    Alert aboutWalls(const std::vector<Tile>& tiles, std::string message) const;

    /// An alert that frames the whole hull.
    Alert aboutBoat(std::string message, json::Path path) const;

    /// An alert that frames a room. Its message is the room's name followed by `predicate`.
    Alert aboutRoom(std::size_t room, const std::string& predicate) const;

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
    const Job job;
    const ItemAlerts parts{boat, "part"};

private:
    mutable std::optional<std::vector<Leak>> holes_;
};

/// For `Alert::cause`: a part that stands where it cannot, and a tile that lacks its wall.
std::string causeOfPart(std::size_t part);
std::string causeOfGap(Tile tile);

/// The rules that say that the sea is where a room was meant.
inline std::vector<std::string> seaInside() {
    return {"submarine.hole", "submarine.no-dry-room", "submarine.leak"};
}

/// The rules that say that the boat which was studied is not the one that was meant.
inline std::vector<std::string> notTheBoatMeant() {
    std::vector<std::string> rules = seaInside();
    rules.insert(rules.end(), {"submarine.unknown-material", "submarine.unknown-type"});
    return rules;
}

}  // namespace slipway::submarine
