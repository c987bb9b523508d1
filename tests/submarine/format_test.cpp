#include <QFile>
#include <QTemporaryDir>

#include "core/document/catalog_links.h"
#include "tests/submarine/boats.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

std::string refusalWith(const std::string& members) {
    return test::refusalOf(kind(), R"({"format": "slipway.submarine", )" + members + "}");
}

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void anUneditedSaveIsTheSameBytes() {
        QCOMPARE(test::read<Submarine>(kind(), handWritten)->text(), handWritten);
    }

    void oneTileChangesOneLineAndPadsOnlyItsRow() {
        const Boat boat = edited(*test::read<Submarine>(kind(), handWritten), [](Submarine& copy) {
            copy.paint(std::vector{Tile{2, 2}}, "bronze");
        });
        QCOMPARE(test::changedLines(handWritten, boat->text()), 1U);
        QCOMPARE(rowsOf(*boat), (Rows{" ####", "#.  .█", "  █", " ####  "}));
    }

    void everyValueSurvivesASave() {
        const Boat boat = edited(*boatOf(boxRows(4, 4)), [](Submarine& copy) {
            copy.brace({{0, 0}, {3, 3}, "steel"});
            copy.items.append({.type = "tank", .corner = {1, 1}, .orientation = {3, true}, .id = "aft"});
            copy.materials.define({.name = "glass", .description = "Clear", .yieldMPa = 70});
            copy.types.define(
                {.name = "tank", .role = "trim", .capacity = 900, .surroundings = Surroundings::Wet});
            copy.require("ratedDepth", 40);
        });
        const Boat again = test::read<Submarine>(kind(), boat->text());
        QCOMPARE(test::schemaErrors(kind(), boat->text()), "");
        QCOMPARE(again->struts[0].to, (Tile{3, 3}));
        QCOMPARE(again->items[0].orientation, (Orientation{3, true}));
        QCOMPARE(again->items[0].id, "aft");
        QCOMPARE(again->materials.find("glass")->yieldMPa, 70.0);
        QCOMPARE(again->types.find("tank")->capacity, 900.0);
        QCOMPARE(again->types.find("tank")->surroundings, Surroundings::Wet);
        QCOMPARE(again->types.find("tank")->job(), "trim");
        QCOMPARE(again->requiredDepth(), 40.0);
    }

    void readerAndSchemaRefuseTheSame_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no rows") << R"("legend": {})"
                                 << "rows";
        QTest::newRow("a long key") << R"("rows": [], "legend": {"##": "steel"})"
                                    << "one character";
        QTest::newRow("a long row") << "\"rows\": [\"" + QString(1025, '#') + "\"]"
                                    << "past the limit";
        QTest::newRow("many rows") << R"("rows": [)" + QString(R"("",)").repeated(1024) + R"(""])"
                                   << "past the limit";
        QTest::newRow("a slant")
            << R"("rows": [], "parts": [{"type": "helm", "x": 0, "y": 0, "rotation": 45}])"
            << "0, 90, 180 or 270";
        QTest::newRow("no size") << R"("rows": [], "types": {"t": {"w": 0, "h": 1}})"
                                 << "\"w\"";
        QTest::newRow("no skin")
            << R"("rows": [], "materials": {"m": {"yieldMPa": 1, "modulusGPa": 1, "density": 1, "skinMm": 0}})"
            << "skinMm";
    }

    void readerAndSchemaRefuseTheSame() {
        QFETCH(QString, members);
        QFETCH(QString, cause);
        const std::string refusal = refusalWith(members.toStdString());
        QVERIFY2(QString::fromStdString(refusal).contains(cause), refusal.c_str());
        const std::string text = R"({"format": "slipway.submarine", )" + members.toStdString() + "}";
        QVERIFY(!test::schemaErrors(kind(), text).empty());
    }

    void aCatalogFileAddsMaterials() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("alloys.json"));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(
            R"({"materials": {"tin": {"yieldMPa": 12, "modulusGPa": 50, "density": 7300, "skinMm": 9}}})");
        file.close();
        const Boat boat = edited(*boatOf({"#"}, R"("catalogs": ["alloys.json"])"), [&](Submarine& copy) {
            copy.folder = folder.path().toStdString();
            loadCatalogs(copy);
        });
        QCOMPARE(boat->materialNamed("tin").yieldMPa, 12.0);
    }

    void whatIsShippedMeetsTheSchema() {
        std::vector<Snapshot> designs = samplesOf(kind());
        designs.insert(designs.end(), {starterOf(kind()), blankOf(kind())});
        for (const Snapshot& design : designs) QCOMPARE(test::schemaErrors(kind(), design->text()), "");
    }
};

SLIPWAY_SUITE(FormatTest);

}  // namespace
}  // namespace slipway::submarine

#include "format_test.moc"
