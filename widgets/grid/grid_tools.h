#pragma once

#include "widgets/grid/grid_editor.h"
#include "widgets/paint/travel_overlay.h"

namespace slipway {

enum class StrokeShape { Brush, Line, Rectangle, Ellipse, Fill, Eraser };

std::unique_ptr<Tool> makeSelectTool(GridEditor& editor);
std::unique_ptr<Tool> makeStrokeTool(GridEditor& editor, StrokeShape stroke);
std::unique_ptr<Tool> makeStretchTool(GridEditor& editor);
inline constexpr const char* whyNotStretched =
    "The grid cannot go that far, or something locked or hidden would be deleted.";

/// Pins the destination of the Travel overlay, and the start of a route. `noun` is what the kind calls its
/// items.
std::unique_ptr<Tool> makeRouteTool(Editor& editor, CrewedScene& scene, const QString& noun);

/// The right-drag that copies a rectangle of the design into the stamp. A mere click does too, unless there
/// is an `onClick`.
std::unique_ptr<Drag> pickUpStamp(GridEditor& editor, const Pointer& start,
                                  const std::function<void()>& onClick = {});

/// Keeps what was pasted under the mouse.
std::unique_ptr<Drag> carryPasted(GridEditor& editor, const FloatingSelection& pasted);

/// A rectangle that is being dragged out, with its size.
void paintMarquee(View& view, const TileRect& area, const QColor& color);

}  // namespace slipway
