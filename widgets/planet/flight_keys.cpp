#include "widgets/planet/flight_keys.h"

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
    return {.thrust = used.contains(Use::Thrust),
            .turn = (used.contains(Use::Left) ? 1.0 : 0.0) - (used.contains(Use::Right) ? 1.0 : 0.0),
            .fire = used.contains(Use::Fire),
            .tractor = used.contains(Use::Tractor)};
}

}  // namespace slipway::planet
