#include "core/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/sound/synthesis.h"

namespace slipway::sound {
namespace {

constexpr std::size_t mostVoices = 24;
constexpr double glidePerSample = 1 / (0.03 * sampleRate);

/// It leaves all but the loudest samples as they are.
float softlyLimited(float sample) {
    constexpr float knee = 0.75F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), sample);
}

}  // namespace

Mixer::Mixer(std::uint32_t seed) : chance_(seed) {
    for (std::size_t i = 0; i < effectCount; ++i) waves_.at(i) = synthesize(static_cast<Effect>(i));
}

void Mixer::play(const Cues& cues) {
    std::array<double, effectCount> loudest{};
    for (const Cue& cue : cues) {
        double& known = loudest.at(static_cast<std::size_t>(cue.effect));
        known = std::max(known, std::min(cue.volume, 1.0));
    }
    for (Voice& voice : voices_) {
        if (isHeld(voice.effect))
            voice.wanted = std::exchange(loudest.at(static_cast<std::size_t>(voice.effect)), 0);
    }
    for (std::size_t i = 0; i < effectCount; ++i) {
        const auto effect = static_cast<Effect>(i);
        if (loudest.at(i) == 0) continue;
        if (voices_.size() == mostVoices)
            voices_.erase(
                std::ranges::find_if(voices_, [](const Voice& voice) { return !isHeld(voice.effect); }));
        voices_.push_back({effect, std::uniform_real_distribution(0.9, 1.0)(chance_), loudest.at(i),
                           isHeld(effect) ? 0 : loudest.at(i)});
    }
}

bool Mixer::addTo(std::span<float> samples, Voice& voice) const {
    const std::vector<float>& wave = waves_.at(static_cast<std::size_t>(voice.effect));
    for (float& sample : samples) {
        voice.level += std::clamp(voice.wanted - voice.level, -glidePerSample, glidePerSample);
        sample += static_cast<float>(wave[voice.position] * voice.level * voice.share);
        voice.position = (voice.position + 1) % wave.size();
        if (isHeld(voice.effect) ? voice.level == 0 : voice.position == 0) return false;
    }
    return true;
}

void Mixer::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    for (auto voice = voices_.begin(); voice != voices_.end();)
        voice = addTo(samples, *voice) ? voice + 1 : voices_.erase(voice);
    for (float& sample : samples) sample = softlyLimited(sample) * static_cast<float>(volume);
}

}  // namespace slipway::sound
