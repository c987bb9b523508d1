#include "widgets/paint/scene.h"

#include <QScopedValueRollback>

#include "core/base/text.h"
#include "core/document/grouping.h"
#include "core/document/kind.h"
#include "core/document/links.h"
#include "widgets/paint/tracing.h"

namespace slipway {
namespace {

QString keyOf(const QString& overlayName) {
    return overlayName.toLower().replace(' ', '-');
}

}  // namespace

void Scene::setOverlay(std::size_t index, bool isOn) {
    const QString& group = overlays_[index].exclusiveGroup;
    for (Overlay& other : overlays_) {
        if (isOn && !group.isEmpty() && other.exclusiveGroup == group) other.isOn = false;
    }
    overlays_[index].isOn = isOn;
}

void Scene::showOnly(std::span<const std::string> names) {
    QStringList known;
    for (Overlay& overlay : overlays_) {
        known.append(keyOf(overlay.name));
        overlay.isOn = false;
    }
    std::vector<const Overlay*> shown;
    for (const std::string& name : names) {
        const qsizetype index = known.indexOf(keyOf(toQt(name)));
        if (index < 0) {
            throw std::runtime_error(capitalized(withArticle(design_->kind().id)) + " has no overlay " +
                                     quote(name) + ". It has " + known.join(", ").toStdString() + ".");
        }
        setOverlay(static_cast<std::size_t>(index), true);
        shown.push_back(&overlays_[static_cast<std::size_t>(index)]);
        if (const auto hidden = std::ranges::find(shown, false, &Overlay::isOn); hidden != shown.end()) {
            throw std::runtime_error(
                QString("The overlays %1 and %2 would paint over each other. Choose one.")
                    .arg(keyOf((*hidden)->name), known[index])
                    .toStdString());
        }
    }
}

std::vector<const Overlay*> Scene::shownOverlays() const {
    std::vector<const Overlay*> shown;
    for (const Overlay& overlay : overlays_) {
        if (overlay.isOn && study_ && !trial_.trial) shown.push_back(&overlay);
    }
    return shown;
}

Box Scene::boundsWithOverlays() const {
    Box all = bounds();
    for (const Overlay* overlay : shownOverlays()) {
        if (overlay->extent) all.include(overlay->extent());
    }
    return all;
}

Focus Scene::focus() const {
    Focus now = focus_ ? focus_() : Focus();
    if (!isPointerHeld_) lastPointer_ = now.pointer;
    now.pointer = lastPointer_;
    return now;
}

void Scene::paint(View& view, GridLines gridLines) {
    paintBackdrop(view);
    paintOverBackdrop(view, gridLines);
}

void Scene::paintBackdrop(View& view) {
    view.isOnPaper = isOnPaper;
    if (!trial_.trial) view.isolated([&] { paintDistance(view); });
}

void Scene::paintOverBackdrop(View& view, GridLines gridLines) {
    if (trial_.trial) {
        view.isolated([&] { paintTrial(view, trial_); });
        return;
    }
    view.isolated([&] { paintUnderGrid(view); });
    if (isEditing_) view.isolated([&] { paintTracing(view, *design_); });
    if (gridLines == GridLines::Shown) view.isolated([&] { paintGrid(view); });
    view.isolated([&] { paintDesign(view); });
    for (const Overlay* overlay : shownOverlays()) {
        if (overlay->paint) view.isolated([&] { overlay->paint(view); });
    }
}

void Scene::paintForEditing(View& view, GridLines gridLines) {
    if (std::exchange(visibleOf_, design_) != design_) visible_ = withoutHidden(design_);
    const QScopedValueRollback editing(isEditing_, !trial_.trial);
    paintOverBackdrop(view, gridLines);
}

void Scene::paintLinks(View& view) {
    if (std::exchange(linked_, design_) != design_) {
        arrows_.clear();
        if (const std::vector<ItemLink> links = linksIn(*design_); !links.empty()) {
            const ItemsByElement items(*design_);
            const std::vector<Box> boxes = design_->itemBoxes();
            for (const ItemLink& link : links) {
                const std::optional<std::size_t> target = items.find(link.element);
                if (target && !boxes[link.from].isEmpty() && !boxes[*target].isEmpty())
                    arrows_.push_back({boxes[link.from], boxes[*target], toQt(spaced(link.property->name))});
            }
        }
    }
    constexpr double leastLabeledLength = 150;  // Pixels.
    for (const LinkArrow& arrow : arrows_) {
        const Vec2 from = arrow.from.center();
        const Vec2 to = lerp(arrow.to.nearestTo(from), arrow.to.center(), 0.5);
        if (!Box::around(from, to).meets(view.visible)) continue;
        view.line(std::array{from, to}, ink::link, 2, Qt::DashLine);
        view.arrow(to + normalized(from - to) * view.pixels(13), to, ink::link, 3.5);
        view.dot(from, ink::link, 3);
        if (distance(from, to) > view.pixels(leastLabeledLength))
            view.label(lerp(from, to, 0.5), arrow.label, ink::link);
    }
}

void Scene::paintUnderlays(View& view) const {
    for (const Overlay* overlay : shownOverlays()) {
        if (overlay->paintBehind) view.isolated([&] { overlay->paintBehind(view); });
    }
}

std::vector<Legend> Scene::legends() const {
    std::vector<Legend> all;
    for (const Overlay* overlay : shownOverlays()) {
        if (overlay->legend) all.push_back(overlay->legend());
    }
    return all;
}

QStringList Scene::readOut(Vec2 point) const {
    QStringList lines;
    for (const Overlay* overlay : shownOverlays()) {
        if (overlay->readOut) lines.append(overlay->readOut(point));
    }
    lines.removeAll(QString());
    return lines;
}

void paintGridLines(View& view, const Box& area, const QColor& color) {
    constexpr double leastSpacing = 9;  // Pixels.
    double step = 1;
    for (int i = 0; step < view.pixels(leastSpacing); ++i) step *= i % 2 == 0 ? 5 : 2;
    const QRectF shown = toQt(area) & toQt(view.visible);
    const QRectF pixels = view.camera.transform().mapRect(shown);
    // As thin rectangles, which Qt fills sooner than it draws lines.
    view.onScreen([&] {
        view.painter.setRenderHint(QPainter::Antialiasing, false);
        const double hair = 1 / view.painter.device()->devicePixelRatio();
        for (double i = std::ceil(shown.left() / step); i * step <= shown.right(); ++i)
            view.painter.fillRect(
                QRectF(view.camera.toScreen({i * step, 0}).x(), pixels.top(), hair, pixels.height()), color);
        for (double i = std::ceil(shown.top() / step); i * step <= shown.bottom(); ++i)
            view.painter.fillRect(
                QRectF(pixels.left(), view.camera.toScreen({0, i * step}).y(), pixels.width(), hair), color);
    });
}

}  // namespace slipway
