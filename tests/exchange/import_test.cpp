#include <QImage>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include "app/kinds.h"
#include "core/airship/kind.h"
#include "core/airship/model/airship.h"
#include "core/base/text.h"
#include "core/compare/comparison.h"
#include "core/formats/map_file.h"
#include "core/formats/tiled.h"
#include "core/planet/kind.h"
#include "core/planet/model/level.h"
#include "core/submarine/kind.h"
#include "core/submarine/model/submarine.h"
#include "tests/cli/shell.h"
#include "tests/exchange/imported.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

using test::notes;
using test::rowsOf;

QByteArray bytesOf(std::initializer_list<quint32> ids) {
    QByteArray bytes(static_cast<qsizetype>(4 * ids.size()), 0);
    qToLittleEndian<quint32>(ids.begin(), std::ssize(ids), bytes.data());
    return bytes;
}

QByteArray zlibOf(const QByteArray& bytes) {
    return qCompress(bytes).mid(4);
}

QByteArray gzipOf(const QByteArray& bytes) {
    const auto sum = static_cast<quint32>(
        crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size())));
    return QByteArray::fromHex("1f8b0800000000000003") + zlibOf(bytes).mid(2).chopped(4) +
           bytesOf({sum, static_cast<quint32>(bytes.size())});
}

QByteArray zstdOf(const QByteArray& bytes) {
    QByteArray packed(4096, 0);
    return packed.left(static_cast<qsizetype>(
        ZSTD_compress(packed.data(), 4096, bytes.data(), static_cast<std::size_t>(bytes.size()), 3)));
}

QString tileLayer(const QString& data, const QString& more = "'name': 'tiles'") {
    return "{'type': 'tilelayer', 'width': 3, 'height': 2, 'data': " + data + ", " + more + "}";
}

QString packedLayer(const QByteArray& bytes, const QString& compression) {
    return tileLayer("'" + bytes.toBase64() + "'",
                     "'encoding': 'base64', 'compression': '" + compression + "'");
}

QString objectLayer(const QString& objects) {
    return "{'type': 'objectgroup', 'name': 'things', 'objects': [" + objects + "]}";
}

class ImportTest : public QObject, test::Shell {
    Q_OBJECT

    Imported import(const Kind& kind, const QString& layers, const ImportOptions& options = {},
                    const QString& more = "'width': 3, 'height': 2") const {
        write("map.tmj", "{'tilewidth': 10, 'tileheight': 10, " + more + ", 'layers': [" + layers + "]}");
        return importMap(loadMap(toPath(pathOf("map.tmj"))), kind, options);
    }

