#include "widgets/planet/tools/handles.h"

#include "core/base/text.h"
#include "core/planet/analysis/world.h"
#include "core/planet/edit/arranging.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

// In pixels, from the selection's bounds.
constexpr double frameGap = 12;
constexpr double knobGap = 36;

/// `side` is -1, 0 or 1 along each axis, and the opposite side stays put.
Handle scaleHandle(const PlanetEditor& editor, const Box& box, Vec2 side, double pixel) {
    const Vec2 half{side.x * box.size().x / 2, side.y * box.size().y / 2};
    const Vec2 pivot = box.center() - half;
    const Vec2 gap = side * (frameGap * pixel);
    const auto scale = [=, &editor](const Selection& selection, Planet& planet, const Pointer& pointer) {
        const Vec2 span = editor.snappingFor(pointer).point(pointer.at - gap, pointer.pixel) - pivot;
        // A factor of zero would flatten the selection for good.
        const auto factor = [](double now, double was) {
            return was == 0 || std::abs(now) < 1e-4 ? 1 : now / was;
        };
        Vec2 factors{factor(span.x, 2 * half.x), factor(span.y, 2 * half.y)};
        if (pointer.shift()) factors.x = factors.y = half.x != 0 ? factors.x : factors.y;
        const Selection scaled = transform(planet, selection, Affine::scaling(factors, pivot));
        return Feedback{spellPoint({box.size().x * factors.x, box.size().y * factors.y}).replace(", ", " × "),
                        {},
                        scaled};
    };
    return {box.center() + half + gap,
            Handle::Look::Square,
            "Drag to scale the selection. Shift keeps its proportions.",
            {"Scale", std::bind_front(scale, editor.selection())}};
}

Handle turnHandle(const PlanetEditor& editor, const Box& box, double pixel) {
    const auto turn = [&editor, box, selection = editor.selection()](Planet& planet, const Pointer& pointer) {
        const double degrees = roundedAngle(
            Direction::fromDegrees(90).turnTo(Direction::of(pointer.at - box.center())), 15, pointer);
        return Feedback{spellNumber(degrees) + "°",
                        {},
                        transform(planet, selection, editor.snappingFor(pointer).turn(degrees, box))};
    };
    const Vec2 top{box.center().x, box.max.y};
    return {top + Vec2{0, knobGap * pixel},
            Handle::Look::Round,
            "Drag to rotate the selection by steps of 15°, or of 1° with Ctrl.",
            {"Rotate", turn},
            top + Vec2{0, frameGap * pixel}};
}

void addFrameHandles(const PlanetEditor& editor, double pixel, std::vector<Handle>& handles) {
    const Box box = editor.selection().bounds(editor.level());
    if (box.isEmpty() || box.size() == Vec2()) return;
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            const bool isFlat = (x != 0 && box.size().x == 0) || (y != 0 && box.size().y == 0);
            if ((x != 0 || y != 0) && !isFlat) handles.push_back(scaleHandle(editor, box, {x, y}, pixel));
        }
    }
    handles.push_back(turnHandle(editor, box, pixel));
}

void addSightHandles(const PlanetEditor& editor, std::size_t entity, std::vector<Handle>& handles) {
    const Actor& actor = editor.level().actors[entity];
    if (!actor.pose || !actor.settings.hasSight()) return;
    const Sentry sentry(entity, actor);
    const auto range = [&editor, sentry](Planet& planet, const Pointer& pointer) {
        const double units =
            editor.snappingFor(pointer).number(distance(pointer.at, sentry.eye), pointer.pixel);
        planet.entities.edit(sentry.entity).settings.sightRange = units;
        return Feedback{"Range " + spellNumber(units)};
    };
    const auto width = [sentry](Planet& planet, const Pointer& pointer) {
        const double turn = sentry.arc.center.turnTo(Direction::of(pointer.at - sentry.eye));
        const double degrees = roundedAngle(std::abs(turn), 5, pointer);
        planet.entities.edit(sentry.entity).settings.sightHalfAngle = degrees;
        return Feedback{"± " + spellNumber(degrees) + "°"};
    };
    const auto aim = [sentry](Planet& planet, const Pointer& pointer) {
        const double bearing = roundedAngle(Direction::of(pointer.at - sentry.eye).degrees(), 5, pointer);
        const double degrees = Direction::fromDegrees(bearing).degrees();
        planet.entities.edit(sentry.entity).direction = degrees;
        return Feedback{"Facing " + spellNumber(degrees) + "°"};
    };
    const auto toward = [&](double turn, double share) {
        return sentry.eye + sentry.arc.center.turned(turn).unit() * (sentry.range * share);
    };
    handles.push_back({toward(0, 1),
                       Handle::Look::Square,
                       "Drag to set how far it sees.",
                       {"Change sight range", range},
                       sentry.eye});
    handles.push_back({toward(0, 0.5), Handle::Look::Round, "Drag to turn it.", {"Turn sentry", aim}});
    for (const double side : {-0.5, 0.5}) {
        handles.push_back({toward(side * sentry.arc.width, 0.75),
                           Handle::Look::Round,
                           "Drag to set how wide it sees.",
                           {"Change sight angle", width},
                           sentry.eye});
    }
}

