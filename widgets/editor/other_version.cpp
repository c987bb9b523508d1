#include "widgets/editor/other_version.h"

#include "core/geometry/spatial_index.h"
#include "widgets/paint/art.h"

namespace slipway {
namespace {

QColor colorOf(Change::Sort sort) {
    constexpr std::array colors{&ink::warning, &ink::fits, &ink::error, &ink::selection};
    return *colors.at(static_cast<std::size_t>(sort));
}

/// The stretches that do not lie along the `others`.
std::vector<Segment> sidesNotAmong(const std::vector<Segment>& sides, const SegmentIndex& others) {
    constexpr double tolerance = 1e-3;
    std::vector<Segment> stretches;
    for (const Segment& side : sides) {
        const std::vector<std::size_t> near = others.near(side.bounds().grown(tolerance));
        std::vector<Vec2> cuts{side.from, side.to};
        for (const std::size_t other : near) {
            for (const Vec2 end : {others.segments()[other].from, others.segments()[other].to}) {
                if (side.distanceTo(end) < tolerance) cuts.push_back(end);
            }
        }
        std::ranges::sort(cuts, {}, [&](Vec2 cut) { return distance(cut, side.from); });
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            const Segment stretch{cuts[i - 1], cuts[i]};
            const auto holdsIt = [&](std::size_t other) {
                return std::max(others.segments()[other].distanceTo(stretch.from),
                                others.segments()[other].distanceTo(stretch.to)) < tolerance;
            };
            if (stretch.length() > tolerance && std::ranges::none_of(near, holdsIt))
                stretches.push_back(stretch);
        }
    }
    return stretches;
}

}  // namespace

OtherVersion::OtherVersion(std::unique_ptr<Scene> scene, Time time, const Scene& present,
                           std::shared_ptr<const Comparison> changes)
    : scene_(std::move(scene)),
      changes_(std::move(changes)),
      newSurface_(sidesNotAmong(scene_->surface(), SegmentIndex(present.surface()))),
      oldSurface_(sidesNotAmong(present.surface(), SegmentIndex(scene_->surface()))) {
    if (time == Time::Earlier) std::swap(newSurface_, oldSurface_);
}

void OtherVersion::paint(View& view) {
    const double ratio = view.painter.device()->devicePixelRatio();
    const QSize pixels = (view.viewport().size() * ratio).toSize();
    if (std::exchange(pictureThrough_, view.camera.transform()) != view.camera.transform() ||
        picture_.size() != pixels) {
        picture_ = {pixels, QImage::Format_RGB32};
        picture_.setDevicePixelRatio(ratio);
        QPainter painter(&picture_);
        View alone(painter, view.camera, Art::of(*scene_->design()->project));
        scene_->paintBackdrop(alone);
        scene_->paintForEditing(alone, Scene::GridLines::Hidden);
        alone.takeLabels();
    }
    view.onScreen([&] {
        view.painter.setOpacity(opacity);
        view.painter.drawImage(QPointF(), picture_);
    });

    for (const Segment& side : oldSurface_)
        view.line(std::array{side.from, side.to}, ink::error, 1.5, Qt::DotLine);
    for (const Segment& side : newSurface_) view.line(std::array{side.from, side.to}, ink::fits, 2.5);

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

Box OtherVersion::marked() const {
    Box all;
    for (const Change& change : changes_->places) all.include(change.bounds).include(change.before);
    for (const Segment& side : newSurface_) all.include(side.bounds());
    for (const Segment& side : oldSurface_) all.include(side.bounds());
    return all;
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
    if (!newSurface_.empty()) legend.keys.push_back({ink::fits, "surface after", Qt::SolidLine});
    if (!oldSurface_.empty()) legend.keys.push_back({ink::error, "surface before", Qt::DotLine});
    if (!legend.keys.empty()) legend.title = "Changes";
    return legend;
}

}  // namespace slipway
