#pragma once

#include <optional>
#include <set>

namespace slipway {

/// What is held on a gamepad. The four buttons are named by their places, since their letters differ.
struct PadState {
    enum class Button { South, East, West, North, Start, Back, LeftTrigger, RightTrigger, RightShoulder };

    bool holds(Button button) const { return held.contains(button); }

    std::set<Button> held;
    double sideways = 0;  ///< From -1 for left to 1, of the left stick or the cross. 0 near the middle.
};

/// Of the first that is plugged in. None without one, and until the Speaker has settled.
std::optional<PadState> readGamepad();

}  // namespace slipway
