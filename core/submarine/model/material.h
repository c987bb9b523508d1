#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/json/draft.h"
#include "core/model/origin.h"
#include "core/model/property_table.h"
#include "core/project/artwork.h"

namespace slipway::submarine {

/// What a wall or a strut is made of. A wall is two skins, 0.8 m apart and 1 m deep; a strut has the
/// cross-section of one skin.
struct Material {
    std::string name;
    std::string description;
    double yieldMPa = 250;
    double modulusGPa = 205;
    double density = 7850;  ///< kg/m³
    double skinMm = 30;
    double cost = 0;                   ///< Of a wall tile.
    std::optional<std::string> color;  ///< "#rrggbb"
    Artwork art;                       ///< For each tile of a wall.
    Origin origin;

    double tileMass() const;                    ///< kg
    double wallAxialStiffness() const;          ///< EA, in N
    double wallBendingStiffness() const;        ///< EI, in N m²
    double wallSquashLoad() const;              ///< Np, in N
    double wallPlasticMoment() const;           ///< Mp, in N m
    double strutMass(double length) const;      ///< kg
    double strutCost(double length) const;      ///< What as much metal costs in a wall.
    double strutAxialStiffness() const;         ///< EA, in N
    double strutCapacity(double length) const;  ///< N: the less of its yield and its Euler load.
};

/// The one of the two that a beam between them is made of.
const Material& weakerOf(const Material& a, const Material& b);

const PropertyTable<Material>& materialTable();

}  // namespace slipway::submarine
