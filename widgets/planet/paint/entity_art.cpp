#include "widgets/planet/paint/entity_art.h"

#include "core/planet/model/picking.h"
#include "widgets/paint/art.h"
#include "widgets/paint/svg_canvas.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

/// Pixels. A drawing that would be smaller is enlarged, or on a thumbnail shown as a dot.
constexpr double leastSize = 15;
constexpr double leastSizeOnThumbnail = 6;
constexpr double highestThumbnail = 150;

Polygon cornersOfBody(const Actor& actor, double margin) {
    const Affine frame = frameOf(actor);
    Polygon corners = cornersOf(bodyOf(actor).grown(margin / length(frame.xAxis)));
    for (Vec2& corner : corners) corner = frame.ofPoint(corner);
    return corners;
}

/// Closed strokes are filled, so that each hides those before it.
void paintStroke(QPainter& painter, const Stroke& stroke) {
    if (stroke.size() == 3) return painter.drawEllipse(QPointF(stroke[0], stroke[1]), stroke[2], stroke[2]);
    QPolygonF points;
    for (std::size_t i = 0; i < stroke.size(); i += 2) points.append({stroke[i], stroke[i + 1]});
    if (points.isClosed()) {
        painter.drawPolygon(points);
    } else {
        painter.drawPolyline(points);
    }
}

/// It keeps its shape, unless the class gives it a size, and stands on the bottom of its box.
void paintPicture(View& view, const OwnPicture& picture, const EntityClass& entityClass) {
    const Box box = pictureBoxOf(entityClass);
    const QSizeF room = toQt(box).size();
    const QSizeF size = entityClass.artSize ? room : picture.region.size().scaled(room, Qt::KeepAspectRatio);
    view.painter.translate(box.center().x - size.width() / 2, box.min.y + size.height());
    view.painter.scale(1, -1);
    view.art.paint(view.painter, picture, {{}, size});
}

bool isPlain(const EntityClass& entityClass) {
    return !entityClass.drawing || entityClass.drawing->empty();
}

double lineWidth(const View& view) {
    return std::clamp(view.camera.zoom / 20, 1.0, 2.2);
}

/// From a small picture, to the nearest pixel and the nearest few degrees. False for one that is too large.
bool stamp(View& view, const EntityClass& entityClass, const Affine& frame, double penWidth,
           const Paint& paint) {
    constexpr double longestSide = 256;  // Pixels.
    constexpr double degreesOfStep = 3;
    const double ratio = view.painter.device()->devicePixelRatio();
    const double density = view.camera.zoom * length(frame.xAxis) * ratio;
    const Box box = pictureBoxOf(entityClass);
    const double side = 2 * std::ceil((length(box.size()) / 2 + penWidth) * density);
    if (!view.isRaster() || side > longestSide) return false;

    const double degrees = degreesOfStep * std::round(Direction::of(frame.xAxis).degrees() / degreesOfStep);
    std::size_t digest = qHashMulti(0, density, degrees, colorOf(entityClass).rgb());
    for (std::size_t i = 0; entityClass.drawing && i < entityClass.drawing->size(); ++i)
        digest = qHashRange((*entityClass.drawing)[i].begin(), (*entityClass.drawing)[i].end(), digest + 1);
    const QImage image = view.art.picture(QString("class %1").arg(digest), QSizeF(side, side).toSize(),
                                          QImage::Format_ARGB32_Premultiplied, [&](QPainter& painter) {
                                              painter.translate(side / 2, side / 2);
                                              painter.scale(density, -density);
                                              painter.rotate(degrees);
                                              painter.translate(-toQt(box.center()));
                                              paint(painter);
                                          });
    const QPointF corner =
        view.camera.toScreen(frame.ofPoint(box.center())) * ratio - QPointF(side, side) / 2;
    view.onScreen([&] {
        view.painter.drawImage(QRectF(QPointF(nearestPixel(corner)) / ratio, QSizeF(side, side) / ratio),
                               image);
    });
    return true;
}

void paintTrigger(View& view, const Actor& actor) {
    const Polygon area = cornersOf(actor.areaAround(actor.focus()));
    const QColor color = colorOf(*actor.entityClass);
    fillLoops(view, {&area, 1}, withAlpha(color, 0.08));
    paintLoops(view, {&area, 1}, withAlpha(color, 0.8), 1, Qt::DashLine);
    view.dot(actor.focus(), color, 4);
}

}  // namespace

QColor colorOf(const EntityClass& entityClass) {
    return entityClass.color ? QColor(toQt(*entityClass.color)) : QColor(0xc8, 0xcc, 0xd6);
}

