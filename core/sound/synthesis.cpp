#include "core/sound/synthesis.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <random>

namespace slipway::sound {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// Its pitch may change from one sample to the next.
class Oscillator {
public:
    double sine(double hertz) { return std::sin(fullTurn * advance(hertz)); }
    double saw(double hertz) { return 2 * advance(hertz) - 1; }

private:
    double advance(double hertz) { return phase_ = std::fmod(phase_ + hertz / sampleRate, 1.0); }

    double phase_ = 0;
};

/// Two poles, which take off 12 dB an octave.
class LowPass {
public:
    double operator()(double sample, double hertz) {
        const double share = 1 - std::exp(-fullTurn * hertz / sampleRate);
        first_ += share * (sample - first_);
        return second_ += share * (first_ - second_);
    }

private:
    double first_ = 0;
    double second_ = 0;
};

/// What a recipe plays on.
struct Instruments {
    double hiss() { return static_cast<double>(chance()) / 0x1p30 - 1; }

    std::minstd_rand chance;
    Oscillator low;
    Oscillator high;
    LowPass muffle;
};

double fading(double time, double halfLife) {
    return std::exp2(-time / halfLife);
}
double swaying(double time, double hertz) {
    return std::sin(fullTurn * hertz * time);
}

struct Recipe {
    double seconds;
    double peak;  ///< It sets the effects' loudness against each other.
    std::function<double(double time, Instruments&)> sampleAt;
};

Recipe recipeOf(Effect effect) {
    using enum Effect;
    switch (effect) {
        case Thrust: return {1.5, 0.3, [](double, Instruments& on) { return on.muffle(on.hiss(), 420); }};
        case Beam:
            return {1, 0.12, [](double t, Instruments& on) {
                        return on.low.sine(220 + 12 * swaying(t, 8)) + 0.4 * on.high.sine(331);
                    }};
        case Door:
            return {1, 0.2, [](double t, Instruments& on) {
                        return on.muffle(on.low.saw(62) + 1.5 * on.hiss(), 380) * (1 + 0.4 * swaying(t, 14));
                    }};
        case Groan:  // Two plates that rub, a little out of tune with each other.
            return {4, 0.45, [](double t, Instruments& on) {
                        const double pitch = 58 + 11 * swaying(t, 0.25) + 4 * swaying(t, 1.75);
                        return on.muffle(
                                   on.low.saw(pitch) + 0.7 * on.high.saw(2.53 * pitch) + 0.5 * on.hiss(),
                                   520 + 300 * swaying(t, 0.75)) *
                               (1 + 0.45 * swaying(t, 0.5));
                    }};
        case Shot:
            return {0.16, 0.25, [](double t, Instruments& on) {
                        return on.muffle(on.low.saw(250 + 1300 * fading(t, 0.025)), 3500) * fading(t, 0.04);
                    }};
        case Missile:
            return {0.3, 0.22, [](double t, Instruments& on) {
                        return on.muffle(on.low.saw(130 + 420 * fading(t, 0.06)) + on.hiss(), 1600) *
                               fading(t, 0.07);
                    }};
        case Click:
            return {0.14, 0.28, [](double t, Instruments& on) {
                        return on.low.sine(t < 0.05 ? 740 : 1110) * fading(t, 0.05);
                    }};
        case Chime:
            return {0.6, 0.25, [](double t, Instruments& on) {
                        return (on.low.sine(t < 0.09 ? 587 : 880) + 0.3 * on.high.sine(1760)) *
                               fading(t, 0.13);
                    }};
        case Thud:
            return {0.3, 0.4, [](double t, Instruments& on) {
                        return (on.low.sine(60 + 120 * fading(t, 0.03)) + on.muffle(on.hiss(), 900)) *
                               fading(t, 0.05);
                    }};
        case Explosion:
            return {1.3, 0.6, [](double t, Instruments& on) {
                        return (4 * on.muffle(on.hiss(), 130 + 2600 * fading(t, 0.09)) +
                                on.low.sine(38 + 50 * fading(t, 0.1))) *
                               fading(t, 0.2);
                    }};
        case Crush: break;
    }
    // Steel that tears, and then the sea coming in.
    return {2.2, 0.65, [](double t, Instruments& on) {
                const double tearing = (on.high.saw(90 + 610 * fading(t, 0.12)) + on.hiss()) * fading(t, 0.1);
                const double rush = 5 * on.muffle(on.hiss(), 160 + 900 * fading(t, 0.3)) * fading(t, 0.45);
                return 0.6 * tearing + rush + on.low.sine(42) * fading(t, 0.25);
            }};
}

}  // namespace

std::vector<float> synthesize(Effect effect) {
    constexpr std::size_t blend = sampleRate / 20;
    constexpr std::size_t attack = sampleRate / 1000;
    const Recipe recipe = recipeOf(effect);
    const auto count = static_cast<std::size_t>(recipe.seconds * sampleRate);

    Instruments instruments;
    std::vector<double> wave(count + blend);
    for (std::size_t i = 0; i < wave.size(); ++i)
        wave[i] = recipe.sampleAt(static_cast<double>(i) / sampleRate, instruments);

    // A jump in the wave would be heard as a click.
    for (std::size_t i = 0; i < blend; ++i) {
        const double share = static_cast<double>(i) / blend;
        if (isHeld(effect)) {
            wave[i] = std::lerp(wave[count + i], wave[i], share);
        } else {
            wave[count - 1 - i] *= share;
            wave[i] *= std::min(static_cast<double>(i) / attack, 1.0);
        }
    }
    wave.resize(count);

    const auto [least, most] = std::ranges::minmax(wave);
    const double gain = recipe.peak / std::max(-least, most);
    std::vector<float> samples;
    samples.reserve(count);
    for (const double sample : wave) samples.push_back(static_cast<float>(sample * gain));
    return samples;
}

}  // namespace slipway::sound
