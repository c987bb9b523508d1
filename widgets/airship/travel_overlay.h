#pragma once

#include <optional>

#include "core/airship/analysis/study.h"
#include "widgets/grid/grid_editor.h"

namespace slipway::airship {

/// The crew's travel time to one module, and the route to it from one tile.
///
/// That module is the pinned one, or else the one that is selected alone, or else the last under the mouse.
class TravelOverlay {
public:
    explicit TravelOverlay(GridEditor& editor) : editor_(editor) {}

    Overlay overlay();

    /// Pins a module and picks a tile.
    std::unique_ptr<Tool> makeTool();

private:
    class RouteTool;

    /// Brings the target and its field up to date, and returns whether there is a target.
    bool follow();
    void paintTint(View& view);
    void paint(View& view);
    QString readOut(Vec2 at);

    GridEditor& editor_;
    std::optional<RecordRef> pinned_;
    std::optional<RecordRef> hovered_;
    std::optional<Tile> start_;

    std::shared_ptr<const AirshipStudy> study_;
    std::optional<std::size_t> target_;
    bool isTargetHeld_ = false;  ///< It does not change with the mouse, so a route can start there.
    std::optional<TravelField> field_;
};

}  // namespace slipway::airship
