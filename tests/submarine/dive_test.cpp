#include "core/submarine/dive/dive.h"

#include <QTest>
#include <future>
#include <numeric>

#include <fmt/format.h>
#include <rapidcheck.h>

#include "core/check/fixing.h"
#include "core/grid/shapes.h"
#include "core/submarine/rules/rules.h"
#include "core/submarine/strength/pressure.h"
#include "core/submarine/strength/yielding.h"
#include "tests/submarine/boats.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway::submarine {
namespace {

Boat twoRooms() {
    return boatOf(withBulkheads(boxRows(19, 6), {5}));
}

/// A box of HY-80 but for its modulus.
Boat boxWithModulus(Size size, double gigapascals, const std::string& more = {}) {
    return boatOf(
        boxRows(size.width, size.height),
        fmt::format(
            R"("materials": {{"hy80": {{"yieldMPa": 550, "modulusGPa": {}, "density": 7850, "skinMm": 40}}}}{})",
            gigapascals, more));
}

std::shared_ptr<const SubmarineStudy> divedStudyOf(const Boat& boat) {
    return SubmarineStudy(boat).completed()->dived(Trials::Brief);
}

double collapseDepthOf(const Boat& boat) {
    return divedStudyOf(boat)->sounding->collapseDepth().value();
}

/// Its long sides are so nearly flat that they sag, and give way before the formulas say.
Boat flatOval(double required) {
    return edited(*boatOf(Rows(15, std::string(41, '.'))), [&](Submarine& boat) {
        boat.paint(ellipseTiles({{}, {41, 15}}), "titanium");
        boat.require("ratedDepth", required);
    });
}

bool raises(const Boat& boat, const std::string& rule, Trials trials) {
    return std::ranges::count(
               *Analysis::runWithoutFixes(boat, {}, {.trials = trials, .wantsFigures = false}).alerts, rule,
               &Alert::rule) > 0;
}

double anyShare() {
    return *rc::gen::inRange(-1000, 1001) / 1000.0;
}

class DiveTest : public QObject {
    Q_OBJECT

private slots:
    void aMemberYieldsOnItsSurfaceWithForcesThatAreTheSlopeOfItsEnergy() {
        const Member member = Frame(Hull(*twoRooms()), {}).members.front();
        QVERIFY(rc::check([&] {
            const Triple deformation{0.01 * anyShare(), 0.01 * anyShare(), 0.01 * anyShare()};
            const Response response = responseOf(member, deformation);
            const Triple elastic = member.elasticStiffness() * deformation;
            RC_ASSERT(std::abs(member.usage(response.forces) - std::min(1.0, member.usage(elastic))) < 1e-8);

            // What yielding absorbs comes from the plastic solver's own formula.
            const Triple permanent = deformation - response.elasticPart;
            const double absorbed =
                std::inner_product(permanent.begin(), permanent.end(), response.forces.begin(), 0.0);
            RC_ASSERT(std::abs(absorbed - member.dissipation(permanent)) < 1e-3);
            for (std::size_t i = 0; i < deformation.size(); ++i) {
                Triple nudge{};
                nudge[i] = 1e-8;
                const double slope =
                    (response.energy - responseOf(member, deformation - nudge).energy) / nudge[i];
                RC_ASSERT(std::abs(slope - response.forces[i]) < 1e-4 * member.axialCapacity);
            }
        }));
    }

    void theDiveChangesWithTheModulusAlone() {
        // A stiff box collapses by three hinges in its roof, which the end walls squeeze: p L² / 16 = Mp (1 -
        // N / Np).
        const Material wall = *Submarine().materials.find("hy80");
        const double hinges = 1 /
                              (20.0 * 20 / 16 / wall.wallPlasticMoment() + 8.0 / 2 / wall.wallSquashLoad()) /
                              pressurePerMeter;
        const auto stiff = divedStudyOf(boxWithModulus({21, 9}, 5000));
        COMPARE_NEAR(stiff->sounding->depth / hinges, 1, 0.05);
        COMPARE_NEAR(stiff->sounding->depth / stiff->collapse->plastic.depth, 1, 0.005);

        // A soft one sags, by more than the formula knows.
        const auto soft = divedStudyOf(boxWithModulus({21, 9}, 2));
        QVERIFY(soft->sounding->depth < collapseDepthOf(boxWithModulus({21, 9}, 20)) / 2);
        QVERIFY(soft->sounding->depth / soft->collapse->crushDepth() < 0.85);
        QVERIFY(collapseDepthOf(boxWithModulus({21, 9}, 20)) <
                0.95 * collapseDepthOf(boxWithModulus({21, 9}, 205)));
    }

