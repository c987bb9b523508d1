#include "widgets/planet/flight_keys.h"

#include <cmath>
#include <map>

namespace slipway::planet {
namespace {

enum class Use { Left, Right, Thrust, Fire, Tractor };

const std::map<int, Use> uses{
    {Qt::Key_Left, Use::Left},    {Qt::Key_A, Use::Left},    {Qt::Key_Right, Use::Right},
    {Qt::Key_D, Use::Right},      {Qt::Key_Up, Use::Thrust}, {Qt::Key_W, Use::Thrust},
    {Qt::Key_Down, Use::Tractor}, {Qt::Key_S, Use::Tractor}, {Qt::Key_Space, Use::Fire},
};

}  // namespace

bool FlightKeys::steers(int key) {
    return uses.contains(key);
}

void FlightKeys::press(int key) {
    held_.insert(key);
    tapped_.insert(key);
}

Controls FlightKeys::take() {
    std::set<Use> used;
    for (const int key : held_) used.insert(uses.at(key));
    for (const int key : std::exchange(tapped_, {})) used.insert(uses.at(key));
    const double turn = (used.contains(Use::Left) ? 1.0 : 0.0) - (used.contains(Use::Right) ? 1.0 : 0.0);
    return {.thrust = used.contains(Use::Thrust) || pad_.thrust,
            .turn = turn != 0 ? turn : pad_.turn,
            .fire = used.contains(Use::Fire) || pad_.fire,
            .tractor = used.contains(Use::Tractor) || pad_.tractor};
}

bool FlightKeys::holdOnPad(const PadState& pad) {
    using enum PadState::Button;
    // In steps, so that a trembling thumb does not add an input to the replay in every frame.
    constexpr double stepsOfStick = 8;
    const Controls before =
        std::exchange(pad_, {.thrust = pad.holds(South) || pad.holds(RightTrigger),
                             .turn = -std::round(pad.sideways * stepsOfStick) / stepsOfStick + 0.0,
                             .fire = pad.holds(West) || pad.holds(RightShoulder),
                             .tractor = pad.holds(East) || pad.holds(LeftTrigger)});
    return (pad_.thrust && !before.thrust) || (pad_.turn != 0 && before.turn == 0) ||
           (pad_.fire && !before.fire) || (pad_.tractor && !before.tractor);
}

}  // namespace slipway::planet
