#pragma once

#include <span>

#include "core/geometry/affine.h"

namespace slipway {

/// Maps that take some points as near to some others as they can, by least squares. `weights` may be empty.

/// It only moves and turns.
Affine rigidFit(std::span<const Vec2> from, std::span<const Vec2> to, std::span<const double> weights = {});

/// It may squash too, unless all of `from` lie on one line.
Affine affineFit(std::span<const Vec2> from, std::span<const Vec2> to, std::span<const double> weights = {});

}  // namespace slipway
