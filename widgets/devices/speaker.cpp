#include "widgets/devices/speaker.h"

#include <QScopeGuard>
#include <QSettings>
#include <algorithm>
#include <thread>
#include <utility>

#include "core/sound/synthesis.h"
#include "widgets/devices/sdl.h"

namespace slipway {
namespace {

constexpr const char* volumeKey = "sound/volume";
constexpr const char* mutedKey = "sound/muted";
constexpr int usualVolumePercent = 70;
/// 12 ms, which is less than a frame.
constexpr int samplesAtOnce = 512;

}  // namespace

Speaker& Speaker::instance() {
    // It is never destroyed, since the device's thread may ask for samples until the process ends.
    static auto* const speaker = new Speaker;
    return *speaker;
}

void Speaker::wake() {
    followSettings();
    if (!std::exchange(isWoken_, true))
        std::thread([this] {
            open();
            isSettled_ = true;
        }).detach();
}

void Speaker::open() {
    const Sdl* sdl = Sdl::loaded();
    if (!sdl) return;
    const auto leaving = qScopeGuard([sdl] { sdl->leaveThread(); });
    sdl->setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (sdl->start(SDL_INIT_AUDIO) != 0) return;

    mixer_.emplace(std::random_device()());
    const auto fill = [](void* self, Uint8* bytes, int size) {
        Speaker& speaker = *static_cast<Speaker*>(self);
        const std::scoped_lock lock(speaker.mixing_);
        speaker.mixer_->volume = speaker.gain_;
        speaker.mixer_->render(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    const SDL_AudioSpec wanted{.freq = sound::sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 1,
                               .samples = samplesAtOnce,
                               .callback = fill,
                               .userdata = this};
    device_ = sdl->openAudio(nullptr, 0, &wanted, nullptr, 0);
}

void Speaker::setResting(bool isResting) {
    if (isSettled_ && device_ != 0 && std::exchange(isResting_, isResting) != isResting)
        Sdl::loaded()->pauseAudio(device_, isResting ? 1 : 0);
}

void Speaker::rest() {
    setResting(true);
    if (!isSettled_ || device_ == 0) return;
    const std::scoped_lock lock(mixing_);
    mixer_->silence();
}

void Speaker::play(const sound::Cues& cues) {
    if (!isSettled_ || device_ == 0) return;
    if (!cues.empty()) setResting(false);
    const std::scoped_lock lock(mixing_);
    mixer_->play(cues);
}

int Speaker::volumePercent() {
    return std::clamp(QSettings().value(volumeKey, usualVolumePercent).toInt(), 0, 100);
}

void Speaker::setVolumePercent(int percent) {
    QSettings().setValue(volumeKey, percent);
    followSettings();
}

bool Speaker::isMuted() {
    return QSettings().value(mutedKey).toBool();
}

void Speaker::setMuted(bool isMuted) {
    QSettings().setValue(mutedKey, isMuted);
    followSettings();
}

void Speaker::followSettings() {
    // The ear takes the square for an even rise.
    const double share = volumePercent() / 100.0;
    gain_ = isMuted() ? 0 : share * share;
}

}  // namespace slipway
