#include "core/submarine/model/material.h"

#include <algorithm>
#include <numbers>
#include <tuple>

#include "core/project/catalog.h"

namespace slipway::submarine {
namespace {

constexpr double skinSpacing = 0.8;         ///< m
constexpr double framingFactor = 1.25;      ///< The webs between the skins add a quarter to their mass.
constexpr double strutGyrationArea = 0.02;  ///< m²: a strut's I over its area.

double skinArea(const Material& material) {
    return material.skinMm / 1000;
}

}  // namespace

double Material::tileMass() const {
    return framingFactor * density * 2 * skinArea(*this);
}

double Material::wallAxialStiffness() const {
    return 2 * strutAxialStiffness();
}

double Material::wallBendingStiffness() const {
    return wallAxialStiffness() * skinSpacing * skinSpacing / 4;
}

double Material::wallSquashLoad() const {
    return yieldMPa * 1e6 * 2 * skinArea(*this);
}

double Material::wallPlasticMoment() const {
    return wallSquashLoad() * skinSpacing / 2;
}

double Material::strutMass(double length) const {
    return density * skinArea(*this) * length;
}

double Material::strutCost(double length) const {
    return cost * length / (2 * framingFactor);
}

double Material::strutAxialStiffness() const {
    return modulusGPa * 1e9 * skinArea(*this);
}

double Material::strutCapacity(double length) const {
    constexpr double pi = std::numbers::pi;
    return std::min(wallSquashLoad() / 2,
                    pi * pi * strutAxialStiffness() * strutGyrationArea / (length * length));
}

const Material& weakerOf(const Material& a, const Material& b) {
    // Stiffness breaks a tie, so that the choice does not depend on which way the hull faces.
    const auto rank = [](const Material& material) {
        return std::tuple(material.yieldMPa * material.skinMm, material.modulusGPa * material.skinMm);
    };
    return rank(b) < rank(a) ? b : a;
}

const PropertyTable<Material>& materialTable() {
    using enum Property::Presence;
    // The ranges keep any mix of materials within what the solver's arithmetic resolves.
    static const auto table =
        PropertyTable<Material>{
            {{.key = "yieldMPa", .presence = Required, .range = {0.1, 1e5}, .label = "Yield", .unit = "MPa"},
             &Material::yieldMPa},
            {{.key = "modulusGPa",
              .presence = Required,
              .range = {0.01, 1e4},
              .label = "Modulus",
              .unit = "GPa"},
             &Material::modulusGPa},
            {{.key = "density", .presence = Required, .range = {0, 1e6}, .label = "Density", .unit = "kg/m³"},
             &Material::density},
            {{.key = "skinMm",
              .presence = Required,
              .range = {0.1, 1e4},
              .label = "Skin",
              .unit = "mm",
              .help = "The thickness of each of a wall's two skins."},
             &Material::skinMm},
            {{.key = "cost",
              .presence = Later,
              .range = json::notNegative,
              .label = "Cost",
              .help = "Of a wall tile. A meter of strut costs 0.4 times that."},
             &Material::cost},
            {{.key = "description", .type = Property::Type::Text, .label = "Description"},
             &Material::description},
            {{.key = "color",
              .type = Property::Type::Color,
              .presence = Later,
              .label = "Color",
              .help = "Of its struts, and of walls that have no picture.",
              .section = "Look"},
             &Material::color},
        }
            .include(artworkTable(), &Material::art);
    return table;
}

}  // namespace slipway::submarine
