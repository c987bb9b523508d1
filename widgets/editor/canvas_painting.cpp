// The members of Canvas that paint it.

#include "core/base/text.h"
#include "core/document/grouping.h"
#include "widgets/editor/canvas.h"
#include "widgets/editor/notes.h"
#include "widgets/paint/art.h"
#include "widgets/paint/raster.h"

namespace slipway {
namespace {

constexpr std::size_t mostBadges = 200;
constexpr double badgeReach = 12;  // Pixels from its middle.

QImage badgePicture(View& view, bool isError) {
    const double ratio = view.painter.device()->devicePixelRatio();
    return view.art.picture(isError ? "error badge" : "warning badge",
                            (QSizeF(2, 2) * badgeReach * ratio).toSize(), QImage::Format_ARGB32_Premultiplied,
                            [&](QPainter& painter) {
                                painter.scale(ratio, ratio);
                                painter.translate(badgeReach, badgeReach);
                                painter.setPen(ink::shade);
                                painter.setBrush(isError ? ink::error : ink::warning);
                                if (isError) {
                                    painter.drawEllipse(QPointF(), 7.5, 7.5);
                                } else {
                                    painter.drawPolygon(QPolygonF({{0, -10}, {9, 7}, {-9, 7}}));
                                }
                                painter.fillRect(QRectF(-1, -4.5, 2, 6), ink::shade);
                                painter.fillRect(QRectF(-1, 3, 2, 2), ink::shade);
                            });
}

void paintPlacard(QPainter& painter, const QRectF& plate, const QString& text) {
    paintPlate(painter, plate);
    painter.setPen(ink::light);
    painter.drawText(plate.adjusted(8, 4, -7, -4), Qt::TextWordWrap, text);
}

}  // namespace

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); frame_.size() != pixels)
        frame_ = {pixels, QImage::Format_RGB32};
    takeResolution(frame_, *this);
    paintOn(frame_, [this, text = font()](QPainter& painter) {
        painter.setFont(text);
        paintFrame(painter);
    });
    QPainter(this).drawImage(0, 0, frame_);
    if (std::exchange(hasGaps_, false)) QTimer::singleShot(0, this, qOverload<>(&QWidget::update));
}

QRectF Canvas::inside() const {
    return rect().adjusted(8, 8, -8, -8);
}

std::vector<Legend> Canvas::legends() const {
    const std::shared_ptr<OtherVersion> other = otherVersion();
    return other ? std::vector{other->legend()} : editor_.scene().legends();
}

std::vector<QRectF> Canvas::legendPlaces() const {
    return placesOf(legends(), inside(), font());
}

Canvas::Placard Canvas::placardOf(const QString& text) const {
    const QRect room(0, 0, qRound(inside().width() * 3 / 4), 0);
    return {QRectF({}, QFontMetrics(font()).boundingRect(room, Qt::TextWordWrap, text).size() + QSize(17, 8)),
            text};
}

std::vector<Canvas::Placard> Canvas::placards() const {
    std::vector<Placard> all;
    // A trial has its gauges and its banner along the top.
    double top = inside().top() + (editor_.isPlaying() ? 8 * fontMetrics().lineSpacing() : 0);
    // `side` is 0 at the left, and 1 at the right.
    const auto add = [&](const QString& text, double side) {
        QRectF& plate = all.emplace_back(placardOf(text)).plate;
        plate.translate(inside().left() + side * (inside().width() - plate.width()), top);
        top = plate.bottom() + 4;
    };
    const Session& session = editor_.session();
    if (noticeTimer_.isActive()) add(notice_, 0.5);
    if (!session.isChecked() && !session.isAnalyzing())
        add("Not checked: the overlays may be of an earlier state.", 1);
    if (const auto other = otherVersion(); other && !other->caption.isEmpty()) {
        const Box marked = other->marked();
        add(other->caption,
            !marked.isEmpty() && camera_.toScreen(marked.center()).x() > inside().center().x() ? 0 : 1);
    }
    const Members hidden = presentOf(*session.document(), session.document()->markup.hidden);
    if (const std::size_t count = hidden.records.size() + hidden.tiles.size();
        count > 0 && !editor_.isPlaying())
        add(toQt(countOf(count, "thing")) + " hidden, and still counted", 1);
    return all;
}

