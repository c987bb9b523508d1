#pragma once

#include <memory>

#include "core/planet/flight/flight.h"
#include "widgets/editor/editor.h"
#include "widgets/planet/flight/flight_keys.h"

class QComboBox;

namespace slipway::planet {

class PlanetEditor;

/// Runs test flights on a planet editor's canvas, and keeps the last one.
///
/// Flying and watching are one thing: the bar plays what is recorded, and a flight key takes the controls
/// from the frame that is shown.
class Cockpit {
public:
    struct Command {
        ActionInfo info;
        std::function<void()> run;
    };

    explicit Cockpit(PlanetEditor& editor);

    /// The window takes it over.
    PlaybackBar* bar() const { return bar_; }
    std::vector<Command> commands();

    /// Null before the first.
    const Flight* flight() const { return flight_.get(); }

    // These are for while the bar is active.
    void paint(View& view);

    /// Returns whether it took an event of the canvas.
    bool filter(QEvent& event);

private:
    void fly(std::optional<Vec2> start);
    void flyFromCursor();
    void watch(const Replay& replay);
    void watchFile();
    void save();

    /// Returns false, and says why, if the planet cannot be flown.
    bool begin(const Replay& replay);
    int record(int wantedFrame);
    void takeControls();
    void show(int frame);
    QString prompt(const FlightState& state) const;

    PlanetEditor& editor_;
    PlaybackBar* bar_;
    QComboBox* drag_;
    std::unique_ptr<Flight> flight_;
    FlightKeys keys_;
    bool hasPilot_ = false;  ///< Without one, playing stops at the end of the recording.
};

}  // namespace slipway::planet
