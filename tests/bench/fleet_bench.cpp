#include <QDir>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "app/kinds.h"
#include "core/base/save_file.h"
#include "core/check/analysis.h"
#include "core/geometry/direction.h"
#include "core/git/git.h"
#include "core/standards/projects.h"
#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

/// The three kinds in turn, at their usual sizes.
void writeFleet(const QTemporaryDir& folder, std::int64_t count, const std::string& ending = {}) {
    const std::array texts{bench::designOf("airship", 1)->text(), bench::designOf("submarine", 1)->text(),
                           bench::designOf("planet", 1)->text()};
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i)
        saveFile(toPath(folder.filePath(QString("%1.json").arg(i))), texts.at(i % texts.size()) + ending);
}

/// The whole process, on such a folder.
void runOnFleet(benchmark::State& state, const QStringList& arguments,
                const QString& program = bench::slipwayProgram()) {
    const QTemporaryDir folder;
    writeFleet(folder, state.range(0));
    while (state.KeepRunning()) state.counters["MiB"] = bench::runToEnd(program, arguments, folder.path());
    state.counters["written"] =
        static_cast<double>(QDir(folder.filePath("out")).entryList(QDir::Files).size());
}

void fleetSince(benchmark::State& state) {
    const QTemporaryDir folder;
    writeFleet(folder, 1000);
    const std::filesystem::path top = toPath(folder.path());
    runGit(top, {"init", "-q"});
    runGit(top, {"add", "."});
    runGit(top, {"-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "First"});
    writeFleet(folder, 10, "// Changed.\n");
    while (state.KeepRunning())
        bench::runToEnd(bench::slipwayProgram(), {"check", ".", "--since", "HEAD"}, folder.path());
}

void fleetReport(benchmark::State& state, const char* file) {
    runOnFleet(state, {"report", ".", "--quick", "-o", file});
}

/// The analysis that follows an edit, with ten rules of the project's own and without.
void ownRules(benchmark::State& state, const char* kind, const char* example) {
    const QTemporaryDir folder;
    QFile file(QString(":/samples/rules/") + example);
    file.open(QFile::ReadOnly);
    const QString rule = file.readAll();
    QString script;
    for (int i = 0; i < 10; ++i)
        script += "do\n" + QString(rule).replace("\"studio.", QString("\"studio%1.").arg(i)) + "end\n";
    saveFile(toPath(folder.filePath("rules.lua")), script.toStdString());
    saveFile(toPath(folder.filePath("a.json")), bench::designOf(kind, 1)->text());
    const auto designUnder = [&](const std::string& scripts) {
        saveFile(toPath(folder.filePath("slipway.project.json")),
                 R"({"format": "slipway.project", "scripts": )" + scripts + '}');
        Projects projects(allKinds());
        return loadDocument(toPath(folder.filePath("a.json")), projects);
    };
    const Snapshot plain = designUnder("[]");
    const Snapshot scripted = designUnder(R"(["rules.lua"])");
    const auto millisecondsFor = [&](const Snapshot& design) {
        const auto start = std::chrono::steady_clock::now();
        if (findNotChecked(*Analysis::runWithoutFixes(design).alerts))
            state.SkipWithError("A script has failed.");
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    std::vector<double> added;
    while (state.KeepRunning()) added.push_back(millisecondsFor(scripted) - millisecondsFor(plain));
    std::ranges::sort(added);
    state.counters["added"] = added.at(added.size() / 2);
}

void fleetCheck(benchmark::State& state) {
    runOnFleet(state, {"check", ".", "--quick", "--format", "json"});
}

/// The first release has no trials, and so no `--quick`.
void fleetCheckByFirstRelease(benchmark::State& state) {
    const QString program = qEnvironmentVariable("SLIPWAY_FIRST_RELEASE", "The first release");
    if (bench::isInstalled(state, program)) runOnFleet(state, {"check", ".", "--format", "json"}, program);
}

void fleetBake(benchmark::State& state) {
    runOnFleet(state, {"bake", ".", "--force", "-o", "out"});
}

/// One rough rock with that many round caves, whose outlines have 50,000 points together.
void svgImport(benchmark::State& state) {
    const auto caves = static_cast<int>(state.range(0));
    const int pointsEach = 50'000 / (caves + 1);
    std::string path;
    const auto addLoop = [&](Vec2 center, double radius) {
        for (int i = 0; i < pointsEach; ++i) {
            const Vec2 point =
                center + Direction::fromDegrees(360.0 * i / pointsEach).unit() * (radius + 0.3 * std::sin(i));
            path += fmt::format("{}{:.3f} {:.3f}", i == 0 ? 'M' : 'L', point.x, point.y);
        }
        path += 'z';
    };
    addLoop({}, 1000);
    for (int cave = 0; cave < caves; ++cave) addLoop(Tile{cave % 23 - 11, cave / 23 - 11}.corner() * 50, 20);
    const QTemporaryDir folder;
    saveFile(toPath(folder.filePath("a.svg")), "<svg><path fill-rule='evenodd' d='" + path + "'/></svg>");
    while (state.KeepRunning())
        bench::runToEnd(bench::slipwayProgram(),
                        {"import", "a.svg", "--as", "planet", "--force", "-o", "a.json"}, folder.path());
    if (!QFile::exists(folder.filePath("a.json"))) state.SkipWithError("The drawing was refused.");
}

void twoFleets(benchmark::internal::Benchmark* run) {
    run->Arg(30)->Arg(300)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
}

BENCHMARK_CAPTURE(ownRules, airship, "airship", "magazines.lua")
    ->Unit(benchmark::kMillisecond)
    ->Iterations(101);
BENCHMARK_CAPTURE(ownRules, submarine, "submarine", "pumps.lua")
    ->Unit(benchmark::kMillisecond)
    ->Iterations(101);
BENCHMARK_CAPTURE(ownRules, planet, "planet", "fair-start.lua")
    ->Unit(benchmark::kMillisecond)
    ->Iterations(101);
BENCHMARK(fleetSince)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);
BENCHMARK_CAPTURE(fleetReport, html, "a.html")->Apply(twoFleets);
BENCHMARK_CAPTURE(fleetReport, pdf, "a.pdf")->Apply(twoFleets);
BENCHMARK(fleetBake)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(svgImport)->Arg(0)->Arg(20)->Arg(499)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);
BENCHMARK(fleetCheckByFirstRelease)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(fleetCheck)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

}  // namespace
}  // namespace slipway
