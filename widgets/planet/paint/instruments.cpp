#include "core/base/printable.h"
#include "core/base/text.h"
#include "widgets/planet/paint/flight_art.h"

namespace slipway::planet {
namespace {

constexpr double margin = 10;  // Pixels.
constexpr double lowFuel = 0.2;

void paintGauges(QPainter& painter, const Course& course, const FlightState& state, const QString& goal) {
    QStringList lines{goal, QString("%1 u/s, drag: %2")
                                .arg(length(state.ship.velocity), 0, 'f', 1)
                                .arg(toQt(nameOf(*course.ship.dragModel)))};
    if (state.silenceSeconds > 0)
        lines.append(QString("Sentries silent for %1 s").arg(std::ceil(state.silenceSeconds)));
    const double row = painter.fontMetrics().lineSpacing();
    const QRectF plate(margin, margin,
                       std::max(18.0 * painter.fontMetrics().horizontalAdvance('m'),
                                painter.fontMetrics().horizontalAdvance(goal) + 2 * margin + 2),
                       row * static_cast<double>(lines.size() + 1) + 2 * margin);
    const QRectF inside = plate.adjusted(margin, 7, -margin, 0);
    paintPlate(painter, plate);

    const double share = *course.ship.fuel > 0 ? state.fuel / *course.ship.fuel : 0;
    const double label = painter.fontMetrics().horizontalAdvance("Fuel 000 s ");
    const QRectF gauge(inside.left() + label, inside.top() + row / 2 - 4, inside.width() - label, 8);
    painter.fillRect(gauge, withAlpha(ink::light, 0.18));
    painter.fillRect(QRectF(gauge.topLeft(), QSizeF(gauge.width() * share, gauge.height())),
                     share < lowFuel ? ink::error : ink::selection);
    painter.setPen(ink::light);
    painter.drawText(inside, QString("Fuel %1 s").arg(std::ceil(state.fuel)));
    painter.drawText(inside.translated(0, row + 4), lines.join('\n'));
}

void paintKeys(QPainter& painter, const QRectF& area, const FlightState& state) {
    struct Key {
        QString name;
        QString use;
        bool isLit;
    };
    const std::array keys{Key{"← →", "turn", false},
                          Key{"↑", "thrust", state.isThrusting},
                          Key{"Space", "fire", state.reloadSeconds > 0},
                          Key{"↓", "tractor beam", state.isBeaming},
                          Key{"J", "rewind", false},
                          Key{"Esc", "edit", false}};
    const QFontMetricsF metrics(painter.font());
    QPointF at(margin, area.bottom() - margin - metrics.height() - 8);
    for (const Key& key : keys) {
        const QRectF cap(at, QSizeF(metrics.horizontalAdvance(key.name) + 16, metrics.height() + 8));
        const QRectF plate = cap.adjusted(0, 0, metrics.horizontalAdvance(key.use) + 8, 0);
        paintPlate(painter, plate);
        painter.setPen(key.isLit ? ink::warning : ink::selection);
        painter.drawText(cap, Qt::AlignCenter, key.name);
        painter.setPen(ink::light);
        painter.drawText(plate.adjusted(cap.width(), 0, 0, 0), Qt::AlignVCenter, key.use);
        at.setX(plate.right() + 6);
    }
}

void paintBanner(QPainter& painter, const QRectF& area, const QString& headline, const QColor& color,
                 const QString& text) {
    QFont large = painter.font();
    large.setPointSizeF(large.pointSizeF() * 1.7);
    large.setBold(true);
    const int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRectF body = painter.boundingRect(QRectF(0, 0, area.width() * 0.4, 0), flags, text);
    const double headroom = QFontMetricsF(large).height() + 4;
    QRectF plate(0, 0, body.width() + 4 * margin, headroom + body.height() + 2 * margin);
    plate.moveTopRight({area.right() - margin, margin});
    paintPlate(painter, plate);
    painter.setPen(ink::light);
    painter.drawText(plate.adjusted(margin, margin + headroom, -margin, 0), flags, text);
    painter.setFont(large);
    painter.setPen(color);
    painter.drawText(plate.adjusted(0, margin, 0, 0), flags, headline);
}

}  // namespace

void paintPrinted(View& view, const Flight& flight, int frame) {
    constexpr int shownFrames = 3 * framesPerSecond;
    constexpr qsizetype mostLines = 5;
    const std::span<const Event> events = flight.eventsIn(frame - shownFrames, frame);
    QStringList lines;
    for (auto event = events.rbegin(); event != events.rend() && lines.size() < mostLines; ++event) {
        if (event->type == "print") lines.prepend(toQt(printable(event->text)));
    }
    view.onScreen([&] {
        const QFontMetrics metrics = view.painter.fontMetrics();
        const double row = metrics.height() + 4;
        QPointF at(margin,
                   view.viewport().bottom() - 2 * margin - row * static_cast<double>(lines.size() + 1));
        for (const QString& line : lines) {
            const QString text =
                metrics.elidedText(line, Qt::ElideRight, qRound(view.viewport().width() * 0.6));
            const QRectF plate(at, QSizeF(metrics.horizontalAdvance(text) + 12, row));
            paintPlate(view.painter, plate);
            view.painter.setPen(ink::light);
            view.painter.drawText(plate, Qt::AlignCenter, text);
            at.ry() += row;
        }
    });
}

void paintInstruments(View& view, const Course& course, const FlightState& state, const QString& goal,
                      const QString& prompt) {
    view.onScreen([&] {
        paintGauges(view.painter, course, state, goal);
        paintKeys(view.painter, view.viewport(), state);
        if (state.outcome != Outcome::Flying) {
            paintBanner(view.painter, view.viewport(),
                        state.outcome == Outcome::Failed ? "A script has failed"
                                                         : toQt(humanized(nameOf(state.outcome))),
                        colorOf(state.outcome), toQt(course.describeEnding(state)) + '\n' + prompt);
        } else if (!prompt.isEmpty()) {
            paintBanner(view.painter, view.viewport(), state.frame == 0 ? "Ready" : "Paused", ink::light,
                        prompt);
        }
    });
}

}  // namespace slipway::planet
