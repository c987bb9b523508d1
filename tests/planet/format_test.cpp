#include "core/document/schema.h"
#include "core/exchange/json_export.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/planet/model/level.h"
#include "tests/planet/planets.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

/// As a person types it: loose commas, a comment, keys of their own, and a slip in the tint.
const std::string typed = R"({
  "className" : "K14ScriptablePlanet", "music": "calm",
  "gravity" : { "x":0, "y":-2.0 },
  "tint" : { "r":0.5, "g":0.25, "g":0.75, "a":1 },
  "vertices" : [
    { "id":"a", "x":8, "y":0 },
    { "id":"b", "x":0, "y":6 },  // the peak
    { "id":"c", "x":-8, "y":0.0, "note":"shore" },
  ],
  "components" : [
    { "id":"hill", "nodes":["a", "b", "c",], "edges":["east", "west", "base"],
      "attachments":[ { "id":"top.left", "edge":"west", "fraction":0.25 }, ] },
  ],
  "entities" : [
    { "subclassName":"Ship", "position":{"x":1e1, "y":9} },
    { "subclassName":"Pedestal", "attachment":"hill.top.left" },
    { "subclassName":"Windmill", "position":{"x":9, "y":1}, "sails":4 },
  ],
})";

std::string withEditorKeys(const std::string& keys) {
    return R"({"vertices": [], "components": [], "slipway": )" + keys + "}";
}

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void savesAnUneditedFileAsItWas() { QCOMPARE(test::readPlanet(typed)->text(), typed); }

    void movingAVertexChangesOneLine() {
        const auto moved = edited(*test::readPlanet(typed),
                                  [](Planet& planet) { planet.vertices.edit(1).position.y = 7.5; });
        QCOMPARE(test::changedLines(typed, moved->text()), 1U);
        QVERIFY(moved->text().find(R"("x":0, "y":7.5 },  // the peak)") != std::string::npos);
    }

    void anAttachedEntityFacesOutward() {
        const Level level(*test::readPlanet(typed));
        QVERIFY(level.actors[1].pose->position == (Vec2{-2, 4.5}));
        COMPARE_NEAR(level.actors[1].direction.degrees(), 126.869898, 1e-6);
        QCOMPARE(level.actors[2].role, Role::Scenery);
    }

    void aRepeatedChannelIsRenamedToTheMissingOne() {
        const auto planet = test::readPlanet(typed);
        QCOMPARE(test::alertsOf(planet, "json.duplicate-key").at(0).position->line, 4);
        const auto mended = test::readPlanet(test::fixed(planet, "json.duplicate-key")->text());
        QVERIFY(mended->tint == (Tint{0.5, 0.25, 0.75, 1}));
    }

    void editorKeysAppearOnlyOnceSomethingIsSet() {
        const auto planet = edited(*test::readPlanet(typed), [](Planet& design) {
            design.wrap = true;
            design.entities.edit(0).settings.dragModel = DragModel::Halving;
            design.components.edit(0).door = Door{{0, 3}, "lever"};
        });
        QVERIFY(planet->text().find(R"("slipway" : { "version": 1, "wrap": true })") != std::string::npos);
        QCOMPARE(test::schemaErrors(kind(), exportJson(*planet, "game.json")), "");
        QCOMPARE(exportJson(*planet, "game.json", EditorKeys::Drop), json::writeStrict(json::parse(typed)));

        const auto reopened = test::readPlanet(planet->text());
        QVERIFY(reopened->entities[0].settings.dragModel == DragModel::Halving);
        QCOMPARE(reopened->components[0].door->switchId, "lever");
    }

    void settingsOverrideKeyByKey() {
        const Level level(*test::readPlanet(R"({"vertices": [], "components": [],
            "entities": [{"subclassName": "Sniper", "position": {"x": 0, "y": 0},
                          "slipway": {"gun": {"interval": 2}}}],
            "slipway": {"classes": {"Sniper": {"base": "Turret", "sight": {"range": 30}}}}})"));
        const Actor& sniper = level.actors[0];
        QCOMPARE(sniper.role, Role::Turret);
        QCOMPARE(*sniper.settings.gunInterval, 2.0);
        QCOMPARE(*sniper.settings.sightRange, 30.0);
        QCOMPARE(*sniper.settings.sightHalfAngle, 60.0);
    }

    void readerAndSchemaRefuseTheSame() {
        for (const std::string& text : {
                 std::string(R"({"vertices": []})"),
                 std::string(R"({"vertices": [{"id": "a", "x": "1", "y": 0}], "components": []})"),
                 std::string(R"({"vertices": [{"id": "a", "x": 1e10, "y": 0}], "components": []})"),
                 std::string(R"({"vertices": [], "components": [], "entities": [{"subclassName": "Ship"}]})"),
                 withEditorKeys(R"({"version": 2})"),
                 withEditorKeys(R"({"classes": {"Ship": {"radius": 0}}})"),
                 withEditorKeys(R"({"classes": {"Ship": {"drag": {"model": "air"}}}})"),
                 withEditorKeys(R"({"classes": {"Eye": {"sight": {"halfAngle": 181}}}})"),
                 withEditorKeys(R"({"classes": {"Eye": {"color": "red"}}})"),
                 withEditorKeys(R"({"classes": {"Eye": {"drawing": [[1, 2]]}}})"),
             }) {
            QVERIFY2(!test::refusalOf(kind(), text).empty(), text.c_str());
            QVERIFY2(!test::schemaErrors(kind(), text).empty(), text.c_str());
        }
    }

    void theStarterAndTheSamplesHaveNoAlerts() {
        std::vector<Snapshot> designs = samplesOf(kind());
        designs.push_back(starterOf(kind()));
        for (const Snapshot& design : designs) {
            QCOMPARE(design->title() + test::allAlerts(design), design->title());
            QCOMPARE(test::schemaErrors(kind(), design->text()), "");
        }
    }
};

SLIPWAY_SUITE(FormatTest);

}  // namespace
}  // namespace slipway::planet

#include "format_test.moc"
