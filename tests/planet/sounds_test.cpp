
#include "core/json/write.h"
#include "core/sound/mixer.h"
#include "core/sound/synthesis.h"
#include "tests/planet/flights.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

constexpr std::size_t samplesOfFrame = sound::sampleRate / framesPerSecond;

/// A flight as it is heard, and three seconds more.
class Recording {
public:
    Recording(Flight& flight, std::uint32_t seed) {
        sound::Mixer mixer(seed);
        for (int frame = 1; frame <= flight.lastFrame() + 3 * framesPerSecond; ++frame) {
            mixer.play(frame <= flight.lastFrame() ? flight.soundsAt(frame) : sound::Cues());
            samples.resize(samples.size() + samplesOfFrame);
            mixer.render(std::span(samples).last(samplesOfFrame));
        }
    }

    /// The root of the mean square.
    double loudness(int from, int to) const {
        double sum = 0;
        for (const float sample : during(from, to)) sum += sample * sample;
        return std::sqrt(sum / static_cast<double>(during(from, to).size()));
    }

    /// Of one pitch, in hertz.
    double amplitude(double pitch, int from, int to) const {
        Vec2 sum;
        Direction phase;
        for (const float sample : during(from, to)) {
            sum += phase.unit() * sample;
            phase = phase.turned(360 * pitch / sound::sampleRate);
        }
        return 2 * length(sum) / static_cast<double>(during(from, to).size());
    }

    std::vector<float> samples;

private:
    std::span<const float> during(int from, int to) const {
        return std::span(samples).subspan(static_cast<std::size_t>(from) * samplesOfFrame,
                                          static_cast<std::size_t>(to - from) * samplesOfFrame);
    }
};

class SoundsTest : public QObject {
    Q_OBJECT

private slots:
    void aFlightIsHeardAsItIsFlown() {
        Planet design = test::weightless({-5, 10});
        addComponent(design, test::rectangle({-9, 30}, {-1, 31}), "roof");
        const std::size_t door = addComponent(design, test::rectangle({-3, 10}, {-2, 12}), "door");
        linkDoor(design, door, addEntity(design, "Switch", Vec2{-5, 17}));
        Flight flight =
            test::fly(design, R"({"frames": 1000, "inputs": [{"frame": 30, "tractor": true}, {"frame": 60},
            {"frame": 90, "fire": true}, {"frame": 91}, {"frame": 240, "thrust": true}, {"frame": 300}]})");
        const std::string flown = json::write(flight.summary());
        const int opens = test::framesOf(flight, "switch-shot").at(0);
        const int crash = test::framesOf(flight, "crashed").at(0);
        const Recording heard(flight, 1);

        for (const auto& [from, to] : {std::pair(0, 30),
                                       {63, 90},
                                       {101, opens - 1},
                                       {opens + 63, 240},
                                       {303, crash - 1},
                                       {crash + 90, crash + 180}})
            QCOMPARE(heard.loudness(from, to), 0);
        for (const auto& [from, to] : {std::pair(33, 60), {90, 93}, {opens + 20, opens + 60}, {243, 300}})
            QVERIFY(heard.loudness(from, to) > 0.03);
        // The beam hums on one note, which the engine's noise lacks, and nothing is as loud as the crash.
        QVERIFY(heard.amplitude(220, 33, 60) > 0.6 * heard.loudness(33, 60));
        QVERIFY(heard.amplitude(220, 243, 300) < 0.3 * heard.loudness(243, 300));
        QVERIFY(heard.loudness(crash, crash + 10) > 1.5 * heard.loudness(243, 300));

        QVERIFY(Recording(flight, 2).samples != heard.samples);
        QCOMPARE(json::write(flight.summary()), flown);
    }

    void whatIsFarAwayIsFaint() {
        const auto loudnessAt = [](double away) {
            Planet design = test::weightless({0, 20});
            const std::size_t door =
                addComponent(design, test::rectangle({away, 19}, {away + 1, 21}), "door");
            design.components.edit(door).door = Door{{0, 1}, "", {.timer = DoorTimer{.shut = 0}}};
            Flight flight = test::coast(design, 50);
            return Recording(flight, 1).loudness(10, 50);
        };
        QVERIFY(loudnessAt(20) > 0 && loudnessAt(20) < 0.6 * loudnessAt(3));
        QCOMPARE(loudnessAt(40), 0);
    }
};

}  // namespace

SLIPWAY_SUITE(SoundsTest);

}  // namespace slipway::planet

#include "sounds_test.moc"
