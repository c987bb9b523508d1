// Each command on a design of the usual size, and on one of ten times that.

#include <QTemporaryDir>
#include <algorithm>

#include <benchmark/benchmark.h>

#include "core/airship/model/airship.h"
#include "core/base/save_file.h"
#include "core/grid/grid_design.h"
#include "core/planet/model/planet.h"
#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

/// Every twentieth thing from `first` on is changed.
Snapshot branchOf(const Document& base, std::size_t first) {
    constexpr std::size_t stride = 20;
    return edited(base, [&](Document& design) {
        if (auto* planet = dynamic_cast<planet::Planet*>(&design)) {
            for (std::size_t i = first; i < planet->vertices.size(); i += stride)
                planet->vertices.edit(i).position.y += 0.05;
            return;
        }
        auto& grid = dynamic_cast<GridDesign&>(design);
        std::vector<Tile> tiles;
        for (std::size_t i = first; i < grid.size().area(); i += stride)
            tiles.push_back(
                {static_cast<int>(i) % grid.size().width, static_cast<int>(i) / grid.size().width});
        std::erase_if(tiles, [&](Tile tile) { return !grid.tiles().grown(-6).contains(tile); });
        grid.eraseAt(tiles);
    });
}

/// So that it stays up for a duel.
Snapshot withMoreLift(const Document& design) {
    return edited(design, [](Document& copy) {
        auto* ship = dynamic_cast<airship::Airship*>(&copy);
        if (!ship) return;
        airship::ModuleType corridor = *ship->types.find("corridor");
        corridor.lift = 1000 * corridor.mass;
        ship->types.define(corridor);
    });
}

/// The least processor time of three runs.
double secondsOf(const QStringList& arguments, const char* kind, int scale) {
    const QTemporaryDir folder;
    const Snapshot design = bench::designOf(kind, scale);
    saveFile(toPath(folder.filePath("a.json")), design->text());
    saveFile(toPath(folder.filePath("b.json")), branchOf(*design, 5)->text());
    saveFile(toPath(folder.filePath("c.json")), branchOf(*design, 12)->text());
    saveFile(toPath(folder.filePath("lifted.json")), withMoreLift(*design)->text());
    const auto run = [&](const QStringList& with) {
        return bench::timeOf(bench::slipwayProgram(), with, folder.path()).processorSeconds;
    };
    if (arguments.contains("a.tmj")) run({"export", "a.json", "--force", "-o", "a.tmj"});
    return std::min({run(arguments), run(arguments), run(arguments)});
}

void growth(benchmark::State& state, const char* kind, const QString& command) {
    const QStringList arguments = QString(command).replace("KIND", kind).split(' ');
    while (state.KeepRunning()) {
        const double usual = secondsOf(arguments, kind, 1);
        state.counters["usual_ms"] = 1000 * usual;
        state.counters["times"] = secondsOf(arguments, kind, 10) / usual;
    }
}

void registerGrowth() {
    struct Row {
        std::string name;
        const char* command;
        std::vector<const char*> kinds{"airship", "submarine", "planet"};
    };
    const std::vector<Row> rows{
        {"quickCheck", "check a.json --quick"},
        {"check", "check a.json"},
        {"analyze", "analyze a.json"},
        {"fix", "fix a.json --force -o out.json"},
        {"waivers", "waivers a.json --quick"},
        {"report", "report a.json --quick --force -o out.html"},
        {"diff", "diff a.json b.json"},
        {"merge", "merge a.json b.json c.json --take ours --force -o out.json"},
        {"bake", "bake a.json --quick --force -o out.json"},
        {"exportMap", "export a.json --force -o out.tmj"},
        {"exportSvg", "export a.json --force -o out.svg"},
        {"import", "import a.tmj --as KIND --force -o out.json"},
        {"hit", "hit a.json --at 6,3", {"airship"}},
        {"duel", "duel lifted.json lifted.json --runs 10", {"airship"}},
        {"arrange", "arrange a.json --anew --force -o out.json", {"airship"}},

        {"flood", "flood a.json --at 15,0 --depth 50 --area 0.1 --seconds 60 --hold", {"submarine"}},
        {"solve", "solve a.json", {"planet"}},
    };
    for (const Row& row : rows) {
        for (const char* kind : row.kinds) {
            benchmark::RegisterBenchmark(("growth/" + row.name + '/' + kind).c_str(), growth, kind,
                                         QString(row.command))
                ->Unit(benchmark::kMillisecond)
                ->UseRealTime()
                ->Iterations(1);
        }
    }
}

[[maybe_unused]] const bool isGrowthRegistered = (registerGrowth(), true);

}  // namespace
}  // namespace slipway
