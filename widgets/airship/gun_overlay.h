#pragma once

#include <optional>

#include "core/airship/analysis/study.h"
#include "widgets/grid/grid_editor.h"

namespace slipway::airship {

/// Each gun's arc as the ship clips it, the rose of how many bear in each direction, and the probe.
class GunOverlay {
public:
    explicit GunOverlay(GridEditor& editor) : editor_(editor) {}

    Overlay overlay();

    /// Puts down and drags the probe.
    std::unique_ptr<Tool> makeTool();

private:
    class ProbeTool;

    void paintArcs(View& view, const AirshipStudy& study) const;
    void paintProbe(View& view, const AirshipStudy& study) const;

    GridEditor& editor_;
    std::optional<Vec2> probe_;
};

}  // namespace slipway::airship
