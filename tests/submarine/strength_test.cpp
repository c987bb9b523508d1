#include "core/submarine/strength/strength.h"

#include <numbers>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>

#include "core/submarine/analysis/damage.h"
#include "core/submarine/analysis/study.h"
#include "core/submarine/strength/pressure.h"
#include "tests/submarine/boats.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

// Of an HY-80 wall.
constexpr double squashLoad = 550e6 * 0.08;
constexpr double plasticMoment = squashLoad * 0.4;
constexpr double bendingStiffness = 205e9 * 0.08 * 0.16;

std::shared_ptr<const SubmarineStudy> studied(const Boat& boat, const Flooding& flooding = {}) {
    return SubmarineStudy(SubmarineStudy(boat), flooding).completed();
}

/// A frame with no tiles behind it: a true circle under pressure.
Frame ringOf(double radius, std::size_t sides) {
    const Boat nothing = boatOf({"."});
    Frame ring(Hull(*nothing), {});
    ring.loads.resize(sides * freedoms);
    const auto cornerAt = [&](std::size_t index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / static_cast<double>(sides);
        return Vec2{std::cos(angle), std::sin(angle)} * radius;
    };
    for (std::size_t from = 0; from < sides; ++from) {
        const Vec2 span = cornerAt(from + 1) - cornerAt(from);
        ring.members.push_back({from, (from + 1) % sides, normalized(span), length(span), 205e9 * 0.08,
                                bendingStiffness, squashLoad, plasticMoment, pressurePerMeter});
        const Vec2 force =
            perpendicular(cornerAt(from + 1) - cornerAt(from + sides - 1)) * (pressurePerMeter / 2);
        ring.loads[from * freedoms] = force.x;
        ring.loads[from * freedoms + 1] = force.y;
    }
    return ring;
}

constexpr std::array depthIds{"ratedDepth", "crushDepth", "yieldDepth", "plasticDepth", "bucklingDepth"};

class StrengthTest : public QObject {
    Q_OBJECT

private slots:
    void aSquareYieldsAtItsCorners() {
        constexpr double side = 8;
        const double pressure = 1 / (side / 2 / squashLoad + side * side / 12 / plasticMoment);
        COMPARE_NEAR(studied(boatOf(boxRows(9, 9)))->elastic->yieldDepth(), pressure / pressurePerMeter,
                     1e-6);
    }

    void aRectangleYieldsAtItsCorners() {
        constexpr double a = 20;
        constexpr double b = 8;
        const double moment = (a * a - a * b + b * b) / 12;
        const double pressure = 1 / (a / 2 / squashLoad + moment / plasticMoment);
        COMPARE_NEAR(studied(boatOf(boxRows(21, 9)))->elastic->yieldDepth(), pressure / pressurePerMeter,
                     1e-6);
    }

    void aRectangleCollapsesWithThreeHingesInItsRoof_data() {
        QTest::addColumn<int>("span");
        QTest::addColumn<int>("height");
        QTest::newRow("square") << 8 << 8;
        QTest::newRow("long") << 20 << 8;
        QTest::newRow("very long") << 1000 << 8;
    }

    void aRectangleCollapsesWithThreeHingesInItsRoof() {
        QFETCH(int, span);
        QFETCH(int, height);

        // The hinges share pL²/8. That in the middle is squeezed by the ends, those at the corners by the
        // roof.
        const double pressure = 2 / (span * span / 8.0 / plasticMoment + (span + height) / 2.0 / squashLoad);
        const Plastic plastic = studied(boatOf(boxRows(span + 1, height + 1)))->collapse->plastic;
        COMPARE_NEAR(plastic.depth * pressurePerMeter / pressure, 1, 1e-3);
        COMPARE_NEAR(plastic.upperBound * pressurePerMeter / pressure, 1, 1e-3);
    }

    void aRingBucklesAtThreeEIOverRCubed() {
        constexpr double radius = 30;
        const Frame ring = ringOf(radius, 120);
        BlockSolver solver = ring.solver();
        const double depth = *solveBuckling(ring, solveElastic(ring, solver), solver).value().depth;
        COMPARE_NEAR(depth * pressurePerMeter * std::pow(radius, 3) / bendingStiffness, 3, 0.005);
    }

    void depthsAreTheSameMirroredOrTurned() {
        QVERIFY(rc::check([] {
            const Boat boat = anyBoat();
            const auto before = studied(boat);
            const auto after = studied(orientedBoat(*boat, anyOrientation()));
            for (const char* id : depthIds)
                RC_ASSERT(std::abs(after->read(id).size().value() / before->read(id).size().value() - 1) <
                          1e-3);
        }));
    }

