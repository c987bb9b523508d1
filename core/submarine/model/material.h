#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/json/draft.h"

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
    json::Node origin;

    double tileMass() const;                    ///< kg
    double wallAxialStiffness() const;          ///< EA, in N
    double wallBendingStiffness() const;        ///< EI, in N m²
    double wallSquashLoad() const;              ///< Np, in N
    double wallPlasticMoment() const;           ///< Mp, in N m
    double strutMass(double length) const;      ///< kg
    double strutAxialStiffness() const;         ///< EA, in N
    double strutCapacity(double length) const;  ///< N: the less of its yield and its Euler load.
};

/// The one of the two that a beam between them is made of.
const Material& weakerOf(const Material& a, const Material& b);

/// One of the numbers that define a material.
struct MaterialProperty {
    std::string_view key;
    double Material::*value;
    json::Range range;  ///< Keeps any mix of materials within what the solver's arithmetic resolves.
    std::string_view label;
    std::string_view unit;
};

inline constexpr std::array<MaterialProperty, 4> materialProperties{{
    {"yieldMPa", &Material::yieldMPa, {0.1, 1e5}, "Yield", "MPa"},
    {"modulusGPa", &Material::modulusGPa, {0.01, 1e4}, "Modulus", "GPa"},
    {"density", &Material::density, {0, 1e6}, "Density", "kg/m³"},
    {"skinMm", &Material::skinMm, {0.1, 1e4}, "Skin", "mm"},
}};

/// Stands in for a material that is not known.
inline constexpr std::string_view plainSteel = "steel";

Material readMaterial(const json::Node& node);
json::Draft draftMaterial(const Material& material);
const std::vector<Material>& builtInMaterials();

}  // namespace slipway::submarine
