#include "core/submarine/strength/yielding.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace slipway::submarine {
namespace {

// As shares of its capacities, every beam's forces are one multiple of this times its deformations.
constexpr Matrix3 unitStiffness{{{1, 0, 0}, {0, 4, 2}, {0, 2, 4}}};
constexpr Matrix3 unitFlexibility{{{1, 0, 0}, {0, 1.0 / 3, -1.0 / 6}, {0, -1.0 / 6, 1.0 / 3}}};

double productOf(const Triple& a, const Triple& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// The inside of the yield surface, or the plane, line or point of one of its faces, edges or corners. On it
/// the shares are `origin` + `tangent` · strain.
struct Facet {
    /// The part of it on which `normal` · shares is `level`.
    Facet cutBy(const Triple& normal, double level) const {
        const Triple way = tangent * normal;
        const double size = productOf(way, normal);
        Facet cut = *this;
        for (std::size_t i = 0; i < way.size(); ++i) {
            cut.origin[i] += way[i] * (level - productOf(normal, origin)) / size;
            for (std::size_t j = 0; j < way.size(); ++j) cut.tangent[i][j] -= way[i] * way[j] / size;
        }
        return cut;
    }

    Triple origin{};
    Matrix3 tangent = unitStiffness;
};

/// Of the half that is in tension: a pyramid on a square. The other half is its mirror image.
std::vector<Facet> makeFacets() {
    std::vector<Facet> facets{{.origin = {1, 0, 0}, .tangent = {}}};
    for (const double first : {-1, 0, 1}) {
        for (const double second : {-1, 0, 1}) {
            if (first == 0 && second == 0) continue;
            Facet facet;
            if (first != 0) facet = facet.cutBy({1, first, 0}, 1);
            if (second != 0) facet = facet.cutBy({1, 0, second}, 1);
            facets.push_back(facet);
            facets.push_back(facet.cutBy({1, 0, 0}, 0));
        }
    }
    return facets;
}

bool isWithinYield(const Triple& shares) {
    constexpr double rounding = 1e-9;
    return std::abs(shares[0]) + std::max(std::abs(shares[1]), std::abs(shares[2])) <= 1 + rounding;
}

double energyOf(const Triple& shares, const Triple& strain) {
    return productOf(shares, strain) - productOf(shares, unitFlexibility * shares) / 2;
}

/// The shares within yield that are nearest to the elastic ones, which are those of the greatest energy.
Facet returnToYield(const Triple& strain) {
    static const std::vector<Facet> facets = makeFacets();
    Facet nearest{unitStiffness * strain};
    if (isWithinYield(nearest.origin)) return nearest;

    const Triple stretched{std::abs(strain[0]), strain[1], strain[2]};
    double most = -std::numeric_limits<double>::infinity();
    for (const Facet& facet : facets) {
        Triple shares = facet.tangent * stretched;
        for (std::size_t i = 0; i < shares.size(); ++i) shares[i] += facet.origin[i];
        if (!isWithinYield(shares)) continue;
        if (const double energy = energyOf(shares, stretched); energy > most) {
            most = energy;
            nearest = {shares, facet.tangent};
        }
    }
    if (strain[0] >= 0) return nearest;
    nearest.origin[0] *= -1;
    for (const std::size_t end : {1U, 2U}) nearest.tangent[0][end] = nearest.tangent[end][0] *= -1;
    return nearest;
}

}  // namespace

Response responseOf(const Member& member, const Triple& deformation) {
    const Triple capacities{member.axialCapacity, member.momentCapacity, member.momentCapacity};
    const double scale = member.axialStiffness / (member.length * capacities[0] * capacities[0]);
    Triple strain{};
    for (std::size_t i = 0; i < strain.size(); ++i) strain[i] = scale * capacities[i] * deformation[i];

    const auto [shares, tangent] = returnToYield(strain);
    const Triple elasticStrain = unitFlexibility * shares;
    Response response{.energy = energyOf(shares, strain) / scale};
    for (std::size_t i = 0; i < (member.isStrut() ? 1 : strain.size()); ++i) {
        response.forces[i] = capacities[i] * shares[i];
        response.elasticPart[i] = elasticStrain[i] / (scale * capacities[i]);
        for (std::size_t j = 0; j < strain.size(); ++j)
            response.tangent[i][j] = scale * capacities[i] * capacities[j] * tangent[i][j];
    }
    return response;
}

}  // namespace slipway::submarine
