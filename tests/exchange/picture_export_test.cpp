#include <QImage>
#include <QPainter>
#include <QSvgRenderer>
#include <QTest>

#include "app/kinds.h"
#include "core/base/save_file.h"
#include "core/document/load.h"
#include "core/geometry/tile.h"
#include "tests/cli/shell.h"
#include "tests/support/suite.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

class PictureExportTest : public QObject, test::Shell {
    Q_OBJECT

    /// With one picture on each of `count` modules, parts or entities.
    void writeRows(int count) const {
        QImage picture(40, 40, QImage::Format_RGB32);
        for (const Tile pixel : TileRect{{}, {40, 40}})
            picture.setPixel(pixel.x, pixel.y, qRgb(200, pixel.x * pixel.y % 251, 0));
        picture.save(pathOf("own.png"));
        QStringList modules;
        QStringList parts;
        QStringList entities;
        for (int i = 0; i < count; ++i) {
            modules << QString(
                           "{'type': 'own', 'x': %1, 'y': 0}, {'type': 'coal_store', 'x': %1, 'y': 1, "
                           "'flip': %2}")
                           .arg(2 * i)
                           .arg(i % 2 == 0 ? "true" : "false");
            parts << QString("{'type': 'own', 'x': %1, 'y': 1, 'rotation': 90}").arg(i);
            entities << QString("{'subclassName': 'Own', 'position': {'x': %1, 'y': 0}}").arg(i);
        }
        const QString types = "'types': {'own': {'w': 1, 'h': 1, 'art': 'own.png'}}";
        write("airship.json",
              QString("{'format': 'slipway.airship', 'width': %1, 'height': 4, %2, 'modules': [%3]}")
                  .arg(2 * count + 2)
                  .arg(types, modules.join(',')));
        write("submarine.json",
              "{'format': 'slipway.submarine', 'legend': {'#': 'own'}, 'materials': {'own': {'yieldMPa': 1, "
              "'modulusGPa': 1, 'density': 1, 'skinMm': 1, 'art': 'own.png'}},"
              "'rows': ['" +
                  QString(count, '#') + "', '.'], " + types + ", 'parts': [" + parts.join(',') + "]}");
        write("planet.json", "{'vertices': [], 'components': [], 'entities': [" + entities.join(',') +
                                 "], 'slipway': {'classes': {'Own': {'art': 'own.png'}}}}");
    }

    /// The mean difference of a channel between a design's SVG, as Qt renders it, and its PNG.
    double differenceOfFormats(const QString& name) const {
        runScript(QString("slipway export %1 -o a.svg && slipway export %1 -o a.png --width 1000").arg(name));
        const QImage png = QImage(pathOf("a.png"));
        QImage svg(png.size(), QImage::Format_RGB32);
        svg.fill(Qt::white);
        QPainter painter(&svg);
        QSvgRenderer(pathOf("a.svg")).render(&painter);
        painter.end();
        const QImage first = png.scaledToWidth(125, Qt::SmoothTransformation);
        const QImage second = svg.scaledToWidth(125, Qt::SmoothTransformation);
        double sum = 0;
        for (const Tile pixel : TileRect{{}, {first.width(), first.height()}})
            sum += std::abs(qRed(first.pixel(pixel.x, pixel.y)) - qRed(second.pixel(pixel.x, pixel.y)));
        return sum / (first.width() * first.height());
    }

private slots:

    void init() { startAfresh(); }

    void anSvgHoldsEachDrawingOnce() {
        for (const Kind* kind : allKinds()) {
            writeRows(1);
            QCOMPARE(run("export " + toQt(kind->id) + ".json -o one.svg").status, 0);
            writeRows(20);
            QCOMPARE(run("export " + toQt(kind->id) + ".json -o many.svg").status, 0);
            QVERIFY(read("one.svg").contains("<image"));
            QCOMPARE(read("many.svg").count("<image"), read("one.svg").count("<image"));
            QVERIFY(read("many.svg").count("<use") >= 20);
        }
    }

    void anSvgShowsWhatThePngDoes() {
        for (const Kind* kind : allKinds()) {
            saveFile(toPath(pathOf("a.json")), samplesOf(*kind)[2]->text());
            COMPARE_NEAR(differenceOfFormats("a.json"), 0, 2);
        }
    }

    void aSpriteIsTheDesignAloneAtItsScale() {
        write("a.json",
              "{'format': 'slipway.airship', 'width': 20, 'height': 9, 'modules': [{'type': 'armor', 'x': 4, "
              "'y': 2}, {'type': 'armor', 'x': 6, 'y': 3}]}");
        write("b.json",
              "{'format': 'slipway.submarine', 'legend': {'#': 'steel'}, 'rows': ['', '..#', '....#']}");
        write("c.json",
              "{'vertices': [{'id': 'a', 'x': 0, 'y': 2}, {'id': 'b', 'x': 2.5, 'y': 0}, {'id': 'c', 'x': 3, "
              "'y': 0.5}, {'id': 'd', 'x': 0.9, 'y': 2}],"
              "'components': [{'id': 'r', 'nodes': ['a', 'b', 'c', 'd']}]}");
        for (const QString name : {"a.json", "b.json", "c.json"}) {
            QCOMPARE(run("export " + name + " -o a.png --sprite 24").status, 0);
            const QImage sprite(pathOf("a.png"));
            QCOMPARE(sprite.size(), QSize(72, 48));
            QVERIFY(qAlpha(sprite.pixel(14, 8)) == 255 && qAlpha(sprite.pixel(58, 40)) == 255);
            QVERIFY(qAlpha(sprite.pixel(60, 6)) == 0 && qAlpha(sprite.pixel(8, 42)) == 0);
        }
        write("d.json",
              "{'format': 'slipway.airship', 'width': 900, 'height': 1, 'modules': [{'type': 'armor', 'x': "
              "0, 'y': 0}, {'type': 'armor', 'x': 899, 'y': 0}]}");
        QVERIFY(run("export d.json -o a.png --sprite 64").diagnostics.contains("past the limit"));
        QCOMPARE(run("export a.json -o a.svg --sprite 24").status, 2);
    }
};

SLIPWAY_SUITE(PictureExportTest);

}  // namespace

}  // namespace slipway

#include "picture_export_test.moc"
