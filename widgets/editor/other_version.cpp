#include "widgets/editor/other_version.h"

#include "widgets/paint/art.h"

namespace slipway {
namespace {

QColor colorOf(Change::Sort sort) {
    constexpr std::array colors{&ink::warning, &ink::fits, &ink::error, &ink::selection};
    return *colors.at(static_cast<std::size_t>(sort));
}

}  // namespace

void OtherVersion::paint(View& view) {
    const double ratio = view.painter.device()->devicePixelRatio();
    const QSize pixels = (view.viewport().size() * ratio).toSize();
    if (std::exchange(pictureThrough_, view.camera.transform()) != view.camera.transform() ||
        picture_.size() != pixels) {
        picture_ = {pixels, QImage::Format_RGB32};
        picture_.setDevicePixelRatio(ratio);
        QPainter painter(&picture_);
        View alone(painter, view.camera, Art::of(*scene_->design()->project));
        scene_->paint(alone);
        alone.dropLabels();
    }
    view.onScreen([&] {
        view.painter.setOpacity(opacity);
        view.painter.drawImage(QPointF(), picture_);
    });

    constexpr std::size_t mostMarks = 3000;
    std::size_t marked = 0;
    for (const Change& change : changes_->places) {
        if (change.bounds.isEmpty() || !Box(change.bounds).include(change.before).meets(view.visible) ||
            ++marked > mostMarks)
            continue;
        const QColor color = colorOf(change.sort);
        const bool isPoint = change.bounds.min == change.bounds.max;
        const Box box = isPoint ? change.bounds.grown(view.pixels(3)) : change.bounds;
        view.box(box, color,
                 change.sort == Change::Sort::Changed || change.sort == Change::Sort::Moved ? 0 : 0.15);
        if (change.sort == Change::Sort::Removed) view.line(std::array{box.min, box.max}, color, 1.5);
        if (change.before.isEmpty()) continue;
        if (!isPoint) view.box(change.before, color, 0, Qt::DashLine);
        view.arrow(change.before.center(), change.bounds.center(), color, 2.5);
    }
}

Legend OtherVersion::legend() const {
    Legend legend;
    constexpr std::array names{"changed", "added", "removed, struck through", "moved, with an arrow"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto sort = static_cast<Change::Sort>(i);
        const auto isMarked = [&](const Change& change) {
            return change.sort == sort && !change.bounds.isEmpty();
        };
        if (std::ranges::any_of(changes_->places, isMarked))
            legend.keys.push_back({colorOf(sort), names[i], Qt::SolidLine});
    }
    if (!legend.keys.empty()) legend.title = "Changes";
    return legend;
}

}  // namespace slipway
