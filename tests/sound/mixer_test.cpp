#include "core/sound/mixer.h"

#include <algorithm>

#include "core/sound/synthesis.h"
#include "tests/support/suite.h"

namespace slipway::sound {
namespace {

double peakOf(std::span<const float> samples) {
    const auto [least, most] = std::ranges::minmax(samples);
    return std::max(-least, most);
}

std::vector<float> rendered(Mixer& mixer, std::size_t count) {
    std::vector<float> samples(count);
    mixer.render(samples);
    return samples;
}

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void eachEffectPlaysAtNinetyToAHundredPercent() {
        Mixer mixer(1);
        for (std::size_t index = 0; index < effectCount; ++index) {
            const auto effect = static_cast<Effect>(index);
            const std::vector<float> wave = synthesize(effect);
            // Past the start, over which a held one swells.
            constexpr std::size_t from = 1500;
            constexpr std::size_t to = 2500;
            std::vector<double> shares;
            for (int play = 0; play < 200; ++play) {
                mixer.silence();
                mixer.play({{effect}});
                shares.push_back(peakOf(std::span<const float>(rendered(mixer, to)).subspan(from)) /
                                 peakOf(std::span(wave).subspan(from, to - from)));
            }
            const auto [least, most] = std::ranges::minmax(shares);
            QVERIFY(least >= 0.9 - 1e-6 && least < 0.905);
            QVERIFY(most <= 1 + 1e-6 && most > 0.995);
        }
    }

    void aHeldEffectLastsUntilItIsLeftOutAndTheOthersEndByThemselves() {
        Mixer mixer(1);
        mixer.play({{Effect::Thrust}, {Effect::Shot}});
        rendered(mixer, std::size_t{5} * sampleRate);
        QVERIFY(peakOf(rendered(mixer, 1000)) > 0.05);
        mixer.play({{Effect::Explosion}});
        QVERIFY(peakOf(rendered(mixer, std::size_t{2} * sampleRate)) > 0.4);
        QCOMPARE(peakOf(rendered(mixer, 1000)), 0);
    }

    void noEffectClicksAtItsEnds() {
        for (std::size_t index = 0; index < effectCount; ++index) {
            const std::vector<float> wave = synthesize(static_cast<Effect>(index));
            QVERIFY(std::abs(wave.back() - wave.front()) < 0.02);
        }
    }

    void aDinStaysInRangeAndTheVolumeScalesIt() {
        Mixer loud(1);
        Mixer soft(1);
        soft.volume = 0.25;
        for (int frame = 0; frame < 100; ++frame) {
            for (Mixer* mixer : {&loud, &soft})
                mixer->play({{Effect::Explosion}, {Effect::Crush}, {Effect::Thrust}});
            const double peak = peakOf(rendered(loud, 735));
            QVERIFY(peak <= 1);
            COMPARE_NEAR(peakOf(rendered(soft, 735)), peak / 4, 1e-6);
        }
    }
};

}  // namespace

SLIPWAY_SUITE(MixerTest);

}  // namespace slipway::sound

#include "mixer_test.moc"
