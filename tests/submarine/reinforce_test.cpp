#include "core/submarine/edit/reinforce.h"

#include <QTest>
#include <set>

#include <fmt/format.h>

#include "core/check/fixing.h"
#include "core/submarine/analysis/study.h"
#include "tests/submarine/boats.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

double ratedDepthOf(const Submarine& boat) {
    return collapseOf(Hull(boat))->ratedDepth();
}

/// The least price of all plans that are rated for the depth, or `bound` if none is under that.
double leastPriceOf(PlanSearch& search, const std::vector<Measure>& measures, Plan plan, std::size_t next,
                    double depth, Aim aim, double bound) {
    const double price = search.outlayOf(plan).priceFor(aim);
    if (price >= bound) return bound;
    if (next == plan.size()) return search.ratedDepthOf(plan) >= depth ? price : bound;
    bound = leastPriceOf(search, measures, plan, next + 1, depth, aim, bound);
    for (std::size_t remedy = 0; remedy < measures[next].remedies.size(); ++remedy) {
        plan[next] = remedy;
        bound = leastPriceOf(search, measures, plan, next + 1, depth, aim, bound);
    }
    return bound;
}

/// Three rooms, and the same from either end and either way up.
Boat cigar(const std::string& more = {}) {
    return boatOf({"......######################......", "...###.....#..........#.....###...",
                   ".##........#..........#........##.", "#..........#..........#..........#",
                   "#..........#..........#..........#", ".##........#..........#........##.",
                   "...###.....#..........#.....###...", "......######################......"},
                  more);
}

using Scantlings = std::set<std::tuple<Tile, Tile, std::string>>;

Scantlings scantlingsOf(const Submarine& boat) {
    Scantlings all;
    for (const Tile tile : boat.walls.all()) all.emplace(tile, tile, boat.materialAt(tile).name);
    for (const Strut& strut : boat.struts)
        all.emplace(std::min(strut.from, strut.to), std::max(strut.from, strut.to), strut.material);
    return all;
}

class ReinforceTest : public QObject {
    Q_OBJECT

private slots:
    void itIsNearlyAsGoodAsTryingEveryPlan_data() {
        QTest::addColumn<Boat>("boat");
        QTest::addColumn<double>("factor");
        const std::vector<std::pair<const char*, Rows>> hulls{
            {"box", boxRows(9, 5)},
            {"flat box", boxRows(14, 4)},
            {"steel box", boxRows(11, 7, 'S')},
            {"pointed", {"########", "#.......#", "#........#", "#########"}},
            {"mixed", {"#SSSSSS##", "#.......#", "#.......#", "TTTTT####"}}};
        for (const auto& [name, rows] : hulls) {
            for (const double factor : {1.2, 1.7, 2.5})
                QTest::addRow("%s x %.1f", name, factor) << boatOf(rows) << factor;
        }
    }

    void itIsNearlyAsGoodAsTryingEveryPlan() {
        QFETCH(Boat, boat);
        QFETCH(double, factor);
        const double depth = factor * ratedDepthOf(*boat);
        const Hull hull(*boat);
        const Job job;
        PlanSearch search(*boat, hull, job);
        for (const Reinforcement& answer : reinforce(*boat, depth)) {
            QVERIFY(ratedDepthOf(*answer.boat) >= depth);
            for (const Aim aim : answer.aims) {
                const double price = answer.outlay.priceFor(aim);
                COMPARE_NEAR(price / leastPriceOf(search, measuresFor(*boat, hull), search.nothing(), 0,
                                                  depth, aim, price),
                             1, 0.15);
            }
        }
    }

    void itOffersAnswersThatAreMirroredAndTrueToTheirFigures() {
        const Boat boat = cigar();
        const std::vector<Reinforcement> answers = reinforce(*boat, 350);
        QVERIFY(answers.size() == 2 || answers.size() == 3);
        QCOMPARE(answers.front().aims.front(), Aim::Changes);
        QCOMPARE(answers.front().outlay.changedTiles, 0U);
        for (const Reinforcement& answer : answers) {
            for (const Orientation mirror : {mirrorLeftRight, mirrorTopBottom})
                QCOMPARE(scantlingsOf(*orientedBoat(*answer.boat, mirror)), scantlingsOf(*answer.boat));
            const auto study = SubmarineStudy(answer.boat).completed()->dived(Trials::Brief);
            QVERIFY(study->provenDepth() >= 350);
            COMPARE_NEAR(study->floating.empty.mass - SubmarineStudy(boat).floating.empty.mass,
                         answer.outlay.mass, 1e-3);
            COMPARE_NEAR(answer.boat->cost() - boat->cost(), answer.outlay.cost, 1e-6);
        }
    }

