#include "core/airship/model/airship.h"
#include "core/base/refusal.h"
#include "core/document/catalog_links.h"
#include "core/planet/model/planet.h"
#include "core/standards/projects.h"
#include "core/system/paths.h"
#include "tests/designs/files_in_memory.h"
#include "tests/designs/kinds.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

/// No folder of that name is on the disk.
Snapshot loadWithCatalog(const std::string& design, const std::string& catalog) {
    const std::filesystem::path top = absolutePathOf("/nowhere");
    const auto files = std::make_shared<test::FilesInMemory>(std::map<std::filesystem::path, std::string>{
        {top / "levels/design.json", design}, {top / "shared.json", catalog}});
    Projects projects(test::everyKind(), {}, files);
    return loadDocument(top / "levels/design.json", projects);
}

const std::string shipWithACrate =
    R"({"format": "slipway.airship", "width": 3, "height": 3, "catalogs": ["../shared.json"],
    "modules": [{"type": "crate", "x": 1, "y": 1}]})";

std::string planetLinking(const std::string& catalogs) {
    return R"({"vertices": [], "components": [], "entities": [{"subclassName": "Sniper", "position": {"x": 0, "y": 0}}], "slipway": {"catalogs": )" +
           catalogs + "}}";
}

const std::string sniperCatalog = R"({"classes": {"Sniper": {"base": "Turret"}}})";

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void eachProjectReadsFromItsOwnFiles() {
        const Snapshot light =
            loadWithCatalog(shipWithACrate, R"({"types": {"crate": {"w": 1, "h": 1, "mass": 3}}})");
        const Snapshot heavy =
            loadWithCatalog(shipWithACrate, R"({"types": {"crate": {"w": 1, "h": 1, "mass": 70}}})");
        const auto massOf = [](const Snapshot& ship) {
            return dynamic_cast<const airship::Airship&>(*edited(*ship, loadCatalogs))
                .types.find("crate")
                ->mass;
        };
        QCOMPARE(massOf(light), 3);
        QCOMPARE(massOf(heavy), 70);
    }

    void aPlanetTakesClassesFromACatalog() {
        const std::string text = planetLinking(R"(["../shared.json"])");
        const Snapshot linked = loadWithCatalog(text, sniperCatalog);
        QVERIFY(test::alertsOf(linked, "planet.unknown-class").empty());
        QCOMPARE(linked->text(), text);
        QCOMPARE(test::alertsOf(loadWithCatalog(text, R"({"classes": {}})"), "planet.unknown-class").size(),
                 1U);
        QCOMPARE(
            test::alertsOf(loadWithCatalog(planetLinking(R"(["lost.json"])"), sniperCatalog), "file.catalog")
                .size(),
            1U);

        const Snapshot alone = test::read<Document>(linked->kind(), edited(*linked, absorbCatalogs)->text());
        QVERIFY(alone->catalogs.empty() && test::alertsOf(alone, "planet.unknown-class").empty());
    }

    void aPlanetKeepsWhatElseStoodUnderThatKey() {
        const std::string text = planetLinking(R"({"mine": 1})");
        const Snapshot design = loadWithCatalog(text, sniperCatalog);
        QVERIFY(design->catalogs.empty());
        QCOMPARE(design->text(), text);
    }

    void fixesCanBeAppliedInAnyOrder() {
        const Snapshot ship = test::read<Document>(
            airship::kind(), R"({"format": "slipway.airship", "width": 9, "height": 3, "modules": [
    {"type": "xxxxxxxx", "x": 0, "y": 0}, {"type": "ladder", "x": 1, "y": 0}, {"type": "yyyyyyyy", "x": 2, "y": 0}, {"type": "deck", "x": 3, "y": 0}]})");
        const Alerts alerts = test::alertsOf(ship, "airship.unknown-type");
        QCOMPARE(alerts.size(), 2U);
        for (const std::vector<std::size_t>& order : {std::vector<std::size_t>{0, 1}, {1, 0}, {0, 0, 1, 1}}) {
            Snapshot fixed = ship;
            for (const std::size_t alert : order)
                fixed = alerts[alert].fixes.back().apply(*fixed, {}).document;
            std::string left;
            for (const PlacedItem& item : dynamic_cast<const GridDesign&>(*fixed).items)
                left += item.type + ' ';
            QCOMPARE(left, "ladder deck ");
        }
    }
};

SLIPWAY_SUITE(ProjectTest);

}  // namespace

}  // namespace slipway

#include "project_test.moc"
