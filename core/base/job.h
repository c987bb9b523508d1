#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <string>

namespace slipway {

/// Thrown out of work that was asked to stop.
struct Cancelled : std::exception {};

struct Progress {
    double fraction = 0;  ///< From 0 to 1.
    std::string text;
};

/// What long work needs from whoever started it. The default never stops and tells nobody.
struct Job {
    std::stop_token stop;
    std::function<void(const Progress&)> onProgress;

    void throwIfCancelled() const {
        if (stop.stop_requested()) throw Cancelled();
    }

    /// Also a point at which the work can be cancelled.
    void report(const Progress& progress) const {
        throwIfCancelled();
        if (onProgress) onProgress(progress);
    }
};

}  // namespace slipway
