#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>
#include <numbers>
#include <random>

#include "app/kinds.h"
#include "core/airship/kind.h"
#include "core/formats/map_file.h"
#include "core/geometry/affine.h"
#include "core/planet/kind.h"
#include "core/submarine/kind.h"
#include "tests/cli/shell.h"
#include "tests/exchange/imported.h"
#include "tests/support/suite.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using test::planetOf;

/// Pixels a tile.
constexpr int cell = 16;
const QString mapStart =
    "<map version='1.8' orientation='orthogonal' renderorder='%1' width='14' height='14' tilewidth='16' "
    "tileheight='16'>";

/// The tile that an item has at its upright top left.
Tile markedTileOf(const TileRect& rect, Orientation orientation) {
    return TileTransform{{{}, orientation.apply(rect.size)}, orientation, rect.corner}.apply(Tile());
}

QColor colorAt(const QImage& picture, Tile tile) {
    return picture.pixelColor(tile.x * cell + cell / 2, tile.y * cell + cell / 2);
}

class TiledDrawingTest : public QObject, test::Shell {
    Q_OBJECT

    Imported import(const Kind& kind, const QString& name = "map.tmx") const {
        return importMap(loadMap(toPath(pathOf(name))), kind);
    }

    /// What Tiled draws of a map.
    QImage rasterized(const QString& name = "map.tmx") const {
        const test::Outcome outcome =
            runScript("QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing " + name + " drawn.png");
        if (outcome.status != 0) throw std::runtime_error(outcome.diagnostics.toStdString());
        return QImage(pathOf("drawn.png"));
    }

    static bool hasTiled() { return !QStandardPaths::findExecutable("tmxrasterizer").isEmpty(); }

