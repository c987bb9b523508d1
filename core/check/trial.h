#pragma once

#include <stdexcept>
#include <string>

namespace slipway {

/// A design put to the test of play, and recorded frame by frame: a drill, a dive or a flight.
class Trial {
public:
    virtual ~Trial() = default;

    /// Frames count from 0.
    virtual int lastFrame() const = 0;

    /// How fast it is played at full speed.
    virtual double frameRate() const = 0;

    /// Says how far it has come in that frame, such as "Depth 120 m".
    virtual std::string captionOf(int frame) const = 0;
};

/// Says in a sentence why a design cannot be put to a trial.
class CannotTry : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace slipway
