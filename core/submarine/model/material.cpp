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

Material readMaterial(const json::Node& node) {
    Material material{.description = node.find("description").textOr()};
    for (const MaterialProperty& property : materialProperties)
        material.*property.value = node.get(property.key).number(property.range);
    return material;
}

json::Draft draftMaterial(const Material& material) {
    json::Draft draft = json::Draft::object(material.origin);
    for (const MaterialProperty& property : materialProperties)
        draft.set(property.key, material.*property.value);
    return draft.setUnless("description", material.description, "");
}

const std::vector<Material>& builtInMaterials() {
    static const auto materials = readDefinitions(builtInCatalog("submarine").get("materials"), readMaterial);
    return materials;
}

}  // namespace slipway::submarine