    /// Red, with a green tile at its top left.
    void writeTilePicture(const QString& name, Size tiles) const {
        QImage picture(tiles.width * cell, tiles.height * cell, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QPainter(&picture).fillRect(0, 0, cell, cell, Qt::green);
        picture.save(pathOf(name));
    }

    static QString tankTileset(const QString& alignment, Tile offset) {
        return QString(
                   "<tileset firstgid='2' name='t' tilewidth='48' tileheight='32' tilecount='1' columns='1' "
                   "objectalignment='%1'><tileoffset x='%2' y='%3'/>"
                   "<image source='tank.png' width='48' height='32'/><tile id='0' "
                   "type='ballast_tank'/></tileset>")
            .arg(alignment)
            .arg(offset.x * cell)
            .arg(offset.y * cell);
    }

    /// Empty if the one part of the hull lies where Tiled has drawn the tank, and as that does.
    std::string differenceFromTiled(const QString& tileset, const QString& layers) const {
        const QString wall =
            "<tileset firstgid='1' name='w' tilewidth='16' tileheight='16'><image source='wall.png' "
            "width='16' height='16'/></tileset>";
        write("map.tmx",
              mapStart.arg("right-down") + wall + tileset + layerWith("w", {0, 0}, 1) + layers + "</map>");
        const QImage drawn = rasterized();
        const Imported hull = import(submarine::kind());
        const auto& boat = dynamic_cast<const GridDesign&>(*hull.document);
        if (boat.items.size() != 1) return "not one part";
        // The picture grows by what tiles may overhang, and the wall shows by how much.
        Tile shift;
        while (colorAt(drawn, shift) != Qt::green || colorAt(drawn, shift + Tile{1, 0}) == Qt::red)
            shift = shift.x < 5 ? shift + Tile{1, 0} : Tile{0, shift.y + 1};
        for (const Tile tile : TileRect{{1, 1}, {13, 13}}) {
            const QColor wanted = tile == markedTileOf(boat.itemRect(0), boat.items[0].orientation)
                                      ? Qt::green
                                  : boat.itemRect(0).contains(tile) ? Qt::red
                                                                    : Qt::transparent;
            const QColor found = colorAt(drawn, tile + shift);
            if (wanted.alpha() == 0 ? found.alpha() != 0 : found != wanted)
                return nameOf(tile) + " of " + (tileset + layers.right(200)).toStdString();
        }
        return {};
    }

    static QString layerWith(const QString& name, Tile place, quint32 id) {
        QStringList ids(qsizetype{14} * 14, "0");
        ids[place.y * 14 + place.x] = QString::number(id);
        return "<layer name='" + name + "' width='14' height='14'><data encoding='csv'>\n" + ids.join(',') +
               "\n</data></layer>";
    }

private slots:

    void init() {
        startAfresh();
        writeTilePicture("tank.png", {3, 2});
        writeTilePicture("wall.png", {1, 1});
    }

    void aLargeTileLiesAsTiledDrawsItWithEveryFlip() {
        if (!hasTiled()) QSKIP("Tiled is not installed.");
        for (quint32 flags = 0; flags < 8; ++flags) {
            const Tile offset{static_cast<int>(flags % 3) - 1, static_cast<int>(flags % 2)};
            QCOMPARE(differenceFromTiled(tankTileset("unspecified", offset),
                                         layerWith("p", {6, 7}, 2 | flags << 29)),
                     "");
        }
    }

    void aTileObjectLiesAsTiledDrawsIt() {
        if (!hasTiled()) QSKIP("Tiled is not installed.");
        std::mt19937 random(19);
        const QStringList alignments{"topleft", "top",        "topright", "left",        "center",
                                     "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};
        for (int i = 0; i < 2 * alignments.size(); ++i) {
            const int index = i % static_cast<int>(alignments.size());
            const auto degrees = static_cast<int>(90 * (random() % 4));
            // Three tiles have their middle on half a tile.
            const Vec2 place =
                Vec2{7, 7} +
                Affine::turning(degrees, {}).ofVector({index < 9 && index % 3 == 1 ? 0.5 : 0, 0});
            const QString object = QString(
                                       "<objectgroup name='o'><object id='1' gid='%1' x='%2' y='%3' "
                                       "rotation='%4' %5/></objectgroup>")
                                       .arg(2 | random() % 4 << 30)
                                       .arg(place.x * cell)
                                       .arg(place.y * cell)
                                       .arg(degrees)
                                       .arg(i % 3 == 0 ? "" : "width='48' height='32'");
            QCOMPARE(differenceFromTiled(tankTileset(alignments[index], {i % 2, -(i % 3 / 2)}), object), "");
        }
    }

    void anExportShowsItsPartsAndEntitiesInTiled() {
        if (!hasTiled()) QSKIP("Tiled is not installed.");
        write("a.json",
              "{'format': 'slipway.submarine', 'legend': {'#': 'steel'}, 'rows': ['#.....', '', '', '', '', "
              "'.'], 'types': {'my/tank': {'w': 3, 'h': 2, 'art': 'tank.png'}},"
              "'parts': [{'type': 'my/tank', 'x': 2, 'y': 1, 'rotation': 270, 'flip': true}]}");
        QCOMPARE(run("export a.json -o a.tmj --force").status, 0);
        const QImage hull = rasterized("a.tmj").scaledToWidth(6 * cell);
        QCOMPARE(colorAt(hull, {2, 1}), QColor(Qt::green));
        QCOMPARE(colorAt(hull, {3, 3}), QColor(Qt::red));
        QCOMPARE(colorAt(hull, {4, 2}).alpha(), 0);
        QCOMPARE(runScript("mkdir -p maps back/deep && slipway export a.json -o maps/a.tmj --force && "
                           "slipway import maps/a.tmj --as submarine -o back/deep/a.json")
                     .status,
                 0);
        QVERIFY(read("back/deep/a.json").contains("\"../../tank.png\""));

        // On the right side of the rock, its picture lies along the x axis.
        write("b.json",
              "{'vertices': [{'id': 'a', 'x': 0, 'y': 0}, {'id': 'b', 'x': 0, 'y': -4}, {'id': 'c', 'x': 4, "
              "'y': -4}, {'id': 'd', 'x': 4, 'y': 0}],"
              "'components': [{'id': 'r', 'nodes': ['a', 'b', 'c', 'd'], 'edges': ['1', '2', '3', '4'], "
              "'attachments': [{'id': 'p', 'edge': '3', 'fraction': 0.5}]}],"
              "'entities': [{'subclassName': 'Sign', 'attachment': 'r.p'}], 'slipway': {'classes': {'Sign': "
              "{'art': 'tank.png', 'artSize': [1.5, 1]}}}}");
        QCOMPARE(run("export b.json -o b.tmj --force").status, 0);
        const QImage level = rasterized("b.tmj");
        const auto at = [&](Vec2 point) {
            return level.pixelColor(qRound((point.x + 2) * 32), qRound((2 - point.y) * 32));
        };
        QCOMPARE(at({4.75, -1.5}), QColor(Qt::green));
        QCOMPARE(at({4.25, -2.5}), QColor(Qt::red));
        QCOMPARE(planetOf(import(planet::kind(), "b.tmj")).entities[0].attachment.value_or(""), "r.sign");
    }

    void aTmxIsReadAsItsJsonIs() {
        if (!hasTiled()) QSKIP("Tiled is not installed.");
        write("map.tmx",
              mapStart.arg("left-up") +
                  "<properties><property name='note'>two\nlines</property><property name='depth' "
                  "type='float' value='1.5'/></properties>" +
                  tankTileset("center", {}) + "<group name='g' offsetx='32'>" + layerWith("w", {1, 9}, 9) +
                  "<objectgroup name='o'><object id='4' name='fore' gid='2' x='88' y='32'/>"
                  "<object id='5' type='pump' x='16' y='16' width='16' height='16'><properties><property "
                  "name='feeds' type='object' value='4'/><property name='spare' type='bool' "
                  "value='true'/></properties></object>"
                  "<object id='6' x='0' y='0'><polygon points='0,0 32.5,0 "
                  "0,-16'/></object></objectgroup></group></map>");
        QCOMPARE(
            runScript("QT_QPA_PLATFORM=offscreen HOME=$PWD tiled --export-map json map.tmx map.json").status,
            0);
        for (const Kind* kind : allKinds())
            QCOMPARE(import(*kind).document->text(), import(*kind, "map.json").document->text());
        const std::string hull = import(submarine::kind()).document->text();
        QVERIFY(hull.find(R"("feeds": "fore", "spare": true)") != std::string::npos &&
                hull.find("two\\nlines") != std::string::npos);
    }

    void aDamagedTmxNamesItsLine() {
        write("map.tmx", mapStart.arg("") + "\n<objectgroup>\n <object x='1,5'/></objectgroup></map>");
        QVERIFY(run("import map.tmx --as planet -o a.json")
                    .diagnostics.startsWith("map.tmx:3:3: error: \"x\" must be a number"));
        write("map.tmx",
              mapStart.arg("") +
                  "<layer name='w' width='2' height='1'><data><tile gid='1'/></data></layer></map>");
        QVERIFY(run("import map.tmx --as airship -o a.json")
                    .diagnostics.contains("has 1 tile, and its size asks for 2"));
        write("map.tmx", mapStart.arg("") + "<tileset firstgid='1' tilewidth='999999' tileheight='999999'/>" +
                             layerWith("w", {}, 1) + "</map>");
        QVERIFY(run("import map.tmx --as airship -o a.json").diagnostics.contains("[file.limit]"));
    }

    void roundShapesAreRockAndFramesOfAClassAreEntities() {
        write("box.tx", "<template><object><polygon points='0,0 160,0 0,160'/></object></template>");
        write("map.tmx",
              mapStart.arg("") +
                  "<objectgroup><object x='0' y='0' width='64' height='32' rotation='30'><ellipse/></object>"
                  "<object x='0' y='96' width='96' height='32'><capsule/></object><object template='box.tx' "
                  "x='300' y='0' width='32' height='32'><ellipse/></object>"
                  "<object class='turret' x='40' y='128' width='16' height='16'/><object type='Ship' x='160' "
                  "y='160' width='32' height='32'/>"
                  "<object type='Turret' x='320' y='320' width='16' height='16' "
                  "rotation='90'/></objectgroup></map>");
        const Imported imported = import(planet::kind());
        const planet::Level level(planetOf(imported));
        constexpr double pi = std::numbers::pi;
        for (std::size_t i = 0; const double area : {2 * pi, 8 + pi, pi})
            COMPARE_NEAR(level.outlines.at(i++).signedArea / area, 1, 0.01);
        QVERIFY(level.actors[0].point && level.actors[0].pose->position == (Vec2{3, -8}) &&
                level.actors[0].pose->up == (Vec2{0, -1}));
        QVERIFY(level.actors[1].pose->position == (Vec2{11, -11}));
        QVERIFY(level.actors[2].pose->position == (Vec2{19, -20.5}) &&
                level.actors[2].direction.degrees() == 0);
    }

    void tilesOfOldTilesetsHaveTheirNamesAndProperties() {
        write("map.json",
              "{'tilewidth': 8, 'tileheight': 8, 'width': 3, 'height': 1, 'tilesets': [{'firstgid': 1, "
              "'tiles': {'0': {'type': 'armor'}},"
              "'tileproperties': {'0': {'hp': 5}, '1': {'module': 'ladder'}}}], 'layers': [{'type': "
              "'tilelayer', 'name': 'a', 'properties': {'z': 1}, 'width': 3, 'height': 1, 'data': [1, "
              "3221225474, 0]}]}");
        const Imported ship = import(airship::kind(), "map.json");
        const std::string text = ship.document->text();
        QVERIFY(text.find(R"("armor", "x": 0, "y": 0, "hp": 5)") != std::string::npos &&
                text.find(R"("ladder", "x": 1, "y": 0, "flip": true)") != std::string::npos);
        QVERIFY(test::notes(ship, "the angle of 1 module") &&
                test::notes(ship, "the properties of the layer"));
    }

    void otherEditorsFilesAreNamed() {
        write("world.ldtk", "{'__header__': {'app': 'LDtk'}, 'jsonVersion': '1.5.3', 'levels': []}");
        write("boat.xml", "<Submarine name='Dugout'/>");
        QCOMPARE(runScript("gzip < boat.xml > boat.sub").status, 0);
        for (const QString call : {"import %1 --as planet -o a.json", "import %1 --as catalog -o a.json",
                                   "check %1", "analyze %1"}) {
            const auto said = [&](const char* name) {
                const test::Outcome outcome = run(call.arg(name));
                return outcome.output + outcome.diagnostics;
            };
            QVERIFY2(said("world.ldtk").contains(QRegularExpression("LDtk project.*export for Tiled")),
                     qPrintable(call));
            QVERIFY2(said("boat.sub").contains("Barotrauma submarine. There is no import"), qPrintable(call));
        }
    }
};

SLIPWAY_SUITE(TiledDrawingTest);

}  // namespace

}  // namespace slipway

#include "tiled_drawing_test.moc"
