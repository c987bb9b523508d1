#include "core/planet/model/picking.h"
#include "widgets/paint/scene.h"
#include "widgets/planet/forms.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

using Trail = Sketch::Trail;
using StrokeEdit = void (*)(Drawing&, const Trail&);

constexpr double drawingStep = 0.05;  // Units.
/// How near to a stroke a click must be to erase it, and to a line's end to go on from there.
constexpr double strokeReach = 0.12;

Vec2 onStep(Vec2 point) {
    return rounded(Vec2{std::round(point.x / drawingStep), std::round(point.y / drawingStep)} * drawingStep,
                   2);
}

void drawLine(Drawing& drawing, const Trail& trail) {
    const bool hasLine = !drawing.empty() && drawing.back().size() > 3;
    const bool goesOn =
        hasLine && distance({drawing.back().end()[-2], drawing.back().back()}, trail.front()) <= strokeReach;
    Vec2 end = onStep(trail.back());
    if (end == onStep(trail.front())) return;
    if (!goesOn) drawing.push_back({onStep(trail.front()).x, onStep(trail.front()).y});
    Stroke& line = drawing.back();
    if (const Vec2 start{line[0], line[1]}; line.size() > 4 && distance(start, end) <= strokeReach)
        end = start;
    line.push_back(end.x);
    line.push_back(end.y);
}

void drawCircle(Drawing& drawing, const Trail& trail) {
    const Vec2 center = onStep(trail.front());
    if (const double radius = onStep({distance(center, trail.back()), 0}).x; trail.size() > 1 && radius > 0)
        drawing.push_back({center.x, center.y, radius});
}

double distanceTo(const Stroke& stroke, Vec2 point) {
    if (stroke.size() == 3) return std::abs(distance({stroke[0], stroke[1]}, point) - std::abs(stroke[2]));
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 2; i < stroke.size(); i += 2)
        least = std::min(
            least, Segment{{stroke[i - 2], stroke[i - 1]}, {stroke[i], stroke[i + 1]}}.distanceTo(point));
    return least;
}

void eraseStroke(Drawing& drawing, const Trail& trail) {
    const auto away = [&](const Stroke& stroke) { return distanceTo(stroke, trail.back()); };
    if (const auto nearest = std::ranges::min_element(drawing, {}, away);
        nearest != drawing.end() && away(*nearest) <= strokeReach)
        drawing.erase(nearest);
}

EntityClass drawnOn(EntityClass resolved, StrokeEdit edit, const Trail& trail) {
    if (!resolved.drawing) resolved.drawing.emplace();
    edit(*resolved.drawing, trail);
    return resolved;
}

}  // namespace

Sketch sketchOfClass(const ShownDefinition& shown) {
    const EntityClass resolved = resolveClass(classSection().in(*shown.design), shown.name);
    Sketch sketch{.project = shown.design->project,
                  .bounds = pictureBoxOf(resolved),
                  .yAxis = YAxis::Up,
                  .background = skyColor,
                  .paint = [resolved](View& view) { paintClass(view, resolved, {}); }};
    if (resolved.art.isFile()) return sketch;

    // The view holds still while the drawing stays within it.
    const double half = std::max({1.0, std::ceil(-sketch.bounds.min.x), std::ceil(sketch.bounds.max.x)});
    sketch.canvas = {{-half, std::min(-0.5, sketch.bounds.min.y)},
                     {half, std::max(1.5, sketch.bounds.max.y)}};
    sketch.paintMarks = [](View& view) {
        paintGridLines(view, view.visible, withAlpha(ink::light, 0.15));
        view.dot({}, ink::selection, 2.5);
    };
    const auto modeOf = [&](const char* name, const char* hint, StrokeEdit edit) {
        const auto finish = [=](const Trail& trail) {
            const Drawing drawing = *drawnOn(resolved, edit, trail).drawing;
            if (drawing == resolved.drawing.value_or(Drawing())) return;
            shown.change([&](Document& design) {
                classSection().edit(design, shown.name, [&](EntityClass& each) { each.drawing = drawing; });
            });
        };
        return Sketch::Mode{name, hint, finish, [=](View& view, const Trail& trail) {
                                paintClass(view, drawnOn(resolved, edit, trail), {});
                            }};
    };
    sketch.modes = {
        modeOf("Line",
               "Drag a line. One from the end of the last goes on with it, and a closed one is filled.",
               drawLine),
        modeOf("Circle", "Drag from its center to its rim. The dot is where the entity stands.", drawCircle),
        modeOf("Erase", "Click a line or a circle.", eraseStroke)};
    return sketch;
}

}  // namespace slipway::planet
