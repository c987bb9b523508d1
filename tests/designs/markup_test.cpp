#include "core/airship/kind.h"
#include "core/compare/comparison.h"
#include "core/document/grouping.h"
#include "core/exchange/json_export.h"
#include "core/grid/grid_design.h"
#include "core/planet/kind.h"
#include "core/submarine/kind.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

const std::array<const Kind*, 3> kindsWithMarkup{&airship::kind(), &submarine::kind(), &planet::kind()};

Snapshot reread(const Document& design) {
    return readAs(design.kind(), json::parse(checkedText(design)));
}

Snapshot withRootKeys(const Kind& kind, const std::string& members) {
    return readAs(kind, json::parse("{ " + members + ", " + starterOf(kind)->text().substr(1)));
}

Snapshot markedUp(const Kind& kind) {
    return edited(*starterOf(kind), [](Document& design) {
        addGroup(design, "Pair", {{design.refOfItem(1), design.refOfItem(2)}});
        design.markup.locked = {{design.refOfItem(0)}};
        design.markup.hidden = {{design.refOfItem(3)}};
        design.markup.notes = {{"Two\nlines", {1.5, 2}}};
        design.markup.tracing = {"sketch.png", {3, 4}, 20};
    });
}

std::vector<std::string> changesOf(const Snapshot& before, const Snapshot& after) {
    std::vector<std::string> lines;
    for (const Change& change : Comparison(Analysis::run(before), Analysis::run(after)).design)
        lines.push_back(change.text);
    return lines;
}

class MarkupTest : public QObject {
    Q_OBJECT

private slots:
    void markupIsSavedWholeAndChangesNoVerdict() {
        for (const Kind* kind : kindsWithMarkup) {
            const Snapshot opened = reread(*markedUp(*kind));
            QCOMPARE(opened->text(), markedUp(*kind)->text());
            QVERIFY(opened->markup.groups.at(0).members ==
                    (Members{{opened->refOfItem(1), opened->refOfItem(2)}}));
            QVERIFY(opened->markup.locked.has(opened->refOfItem(0)) &&
                    opened->markup.hidden.has(opened->refOfItem(3)));
            QCOMPARE(opened->markup.notes.at(0).text, "Two\nlines");
            QCOMPARE(opened->markup.tracing->width, 20.0);
            QCOMPARE(test::allAlerts(opened), "");
            QCOMPARE(test::schemaErrors(*kind, opened->text()), "");
            QVERIFY(!playsByEditorKeys(*opened));
            QCOMPARE(withoutHidden(opened)->itemCount(), opened->itemCount() - 1);

            const Snapshot cleared = edited(*opened, [](Document& design) { design.markup = {}; });
            QCOMPARE(cleared->text().find("markup"), std::string::npos);
        }
    }

    void whatTheFileNamesAndTheDesignLacksIsKept() {
        for (const Kind* kind : kindsWithMarkup) {
            const Snapshot design = withRootKeys(
                *kind,
                R"("slipway": { "markup": { "mine": 1, "groups": [ /* aft */ { "name": "Aft", "things": ["gone"], "color": "red" } ] } })");
            const std::string text =
                edited(*design, [](Document& copy) { copy.markup.notes = {{"New"}}; })->text();
            for (const char* kept : {"mine", "/* aft */", "gone", "red", "New"})
                QVERIFY2(text.find(kept) != std::string::npos, kept);
        }
    }

    void aUsersOwnValueUnderThatKeyIsKeptAndNotUsed() {
        for (const Kind* kind : kindsWithMarkup) {
            const Snapshot design = withRootKeys(*kind, R"("slipway": { "markup": "20%" })");
            QVERIFY(design->markup.isBlocked);
            QCOMPARE(design->clone()->text(), design->origin.source().text);
            QCOMPARE(countAlerts(*Analysis::run(design).alerts, Severity::Warning), 1U);
        }
        const Snapshot plain = withRootKeys(airship::kind(), R"("slipway": "dock 4")");
        QCOMPARE(plain->clone()->text(), plain->origin.source().text);
    }

    void twoItemsOnOneTileAreToldApart() {
        const auto ship =
            edited(static_cast<const GridDesign&>(*starterOf(airship::kind())), [](GridDesign& design) {
                design.items.append({"deck", design.items[3].corner});
                design.markup.locked = {{design.refOfItem(design.itemCount() - 1)}};
            });
        const Snapshot opened = reread(*ship);
        QVERIFY(opened->markup.locked == Members{{opened->refOfItem(opened->itemCount() - 1)}});
    }

    void aMovedSectionReadsAsOneMove() {
        const auto boat = std::static_pointer_cast<const GridDesign>(starterOf(submarine::kind()));
        const auto moved = edited(*boat, [](GridDesign& design) {
            design.transform(design.everything(), TileTransform::shift({2, 1}));
        });
        const std::vector<std::string> lines = changesOf(boat, moved);
        QCOMPARE(lines.size(), 1U);
        QVERIFY2(lines[0].find("moved by (2, 1)") != std::string::npos &&
                     lines[0].find(std::to_string(boat->everything().tiles.size()) + " × wall") !=
                         std::string::npos,
                 lines[0].c_str());
    }
};

SLIPWAY_SUITE(MarkupTest);

}  // namespace

}  // namespace slipway

#include "markup_test.moc"
