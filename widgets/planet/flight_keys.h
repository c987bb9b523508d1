#pragma once

#include <QKeyEvent>
#include <set>

#include "core/planet/flight/replay.h"
#include "widgets/devices/gamepad.h"

namespace slipway::planet {

/// Turns the keys that are down, and what is held on a gamepad, into a ship's controls.
class FlightKeys {
public:
    static bool steers(int key);

    void press(int key);
    void release(int key) { held_.erase(key); }
    void releaseAll() {
        held_.clear();
        tapped_.clear();
    }

    /// Returns whether that steers in a way that it did not before.
    bool holdOnPad(const PadState& pad);

    /// For the next frame. A key that went down and up since the last one still counts once.
    Controls take();

private:
    std::set<int> held_;
    std::set<int> tapped_;
    Controls pad_;
};

}  // namespace slipway::planet