    void aFlatRoomIsSqueezedShutAsABeamWithFixedEndsSags() {
        // Roof and floor each sweep p L⁵ / 720 EI, and together half of the room. Its ends are not quite
        // fixed.
        const Boat boat = boatOf(boxRows(101, 3, 'T'));
        const double stiffness = boat->materials.find("titanium")->wallBendingStiffness();
        const double fixedEnds = (100.0 * 2 / 4) * 720 * stiffness / std::pow(100.0, 5) / pressurePerMeter;
        COMPARE_NEAR(collapseDepthOf(boat) / fixedEnds, 0.92, 0.04);

        // The formulas know nothing of that, so even half of their depth is dived.
        const double rated = collapseOf(Hull(*boat))->ratedDepth();
        QVERIFY(raises(edited(*boat, [&](Submarine& copy) { copy.require("ratedDepth", rated / 2); }),
                       "submarine.too-shallow", Trials::Brief));
    }

    void anyHullConvergesAndItsMirrorImageAgrees() {
        QVERIFY(rc::check([] {
            const Boat boat = anyBoat();
            const double depth = collapseDepthOf(boat);

            // A peak from which the hull snaps is known to one step of 3%. What it bears beyond the plastic
            // depth comes
            // late in a fold, and depends on the way that the flaws send that.
            const double plastic = collapseOf(Hull(*boat))->plastic.depth;
            const double mirrored = collapseDepthOf(orientedBoat(*boat, anyOrientation()));
            RC_ASSERT(std::abs(std::min(mirrored, plastic) / std::min(depth, plastic) - 1) < 0.03);
            RC_ASSERT(SubmarineStudy(boat).completed()->isDoubtfulAt(depth));
        }));
    }

    void theVerdictTakesTheLesserAndReinforceMendsIt() {
        const auto study = divedStudyOf(flatOval(1));
        const double between = (study->sounding->depth + study->collapse->ratedDepth()) / 2;
        QVERIFY(study->sounding->depth < between);
        QVERIFY(!raises(flatOval(between), "submarine.too-shallow", Trials::None));
        QVERIFY(raises(flatOval(between), "submarine.too-shallow", Trials::Brief));
        QVERIFY(!raises(flatOval(0.99 * study->sounding->depth), "submarine.too-shallow", Trials::Brief));

        const auto mended = std::static_pointer_cast<const Submarine>(
            applyFixes(flatOval(between), {"submarine.too-shallow"}).document);
        QVERIFY(collapseDepthOf(mended) >= between);
    }

    void aHullThatSwaysOnceItYieldsIsDivedFarShortOfItsRating() {
        const Boat boat =
            boatOf({"....SSSS.....", "..SS....SS...", "..S......S...", ".S........S..", ".S........S..",
                    ".S........S..", "..S......S...", "..SS....SS...", "....SSSSTTT..", "....TT.....TT",
                    "....T.......T", "...T.........T", "...T.........T", "...T.........T", "....T.......T",
                    "....TT.....TT", "......TTTTT.."});
        const double rated = collapseOf(Hull(*boat))->ratedDepth();
        QVERIFY(raises(edited(*boat, [&](Submarine& copy) { copy.require("ratedDepth", 0.82 * rated); }),
                       "submarine.too-shallow", Trials::Brief));
    }

    void aHullWithMuchToSpareIsDivedOnlyForItsFigures() {
        const auto figureOf = [](const TrialOrder& order) {
            return Analysis::run(flatOval(10), {}, {}, order).study->read("collapseDepth").text();
        };
        QCOMPARE(figureOf({}), "not dived");
        QCOMPARE(figureOf({.trials = Trials::Brief, .wantsFigures = false}), "not dived");
        QVERIFY(figureOf({.trials = Trials::Brief}).ends_with(" m"));
        QVERIFY(figureOf({.trials = Trials::Full, .wantsFigures = false}).ends_with(" m"));
    }

    void aDiveThatGivesUpIsNoPass() {
        SubmarineStudy study = *SubmarineStudy(flatOval(45)).completed();
        study.sounding = soundHull(*study.hull, {}, *study.elastic, *study.collapse, {.mostWork = 1e5});
        QCOMPARE(study.sounding->end, Sounding::End::OutOfEffort);
        QCOMPARE(study.read("collapseDepth").text(), "not finished");
        QVERIFY(findNotChecked(checkStrength(study)));
        study.sounding->end = Sounding::End::NotConverged;
        QCOMPARE(study.read("collapseDepth").text(), "not converged");
        QVERIFY(findNotChecked(checkStrength(study))->isError());
    }

