#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTest>
#include <numbers>
#include <random>

#include "core/check/analysis.h"
#include "core/formats/map_file.h"
#include "core/planet/analysis/terrain.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/kind.h"
#include "core/submarine/kind.h"
#include "tests/cli/shell.h"
#include "tests/exchange/imported.h"
#include "tests/support/suite.h"
#include "widgets/exchange/map_files.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using test::notes;
using test::planetOf;
using test::rockAreaOf;

const QString svgStart =
    "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
    "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' width='100mm' height='100mm' viewBox='0 0 "
    "100 100'>\n";

QString inkscapeLayer(const QString& label, const QString& content, const QString& style = "display:inline") {
    return "<g inkscape:groupmode='layer' inkscape:label='" + label + "' style='" + style + "'>" + content +
           "</g>";
}

/// Every command of a path, in two loops that cross themselves and each other.
QString randomPath(std::mt19937& random) {
    const auto numbers = [&](int count) {
        QString text;
        while (count-- > 0)
            text +=
                QString::number(static_cast<double>(random() % 500) / 10 - 25) + (count % 2 == 0 ? ' ' : ',');
        return text;
    };
    QString data;
    for (int loop = 0; loop < 2; ++loop) {
        data += "M50 50 c" + numbers(6) + "s" + numbers(4) + "h" + numbers(1) + "q" + numbers(4) + "t" +
                numbers(2) + "v" + numbers(1);
        data += QString("a%1 %2 %3 %4 %5 ")
                    .arg(5 + random() % 20)
                    .arg(5 + random() % 20)
                    .arg(random() % 180)
                    .arg(random() % 2)
                    .arg(random() % 2) +
                numbers(2) + "z";
    }
    return QString(
               "<g transform='rotate(%1 50 50)'><path transform='matrix(-0.8 0.1 0.2 0.9 80 0)' "
               "style='fill-rule:%2' d='%3'/></g>")
        .arg(random() % 360)
        .arg(random() % 2 == 0 ? "evenodd" : "nonzero", data);
}

/// Of the rules about outlines.
std::string terrainFaultsOf(const Imported& imported) {
    std::string faults;
    const Report report = Analysis::runWithoutFixes(imported.document);
    for (const Alert& alert : *report.alerts) {
        if (alert.isError() && !alert.rule.starts_with("planet.no-")) faults += alert.message;
    }
    return faults;
}

class PictureImportTest : public QObject, test::Shell {
    Q_OBJECT

    Imported import(const QString& name, const ImportOptions& options = {},
                    const Kind& kind = planet::kind()) const {
        return importMap(loadMap(toPath(pathOf(name)), decodeBitmap), kind, options);
    }

    Imported importSvg(const QString& content, const ImportOptions& options = {},
                       const Kind& kind = planet::kind()) const {
        write("a.svg", svgStart + content + "</svg>");
        return import("a.svg", options, kind);
    }

    QString refusalOfSvg(const QString& content) const {
        try {
            importSvg(content);
        } catch (const Refusal& refusal) {
            return toQt(refusal.withPosition());
        }
        return {};
    }

    /// The pixels that are painted and no rock, or the other way round, and that are not at the rim of the
    /// rock.
    static int mismatches(const Imported& imported, const QImage& painted, double pixelsPerUnit, double rim) {
        const planet::Level level(planetOf(imported));
        const auto terrain = planet::terrainOf(level);
        int count = 0;
        for (const Tile pixel : TileRect{{}, {painted.width() / 3, painted.height() / 3}}) {
            const Vec2 point = Vec2{3 * pixel.x + 0.5, -3 * pixel.y - 0.5} / pixelsPerUnit;
            const int gray = qGray(painted.pixel(3 * pixel.x, 3 * pixel.y));
            if ((terrain->isSolid(point) ? gray == 255 : gray == 0) && terrain->clearance(point) > rim)
                ++count;
        }
        return count;
    }

