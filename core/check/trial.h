#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

#include "core/sound/cue.h"

namespace slipway {

/// A design put to the test of play, and recorded frame by frame: a drill, a duel, a dive or a flight.
class Trial {
public:
    virtual ~Trial() = default;

    /// Frames count from 0.
    virtual int lastFrame() const = 0;

    /// How fast it is played at full speed.
    virtual double frameRate() const = 0;

    /// Says how far it has come in that frame, such as "Depth 120 m".
    virtual std::string captionOf(int frame) const = 0;

    virtual bool hasSound() const { return false; }
    /// What is heard as it goes into that frame from the one before.
    virtual sound::Cues soundsAt(int /*frame*/) { return {}; }
};

class Study;
struct Baseline;

/// How far a check goes beyond the rules, for a kind that has a trial which bears on its verdict.
enum class Trials {
    None,
    Brief,  ///< About a second at most.
    Full,   ///< And what it does not prove is an error.
};
inline constexpr std::array<std::string_view, 3> trialsNames{"none", "brief", "full"};

inline std::string_view nameOf(Trials trials) {
    return trialsNames.at(static_cast<std::size_t>(trials));
}

struct TrialOrder {
    /// Finds the errors that a plain check does, in the least time.
    static TrialOrder forErrors(const std::filesystem::path& file) {
        return {.trials = Trials::Brief, .wantsFigures = false, .wantsWarnings = false, .file = file};
    }

    Trials trials = Trials::None;
    bool wantsFigures = true;  ///< Without them it only does what the verdict needs.
    bool wantsWarnings =
        true;  ///< Without them it leaves out a trial that can find no error, and clear none.
    std::filesystem::path file;  ///< The design's, beside which a proof may lie. May be empty.
    std::shared_ptr<const Study>
        earlier;  ///< After the trial of an earlier state, to go on from. May be null.
    /// Of any state that is much like this one, with or without a trial. It only saves work, and may be gone.
    std::weak_ptr<const Study> previous;
    std::size_t threads = 1;
    bool givesWay = false;                     ///< To the other threads, such as those that paint.
    bool isInDrag = false;                     ///< Another state is likely to follow at once.
    std::shared_ptr<const Baseline> baseline;  ///< To look for regressions from. May be null.
};

/// Says in a sentence why a design cannot be put to a trial.
class CannotTry : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace slipway