    void itsStrutsAreEvenlySpaced() {
        std::set<int> columns;
        const Boat braced = reinforce(*boatOf(boxRows(33, 6)), 270).front().boat;
        for (const Strut& strut : braced->struts) columns.insert(strut.from.x);
        QCOMPARE(columns, (std::set{6, 13, 19, 26}));  // The nearest to each fifth of 32.
    }

    void itKeepsToTheAllowedMaterialsAndOutOfLockedAreas() {
        const Boat boat =
            cigar(R"("fixes": {"materials": ["steel", "titanium"], "locked": [[12, 0, 10, 3]]})");
        for (const Reinforcement& answer : reinforce(*boat, 300)) {
            QVERIFY(ratedDepthOf(*answer.boat) > ratedDepthOf(*boat));
            for (const Strut& strut : answer.boat->struts)
                QVERIFY(strut.material != "hy80" && !strut.crosses(boat->locked.front()));
            for (const Tile tile : boat->walls.within(boat->locked.front()))
                QCOMPARE(answer.boat->materialAt(tile).name, "hy80");
        }
        QCOMPARE(orientedBoat(*boat, mirrorTopBottom)->locked.front(), (TileRect{{12, 5}, {10, 3}}));
    }

    void itKeepsTheOutlineAndCrossesNoPart() {
        const Boat boat = boatOf(boxRows(21, 9, 'T'), partsOf({{"engine", {9, 6}}}));
        const Reinforcement result = reinforce(*boat, 500).front();
        QVERIFY(ratedDepthOf(*result.boat) >= 500);
        QCOMPARE(result.boat->walls.all(), boat->walls.all());
        QVERIFY(!result.boat->struts.empty());
        for (const Strut& strut : result.boat->struts) QVERIFY(!strut.crosses(boat->itemRect(0)));
    }

    void aBoatThatHoveredStillDoesAndItsBallastMakesWay() {
        const Snapshot stowed = applyFixes(boatOf(boxRows(21, 9)), {"submarine.cannot-dive"}).document;
        for (const Reinforcement& answer : reinforce(dynamic_cast<const Submarine&>(*stowed), 250)) {
            for (const std::string rule : {"sinks", "cannot-dive", "trim", "strut-through-part"})
                QVERIFY2(test::alertsOf(answer.boat, "submarine." + rule).empty(), rule.c_str());
        }
    }

    void aBoatThatMustSurviveFloodingHasItsBulkheadsStrengthenedToo() {
        Rows rows = withBulkheads(boxRows(9, 11, 'T'), {4});
        for (int y = 1; y < 10; ++y) rows[y][4] = 'S';
        const Boat boat = boatOf(rows, R"("requirements": {"depth": 300, "survivesFlooding": true})");
        QVERIFY(ratedDepthOf(*boat) > 300 && damageOf(SubmarineStudy(boat), 0).provenDepth < 300);
        for (const Reinforcement& answer : reinforce(*boat, 300)) {
            for (const Damage& damage : damageStudyOf(SubmarineStudy(answer.boat)))
                QVERIFY(damage.provenDepth >= 300);
        }
    }

    void itLeavesAHullThatHoldsAlone() {
        const Boat boat = boatOf(boxRows(9, 9));
        QCOMPARE(reinforce(*boat, 100).front().boat->text(), boat->text());
    }

    void itSaysHowFarItGot() {
        const Boat boat = boatOf(boxRows(9, 5), R"("requirements": {"depth": 11000})");
        const FixResult result =
            test::alertsOf(boat, "submarine.too-shallow").at(0).fixes.at(0).apply(*boat, {});
        const double reached = ratedDepthOf(dynamic_cast<const Submarine&>(*result.document));
        QVERIFY(reached > 3 * ratedDepthOf(*boat));
        const std::string expected =
            fmt::format("out of reach with this outline. Rated to {} m", std::floor(reached));
        QVERIFY2(result.remark.find(expected) != std::string::npos, result.remark.c_str());
    }
};

SLIPWAY_SUITE(ReinforceTest);

}  // namespace

}  // namespace slipway::submarine

#include "reinforce_test.moc"
