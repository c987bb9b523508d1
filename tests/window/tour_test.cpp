#include <QPainter>

#include "tests/designer/designer.h"

namespace slipway {
namespace {

/// Films the window, with a pointer and a caption, into the folder that SLIPWAY_TOUR names. A frame's name
/// ends in the hundredths of a second for which it stands.
class Tour : public test::Designer {
public:
    Tour() { window.resize(1200, 720); }

    QString caption;

    void hold(int hundredths) {
        static const QString frames = qEnvironmentVariable("SLIPWAY_TOUR");
        if (frames.isEmpty()) return;
        QImage frame = window.grab().toImage();
        QPainter painter(&frame);
        painter.setRenderHint(QPainter::Antialiasing);
        drawCaption(painter);
        if (pointer_)
            drawPointer(painter,
                        page().canvas().mapTo(&window, page().canvas().camera().toScreen(*pointer_)));
        QVERIFY(frame.save(frames + QString::asprintf("/%03d-%d.png", ++count_, hundredths)));
    }

    void glide(Vec2 from, Vec2 to, int steps) {
        for (int step = 1; step <= steps; ++step) {
            pointer_ = lerp(from, to, static_cast<double>(step) / steps);
            hover(*pointer_);
            hold(step == steps ? 60 : 16);
        }
    }

    void leaveCanvas() {
        pointer_.reset();
        page().editor().move(std::nullopt);
    }

    /// The trial that `key` starts, between two shares of its length.
    void watch(const char* key, double from, double to, int steps) {
        leaveCanvas();
        keysInTurn({key, "K"});
        Player& player = page().editor().player();
        QVERIFY(player.trial());
        for (int step = 1; step <= steps; ++step) {
            player.seek(static_cast<int>(player.trial()->lastFrame() * (from + (to - from) * step / steps)));
            settle();
            keys({"K"});  // Or the frame would say that it is paused.
            hold(step == steps ? 120 : 14);
        }
        keysInTurn({"Escape", "Ctrl+N"});
    }

private:
    void drawCaption(QPainter& painter) const {
        QFont font = painter.font();
        font.setPixelSize(19);
        font.setBold(true);
        painter.setFont(font);
        const QRect strip(0, window.height() - 34, window.width(), 34);
        painter.fillRect(strip, QColor(0xe3b04f));
        painter.setPen(QColor(0x1d2530));
        painter.drawText(strip, Qt::AlignCenter, caption);
    }

    static void drawPointer(QPainter& painter, QPointF tip) {
        painter.setPen(Qt::black);
        painter.setBrush(Qt::white);
        painter.drawPolygon(
            QPolygonF({{0, 0}, {0, 19}, {5, 15}, {8, 22}, {11, 21}, {8, 14}, {14, 14}}).translated(tip));
    }

    std::optional<Vec2> pointer_;
    int count_ = 0;
};

/// The moving picture of the README, which `./run pictures` puts together.
class TourTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindAnswersAnEdit() {
        Tour tour;
        tour.push("New airship");
        tour.caption = "How long do the crew take to get there?";
        tour.glide({9.5, 10.5}, {13.5, 10.5}, 5);
        tour.keysInTurn({"2", "E"});
        tour.caption = "Take the ammo store away…";
        tour.hold(130);
        tour.click({13.5, 10.5});
        tour.leaveCanvas();
        tour.pickAlert("airship.no-supply");
        tour.caption = "…and an alert says what is wrong, and offers a fix";
        tour.hold(220);
        tour.fix("airship.no-supply");
        QCOMPARE(tour.alerts(), QStringList());
        tour.hold(90);

        tour.keys({"Ctrl+N"});
        tour.push("New submarine");
        tour.awaitTrial();
        tour.caption = "Where will pressure break the hull?";
        tour.hold(180);
        tour.watch("F5", 0.6, 0.95, 9);

        tour.push("New planet");
        tour.awaitTrial();
        tour.caption = "Can the level still be won?";
        tour.keys({"O"});
        tour.press({0, 0});
        tour.glide({0, 0}, {3.5, 0}, 6);
        tour.release({3.5, 0});
        QVERIFY(tour.alerts().contains("planet.unreachable"));
        tour.hold(150);
        tour.keys(QKeySequence::Undo);
        tour.awaitTrial();
        tour.caption = "The autopilot proves it";
        tour.watch("F9", 0.05, 0.85, 16);
    }
};

SLIPWAY_SUITE(TourTest);

}  // namespace
}  // namespace slipway

#include "tour_test.moc"