    QString refusalOf(const QString& layers, const ImportOptions& options = {}) const {
        try {
            import(submarine::kind(), layers, options);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return {};
    }

private slots:
    void everyEncodingGivesTheSameHull() {
        const QByteArray ids = bytesOf({1, 0, 0xe000'0002, 0, 0x1000'0001, 0});
        for (const QString& layer : {tileLayer("[1, 0, 3758096386, 0, 268435457, 0]"), packedLayer(ids, ""),
                                     packedLayer(zlibOf(ids), "zlib"), packedLayer(gzipOf(ids), "gzip"),
                                     packedLayer(zstdOf(ids), "zstd")})
            QCOMPARE(rowsOf(import(submarine::kind(), layer, {.targets = {{"2", "titanium"}}})), "#.T/.#.");
    }

    void sizesAreCheckedBeforeAnythingIsInflated() {
        const QByteArray flood(1 << 20, 0);
        for (const QString& layer : {packedLayer(zlibOf(flood), "zlib"), packedLayer(zstdOf(flood), "zstd"),
                                     packedLayer("short", ""), tileLayer("[1]")})
            QVERIFY(refusalOf(layer).contains("its size asks for"));
        QVERIFY(refusalOf(tileLayer("'?!'")).contains("not base64"));
        QVERIFY(refusalOf("{'type': 'tilelayer', 'width': 1e6, 'height': 1e6, 'data': ''}")
                    .contains("past the limit"));
        QVERIFY(refusalOf(tileLayer("[1, 0, 0, 0, 0, 0]") + ", " +
                          tileLayer("[1, 0, 0, 0, 0, 0]", "'offsetx': 1e8"))
                    .contains("past the limit"));
    }

    void chunksAndGroupOffsetsPlaceTheTiles() {
        const QString chunks =
            "{'type': 'tilelayer', 'name': 'far', 'chunks': [{'x': -18, 'y': -1, 'width': 2, 'height': 1, "
            "'data': [0, 1]},"
            "{'x': -16, 'y': 0, 'width': 2, 'height': 1, 'data': [0, 1]}]}";
        const QString layers = chunks + ", {'type': 'group', 'name': 'near', 'offsetx': -100, 'layers': [" +
                               tileLayer("[1, 0, 0, 0, 0, 0]", "'offsetx': -70") + "]}";
        QCOMPARE(rowsOf(import(submarine::kind(), layers, {}, "'infinite': true")), "#../#.#");
        QCOMPARE(rowsOf(import(submarine::kind(), layers, {.layers = {"near"}}, "'infinite': true")), "#");
        QVERIFY(refusalOf(layers, {.layers = {"nea"}}).contains("no layer"));
    }

    void tilesetsNameTheMaterialsAndMayBeMissing() {
        write("sets/a.tsx", "<tileset><tile id='1' type='titanium'/></tileset>");
        write("sets/b.tsj", "{'tiles': [{'id': 0, 'properties': [{'name': 'material', 'value': 'steel'}]}]}");
        const Imported hull =
            import(submarine::kind(), tileLayer("[2, 5, 9, 1, 0, 0]"), {.targets = {{"1", "none"}}},
                   "'width': 3, 'height': 2, 'tilesets': [{'firstgid': 1, 'source': 'sets/a.tsx'}, "
                   "{'firstgid': 5, 'source': 'sets/b.tsj'}, {'firstgid': 9, 'source': 'gone.tsx'}]");
        QCOMPARE(rowsOf(hull), "TS#/...");
        QVERIFY(notes(hull, "\"gone.tsx\" was not used") && notes(hull, "made hy80: 9."));
        QVERIFY(refusalOf(tileLayer("[1, 0, 0, 0, 0, 0]"), {.targets = {{"1", "titanum"}}})
                    .contains("Was \"titanium\" meant?"));
        QVERIFY(refusalOf(tileLayer("[1, 0, 0, 0, 0, 0]"), {.targets = {{"7", "steel"}}})
                    .contains("There are 1."));
    }

    void aModuleTakesInTheTilesThatItCovers() {
        const Imported imported = import(airship::kind(), tileLayer("[2147483649, 2147483649, 2, 1, 0, 2]"),
                                         {.targets = {{"1", "cannon"}, {"*", "ladder"}}});
        std::string modules;
        for (const PlacedItem& module : dynamic_cast<const airship::Airship&>(*imported.document).items)
            modules += module.type + nameOf(module.corner) + (module.orientation.flip ? "' " : " ");
        QCOMPARE(modules, "cannon(0, 0)' ladder(2, 0) cannon(0, 1) ladder(2, 1) ");
    }

    void objectsAreRotatedOffsetAndTurnedUp() {
        write("wedge.tx",
              "<template><object name='wedge'><polygon points='0,0 20,0 0,20'/></object></template>");
        write("pod.tj", "{'object': {'type': 'fuel pod', 'point': true}}");
        const QString objects =
            "{'x': 10, 'y': 10, 'width': 40, 'height': 20, 'rotation': 90}, {'template': 'wedge.tx', 'x': "
            "100, 'y': 0},"
            "{'template': 'pod.tj', 'x': 0, 'y': 9}, {'point': true, 'name': 'Ship', 'x': 0, 'y': -50}, "
            "{'text': {}, 'width': 5, 'height': 5}, {'template': 'gone.tx'}";
        const Imported imported =
            import(planet::kind(), "{'type': 'group', 'offsetx': 100, 'layers': [" + objectLayer(objects) +
                                       "]}, " + tileLayer("'damaged'"));
        const planet::Level level(dynamic_cast<const planet::Planet&>(*imported.document));
        QCOMPARE(level.outlines.size(), 2U);
        QVERIFY(level.outlines[0].bounds.min == (Vec2{9, -5}) &&
                level.outlines[0].bounds.max == (Vec2{11, -1}));
        QCOMPARE(level.planet.components[1].id, "wedge");
        QCOMPARE(level.outlines[1].signedArea, 2.0);
        QCOMPARE(level.planet.entities[0].attachment.value_or(""), "rock.fuel_pod");
        QVERIFY(level.ship()->pose->position == (Vec2{10, 5}));
        QVERIFY(notes(imported, "1 text object") && notes(imported, "gone.tx") &&
                notes(imported, "the tiles of the layer"));

        const Imported scaled =
            import(planet::kind(), objectLayer("{'width': 4, 'height': 2}"), {.scale = 0.5});
        QCOMPARE(planet::Level(dynamic_cast<const planet::Planet&>(*scaled.document)).outlines[0].signedArea,
                 2.0);
    }

    void everySampleComesBackFromTiledTheSame() {
        for (const Kind* kind : allKinds()) {
            for (const Snapshot& sample : samplesOf(*kind)) {
                const Map exported = exportMap(*sample);
                const Map map = tiled::readMap(json::parse(tiled::writeMap(exported, {exported, "map"})), {});
                const Comparison comparison(Analysis::run(sample),
                                            Analysis::run(importMap(map, *kind).document));
                // A planet's names are made anew.
                for (const Change& change : kind == &planet::kind() ? comparison.figures : comparison.design)
                    QFAIL((sample->title() + ": " + change.text).c_str());
                QVERIFY(comparison.raised.empty());
            }
        }
    }

    void aPixelIsATile() {
        QImage picture(4, 1, QImage::Format_ARGB32);
        for (int x = 0; const QRgb color : {0xff000000, 0xfffefefe, 0x10ff0000U, 0xffff0000})
            picture.setPixel(x++, 0, color);
        picture.save(pathOf("hull.PNG"), "png");
        QCOMPARE(run("import hull.PNG --as submarine -o a.json --map #F00=titanium").status, 0);
        QVERIFY(read("a.json").contains("\"#..T\""));

        QImage(1025, 1, QImage::Format_Mono).save(pathOf("wide.png"));
        QVERIFY(run("import wide.png --as submarine -o b.json").diagnostics.contains("[file.limit]"));
        QVERIFY(!QFileInfo::exists(pathOf("b.json")));
    }
};

SLIPWAY_SUITE(ImportTest);

}  // namespace
}  // namespace slipway

#include "import_test.moc"