/// Those of the sides stand above the terrain, and the bottom's below it, clear of all that a click could be
/// for.
void addBoundsHandles(const PlanetEditor& editor, double pixel, std::vector<Handle>& handles) {
    const Box terrain = editor.level().bounds;
    const Box world = worldOf(editor.level());
    for (const BoundsSide& side : boundsSides) {
        if (terrain.isEmpty() || !std::isfinite(side.of(world))) continue;
        const bool isBottom = side.axis == &Vec2::y;
        const Vec2 end =
            isBottom ? Vec2{terrain.center().x, world.min.y} : Vec2{side.of(world), terrain.max.y};
        const Vec2 gap{0, (isBottom ? -frameGap - 6 : frameGap + 6) * pixel};
        const auto move = [&editor, &side, world, gap](Planet& planet, const Pointer& pointer) {
            const double value =
                editor.snappingFor(pointer).number((pointer.at - gap).*side.axis, pointer.pixel);
            Box moved = world;
            moved.*side.corner.*side.axis = value;
            if (moved.min.x < moved.max.x) planet.bounds.*side.value = value;
            return Feedback{toQt(capitalized(side.key)) + ' ' + spellNumber(value)};
        };
        handles.push_back({end + gap,
                           Handle::Look::Square,
                           QString("Drag to set the %1 bound of the world. A flight that crosses it is lost.")
                               .arg(side.key),
                           {"Move the bounds", move},
                           end});
    }
}

}  // namespace

double roundedAngle(double degrees, double step, const Pointer& pointer) {
    return pointer.control() ? std::round(degrees) : step * std::round(degrees / step);
}

std::vector<Handle> handlesOf(PlanetEditor& editor, double pixel) {
    const Selection& selection = editor.selection();
    std::vector<Handle> handles;
    if (selection.isEmpty()) addBoundsHandles(editor, pixel, handles);
    if (selection.size() == 1 && !selection.entities.empty()) {
        addSightHandles(editor, *selection.entities.begin(), handles);
        addTriggerHandles(editor, *selection.entities.begin(), handles);
    }
    if (selection.size() == 1 && !selection.components.empty())
        addDoorHandles(editor, *selection.components.begin(), pixel, handles);
    if (!selection.components.empty() || !selection.caves.empty() ||
        selection.size() - selection.points.size() > 1)
        addFrameHandles(editor, pixel, handles);
    return handles;
}

void paintHandle(View& view, const Handle& handle, bool isUnderMouse) {
    if (handle.paintBehind) handle.paintBehind(view);
    if (handle.stalk) view.line(std::array{*handle.stalk, handle.at}, withAlpha(ink::selection, 0.7), 1);
    view.onScreen([&] {
        QPainter& painter = view.painter;
        painter.translate(view.camera.toScreen(handle.at));
        painter.setPen(QPen(ink::selection, 1.5));
        painter.setBrush(isUnderMouse ? ink::light : withAlpha(ink::shade, 1));
        if (handle.look == Handle::Look::Square) return painter.drawRect(QRectF(-4, -4, 8, 8));
        if (handle.look == Handle::Look::Pin && !isUnderMouse) painter.setBrush(doorColor);
        painter.drawEllipse(QPointF(), 5.5, 5.5);
        if (handle.look == Handle::Look::Plus) painter.drawLines(QList<QLineF>{{-3, 0, 3, 0}, {0, -3, 0, 3}});
    });
}

}  // namespace slipway::planet
