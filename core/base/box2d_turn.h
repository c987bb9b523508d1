#pragma once

#include <mutex>

namespace slipway {

/// Box2D 2.4 has mutable globals, so a thread holds this while it makes or steps a world.
inline std::unique_lock<std::mutex> takeBox2dTurn() {
    static std::mutex turn;
    return std::unique_lock(turn);
}

}  // namespace slipway
