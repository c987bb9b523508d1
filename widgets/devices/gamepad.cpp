#include "widgets/devices/gamepad.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "widgets/devices/sdl.h"
#include "widgets/devices/speaker.h"

namespace slipway {
namespace {

/// The share of a stick's way that a worn one may rest at.
constexpr double deadZone = 0.2;
constexpr double triggerPull = 0.3;

/// Null without one.
SDL_GameController* firstGamepad(const Sdl& sdl) {
    static const bool hasStarted = [&] {
        // SDL has no window here, and so never has the focus.
        sdl.setHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        return sdl.start(SDL_INIT_GAMECONTROLLER) == 0;
    }();
    static SDL_GameController* pad = nullptr;
    if (!hasStarted) return nullptr;

    sdl.updatePads();
    sdl.flushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    if (pad && sdl.isPadAttached(pad) == SDL_FALSE) sdl.closePad(std::exchange(pad, nullptr));
    for (int i = 0; !pad && i < sdl.joystickCount(); ++i) pad = sdl.openPad(i);
    return pad;
}

}  // namespace

std::optional<PadState> readGamepad() {
    const Sdl* sdl = Speaker::instance().isSettled() ? Sdl::loaded() : nullptr;
    SDL_GameController* pad = sdl ? firstGamepad(*sdl) : nullptr;
    if (!pad) return std::nullopt;

    const auto isDown = [&](SDL_GameControllerButton button) { return sdl->padButton(pad, button) != 0; };
    const auto shareOf = [&](SDL_GameControllerAxis axis) {
        return std::max(sdl->padAxis(pad, axis) / static_cast<double>(SDL_JOYSTICK_AXIS_MAX), -1.0);
    };
    using enum PadState::Button;
    PadState state;
    for (const auto& [button, isHeld] :
         std::array{std::pair(South, isDown(SDL_CONTROLLER_BUTTON_A)),
                    std::pair(East, isDown(SDL_CONTROLLER_BUTTON_B)),
                    std::pair(West, isDown(SDL_CONTROLLER_BUTTON_X)),
                    std::pair(North, isDown(SDL_CONTROLLER_BUTTON_Y)),
                    std::pair(Start, isDown(SDL_CONTROLLER_BUTTON_START)),
                    std::pair(Back, isDown(SDL_CONTROLLER_BUTTON_BACK)),
                    std::pair(RightShoulder, isDown(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)),
                    std::pair(LeftTrigger, shareOf(SDL_CONTROLLER_AXIS_TRIGGERLEFT) > triggerPull),
                    std::pair(RightTrigger, shareOf(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > triggerPull)}) {
        if (isHeld) state.held.insert(button);
    }
    const double stick = shareOf(SDL_CONTROLLER_AXIS_LEFTX);
    state.sideways = std::copysign(std::max(std::abs(stick) - deadZone, 0.0) / (1 - deadZone), stick);
    if (isDown(SDL_CONTROLLER_BUTTON_DPAD_LEFT)) state.sideways = -1;
    if (isDown(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)) state.sideways = 1;
    return state;
}

}  // namespace slipway
