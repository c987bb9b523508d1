#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>

#include "core/sound/mixer.h"

namespace slipway {

/// The window's one way to be heard. Until it is woken it costs nothing, and with no device it is silent.
class Speaker {
public:
    static Speaker& instance();

    /// The first call opens the device, on another thread, since that can take a while.
    void wake();
    /// Lets the device idle until the next sound.
    void rest();
    /// Whether SDL has been tried, with or without success. Nobody else may call it before.
    bool isSettled() const { return isSettled_; }

    /// As `Mixer::play`.
    void play(const sound::Cues& cues);

    // These are remembered.
    static int volumePercent();
    void setVolumePercent(int percent);
    static bool isMuted();
    void setMuted(bool isMuted);

private:
    Speaker() = default;
    void open();
    void followSettings();
    void setResting(bool isResting);

    bool isWoken_ = false;
    bool isResting_ = true;
    std::atomic<bool> isSettled_ = false;
    std::atomic<double> gain_ = 0;
    // These are set before it is settled.
    std::uint32_t device_ = 0;  ///< 0 for none.
    std::optional<sound::Mixer> mixer_;
    std::mutex mixing_;
};

}  // namespace slipway
