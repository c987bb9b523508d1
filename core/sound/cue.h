#pragma once

#include <vector>

namespace slipway::sound {

/// Those up to Groan are held: they last for as long as each frame asks for them. The rest play once.
enum class Effect { Thrust, Beam, Door, Groan, Shot, Missile, Click, Chime, Thud, Explosion, Crush };
inline constexpr std::size_t effectCount = static_cast<std::size_t>(Effect::Crush) + 1;

inline bool isHeld(Effect effect) {
    return effect <= Effect::Groan;
}

/// What one frame of a trial asks to be heard.
struct Cue {
    Effect effect;
    double volume = 1;  ///< From 0 to 1.
};

using Cues = std::vector<Cue>;

}  // namespace slipway::sound
