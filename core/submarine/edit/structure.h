#pragma once

#include <vector>

#include "core/submarine/analysis/strength.h"

namespace slipway::submarine {

/// What Reinforce may change about a hull: the material of each wall tile, and the struts.
///
/// Its elements are numbered through the nodes, and then the bars.
struct Structure {
    std::vector<HullNode> nodes;
    std::vector<Bar> bars;

    std::size_t elementCount() const { return nodes.size() + bars.size(); }
    bool isStrut(std::size_t element) const { return element >= nodes.size(); }
    const Material*& materialOf(std::size_t element);
    const Material* materialOf(std::size_t element) const;

    // Of an element, were it made of `material`. Strength is in N m for a wall, and N for a strut.
    double massOf(std::size_t element, const Material& material) const;
    double strengthOf(std::size_t element, const Material& material) const;

    double mass() const;  ///< kg
    double lengthOf(const Bar& bar) const;
};

/// The struts that could be added, with no material yet: straight through one dry room, and past every part.
std::vector<Bar> possibleBars(const Submarine& boat, const Hull& hull, const Job& job = {});

}  // namespace slipway::submarine
