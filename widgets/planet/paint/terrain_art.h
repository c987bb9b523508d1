#pragma once

#include <functional>

#include "core/planet/model/level.h"
#include "widgets/paint/view.h"

/// The picture of a planet, which the canvas, the palette and the start page share.
namespace slipway::planet {

inline const QColor skyColor(0x0b, 0x0e, 0x1c);
inline const QColor doorColor(0xf2, 0xc1, 0x6b);
inline const QColor sightColor(0xff, 0x8a, 0x70);
inline const QColor hearingColor(0xc9, 0xa7, 0xff);
inline const QColor setBoundsColor(0xff, 0x7a, 0x9c);

/// Channels that are missing or out of range are shown as the nearest that is not.
QColor colorOf(const Tint& tint);

/// The stars are shifted by `drift` pixels, the bright ones most.
void paintSky(View& view, QPointF drift = {});

/// The inside of the rock. It is apart from the rest so that a grid can lie between them.
void paintRock(View& view, const Level& level);

/// Edges, doors and entities.
void paintSurface(View& view, const Level& level);

enum class Seams { Dashed, Hidden };

// Parts of those two, for one image of the planet.
void paintFixedRock(View& view, const Level& level);
void paintEdges(View& view, const Level& level, Seams shown);
void paintDoor(View& view, const Polygon& corners);
/// Those sides of `limits` that are not infinitely far.
void paintEnds(View& view, const Box& limits, const QColor& color);

/// Calls `paint` with a view of each neighboring copy of a planet that wraps, and then with `view`.
void forEachImage(View& view, const std::optional<Wrap>& wrap, const std::function<void(View&)>& paint);

/// Thin lines are many times faster to draw, so `width` gives way where there are thousands.
void paintSegments(View& view, std::span<const Segment> segments, const QColor& color, double width,
                   Qt::PenStyle style = Qt::SolidLine);
void paintLoops(View& view, std::span<const Polygon> loops, const QColor& color, double width,
                Qt::PenStyle style = Qt::SolidLine);

/// By the even-odd rule, with hard edges. A pattern keeps its size at any zoom.
void fillLoops(View& view, std::span<const Polygon> loops, const QBrush& brush);

/// "1.5, -2"
QString spellPoint(Vec2 point);

}  // namespace slipway::planet
