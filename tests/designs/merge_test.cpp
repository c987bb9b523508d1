#include <QTest>

#include <fmt/format.h>

#include "core/airship/model/airship.h"
#include "core/check/analysis.h"
#include "core/compare/comparison.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/merge/merging.h"
#include "core/planet/model/planet.h"
#include "core/submarine/model/submarine.h"
#include "tests/designs/kinds.h"
#include "tests/support/designs.h"
#include "tests/support/keepsakes.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

using Replacements = std::vector<std::pair<std::string, std::string>>;

/// Single quotes become double ones.
std::string replacedIn(std::string text, const Replacements& replacements) {
    for (auto [old, fresh] : replacements) {
        std::ranges::replace(old, '\'', '"');
        std::ranges::replace(fresh, '\'', '"');
        text.replace(text.find(old), old.size(), fresh);
    }
    return text;
}

/// Two branches that edit the text of a keepsake.
struct Branches {
    Snapshot after(const Replacements& edits) const {
        return readDocument(json::parse(replacedIn(test::keepsakeOf(kind), edits)), test::everyKind());
    }
    Snapshot merged() const { return mergeDesigns({after({}), after(ours), after(theirs)}).design; }
    /// As if one designer had made both edits.
    std::string bothInTurn() const { return replacedIn(after(ours)->text(), theirs); }

    std::string kind;
    Replacements ours;
    Replacements theirs;
};

