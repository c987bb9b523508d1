#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "core/base/save_file.h"
#include "core/submarine/analysis/frame.h"
#include "core/submarine/analysis/pressure.h"
#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "widgets/paint/convert.h"

namespace slipway::submarine {
namespace {

constexpr Size thousandTiles{136, 29};

/// The same nodes, beams and loads at 100 m, with a solid section of the same stiffnesses. It is held in its
/// plane, and just enough to stop it drifting.
std::string calculixInput(const Hull& hull) {
    std::string text = "*NODE, NSET=ALL\n";
    for (std::size_t i = 0; i < hull.nodes.size(); ++i)
        text += fmt::format("{}, {}, {}, 0\n", i + 1, hull.placeOf(i).x, hull.placeOf(i).y);
    text += "*ELEMENT, TYPE=B31, ELSET=WALLS\n";
    for (std::size_t i = 0; i < hull.beams.size(); ++i)
        text += fmt::format("{}, {}, {}\n", i + 1, hull.beams[i].from + 1, hull.beams[i].to + 1);
    const Material& material = *hull.nodes.front().material;
    const double thickness = std::sqrt(12 * material.wallBendingStiffness() / material.wallAxialStiffness());
    text += fmt::format(
        "*MATERIAL, NAME=WALL\n*ELASTIC\n{:.6e}, 0.3\n*BEAM SECTION, ELSET=WALLS, MATERIAL=WALL, "
        "SECTION=RECT\n1, {:.6f}\n0, 0, 1\n"
        "*BOUNDARY\nALL, 3, 3\n1, 1, 2\n{}, 2, 2\n*STEP\n*STATIC\n*CLOAD\n",
        material.wallAxialStiffness() / thickness, thickness, hull.nodes.size());
    for (std::size_t node = 1; const Vec2 force : pressureForces(hull, 100)) {
        if (force != Vec2())
            text += fmt::format("{0}, 1, {1:.6e}\n{0}, 2, {2:.6e}\n", node, force.x, force.y);
        ++node;
    }
    return text + "*NODE PRINT, NSET=ALL\nU\n*END STEP\n";
}

void hullBySlipway(benchmark::State& state) {
    const QTemporaryDir folder;
    const auto boat = compartmentedBoat(thousandTiles);
    saveFile(toPath(folder.filePath("hull.json")), boat->text());
    while (state.KeepRunning())
        bench::runToEnd(bench::slipwayProgram(), {"analyze", "hull.json"}, folder.path());
    state.counters["wall_tiles"] = static_cast<double>(boat->walls.all().size());
}

void hullByCalculix(benchmark::State& state) {
    if (!bench::isInstalled(state, "ccx")) return;
    const QTemporaryDir folder;
    const auto boat = compartmentedBoat(thousandTiles);
    const Hull hull(*boat);
    saveFile(toPath(folder.filePath("hull.inp")), calculixInput(hull));
    while (state.KeepRunning()) bench::runToEnd("ccx", {"hull"}, folder.path());
    if (QFileInfo(folder.filePath("hull.dat")).size() < 40 * std::ssize(hull.nodes))
        state.SkipWithError("It did not print every node's motion.");
}

BENCHMARK(hullBySlipway)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(20);
BENCHMARK(hullByCalculix)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(5);

}  // namespace
}  // namespace slipway::submarine