    QImage paintedByQt() const {
        QImage picture(400, 400, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        QSvgRenderer(pathOf("a.svg")).render(&painter);
        return picture;
    }

private slots:

    void init() { startAfresh(); }

    void theRockIsWhatAnotherRendererPaints() {
        std::mt19937 random(19);
        for (int i = 0; i < 25; ++i) {
            const Imported imported = importSvg(randomPath(random));
            QCOMPARE(mismatches(imported, paintedByQt(), 4, 0.25), 0);
            QCOMPARE(terrainFaultsOf(imported), "");
        }
        const Imported shapes = importSvg(
            "<defs><polygon id='p' points='0,0 9,0 0,9'/></defs><style>.off{display:none}</style><use "
            "xlink:href='#p' x='5' transform='scale(2)'/>"
            "<rect x='40' y='5' width='40' height='20' rx='8' transform='skewX(20)'/><ellipse cx='30' "
            "cy='60' rx='20' ry='9'/><circle class='off' cx='80' cy='80' r='9'/>");
        QCOMPARE(mismatches(shapes, paintedByQt(), 4, 0.25), 0);
        QVERIFY(import("a.svg", {.into = shapes.document}).document->saysTheSameAs(*shapes.document));
        COMPARE_NEAR(rockAreaOf(shapes), 162 + 800 - (4 - std::numbers::pi) * 64 + std::numbers::pi * 180, 4);
    }

    void unitsSymbolsAndOddArcsFollowTheStandard() {
        COMPARE_NEAR(rockAreaOf(importSvg("<rect width='1in' height='10%'/>", {.scale = 0.5})), 240, 1e-6);
        COMPARE_NEAR(rockAreaOf(importSvg("<symbol id='s' viewBox='0 0 2 1'><rect width='2' "
                                          "height='1'/></symbol><use href='#s' width='10' height='10'/>")),
                     50, 1e-6);
        COMPARE_NEAR(rockAreaOf(importSvg("<path d='M0 0A0 0 0 0 0 10 0a5 5 0 1 1 0 0v10z'/>")), 50, 1e-6);
        COMPARE_NEAR(rockAreaOf(importSvg("<path d='M0 0a1 1 0 0120 0z'/>")), 50 * std::numbers::pi, 1);
    }

    void layersAreChosenAndWhatIsNoRockIsListed() {
        const QString drawing =
            inkscapeLayer(
                "Rock",
                "<rect inkscape:label='floor' id='rect1' width='10' height='2'/>" +
                    inkscapeLayer("Ledges",
                                  "<path style='fill:none;stroke:#000' d='M20 0h3v1h-3z M30 0h5v5'/>")) +
            inkscapeLayer("Notes",
                          "<text>orb</text><image href='a.png'/><rect y='9' width='7' height='7' "
                          "clip-path='url(#c)'/>") +
            inkscapeLayer("Sketch", "<rect width='99' height='99'/>", "display:none");
        const Imported all = importSvg(drawing);
        QCOMPARE(rockAreaOf(all), 72.0);
        QCOMPARE(planetOf(all).components[0].id, "floor");
        for (const char* note : {"1 open line in \"Ledges\"", "1 text", "1 bitmap", "without the clip",
                                 "1 hidden object in \"Sketch\""})
            QVERIFY2(notes(all, note), note);
        QCOMPARE(rockAreaOf(importSvg(drawing, {.layers = {"Rock"}})), 23.0);
        QCOMPARE(rockAreaOf(importSvg(drawing, {.layers = {"Ledges"}})), 3.0);
    }

    void aDamagedOrEndlessDrawingIsRefusedWithItsLine() {
        QVERIFY(refusalOfSvg("\n<path d='M0 0L1'/>").contains(QRegularExpression("3.*outline is damaged")));
        QVERIFY(refusalOfSvg("<g transform='spin(1)'/>").contains("\"transform\" is damaged"));
        QVERIFY(refusalOfSvg("<g id='a'><use href='#a'/></g>").contains("draws itself"));
        QVERIFY(refusalOfSvg("<rect width='1e300' height='1e300'/>").contains("past the limit"));
        QVERIFY(
            refusalOfSvg("<text>a</text>").contains("no closed, visible shape to import. Left out: 1 text"));
        QString doubling = "<rect id='g0' width='1' height='1'/>";
        for (int i = 1; i < 40; ++i)
            doubling += QString("<g id='g%1'><use href='#g%2'/><use href='#g%2'/></g>").arg(i).arg(i - 1);
        QVERIFY(refusalOfSvg(doubling).contains("limit of 100000 elements"));
    }

    void entitiesStayWhenTheDrawingComesAgain() {
        const QString first =
            "<path id='floor' d='M0 20h40v5h-40z'/><path id='ledge' d='M50 0h10v2h-10z'/><path id='isle' "
            "d='M80 50h4v4h-4z'/><path id='roof' d='M0 0h9v1h-9z'/>";
        const Imported imported = importSvg(first);
        const Snapshot furnished = edited(planetOf(imported), [](planet::Planet& design) {
            const planet::Level level(design);
            for (const Vec2 at : {Vec2{10, -20}, {55, 0}, {82, -50}})
                addEntity(design, "Turret",
                          *level.nearestSpot(at, 0.1, [](planet::EdgeRef) { return true; }));
            addEntity(design, "Ship", Vec2{5, -10});
            addComponent(design, {{0, 9}, {1, 9}, {1, 10}}, "mine");
            design.components.edit(3).door = planet::Door{{3, 0}};
        });
        QVERIFY(importSvg(first, ImportOptions::repeating(furnished)).document->saysTheSameAs(*furnished));

        ImportOptions smaller = ImportOptions::repeating(furnished);
        smaller.scale = 0.1;
        const planet::Level scaled(planetOf(importSvg(first, smaller)));
        QVERIFY(scaled.actors[2].point && distance(scaled.actors[2].pose->position, {8.2, -5}) < 1e-9 &&
                scaled.ship()->focus() == (Vec2{0.5, -1}));
        const planet::Level madeUpFor(
            planetOf(importSvg("<g transform='scale(10)'>" + first + "</g>", smaller)));
        QVERIFY(madeUpFor.ship()->focus() == (Vec2{5, -10}));

        const Imported again = importSvg(
            "<path id='floor' d='M0 19h20v-4h20v10h-40z'/><path id='ledge' d='M60 30h20v2h-20z'/><path "
            "id='roof' d='M0 0h9v2h-9z'/>",
            ImportOptions::repeating(furnished));
        const planet::Level level(planetOf(again));
        std::string components;
        for (const planet::Component& component : level.planet.components)
            components += component.id + (component.door ? "(door) " : " ");
        QCOMPARE(components, "floor ledge roof(door) mine ");
        QCOMPARE(level.planet.vertices.size(), 17U);
        for (std::size_t i = 0; const Vec2 place : {Vec2{10, -19}, {70, -30}, {82, -50}, {5, -10}})
            QVERIFY(level.actors[i++].pose->position == place);
        QCOMPARE(level.planet.entities[0].attachment.value_or(""), "floor.turret");
        QVERIFY(level.actors[1].point && !level.planet.entities[2].attachment);
        QVERIFY(notes(again, "Removed: \"isle\"") && notes(again, "\"isle.turret\"") &&
                notes(again, "nearest ground: 1 point"));
    }

    void theCommandUpdatesAPlanetWithItsOwnChoices() {
        const auto draw = [&](int width) {
            write("art/a.svg",
                  svgStart +
                      inkscapeLayer("Rock", QString("<rect id='r' width='%1' height='2'/>").arg(width)) +
                      inkscapeLayer("Sky", "<circle r='9'/>") + "</svg>");
        };
        draw(10);
        QCOMPARE(run("import art/a.svg --as planet --layer Rock --scale 2 -o p.json").status, 0);
        QVERIFY(read("p.json").contains("\"file\": \"art/a.svg\""));
        write("p.json", "// mine\n" + read("p.json"));
        QCOMPARE(run("export p.json -o art/a.svg").status, 2);
        draw(30);
        const test::Outcome refused = run("import art/a.svg --as planet -o p.json");
        QVERIFY(refused.status == 2 && refused.diagnostics.contains("--update"));
        QCOMPARE(runScript("gzip -S z art/a.svg && slipway import art/a.svgz --as planet --update -o p.json")
                     .status,
                 0);
        QVERIFY(read("p.json").startsWith("// mine"));
        QCOMPARE(run("analyze p.json").json()["components"][0]["area"].toDouble(), 240.0);
    }

    void aBitmapIsTracedWithItsHolesInAnyFormat() {
        QImage picture(300, 200, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawRect(10, 20, 280, 170);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPoint(150, 100), 90, 50);
        painter.fillRect(140, 90, 20, 20, Qt::black);
        painter.fillRect(4, 4, 1, 1, Qt::black);
        painter.end();
        for (const char* format : {"png", "jpeg", "bmp"}) {
            QVERIFY(picture.save(pathOf("rock.dat"), format, 90));
            const Imported imported = import("rock.dat", {.scale = 0.1});
            COMPARE_NEAR(rockAreaOf(imported), 28 * 17 - std::numbers::pi * 45 + 4, 2);
            QCOMPARE(mismatches(imported, picture, 10, 0.12), 0);
            QVERIFY(planetOf(imported).vertices.size() < 100 && notes(imported, "speck"));
            QCOMPARE(terrainFaultsOf(imported), "");
        }
    }

    void noiseBecomesSoundTerrain() {
        std::mt19937 random(7);
        for (int i = 0; i < 10; ++i) {
            QImage picture(24, 24, QImage::Format_RGB32);
            for (const Tile pixel : TileRect{{}, {24, 24}})
                picture.setPixelColor(pixel.x, pixel.y, random() % 10 < 7 ? Qt::black : Qt::white);
            picture.save(pathOf("noise.png"));
            QCOMPARE(terrainFaultsOf(import("noise.png")), "");
        }
    }

    void aSilhouetteKeepsItsRim() {
        const std::string rim = "#####/#...#/#...#/#####";
        QImage picture(50, 40, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.save(pathOf("boat"), "png");
        QCOMPARE(test::rowsOf(import("boat", {.scale = 0.1, .keepsOnlyRim = true}, submarine::kind())), rim);
        QCOMPARE(test::rowsOf(importSvg("<rect x='30' y='30' width='10' height='8'/>",
                                        {.scale = 0.5, .keepsOnlyRim = true}, submarine::kind())),
                 rim);
    }
};

SLIPWAY_SUITE(PictureImportTest);

}  // namespace

}  // namespace slipway

#include "picture_import_test.moc"
