// The members of Canvas that paint it.

#include "core/base/text.h"
#include "core/document/grouping.h"
#include "widgets/editor/canvas.h"
#include "widgets/editor/notes.h"
#include "widgets/paint/art.h"
#include "widgets/paint/raster.h"

namespace slipway {
namespace {

constexpr double metersPerInch = 0.0254;
constexpr std::size_t mostBadges = 200;

void paintPlacard(QPainter& painter, const QRectF& plate, const QString& text) {
    paintPlate(painter, plate);
    painter.setPen(ink::light);
    painter.drawText(plate.adjusted(8, 4, -7, -4), Qt::TextWordWrap, text);
}

}  // namespace

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); frame_.size() != pixels)
        frame_ = {pixels, QImage::Format_RGB32};
    frame_.setDevicePixelRatio(devicePixelRatio());
    frame_.setDotsPerMeterX(qRound(logicalDpiX() / metersPerInch));
    frame_.setDotsPerMeterY(qRound(logicalDpiY() / metersPerInch));
    paintOn(frame_, [this, text = font()](QPainter& painter) {
        painter.setFont(text);
        paintFrame(painter);
    });
    QPainter(this).drawImage(0, 0, frame_);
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

void Canvas::paintFrame(QPainter& painter) const {
    const std::vector<Placard> shown = placards();
    const std::vector<Legend> keys = legends();
    const std::vector<QRectF> places = placesOf(keys, inside(), painter.font());
    {
        View view(painter, camera_, Art::of(*editor_.session().document()->project));
        for (const QRectF& place : places) view.keepClear(place);
        for (const Placard& placard : shown) view.keepClear(placard.plate);
        editor_.scene().paintForEditing(view,
                                        isGridShown_ ? Scene::GridLines::Shown : Scene::GridLines::Hidden);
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
}

void Canvas::paintEditing(View& view) const {
    if (const std::shared_ptr<OtherVersion> other = otherVersion()) {
        view.dropLabels();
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

void Canvas::paintAlerts(View& view) const {
    view.marks(evidence_, evidenceColor_);
    std::size_t badges = 0;
    for (const Alert& alert : editor_.session().alerts()) {
        // An alert about the whole design has no element, and no one spot to badge.
        if (alert.waived || (alert.foldedUnder && !alert.isError()) || alert.element.empty() ||
            alert.evidence.empty())
            continue;
        const Box place = boundsOf(alert.evidence.front().points);
        if (!place.meets(view.visible)) continue;
        if (++badges > mostBadges) break;
        const bool isBox = alert.evidence.front().shape == Mark::Shape::Outline;
        const QPointF at = isBox ? camera_.transform().mapRect(toQt(place)).bottomRight()
                                 : camera_.toScreen(place.center()) + QPointF(11, -11);
        view.onScreen([&] {
            view.painter.setPen(ink::shade);
            view.painter.setBrush(colorOf(alert));
            if (alert.severity == Severity::Error) {
                view.painter.drawEllipse(at, 7.5, 7.5);
            } else {
                view.painter.drawPolygon(QPolygonF({{0, -10}, {9, 7}, {-9, 7}}).translated(at));
            }
            view.painter.fillRect(QRectF(at + QPointF(-1, -4.5), QSizeF(2, 6)), ink::shade);
            view.painter.fillRect(QRectF(at + QPointF(-1, 3), QSizeF(2, 2)), ink::shade);
        });
    }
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
