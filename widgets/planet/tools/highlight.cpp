#include "widgets/planet/tools/highlight.h"

#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

/// With more vertices than this in sight, their squares would hide the terrain, so they shrink.
constexpr std::size_t crowd = 600;

void paintSquares(View& view, std::vector<Vec2> points, const QColor& color, int radius) {
    std::erase_if(points, [&](Vec2 point) { return !view.visible.contains(point); });
    const bool isCrowded = points.size() > crowd;
    if (isCrowded) radius -= 1;
    view.onScreen([&] {
        view.painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Vec2 point : points) {
            const QPoint center = view.camera.toScreen(point).toPoint();
            const QRect square(center - QPoint(radius, radius), QSize(2 * radius, 2 * radius));
            if (!isCrowded) view.painter.fillRect(square.adjusted(-1, -1, 1, 1), skyColor);
            view.painter.fillRect(square, color);
        }
    });
}

void paintDiamond(View& view, const std::optional<Pose>& pose, const QColor& color, double radius) {
    if (!pose || !view.visible.contains(pose->position)) return;
    view.onScreen([&] {
        view.painter.setPen(skyColor);
        view.painter.setBrush(color);
        view.painter.drawConvexPolygon(QPolygonF({{-radius, 0}, {0, radius}, {radius, 0}, {0, -radius}})
                                           .translated(view.camera.toScreen(pose->position)));
    });
}

}  // namespace

void paintNodes(View& view, const Level& level) {
    std::vector<Vec2> own;
    std::vector<Vec2> shared;
    for (std::size_t i = 0; i < level.vertexUses.size(); ++i) {
        auto& places = level.vertexUses[i] > 1 ? shared : own;
        places.push_back(level.planet.vertices[i].position);
    }
    paintSquares(view, std::move(own), ink::light, 2);
    paintSquares(view, std::move(shared), ink::fits, 3);
    for (std::size_t component = 0; component < level.outlines.size(); ++component) {
        for (std::size_t i = 0; i < level.outlines[component].spots.size(); ++i)
            paintDiamond(view, level.pose(PointRef{component, i}), ink::warning, 4.5);
    }
}

void paintHighlight(View& view, const Level& level, const Selection& selection, const QColor& color) {
    fillLoops(view, selection.caves, withAlpha(color, 0.12));
    paintLoops(view, selection.caves, color, 2.2);
    std::vector<Segment> lines;
    for (const std::size_t component : selection.components) {
        const Polygon& corners = level.outlines[component].corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Outline& outline = level.outlines[component];
            // A rock that is selected whole shows as one.
            if (!outline.isWhole() || !outline.isSeam[i] ||
                !std::ranges::includes(selection.components, outline.neighbors))
                lines.push_back(sideOf(corners, i));
        }
    }
    for (const EdgeRef edge : selection.edges) {
        if (const auto segment = level.segment(edge)) lines.push_back(*segment);
    }
    paintSegments(view, lines, color, selection.edges.empty() ? 2.2 : 3.5);

    std::vector<Vec2> corners;
    for (const std::size_t vertex : selection.vertices)
        corners.push_back(level.planet.vertices[vertex].position);
    paintSquares(view, std::move(corners), color, 4);
    for (const PointRef point : selection.points) paintDiamond(view, level.pose(point), color, 7);
    for (const std::size_t entity : selection.entities) paintEntityFrame(view, level.actors[entity], color);
}

void paintSnap(View& view, const Snap& snap) {
    view.onScreen([&] {
        const QPointF at = view.camera.toScreen(snap.at);
        view.painter.setPen(QPen(snap.isCaught() ? ink::fits : ink::light, 1.5));
        view.painter.setBrush(Qt::NoBrush);
        view.painter.drawLine(at - QPointF(4, 0), at + QPointF(4, 0));
        view.painter.drawLine(at - QPointF(0, 4), at + QPointF(0, 4));
        if (snap.isCaught()) view.painter.drawEllipse(at, snap.vertex ? 9 : 6, snap.vertex ? 9 : 6);
    });
}

}  // namespace slipway::planet
