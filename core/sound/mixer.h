#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "core/sound/cue.h"

namespace slipway::sound {

/// Turns cues into one channel of samples. Each effect that starts gets a random 90 to 100% of its volume, so
/// that repeats do not tire the ear. One thread at a time may use it.
class Mixer {
public:
    /// The seed is for those volumes alone.
    explicit Mixer(std::uint32_t seed);

    /// A held effect goes on until a call leaves it out. Of several cues for one effect, the loudest counts.
    void play(const Cues& cues);
    void silence() { voices_.clear(); }

    /// The next samples, from -1 to 1.
    void render(std::span<float> samples);

    double volume = 1;  ///< From 0 to 1.

private:
    struct Voice {
        Effect effect;
        double share;   ///< The random one.
        double wanted;  ///< The cue's volume.
        double level;   ///< It glides to that.
        std::size_t position = 0;
    };

    /// Returns false once it has ended.
    bool addTo(std::span<float> samples, Voice& voice) const;

    std::array<std::vector<float>, effectCount> waves_;
    std::vector<Voice> voices_;
    std::mt19937 chance_;
};

}  // namespace slipway::sound
