#pragma once

#include <memory>
#include <span>

#include "core/submarine/model/hull.h"

namespace slipway::submarine {

/// A hull in Box2D, for the picture of its fold. The solver lets walls pass through each other; here they
/// follow it as far as they can, and collide. Any thread may have one; their steps take turns.
class Wreck {
public:
    explicit Wreck(const Hull& hull);
    ~Wreck();

    /// Drives each node toward its target, and returns where they get to.
    std::vector<Vec2> driveTo(std::span<const Vec2> targets);

private:
    struct World;
    std::unique_ptr<World> world_;
};

}  // namespace slipway::submarine
