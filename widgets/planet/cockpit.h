#pragma once

#include <memory>

#include "core/planet/flight/flight.h"
#include "widgets/editor/editor.h"
#include "widgets/planet/flight_keys.h"

class QComboBox;

namespace slipway::planet {

class PlanetEditor;

/// Starts test flights in a planet editor's player, and steers them.
///
/// Flying and watching are one thing: the player plays what is recorded, and a flight key takes the controls
/// from the frame that is shown.
class Cockpit {
public:
    struct Command {
        ActionInfo info;
        std::function<void()> run;
    };

    explicit Cockpit(PlanetEditor& editor);

    std::vector<Command> commands();

    /// While a flight is shown. Returns whether it took an event of the canvas.
    bool filter(QEvent& event);

private:
    void fly(std::optional<Vec2> start);
    void flyFromCursor();
    Task<> watchFile();
    Task<> save();

    enum class Pilot { Designer, Recording };
    Task<> begin(Replay replay, Pilot pilot);
    void record(int wantedFrame);
    void takeControls();
    void follow(int frame);

    PlanetEditor& editor_;
    Player& player_;
    QComboBox* drag_;
    std::shared_ptr<Flight>& flight_;  ///< The scene's last.
    FlightKeys keys_;
    bool hasPilot_ = false;  ///< Without one, playing stops at the end of the recording.
};

}  // namespace slipway::planet