const std::string spine = "{ 'type': 'corridor', 'x': 5, 'y': 4, 'wear': 0.25 },";

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void editsThatDoNotTouchGiveTheTextOfBothInTurn() {
        const std::vector<Branches> cases{
            {"submarine", {{"'..#...T", "'..#.#.T"}}, {{"#..........#',", "#....T.....#',"}}},
            {"submarine", {{"'charge': 0.5", "'charge': 0.75"}}, {{"'x': 14, 'y': 6", "'x': 15, 'y': 6"}}},
            {"submarine", {{"// Spare.", "// Spare, and flat."}}, {{"'hp': 5", "'hp': 6"}}},
            {"submarine", {{"'hp': 5 },", "'hp': 5 }, // Ours."}}, {{"// Spare.", "// Theirs."}}},
            {"airship", {{"'faction': 'crown'", "'faction': 'pirate'"}}, {{"'Keepsake'", "'Kestrel'"}}},
            {"airship", {{"\n    " + spine, ""}}, {{"'cursed': false", "'cursed': true"}}},
            {"airship",
             {{spine, spine + "\n    { 'type': 'armor', 'x': 0, 'y': 0 },"}},
             {{"'hp': 999", "'hp': 1e1"}}},
            {"airship",
             {{"'x': 7, 'y': 4 }", "'x': 7, 'y': 4, 'flip': true }"}},
             {{"'x': 7, 'y': 4", "'x': 9, 'y': 4"}}},
            {"planet", {{"'x': 6, 'y': 6", "'x': 5, 'y': 6"}}, {{"'x': 7, 'y': 8", "'x': 7, 'y': 9.50"}}},
            {"planet", {{"'glow': 3", "'glow': 4"}}, {{"'fraction': 0.125", "'fraction': 0.25"}}},
        };
        for (const Branches& branches : cases) {
            QCOMPARE(branches.merged()->text(), branches.bothInTurn());
            QCOMPARE((Branches{branches.kind, branches.theirs, branches.ours}.merged()->text()),
                     branches.bothInTurn());
        }
    }

    void oneChangeOnBothBranchesIsMadeOnce() {
        const std::pair<std::string, std::string> armor{spine,
                                                        spine + "\n    { 'type': 'armor', 'x': 0, 'y': 0 },"};
        const Branches branches{"airship", {armor}, {armor, {"'crown'", "'pirate'"}}};
        QCOMPARE(branches.merged()->text(), branches.after(branches.theirs)->text());
    }

    void aConflictIsMarkedAndEitherSideCanBeTaken() {
        const std::vector<std::pair<Branches, std::optional<Vec2>>> cases{
            {{"submarine", {{"'..#...T", "'..#.#.T"}}, {{"'..#...T", "'..#.T.T"}}}, Vec2{4.5, 3.5}},
            {{"submarine",
              {{"'x': 14, 'y': 6", "'x': 15, 'y': 6"}},
              {{"'x': 14, 'y': 6", "'x': 14, 'y': 5"}}},
             Vec2{15.5, 6.5}},
            {{"airship", {{"\n    " + spine, ""}}, {{"'wear': 0.25", "'wear': 0.5"}}}, Vec2{5.5, 4.5}},
            {{"airship", {{"'wear': 0.25", "'wear': 0.5"}}, {{"\n    " + spine, ""}}}, Vec2{5.5, 4.5}},
            {{"airship",
              {{spine, spine + "{'type': 'armor', 'x': 1, 'y': 9},"}},
              {{spine, spine + "{'type': 'cannon', 'x': 0, 'y': 9},"}}},
             Vec2{1.5, 9.5}},
            {{"airship", {{"'crown'", "'pirate'"}}, {{"'crown'", "'guild'"}}}, std::nullopt},
            {{"planet", {{"'x': 7, 'y': 8", "'x': 7, 'y': 9"}}, {{"'x': 7, 'y': 8", "'x': 8, 'y': 8"}}},
             Vec2{7.5, 8.5}},
        };
        for (const auto& [branches, place] : cases) {
            // Through its text, as git hands it on.
            const Snapshot merged = readDocument(json::parse(branches.merged()->text()), test::everyKind());
            const Alerts conflicts = test::alertsOf(merged, "file.conflict");
            QCOMPARE(conflicts.size(), 1U);
            QVERIFY(conflicts.front().isError() && !conflicts.front().canBeWaived());
            const Comparison sinceOurs(Analysis::run(branches.after(branches.ours)), Analysis::run(merged));
            QVERIFY(sinceOurs.design.empty() && !sinceOurs.raised.empty());
            QVERIFY2(!place || conflicts.front().place().contains(*place), conflicts.front().message.c_str());
            QCOMPARE(test::contentOf(test::fixed(merged, "file.conflict", 0)->text()),
                     test::contentOf(branches.after(branches.ours)->text()));
            QCOMPARE(test::contentOf(test::fixed(merged, "file.conflict", 1)->text()),
                     test::contentOf(branches.after(branches.theirs)->text()));
        }
    }

    void whatIsPutWhereARecordWasIsNotThatRecord() {
        const std::string pump = "{ 'type': 'pump', 'x': 2, 'y': 4 }";
        const Branches branches{
            "submarine",
            {{pump, "{ 'type': 'pump', 'x': 9, 'y': 6 }"}},
            {{pump, "{ 'type': 'pump', 'x': 10, 'y': 6 }, { 'type': 'solid_ballast', 'x': 2, 'y': 4 }"}}};
        QCOMPARE(test::alertsOf(branches.merged(), "file.conflict").size(), 1U);
        QCOMPARE(
            test::contentOf(test::fixed(branches.merged(), "file.conflict", 0)->text()).filter("ballast"),
            QStringList{".parts[{\"type\":\"solid_ballast\",\"x\":2,\"y\":4}]"});
    }

    void aStretchOnOneBranchEqualsStretchingTheOther() {
        for (const Snapshot& base : samplesOf(airship::kind())) {
            const auto after = [](const Snapshot& ship, const std::function<void(airship::Airship&)>& edit) {
                return readAs(
                    airship::kind(),
                    json::parse(edited(dynamic_cast<const airship::Airship&>(*ship), edit)->text()));
            };
            const auto addArmor = [](airship::Airship& ship) {
                ship.items.append({"armor", {0, 0}});
                ship.items.append({"armor", {ship.size().width - 1, 0}});
            };
            const auto stretch = [](airship::Airship& ship) {
                ship.stretch(columnAxis, ship.size().width / 2, 2);
            };
            const Snapshot merged = mergeDesigns({base, after(base, addArmor), after(base, stretch)}).design;
            QCOMPARE(test::contentOf(merged->text()),
                     test::contentOf(after(after(base, addArmor), stretch)->text()));
        }
    }

    void theirsIsNotTakenOverALaterEdit() {
        const Branches branches{
            "airship", {{"'wear': 0.25", "'wear': 0.5"}}, {{"'wear': 0.25", "'wear': 0.75"}}};
        const std::string edited =
            replacedIn(branches.merged()->text(), {{spine.substr(0, 28), "{ 'type': 'corridor', 'x': 1"}});
        const FixResult result = resolveAll(*readAs(airship::kind(), json::parse(edited)), Branch::Theirs);
        QCOMPARE(result.document->text(), edited);
        QVERIFY(result.remark.find("edited since the merge") != std::string::npos);
    }

    void oneLegendSymbolForTwoMaterialsKeepsBoth() {
        const Branches branches{
            "submarine",
            {{"'T': 'titanium'", "'T': 'titanium', 'S': 'steel'"}, {"'..#...T", "'..#.S.T"}},
            {{"'T': 'titanium'", "'T': 'titanium', 'S': 'titanium'"}, {"#..........#',", "#....S.....#',"}}};
        const Snapshot merged = branches.merged();
        const auto& boat = dynamic_cast<const submarine::Submarine&>(*merged);
        QCOMPARE(test::alertsOf(merged, "file.conflict").size(), 0U);
        QCOMPARE(boat.materialAt({4, 3}).name, "steel");
        QCOMPARE(boat.materialAt({13, 3}).name, "titanium");
    }

    void anEditMovesAlongWithADesignThatTheOtherBranchMoved() {
        const Branches branches{"airship", {}, {{spine, spine + "{'type': 'ladder', 'x': 6, 'y': 5},"}}};
        const Snapshot base = branches.after({});
        const Snapshot moved = edited(*base, [](Document& design) {
            auto& ship = dynamic_cast<airship::Airship&>(design);
            for (std::size_t i = 0; i < ship.items.size(); ++i)
                ship.items.edit(i).corner = ship.items[i].corner + Tile{2, 1};
        });
        const Snapshot merged = mergeDesigns({base, moved, branches.after(branches.theirs)}).design;
        QVERIFY(test::contentOf(merged->text()).contains(R"(.modules[{"type":"ladder","x":8,"y":6}])"));
    }

    void verticesOfOneNameOnTwoEdgesBothStay() {
        const auto adding = [](const std::string& place, const std::string& nodes, const std::string& edges) {
            return Replacements{
                {"{ 'id': 's0'", "{ 'id': 'v1', " + place + " }, { 'id': 's0'"},
                {"['s2', 's1', 's0'], 'edges': ['e0', 'e1', 'e2']", nodes + ", 'edges': " + edges}};
        };
        const Snapshot merged =
            Branches{"planet",
                     adding("'x': 9, 'y': 8", "['s2', 'v1', 's1', 's0']", "['e0', 'e3', 'e1', 'e2']"),
                     adding("'x': 8, 'y': 5", "['s2', 's1', 'v1', 's0']", "['e0', 'e1', 'e3', 'e2']")}
                .merged();
        QCOMPARE(test::alertsOf(merged, "file.conflict").size(), 0U);
        const auto& world = dynamic_cast<const planet::Planet&>(*merged);
        std::string outline;
        for (const std::string& node : world.components[3].nodes) {
            for (const planet::Vertex& vertex : world.vertices) {
                if (vertex.id == node) outline += fmt::format("{},{} ", vertex.position.x, vertex.position.y);
            }
        }
        QCOMPARE(outline, "7,8 9,8 9,6 8,5 6,6 ");
        const std::vector<std::string>& edges = world.components[3].edges;
        QCOMPARE(std::set(edges.begin(), edges.end()).size(), 5U);
    }

    void aBranchWithOtherLineEndsChangesNoLine() {
        const Branches branches{"submarine", {{"'hp': 5", "'hp': 6"}}, {{"'crown'", "'pirate'"}}};
        const QString theirs =
            QString::fromStdString(branches.after(branches.theirs)->text()).replace("\n", "\r\n");
        const Snapshot fromWindows =
            readAs(submarine::kind(), json::parse("\xEF\xBB\xBF" + theirs.toStdString()));
        QCOMPARE(
            mergeDesigns({branches.after({}), branches.after(branches.ours), fromWindows}).design->text(),
            branches.bothInTurn());
    }
};

SLIPWAY_SUITE(MergeTest);

}  // namespace
}  // namespace slipway

#include "merge_test.moc"
