#pragma once

#include <memory>
#include <vector>

#include "core/submarine/analysis/plastic.h"

namespace slipway::submarine {

/// A hull in Box2D: rigid beams, joined by hinges that hold until their plastic moment, and struts that
/// hold until their capacity. Any thread may have one; their steps take turns.
class HingedHull {
public:
    /// `hull` must outlive it.
    explicit HingedHull(const Hull& hull);
    ~HingedHull();

    /// Brings it to rest under the loads of `frame`. Box2D knows nothing of axial yield, so each hinge is
    /// weakened by the axial force that it has in `plastic`.
    void load(const Frame& frame, const Plastic& plastic);

    /// One step, under that share of the pressure of plastic collapse.
    void step(double loadFactor);

    /// For each node.
    std::vector<Vec2> places() const;

private:
    struct World;
    std::unique_ptr<World> world_;
};

}  // namespace slipway::submarine
