#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry/tile.h"
#include "core/json/draft.h"
#include "core/model/origin.h"
#include "core/model/property_table.h"
#include "core/project/artwork.h"

namespace slipway::submarine {

/// Where a part belongs: in a dry room, in the sea, in either, or in a wall between rooms, which makes it a
/// door.
enum class Surroundings { Any, Dry, Wet, Wall };

/// The side of a dry room on whose outside a part must stand.
enum class Mount { Any, Stern, Bow, Top, Bottom };

/// By Mount, as files spell them.
inline const std::vector<std::string> mountNames{"any", "stern", "bow", "top", "bottom"};

// The roles that the analysis and the fixes look for.
/// It marks the space round it as flooding on purpose. It is an opening, and displaces nothing.
inline constexpr std::string_view floodPortRole = "flood_port";
inline constexpr std::string_view solidBallastRole = "solid_ballast";
inline constexpr std::string_view hatchRole = "hatch";
inline constexpr std::string_view doorRole = "door";
inline constexpr std::string_view ladderRole = "ladder";
/// Its id is the name of the room that it is in. It displaces nothing.
inline constexpr std::string_view namePlateRole = "name_plate";
/// The large tank first.
inline constexpr std::array<std::string_view, 2> tankRoles{"ballast_tank", "trim_tank"};

/// What all parts of one type have in common, as they are when neither turned nor flipped.
struct PartType {
    std::string name;
    std::string description;
    std::string group;  ///< The heading that the palette lists it under.
    Artwork art;
    std::string role;  ///< The job that it does on board. Empty for the one that its name says.
    Size size{1, 1};
    double mass = 0;      ///< kg, with no water in it.
    double capacity = 0;  ///< kg of ballast water that it can take in.
    double cost = 0;
    double flow = 0;               ///< m³/s that it pumps out of its room.
    std::optional<double> moveMs;  ///< To climb a tile of it; for a door, to pass while it is shut.
    std::string roomName;          ///< For a room that it stands in. May be empty.
    Surroundings surroundings = Surroundings::Any;
    std::optional<Mount> ownMount;
    Origin origin;

    const std::string& job() const { return role.empty() ? name : role; }
    bool isDoor() const { return surroundings == Surroundings::Wall; }

    /// A part that is built to be wet keeps the water out of its own tiles. A dry one fills.
    bool keepsWaterOut() const {
        return surroundings != Surroundings::Dry && job() != floodPortRole && job() != namePlateRole;
    }
};

const PropertyTable<PartType>& partTypeTable();

}  // namespace slipway::submarine
