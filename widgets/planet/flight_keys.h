#pragma once

#include <QKeyEvent>
#include <set>

#include "core/planet/flight/replay.h"

namespace slipway::planet {

/// Turns the keys that are down into a ship's controls.
class FlightKeys {
public:
    static bool steers(int key);

    void press(int key);
    void release(int key) { held_.erase(key); }
    void releaseAll() { *this = {}; }

    /// For the next frame. A key that went down and up since the last one still counts once.
    Controls take();

private:
    std::set<int> held_;
    std::set<int> tapped_;
};

}  // namespace slipway::planet