void Canvas::paintScene(View& view) {
    Scene& scene = editor_.scene();
    const Scene::GridLines lines = isGridShown_ ? Scene::GridLines::Shown : Scene::GridLines::Hidden;
    scene.paintBackdrop(view);
    if (editor_.isPlaying() || editor_.drag()) {
        sheets_.clear();  // The next frame will be another picture.
        scene.paintForEditing(view, lines);
    } else if (isCameraMoving() && sheets_.areWorthUsing(scene)) {
        hasGaps_ = !sheets_.paintFromSheets(view, scene, lines);
    } else {
        sheets_.paintExactly(view, scene, lines);
    }
}

void Canvas::paintFrame(QPainter& painter) {
    // New sheets must match the others, so the overlays do not follow the mouse meanwhile.
    editor_.scene().holdPointer(isCameraMoving() && !editor_.drag() &&
                                sheets_.areWorthUsing(editor_.scene()));
    const std::vector<Placard> shown = placards();
    const std::vector<Legend> keys = legends();
    const std::vector<QRectF> places = placesOf(keys, inside(), painter.font());
    {
        View view(painter, camera_, Art::of(*editor_.session().document()->project));
        for (const QRectF& place : places) view.keepClear(place);
        for (const Placard& placard : shown) view.keepClear(placard.plate);
        paintScene(view);
        if (!editor_.isPlaying()) paintEditing(view);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Placard& placard : shown) paintPlacard(painter, placard.plate, placard.text);
    // They give way to the mouse, so that one can draw under them.
    const bool isPointedAt = editor_.pointer() && std::ranges::any_of(places, [this](const QRectF& place) {
                                 return place.contains(mouse_);
                             });
    painter.setOpacity(isPointedAt ? 0.15 : 1);
    paintLegends(painter, inside(), keys);
    painter.setOpacity(1);
    paintReadOut(painter);
    editor_.scene().holdPointer(false);
}

void Canvas::paintEditing(View& view) const {
    if (const std::shared_ptr<OtherVersion> other = otherVersion()) {
        view.takeLabels();
        view.isolated([&] { other->paint(view); });
    }
    view.isolated([&] { editor_.scene().paintLinks(view); });
    view.isolated([&] { editor_.paintSelection(view); });
    paintAlerts(view);
    view.isolated([&] { paintNotes(view, editor_.session().document()->markup, editor_.pointer()); });
    view.isolated([&] {
        if (editor_.drag()) {
            editor_.drag()->paint(view);
        } else {
            editor_.tool().paint(view);
        }
    });
}

void Canvas::findBadges() {
    badges_.clear();
    for (const Alert& alert : editor_.session().alerts()) {
        // An alert about the whole design has no element, and no one spot to badge.
        if (alert.waived || (alert.foldedUnder && !alert.isError()) || alert.element.empty() ||
            alert.evidence.empty())
            continue;
        const Mark& mark = alert.evidence.front();
        badges_.push_back(
            {boundsOf(mark.points), mark.shape == Mark::Shape::Outline, alert.severity == Severity::Error});
    }
}

void Canvas::paintAlerts(View& view) const {
    view.marks(evidence_, evidenceColor_);
    const std::array pictures{badgePicture(view, false), badgePicture(view, true)};
    const double ratio = view.painter.device()->devicePixelRatio();
    view.onScreen([&] {
        std::size_t shown = 0;
        for (const Badge& badge : badges_) {
            if (!badge.place.meets(view.visible)) continue;
            if (++shown > mostBadges) break;
            const QPointF at = badge.isAtCorner ? camera_.transform().mapRect(toQt(badge.place)).bottomRight()
                                                : camera_.toScreen(badge.place.center()) + QPointF(11, -11);
            const QImage& picture = pictures[badge.isError ? 1 : 0];
            view.painter.drawImage(
                QRectF(nearestPixel(at - QPointF(badgeReach, badgeReach)), QSizeF(picture.size()) / ratio),
                picture);
        }
    });
}

void Canvas::paintReadOut(QPainter& painter) const {
    const QString text = readOut();
    if (text.isEmpty()) return;
    QRectF plate = placardOf(text).plate.translated(mouse_ + QPointF(20, 22));
    if (plate.right() > inside().right()) plate.moveRight(inside().right());
    const auto isMet = [&](const QRectF& legend) { return legend.intersects(plate); };
    if (plate.bottom() > inside().bottom() || std::ranges::any_of(legendPlaces(), isMet))
        plate.moveBottom(mouse_.y() - 16);
    paintPlacard(painter, plate, text);
}

}  // namespace slipway
