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

    /// With the doors and the orb as the tool options say. It says so if the ship does not fit.
    void practiceFrom(Vec2 start);

    /// Shows a recording from that frame on, paused, for the designer to take over.
    void practiceFrom(const Replay& recording, int frame);

    void watch(const Replay& recording) { begin(recording, Pilot::Recording); }

    /// While a flight is shown. Returns whether it took an event of the canvas.
    bool filter(QEvent& event);

private:
    /// It takes where and how `like` starts.
    void fly(const Replay& like);
    void flyAgain();
    void flyFromCursor();
    Task<> watchFile();
    enum class Keeping { Replay, Frozen };
    Task<> save(Keeping keeping);
    Task<> flyUnderNewFiles();
    void followGamepad();

    enum class Pilot { Designer, Recording };
    Task<> begin(Replay replay, Pilot pilot, std::optional<int> pausedAt = {});
    void record(int wantedFrame);
    void takeControls();
    void follow(int frame);

    PlanetEditor& editor_;
    Player& player_;
    QComboBox* drag_;
    std::shared_ptr<Flight>& flight_;  ///< The scene's last.
    FlightKeys keys_;
    QTimer padTimer_;
    PadState pad_;
    int wantedFrame_ = 0;  ///< That new scripts are to fly to, while those of now end the flight before it.
    Replay begun_;         ///< Before the designer took the controls.
    std::optional<int> pausedAt_;  ///< The frame from which that is practiced.
    bool hasPilot_ = false;        ///< Without one, playing stops at the end of the recording.
};

}  // namespace slipway::planet