    void collapseForcesBalanceTheSeaWithinYield() {
        QVERIFY(rc::check([] {
            const Boat boat = anyBoat();
            const Hull hull(*boat);
            const Frame frame(hull, {});
            const Plastic plastic = collapseOf(hull)->plastic;
            NodeVector balanced(frame.loads.size());
            for (std::size_t index = 0; index < frame.members.size(); ++index) {
                RC_ASSERT(frame.members[index].usage(plastic.forces[index]) <= 1 + 1e-9);
                frame.members[index].addBalancedLoads(plastic.forces[index], balanced);
            }
            for (std::size_t i = 0; i < balanced.size(); ++i)
                RC_ASSERT(std::abs(balanced[i] / plastic.depth - frame.loads[i]) < 1e-3 * pressurePerMeter);
            RC_ASSERT(std::abs(plastic.upperBound / plastic.depth - 1) < 1.1e-3);
        }));
    }

    void aSecondPieceChangesNothingForTheFirst() {
        Rows rows = boxRows(9, 9);
        const double alone = studied(boatOf(rows))->collapse->crushDepth();
        for (int y = 0; y < 4; ++y) rows[y] += "..." + boxRows(4, 4)[y];
        COMPARE_NEAR(studied(boatOf(rows))->collapse->crushDepth() / alone, 1, 1e-3);
    }

    void itSaysWhatGoverns() {
        const auto wordsFor = [](const Boat& boat, const Flooding& flooding = {}) {
            return studied(boat, flooding)->weakSpot->words;
        };
        QCOMPARE(wordsFor(boatOf(boxRows(21, 9))), "the 20 m roof bends");
        QCOMPARE(wordsFor(boatOf(boxRows(121, 121, 'T'))), "the 120 m roof buckles");
        QCOMPARE(wordsFor(boatOf(boxRows(21, 9), R"("struts": [{"from": [10, 0], "to": [10, 8]}])")),
                 "the 8 m strut gives way");
        Rows rows = boxRows(9, 9, 'T');
        for (int y = 1; y < 8; ++y) rows[y][4] = 'S';
        QCOMPARE(wordsFor(boatOf(rows), Flooding().with(0)), "the 8 m bulkhead bends");
    }

    void withNoDryRoomThereAreNoDepths() {
        for (const char* id : depthIds) QVERIFY(!studied(boatOf({"###", "###", "#.."}))->read(id).size());
    }

    void stressesArePublishedBeforeTheCrushDepth() {
        std::vector<std::pair<bool, bool>> stages;
        Analysis::run(boatOf(boxRows(9, 9)), {}, [&](const Report& report) {
            const auto& study = dynamic_cast<const SubmarineStudy&>(*report.study);
            stages.emplace_back(study.elastic != nullptr, study.collapse.has_value());
        });
        QCOMPARE(stages, (std::vector<std::pair<bool, bool>>{{true, false}, {true, true}}));
    }

    void theSolveShowsItsBoundsAndCanBeCancelled() {
        const std::stop_source source;
        const Job job{source.get_token(), [&](const Progress& progress) {
                          if (progress.text.starts_with("Plastic collapse between")) source.request_stop();
                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, Analysis::run(boatOf(boxRows(21, 9)), job));
    }

    void boundsThatStallAreClosedAllTheSame() {
        const auto pike = std::static_pointer_cast<const Submarine>(samplesOf(kind()).at(2));
        const Boat boat = edited(*pike, [](Submarine& copy) {
            copy.paint(copy.walls.within({{11, 3}, {7, 7}}), "steel");
        });
        const Plastic plastic = collapseOf(Hull(*boat)).value().plastic;
        COMPARE_NEAR(plastic.depth / plastic.upperBound, 1, 1e-3);
    }

    void theDamageStudyTellsWhichFloodingsAreSurvived() {
        const Boat boat = boatOf({"TTTTTTTTTTTTTTTTTTTT", "T.T.S....T.........T", "T.T.S....T.........T",
                                  "T.T.S....T.........T", "TTTTTTTTTTTTTTTTTTTT"},
                                 R"("parts": [{"type": "solid_ballast", "x": 10, "y": 3},
                                              {"type": "engine", "x": 11, "y": 2}, {"type": "engine", "x": 14, "y": 2}],
                                    "requirements": {"depth": 600}, "limits": {"capsizeTrim": 180})");
        std::vector<std::string> fates;
        const SubmarineStudy intact(boat);
        for (Region room = 0; room < std::ssize(intact.hull->rooms()); ++room)
            fates.emplace_back(nameOf(damageOf(intact, room).fate));
        QCOMPARE(fmt::to_string(fmt::join(fates, ", ")), "survives, too shallow, too shallow, sinks");
    }
};

SLIPWAY_SUITE(StrengthTest);

}  // namespace
}  // namespace slipway::submarine

#include "strength_test.moc"
