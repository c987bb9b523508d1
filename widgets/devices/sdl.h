#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "core/system/process.h"

namespace slipway {

/// The functions of SDL that we use. Linking it would load a score of libraries at every start.
class Sdl {
    bool isWhole_ = true;

    template <class Function>
    Function* find(const char* name) {
        void* const found = functionOf({"libSDL2-2.0.so.0", L"SDL2.dll"}, name);
        isWhole_ = isWhole_ && found;
        return reinterpret_cast<Function*>(found);
    }

public:
    /// Loads it the first time. Null if it is not installed.
    static const Sdl* loaded() {
        static const Sdl sdl;
        return sdl.isWhole_ ? &sdl : nullptr;
    }

#define SLIPWAY_SDL(member, function) decltype(function)* const member = find<decltype(function)>(#function)
    SLIPWAY_SDL(setHint, SDL_SetHint);
    SLIPWAY_SDL(start, SDL_InitSubSystem);
    SLIPWAY_SDL(leaveThread, SDL_TLSCleanup);
    SLIPWAY_SDL(openAudio, SDL_OpenAudioDevice);
    SLIPWAY_SDL(pauseAudio, SDL_PauseAudioDevice);
    SLIPWAY_SDL(joystickCount, SDL_NumJoysticks);
    SLIPWAY_SDL(openPad, SDL_GameControllerOpen);
    SLIPWAY_SDL(closePad, SDL_GameControllerClose);
    SLIPWAY_SDL(updatePads, SDL_GameControllerUpdate);
    SLIPWAY_SDL(isPadAttached, SDL_GameControllerGetAttached);
    SLIPWAY_SDL(padAxis, SDL_GameControllerGetAxis);
    SLIPWAY_SDL(padButton, SDL_GameControllerGetButton);
    SLIPWAY_SDL(flushEvents, SDL_FlushEvents);
#undef SLIPWAY_SDL
};

}  // namespace slipway
