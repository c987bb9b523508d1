#pragma once

#include "core/airship/battle/drill.h"
#include "widgets/controls/playback_bar.h"
#include "widgets/editor/editor.h"

namespace slipway::airship {

/// Runs a drill on the canvas, against a clock. Any edit ends it.
class DrillPlayer {
public:
    explicit DrillPlayer(Editor& editor);

    PlaybackBar* bar() const { return bar_; }

    void callBattleStations();

    /// Starts a fire where it is clicked.
    std::unique_ptr<Tool> makeFireTool();

    void paint(View& view) const;

private:
    class FireTool;

    void run(const QString& title, const std::function<Drill(const AirshipStudy&, const Job&)>& plan);
    double nowMs() const;

    Editor& editor_;
    PlaybackBar* bar_;
    std::optional<Drill> drill_;
    std::vector<Box> unmanned_;
};

}  // namespace slipway::airship
