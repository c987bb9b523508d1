#include <random>

#include "app/graphical/kind_uis.h"
#include "core/airship/kind.h"
#include "core/airship/model/airship.h"
#include "core/document/load.h"
#include "tests/support/suite.h"
#include "widgets/editor/scene_sheets.h"
#include "widgets/paint/sprites.h"

namespace slipway {
namespace {

using PaintView = std::function<void(View&)>;

QImage pictureOf(Scene& scene, const Camera& camera, const PaintView& paintOver) {
    QImage picture(camera.viewport.toSize(), QImage::Format_RGB32);
    QPainter painter(&picture);
    View view(painter, camera, Art::of(*scene.design()->project));
    scene.paintBackdrop(view);
    paintOver(view);
    view.takeLabels();
    return picture;
}

QImage directPictureOf(Scene& scene, const Camera& camera) {
    return pictureOf(scene, camera,
                     [&](View& view) { scene.paintForEditing(view, Scene::GridLines::Hidden); });
}

/// Of the pixels, by more than rounding.
double shareThatDiffers(const QImage& a, const QImage& b) {
    int count = 0;
    for (const Tile at : TileRect{{}, {a.width(), a.height()}})
        count += std::abs(qGray(a.pixel(at.x, at.y)) - qGray(b.pixel(at.x, at.y))) > 12 ? 1 : 0;
    return 1.0 * count / (a.width() * a.height());
}

std::unique_ptr<Scene> studiedScene(const Snapshot& design) {
    std::unique_ptr<Scene> scene = uiOf(allKindUis(), *design).makeScene(design);
    scene->showStudy(Analysis::runWithoutFixes(design).study);
    return scene;
}

class PaintingTest : public QObject {
    Q_OBJECT

    Art art_{*Project::plain()};

private slots:
    void aPointFarOutOfViewStaysOnItsSide() {
        QCOMPARE(nearestPixel({2.6, -2.6}), QPoint(3, -3));
        const QRect wide = onWholePixels(QRectF(QPointF(-1.5e10, 4), QPointF(1.5e10, 6)));
        QCOMPARE(wide & QRect(0, 0, 100, 100), QRect(0, 4, 100, 2));
    }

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

    void aPanOverSheetsShowsWhatAFreshPictureWould() {
        std::mt19937 random(1);
        for (const KindUi& ui : allKindUis()) {
            const auto scene = studiedScene(samplesOf(*ui.kind).front());
            Camera camera{.viewport = {400, 300},
                          .yAxis = scene->yAxis(),
                          .center = rounded(scene->bounds().center(), 0),
                          .zoom = 16};
            SceneSheets sheets;
            const QImage first = pictureOf(*scene, camera, [&](View& view) {
                sheets.paintExactly(view, *scene, Scene::GridLines::Hidden);
            });
            QCOMPARE(shareThatDiffers(first, directPictureOf(*scene, camera)), 0);

            for (int step = 0; step < 6; ++step) {
                camera.panBy(
                    {4.0 * static_cast<int>(random() % 41) - 80, 4.0 * static_cast<int>(random() % 41) - 80});
                QImage panned;
                for (bool isWhole = false; !isWhole;)
                    panned = pictureOf(*scene, camera, [&](View& view) {
                        isWhole = sheets.paintFromSheets(view, *scene, Scene::GridLines::Hidden);
                    });
                const QImage fresh = directPictureOf(*scene, camera);
                // A dashed line starts anew on each sheet.
                COMPARE_NEAR(shareThatDiffers(panned, fresh), 0, 0.005);
                QVERIFY(shareThatDiffers(first, fresh) > 0.02);
            }
        }
    }

    void aLargeShipShowsAnEditBeforeItIsStudied() {
        const auto ship = edited(dynamic_cast<const airship::Airship&>(*blankOf(airship::kind())),
                                 [](airship::Airship& full) {
                                     full.gridSize = {150, 150};
                                     for (const Tile tile : full.tiles())
                                         full.items.append({"corridor", tile});
                                 });
        const auto later = edited(*ship, [&](airship::Airship& changed) {
            changed.eraseAt(std::array{Tile{72, 73}});
            changed.stamp(*ship->stampOf("quarters"), std::array{Tile{75, 75}}, InTheWay::Replace);
        });
        const Camera camera{.viewport = {320, 240}, .center = {75, 75}, .zoom = 20};
        const auto waiting = studiedScene(ship);
        const auto studied = studiedScene(later);
        waiting->showOnly({});
        studied->showOnly({});
        QVERIFY(directPictureOf(*waiting, camera) != directPictureOf(*studied, camera));
        waiting->showDesign(later);
        QCOMPARE(directPictureOf(*waiting, camera), directPictureOf(*studied, camera));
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
