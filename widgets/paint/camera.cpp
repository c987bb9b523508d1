#include "widgets/paint/camera.h"

#include "widgets/paint/convert.h"

namespace slipway {
namespace {

constexpr double farthestZoom = 1e-7;  // Shows the largest coordinates that a file may hold.
constexpr double nearestZoom = 4096;

}  // namespace

QTransform Camera::transform() const {
    const double zoomY = yAxis == YAxis::Up ? -zoom : zoom;
    return {
        zoom, 0, 0, zoomY, viewport.width() / 2 - center.x * zoom, viewport.height() / 2 - center.y * zoomY};
}

QPointF Camera::toScreen(Vec2 point) const {
    const Vec2 offset = (point - center) * zoom;
    return {viewport.width() / 2 + offset.x,
            viewport.height() / 2 + (yAxis == YAxis::Up ? -offset.y : offset.y)};
}

Vec2 Camera::toWorld(QPointF point) const {
    const Vec2 offset = Vec2{point.x() - viewport.width() / 2, point.y() - viewport.height() / 2} / zoom;
    return center + Vec2{offset.x, yAxis == YAxis::Up ? -offset.y : offset.y};
}

Box Camera::visible() const {
    return Box::around(toWorld({0, 0}), toWorld({viewport.width(), viewport.height()}));
}

void Camera::zoomTo(double newZoom, QPointF anchor) {
    const Vec2 held = toWorld(anchor);
    zoom = std::clamp(newZoom, farthestZoom, nearestZoom);
    center += held - toWorld(anchor);
}

void Camera::panBy(QPointF pixels) {
    center += toWorld({0, 0}) - toWorld(pixels);
}

void Camera::frame(const Box& box, double margin, double mostZoom) {
    if (box.isEmpty()) return;
    const auto zoomFor = [&](double pixels, double units) {
        return std::max(pixels - 2 * margin, 1.0) / std::max(units, 1e-9);
    };
    center = box.center();
    zoom = std::clamp(
        std::min(zoomFor(viewport.width(), box.size().x), zoomFor(viewport.height(), box.size().y)),
        farthestZoom, mostZoom);
}

}  // namespace slipway
