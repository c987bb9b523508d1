#include "core/submarine/edit/reinforce.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/submarine/edit/structure.h"
#include "tests/submarine/boats.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

double ratedDepthOf(const Submarine& boat) {
    return collapseOf(Hull(boat))->ratedDepth();
}

/// Tries every set of new struts and better materials that adds less than a given mass.
class ExhaustiveSearch {
public:
    ExhaustiveSearch(const Submarine& boat, double depth)
        : hull_(boat), bars_(possibleBars(boat, hull_)), materials_(boat.materials.all()), depth_(depth) {}

    /// kg. `bound` if nothing lighter reaches the depth.
    double leastMassBelow(double bound) {
        least_ = bound;
        chooseStruts(0, 0);
        return least_;
    }

private:
    bool holds() const { return collapseOf(hull_)->ratedDepth() >= depth_; }

    void chooseStruts(std::size_t first, double mass) {
        chooseWalls(0, mass);
        for (std::size_t index = first; index < bars_.size(); ++index) {
            for (const Material* material : materials_) {
                const double more =
                    mass + material->strutMass(length(hull_.segmentOf(bars_[index]).vector()));
                if (more >= least_) continue;
                hull_.bars.push_back({bars_[index].from, bars_[index].to, material});
                chooseStruts(index + 1, more);
                hull_.bars.pop_back();
            }
        }
    }

    /// The tiles before `node` are settled. No choice for the rest is stronger than titanium throughout.
    void chooseWalls(std::size_t node, double mass) {
        if (mass >= least_) return;
        const std::vector<HullNode> before = hull_.nodes;
        for (std::size_t rest = node; rest < before.size(); ++rest)
            hull_.nodes[rest].material = materials_.back();
        const bool isPossible = holds();
        hull_.nodes = before;
        if (!isPossible) return;
        if (node == before.size()) least_ = mass;
        for (std::size_t choice = 0; node < before.size() && choice < materials_.size(); ++choice) {
            const double more = materials_[choice]->tileMass() - before[node].material->tileMass();
            hull_.nodes[node].material = materials_[choice];
            if (more >= 0) chooseWalls(node + 1, mass + more);
        }
        hull_.nodes = before;
    }

    Hull hull_;
    std::vector<Bar> bars_;
    std::vector<const Material*> materials_;
    double depth_;
    double least_ = 0;
};

class ReinforceTest : public QObject {
    Q_OBJECT

private slots:
    void itIsNearlyAsLightAsExhaustiveSearch_data() {
        QTest::addColumn<Boat>("boat");
        QTest::addColumn<double>("factor");
        const std::vector<std::pair<const char*, Rows>> hulls{
            {"box", boxRows(6, 4)},
            {"flat box", boxRows(9, 3)},
            {"steel box", boxRows(6, 3, 'S')},
            {"pointed", {"#####", "#....#", "#.....#", "######"}},
            {"mixed", {"#SSSS##", "#.....#", "#.....#", "TTTT###"}}};
        for (const auto& [name, rows] : hulls) {
            for (const double factor : {1.2, 1.7, 2.5})
                QTest::addRow("%s x %.1f", name, factor) << boatOf(rows) << factor;
        }
    }

    void itIsNearlyAsLightAsExhaustiveSearch() {
        QFETCH(Boat, boat);
        QFETCH(double, factor);
        const double depth = factor * ratedDepthOf(*boat);
        const Reinforcement result = reinforce(*boat, depth);
        QVERIFY(ratedDepthOf(*result.boat) >= depth);
        const double least = ExhaustiveSearch(*boat, depth).leastMassBelow(result.addedMass + 1);
        qInfo("%.0f kg against %.0f kg", result.addedMass, least);
        QVERIFY(least <= result.addedMass + 1e-6);
        QVERIFY(result.addedMass <= 1.15 * least);
    }

    void itKeepsTheOutlineAndCrossesNoPart() {
        const Boat boat = boatOf(boxRows(21, 9, 'T'), R"("parts": [{"type": "engine", "x": 9, "y": 6}])");
        const Reinforcement result = reinforce(*boat, 500);
        QVERIFY(ratedDepthOf(*result.boat) >= 500);
        QCOMPARE(result.boat->walls.all(), boat->walls.all());
        QVERIFY(!result.boat->struts.empty());
        for (const Strut& strut : result.boat->struts) QVERIFY(!strut.crosses(boat->itemRect(0)));
    }

    void itLeavesAHullThatHoldsAlone() {
        const Boat boat = boatOf(boxRows(9, 9));
        QCOMPARE(reinforce(*boat, 100).boat->text(), boat->text());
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