void paintClass(View& view, const EntityClass& entityClass, const Affine& frame, Finish finish) {
    const QColor color = colorOf(entityClass);
    view.isolated([&] {
        view.painter.setTransform(
            {frame.xAxis.x, frame.xAxis.y, frame.yAxis.x, frame.yAxis.y, frame.offset.x, frame.offset.y},
            true);
        if (const auto picture = view.art.find(entityClass.art))
            return paintPicture(view, *picture, entityClass);
        const QPen pen = view.pen(color, lineWidth(view) / length(frame.xAxis));
        const auto paint = [&](QPainter& painter) {
            painter.setPen(pen);
            painter.setBrush(color.darker(420));
            if (isPlain(entityClass))
                return paintStroke(painter, {0, 0, 0.35, 0.35, 0, 0.7, -0.35, 0.35, 0, 0});
            for (const Stroke& stroke : *entityClass.drawing) paintStroke(painter, stroke);
        };
        if (finish == Finish::Stamped && stamp(view, entityClass, frame, pen.widthF(), paint)) return;
        paintRepeated(
            view.painter,
            view.isRaster() ? QString() : QString("%1 class ").arg(pen.widthF()) + toQt(entityClass.name),
            paint);
    });
}

void paintOrb(View& view, Vec2 center, const QColor& color) {
    QRadialGradient shine(toQt(center + Vec2{-0.1, 0.1}), 1.3 * orbRadius);
    shine.setColorAt(0, Qt::white);
    shine.setColorAt(0.4, color);
    shine.setColorAt(1, color.darker(220));
    view.isolated([&] {
        view.painter.setPen(view.pen(color, lineWidth(view)));
        view.painter.setBrush(shine);
        view.painter.drawEllipse(toQt(center), orbRadius, orbRadius);
    });
}

void paintEntity(View& view, const Actor& actor, Finish finish) {
    if (!actor.pose) return;
    if (actor.triggerArea) return paintTrigger(view, actor);
    const Box bounds = boundsOf(cornersOfBody(actor, 0));
    if (!bounds.meets(view.visible)) return;
    const QColor color = colorOf(*actor.entityClass);
    const double size = std::max(bounds.size().x, bounds.size().y) * view.camera.zoom;
    const bool isThumbnail = view.viewport().height() <= highestThumbnail;
    if (size == 0 || (isThumbnail && size < leastSizeOnThumbnail)) return view.dot(bounds.center(), color, 3);
    const double scale = isThumbnail ? 1 : std::max(leastSize / size, 1.0);
    const Affine enlarging = Affine::scaling({scale, scale}, actor.pose->position);
    paintClass(view, *actor.entityClass, frameOf(actor).then(enlarging), finish);
    if (actor.role == Role::Pedestal && scale == 1) paintOrb(view, actor.focus(), color);
    if (actor.role == Role::Pedestal && scale > 1)
        view.dot(enlarging.ofPoint(actor.focus()), color, orbRadius * scale * view.camera.zoom);
    if (isPlain(*actor.entityClass) && !view.art.find(actor.entityClass->art) &&
        view.viewport().height() > 100)
        view.label({bounds.center().x, bounds.max.y}, toQt(actor.entityClass->name).left(30), color,
                   {0, -14});
}

void paintEntities(View& view, std::span<const Actor> actors) {
    std::vector<const Actor*> seen;
    const EntityClass* lastClass = nullptr;
    double reach = 0;
    for (const Actor& actor : actors) {
        if (!actor.pose) continue;
        if (std::exchange(lastClass, actor.entityClass) != actor.entityClass || actor.role == Role::Ship ||
            actor.role == Role::Pedestal)
            reach = length(boundsOf(cornersOfBody(actor, 0)).include(actor.pose->position).size());
        if (actor.triggerArea || view.visible.grown(2 * reach).contains(actor.pose->position))
            seen.push_back(&actor);
    }
    // So many lie too close to be made out, and each drawing takes as long as a hundred specks.
    constexpr double leastPixelsForEach = 1500;
    const QSizeF room = view.viewport().size();
    const bool isCrowd =
        view.isRaster() &&
        static_cast<double>(seen.size()) > std::max(500.0, room.width() * room.height() / leastPixelsForEach);
    for (const Actor* actor : seen) {
        if (!isCrowd || actor->role == Role::Ship || actor->role == Role::Pedestal) paintEntity(view, *actor);
    }
    if (!isCrowd) return;
    view.onScreen([&] {
        QColor color;
        lastClass = nullptr;
        for (const Actor* actor : seen) {
            if (std::exchange(lastClass, actor->entityClass) != actor->entityClass)
                color = colorOf(*lastClass);
            view.painter.fillRect(
                QRect(nearestPixel(view.camera.toScreen(actor->pose->position)) - QPoint(2, 2), QSize(4, 4)),
                color);
        }
    });
}

void paintEntityFrame(View& view, const Actor& actor, const QColor& color) {
    if (actor.pose) paintLoops(view, std::array{cornersOfBody(actor, view.pixels(4))}, color, 1.5);
}

Actor standIn(const EntityClass& entityClass, const Pose& pose, bool isOnGround) {
    return {.entityClass = &entityClass,
            .role = entityClass.role(),
            .settings = entityClass.settings,
            .point = isOnGround ? std::optional(PointRef()) : std::nullopt,
            .pose = pose,
            .direction = Direction::of(pose.up)};
}

}  // namespace slipway::planet
