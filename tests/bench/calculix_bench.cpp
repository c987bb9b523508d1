#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/submarine/analysis/study.h"
#include "core/submarine/strength/frame.h"
#include "core/submarine/strength/pressure.h"
#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "widgets/paint/convert.h"

namespace slipway::submarine {
namespace {

constexpr Size thousandTiles{136, 29};

/// The same nodes, beams and loads, with a solid section of the same stiffnesses and squash load. It is held
/// in its plane, and just enough to stop it drifting.
std::string calculixInput(const Hull& hull, double depth, bool isNonlinear) {
    std::string text = "*NODE, NSET=ALL\n";
    for (std::size_t i = 0; i < hull.nodes.size(); ++i)
        text += fmt::format("{}, {}, {}, 0\n", i + 1, hull.placeOf(i).x, hull.placeOf(i).y);
    text += "*ELEMENT, TYPE=B31, ELSET=WALLS\n";
    for (std::size_t i = 0; i < hull.beams.size(); ++i)
        text += fmt::format("{}, {}, {}\n", i + 1, hull.beams[i].from + 1, hull.beams[i].to + 1);
    const Material& material = *hull.nodes.front().material;
    const double thickness = std::sqrt(12 * material.wallBendingStiffness() / material.wallAxialStiffness());
    text += fmt::format("*MATERIAL, NAME=WALL\n*ELASTIC\n{:.6e}, 0.3\n",
                        material.wallAxialStiffness() / thickness);
    if (isNonlinear) text += fmt::format("*PLASTIC\n{:.6e}, 0\n", material.wallSquashLoad() / thickness);
    text += fmt::format(
        "*BEAM SECTION, ELSET=WALLS, MATERIAL=WALL, SECTION=RECT\n1, {:.6f}\n0, 0, 1\n*BOUNDARY\nALL, 3, "
        "3\n1, 1, 2\n{}, 2, 2\n{}*CLOAD\n",
        thickness, hull.nodes.size(),
        isNonlinear ? "*STEP, NLGEOM\n*STATIC\n0.1, 1, 1e-3, 0.1\n" : "*STEP\n*STATIC\n");
    for (std::size_t node = 1; const Vec2 force : pressureForces(hull, depth)) {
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
        bench::timeOf(bench::slipwayProgram(), {"analyze", "--quick", "hull.json"}, folder.path());
    state.counters["wall_tiles"] = static_cast<double>(boat->walls.all().size());
}

void hullByCalculix(benchmark::State& state) {
    if (!bench::isInstalled(state, "ccx")) return;
    const QTemporaryDir folder;
    const auto boat = compartmentedBoat(thousandTiles);
    const Hull hull(*boat);
    saveFile(toPath(folder.filePath("hull.inp")), calculixInput(hull, 100, false));
    while (state.KeepRunning()) bench::timeOf("ccx", {"hull"}, folder.path());
    if (QFileInfo(folder.filePath("hull.dat")).size() < 40 * std::ssize(hull.nodes))
        state.SkipWithError("It did not print every node's motion.");
}

/// Under a rising load it cannot pass the peak, so it is only taken as deep as Slipway's dive finds that, in
/// ten steps. Slipway goes on until a room has lost half its area.
void collapseByCalculix(benchmark::State& state) {
    if (!bench::isInstalled(state, "ccx")) return;
    const QTemporaryDir folder;
    const auto study =
        SubmarineStudy(compartmentedBoat(bench::sizeOf(state))).completed()->dived(Trials::Brief);
    saveFile(toPath(folder.filePath("hull.inp")), calculixInput(*study->hull, study->sounding->depth, true));
    while (state.KeepRunning()) bench::runToEnd("ccx", {"hull"}, folder.path());
    if (readFile(toPath(folder.filePath("hull.dat"))).find("time  0.1000000E+01") == std::string::npos)
        state.SkipWithError("It did not reach that depth.");
}

BENCHMARK(collapseByCalculix)
    ->Args({60, 14})
    ->Args({200, 40})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(1);
BENCHMARK(hullBySlipway)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(20);
BENCHMARK(hullByCalculix)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(5);

}  // namespace
}  // namespace slipway::submarine