    void eachRoomFailsAsItWouldWithThoseBeforeItFlooded() {
        const SubmarineStudy intact(twoRooms());
        const Dive dive = simulateDive(intact);
        QCOMPARE(dive.failures.size(), 2U);
        QCOMPARE(dive.failures[0].room, 1);
        QVERIFY(dive.failures[1].depth > 2 * dive.failures[0].depth);

        // The small room is then a box of its own, with loose plating on one side.
        COMPARE_NEAR(dive.failures[1].depth / collapseDepthOf(boatOf(boxRows(6, 6))), 1, 0.02);
        QVERIFY(std::ranges::is_sorted(dive.moments, {}, &Dive::Moment::depth));
        QCOMPARE(dive.moments.back().flooding.count(), 2U);
        COMPARE_NEAR(dive.drift, 0, 0.005);
        COMPARE_NEAR(dive.rotation, 0, 0.2);
    }

    void theHullGroansEverLouderAndEachRoomIsHeardToGo() {
        Dive dive = simulateDive(SubmarineStudy(twoRooms()));
        std::vector<double> groans;
        std::vector<double> crushDepths;
        for (int frame = 0; frame <= dive.lastFrame(); ++frame) {
            for (const sound::Cue& cue : dive.soundsAt(frame)) {
                if (cue.effect == sound::Effect::Crush) crushDepths.push_back(dive.moments[frame - 1].depth);
                if (cue.effect == sound::Effect::Groan && crushDepths.empty()) groans.push_back(cue.volume);
            }
        }
        QCOMPARE(crushDepths.size(), 2U);
        COMPARE_NEAR(crushDepths[0] / dive.failures[0].depth, 1, 0.01);
        QVERIFY(groans.front() < 0.1 && std::ranges::max(groans) > 0.95);
    }

    void aScrubGivesEachRoomAsMuch() {
        const Dive dive = simulateDive(SubmarineStudy(boatOf(withBulkheads(boxRows(25, 6), {6, 12, 18}))));
        QCOMPARE(dive.failures.size(), 4U);
        for (std::size_t failure = 0; failure < 4; ++failure) {
            const auto isFolding = [&](const Dive::Moment& moment) {
                return moment.failure == failure && moment.lost > 0.05;
            };
            QVERIFY(8 * std::ranges::count_if(dive.moments, isFolding) > 0.8 * dive.lastFrame() / 2);
        }
    }

    void wallsCollideInTheFold() {
        // At half of its area, this roof would be through the floor.
        const Boat boat = boatOf(boxRows(25, 4));
        const SubmarineStudy study(boat);
        for (const Dive::Moment& moment : simulateDive(study).moments) {
            for (int x = 2; x < 23; ++x)
                QVERIFY(moment.places[*study.hull->nodeAt({x, 3})].y -
                            moment.places[*study.hull->nodeAt({x, 0})].y >
                        0.7);
        }
        const std::vector<double> areas = study.hull->roomAreas(simulateDive(study).moments.back().places);
        QVERIFY(areas[0] < 0.65 * 24 * 3);
    }

    void itRepeatsExactlyEvenBesideAnother() {
        const SubmarineStudy study(twoRooms());
        auto beside = std::async(std::launch::async, [&] { return simulateDive(study); });
        QVERIFY(std::ranges::equal(simulateDive(study).moments, beside.get().moments, {},
                                   &Dive::Moment::places, &Dive::Moment::places));
    }

    void aHullThatOnlySquashesStillEnds() {
        const auto study = divedStudyOf(boatOf({".#.", "#.#", ".#."}));
        COMPARE_NEAR(study->sounding->collapseDepth().value() / study->collapse->plastic.depth, 1, 0.01);
    }

    void itSaysWhereItStops() {
        QVERIFY_THROWS_EXCEPTION(CannotTry, simulateDive(SubmarineStudy(boatOf({"###"}))));
        const SubmarineStudy study(boatOf(withBulkheads(boxRows(25, 6), {6, 12, 18})));
        const Dive dive =
            simulateDive(study, {.mostWork = 1.2 * study.completed()->dived(Trials::Brief)->sounding->work});
        QVERIFY(dive.failures.size() < 4 && dive.whyUnfinished.find("too long") != std::string::npos);
    }

    void itCanBeCancelled() {
        const std::stop_source source;
        const Job job{source.get_token(), [&](const Progress&) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, simulateDive(SubmarineStudy(twoRooms()), {}, job));
    }
};

SLIPWAY_SUITE(DiveTest);

}  // namespace

}  // namespace slipway::submarine

#include "dive_test.moc"
