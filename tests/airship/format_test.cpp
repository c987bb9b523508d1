#include <QTemporaryDir>
#include <fstream>

#include "core/exchange/json_export.h"
#include "core/json/write.h"
#include "tests/airship/ships.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

const std::string typed =
    "\xEF\xBB\xBF{\r\n"
    "  'height': 6.0, 'width': 1e1, 'format': 'slipway.airship', 'livery': 'red',\r\n"
    "  'modules': [\r\n"
    "    { 'type': 'bridge', 'x': 1, 'y': 2.0 },  /* the captain */\r\n"
    "    { 'type': 'corridor', 'x': 4, 'y': 2, 'creaks': true },\r\n"
    "    { 'type': 'quarters', 'x': 5, 'y': 2 },  /* the hands */\r\n"
    "  ],\r\n"
    "}";

std::string requoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string refusalWith(const std::string& members) {
    return test::refusalOf(
        kind(), requoted("{'format': 'slipway.airship', 'width': 4, 'height': 4,\n" + members + "}"));
}

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void savesAnUneditedFileAsItWas() {
        QCOMPARE(test::read<Airship>(kind(), requoted(typed))->text(), requoted(typed));
    }

    void movingAModuleChangesOneNumber() {
        const Ship moved = edited(*test::read<Airship>(kind(), requoted(typed)),
                                  [](Airship& ship) { ship.items.edit(0).corner.x = 0; });
        std::string expected = typed;
        QCOMPARE(moved->text(), requoted(expected.replace(typed.find("'x': 1"), 6, "'x': 0")));
    }

    void commentsAndUnknownKeysStayWithTheirModules() {
        const std::string text = edited(*test::read<Airship>(kind(), requoted(typed)), [](Airship& ship) {
                                     ship.items.erase(0);
                                 })->text();
        QVERIFY(text.find("the captain") == std::string::npos);
        QVERIFY(text.find(requoted("'creaks': true },\r\n")) != std::string::npos);
        QVERIFY(text.find(requoted("'y': 2 },  /* the hands */")) != std::string::npos);
    }

    void whatIsWrittenReadsBackAndMeetsTheSchema() {
        std::vector<Snapshot> ships = samplesOf(kind());
        ships.insert(ships.end(), {starterOf(kind()), blankOf(kind()), randomShip(1), randomShip(2)});
        for (const Snapshot& ship : ships) {
            QCOMPARE(test::schemaErrors(kind(), exportJson(*ship, "ship.json")), "");
            const auto summary = [](const Snapshot& each) {
                return json::write(Analysis::run(each).study->summary({}));
            };
            QCOMPARE(summary(test::read<Airship>(kind(), ship->text())), summary(ship));
        }
    }

    void aRefusalNamesTheLineAndTheCause_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("word");
        QTest::newRow("quoted number") << "'modules': [{'type': 'a', 'x': '1', 'y': 1}]"
                                       << "quotes";
        QTest::newRow("fraction") << "'modules': [{'type': 'a', 'x': 1.5, 'y': 1}]"
                                  << "whole";
        QTest::newRow("missing key") << "'modules': [{'type': 'a', 'x': 1}]"
                                     << "\"y\"";
        QTest::newRow("empty type") << "'modules': [], 'types': {'a': {'w': 0, 'h': 1}}"
                                    << "\"w\"";
        QTest::newRow("newer") << "'modules': [], 'version': 2"
                               << "version 2";
    }

    void aRefusalNamesTheLineAndTheCause() {
        QFETCH(QString, members);
        QFETCH(QString, word);
        const QString refusal = QString::fromStdString(refusalWith(members.toStdString()));
        QVERIFY2(refusal.contains("line 2", Qt::CaseInsensitive) && refusal.contains(word),
                 qPrintable(refusal));
    }

    void typesComeFromTheDocumentThenItsCatalogsThenTheBuiltInOnes() {
        const QTemporaryDir folder;
        std::ofstream(folder.filePath("mods.json").toStdString())
            << requoted("{'types': {'armor': {'w': 2, 'h': 1}, 'keel': {'w': 2, 'h': 1}}}");
        const Snapshot document =
            readAs(kind(),
                   json::parse(requoted(
                       "{'format': 'slipway.airship', 'width': 4, 'height': 4, 'modules': [],"
                       " 'catalogs': ['mods.json', 'gone.json'], 'types': {'keel': {'w': 3, 'h': 1}}}")),
                   {folder.path().toStdString()});
        const Catalog<ModuleType>& types = dynamic_cast<const Airship&>(*document).types;
        QCOMPARE(types.find("keel")->size.width, 3);
        QCOMPARE(types.find("armor")->size.width, 2);
        QCOMPARE(types.find("corridor")->moveMs, 300);
        QCOMPARE(test::alertsOf(document, "file.catalog").at(0).element, "gone.json");
    }
};

SLIPWAY_SUITE(FormatTest);

}  // namespace
}  // namespace slipway::airship

#include "format_test.moc"
