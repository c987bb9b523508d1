#include "tests/support/suite.h"
#include "widgets/paint/sprites.h"

namespace slipway {
namespace {

class PaintingTest : public QObject {
    Q_OBJECT

    Art art_{*Project::plain()};

private slots:
    void nothingStrikesALabelThrough() {
        QImage picture(200, 60, QImage::Format_RGB32);
        picture.fill(Qt::black);
        {
            QPainter painter(&picture);
            View view(painter, {.viewport = picture.size()}, art_);
            view.label({}, "        ");
            view.line(std::array{Vec2{-2, 0}, Vec2{2, 0}}, Qt::white);
        }
        QCOMPARE(picture.pixelColor(50, 30), QColor(Qt::white));
        QVERIFY(picture.pixelColor(100, 30).lightness() < 80);
    }

    void neighboringSpritesLeaveNoSeam() {
        constexpr int tiles = 40;
        // Zooms in sixths of a pixel put many sides on half a pixel.
        for (int sixths = 60; sixths < 240; ++sixths) {
            QImage row(400, 4, QImage::Format_RGB32);
            row.fill(Qt::black);
            {
                QPainter painter(&row);
                View view(painter,
                          {.viewport = row.size(), .center = {tiles / 2.0, 0.5}, .zoom = sixths / 6.0}, art_);
                Sprites sprites(view);
                for (int x = 0; x < tiles; ++x) {
                    sprites.paint("white", TileRect::of({x, 0}), {},
                                  [](QPainter& sprite) { sprite.fillRect(-1, -1, 3, 3, Qt::white); });
                }
            }
            for (int x = 0; x < row.width(); ++x) QCOMPARE(row.pixelColor(x, 2), QColor(Qt::white));
        }
    }
};

SLIPWAY_SUITE(PaintingTest);

}  // namespace
}  // namespace slipway

#include "painting_test.moc"
