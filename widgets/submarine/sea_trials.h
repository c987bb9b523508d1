#pragma once

#include <QTimer>

#include "widgets/editor/editor.h"
#include "widgets/submarine/scenario.h"

namespace slipway::submarine {

/// Runs a hull's dive and its floods in the editor's player.
class SeaTrials {
public:
    SeaTrials(Editor& editor, const SubmarineScene& scene, const Scenario& scenario);

    void dive();

    /// At the scenario's depth. The flood starts over when that or the hole is changed.
    void hole(Tile wall);

private:
    Task<> play(QString title, Player::MakeTrial make);
    void followBreach();

    Editor& editor_;
    const SubmarineScene& scene_;
    const Scenario& scenario_;
    QTimer rest_;
};

}  // namespace slipway::submarine
