#pragma once

#include <box2d/b2_math.h>

#include "core/geometry/vec2.h"

namespace slipway {

inline b2Vec2 toBox2d(Vec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

}  // namespace slipway
