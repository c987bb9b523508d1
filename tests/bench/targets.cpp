#include "tests/bench/targets.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

namespace slipway::bench {
namespace {

struct Target {
    std::string work;
    std::string result;  ///< With a "*" in it, the worst of those that match.
    std::string unit;
    double most;

    /// If there are any, `most` is a multiple of the least of these.
    std::vector<std::string> peers;
    std::string peerName;
};

std::vector<Target> targets() {
    const auto frame = [](const std::string& work, const std::string& name, double most) {
        return Target{work, name + " p95_ms", "ms", most};
    };
    const auto field = [](const std::string& work, const std::string& size, double times) {
        return Target{work,
                      "fieldBySlipway/" + size,
                      "ms",
                      1 / times,
                      {"fieldByBoostGraph/" + size, "fieldByLibtcod/" + size},
                      "the faster of Boost.Graph and libtcod"};
    };
    return {
        frame("Drag to overlay, ship of 60 × 20, slowest overlay", "airshipDrag/*/60/20", 8),
        frame("The same, 200 × 60", "airshipDrag/*/200/60", 16),
        {"200 duels of the frigate, with the same result as on one core", "duelsOfFrigate", "ms", 2000},
        {"Arrange anew, the slowest of the samples and a ship of 60 × 20", "arrangeAnew/*", "ms", 2000},
        {"Its tiles beyond an exhaustive search, the worst of the small ships",
         "arrangeAgainstAll worst_percent", "%", 10},
        frame("Drag to stress overlay, hull of 60 × 14", "submarineDrag/60/14", 8),
        frame("The same, 200 × 40", "submarineDrag/200/40", 16),
        frame("Drag to sight overlay, 500 vertices", "planetDrag/sight/500", 8),
        frame("The same, 5,000 vertices", "planetDrag/sight/5000", 16),
        frame("Drag to route overlay, 500 vertices", "planetDrag/route/500", 16),
        frame("The same, 5,000 vertices", "planetDrag/route/5000", 50),
        frame("Stretch to overlay, ship of 60 × 20", "airshipStretch/60/20", 8),
        frame("The same, hull of 60 × 14", "submarineStretch/60/14", 8),
        frame("Drag of a cave to sight overlay, 500 vertices", "caveDrag/500", 8),
        frame("Pan and zoom, ship of 512 × 512, slowest zoom", "panAndZoom/airship/*", 8),
        frame("The same, hull of 512 × 512", "panAndZoom/submarine/*", 8),
        frame("The same, 50,000 vertices", "panAndZoom/planet/*", 8),
        frame("The same with 50,000 alerts, slowest kind", "panAndZoom/withAlerts_*", 8),
        {"A ship of 1024 × 1024 with every tile filled: `import`", "fullShipImport MiB", "MiB", 500},
        {"Opening and editing it", "fullShipMemory MiB", "MiB", 500},
        {"An edit there, until it is painted", "fullShipEdit longest_ms", "ms", 50},
        frame("A frame of flight, 5,000 vertices and 50 turrets", "planetFlightFrame/0", 1000.0 / 60),
        frame("The same with 200 scripted entities in view", "planetFlightFrame/200", 1000.0 / 60),
        {"A frame of the autopilot's search, one core", "autopilotFrames/1 ns", "ns", 1000.0 / 3},
        {"The same, two cores", "autopilotFrames/2 ns", "ns", 1 / 1.8, {"autopilotFrames/1 ns"}, "one core"},
        {"Winning the starter or a sample, the slowest", "autopilotWin/*", "ms", 1000},
        frame("An edit until the window shows that the last win holds", "autopilotAfterEdit/*", 100),
        {"A repaint while it searches",
         "autopilotBeside/paint/1",
         "ms",
         1.25,
         {"autopilotBeside/paint/0"},
         "at rest"},
        {"An edit to its overlays while it searches",
         "autopilotBeside/edit/1",
         "ms",
         1.25,
         {"autopilotBeside/edit/0"},
         "at rest"},
        {"The trial of plain `check`, longest of 100 caves", "autopilotCaves longest_brief_ms", "ms", 1100},
        {"The same, up to 50,000 vertices and 500 turrets", "autopilotInCheck/* trial_ms", "ms", 1100},
        {"Of 100 caves, those that `solve` leaves unknown", "autopilotCaves unknown", "caves", 5},
        {"Memory of `solve`, when it uses all its effort", "autopilotInVain MiB", "MiB", 500},
        {"Closing a design of 512 × 512 or 50,000 vertices during its analysis", "closeTab/* longest_ms",
         "ms", 100},
        {"A project of 2,000 types with pictures and 1,000 designs, until they are listed",
         "projectOpen/list", "ms", 1000},
        {"One of those designs, until it is checked and painted", "projectOpen/design", "ms", 1000},
        {"Its catalog", "projectOpen/catalog", "ms", 1000},
        {"Drag to overlay there, ship of 60 × 20",
         "projectDrag/own p95_ms",
         "ms",
         1.1,
         {"projectDrag/builtIn p95_ms"},
         "the built-in art"},
        {"Start to a visible window", "start/slipway", "ms", 0.3, {"start/tiled"}, "Tiled"},
        {"Resident memory then", "start/slipway MiB", "MiB", 0.47, {"start/tiled MiB"}, "Tiled"},
        field("Crew field, 200 × 60", "200/60", 3),
        field("Crew field, 512 × 512", "512/512", 7),
        {"`analyze --quick` of a 1,000-tile hull, whole process",
         "hullBySlipway",
         "ms",
         0.05,
         {"hullByCalculix"},
         "CalculiX"},
        {"`collapseDepth`, hull of 60 × 14", "submarineCollapseDepth/60/14", "ms", 300},
        {"The same, against a nonlinear solve",
         "submarineCollapseDepth/60/14",
         "ms",
         0.1,
         {"collapseByCalculix/60/14"},
         "CalculiX"},
        {"`collapseDepth`, 2,000 wall tiles", "submarineCollapseDepth/200/40", "ms", 5000},
        {"The same, against a nonlinear solve",
         "submarineCollapseDepth/200/40",
         "ms",
         0.1,
         {"collapseByCalculix/200/40"},
         "CalculiX"},
        {"A second of flooding, the slower of those hulls", "submarineFlood/* ms_a_second", "ms", 10},
        {"At ten times the size, the command whose time grows most", "growth/* times", "times", 15},
        {"`check --quick` of 1,000 mixed designs",
         "fleetCheck/1000",
         "ms",
         1.0 / 3,
         {"fleetCheckByFirstRelease/1000"},
         "the first release"},
        {"Its memory", "fleetCheck/1000 MiB", "MiB", 1.25, {"fleetCheck/100 MiB"}, "100 designs"},
        {"`bake` of 1,000 mixed designs", "fleetBake/1000", "ms", 15'000},
        {"`check --since` on 1,000 mixed designs, 10 of them changed", "fleetSince", "ms", 2000},
        {"Memory of a report on 300 designs, as a web page",
         "fleetReport/html/300 MiB",
         "MiB",
         1.25,
         {"fleetReport/html/30 MiB"},
         "30 designs"},
        {"The same, as a PDF",
         "fleetReport/pdf/300 MiB",
         "MiB",
         1.25,
         {"fleetReport/pdf/30 MiB"},
         "30 designs"},
        {"What ten rules in Lua add to an edit, slowest kind", "ownRules/* added", "ms", 5},
        {"`import` of an SVG with 50,000 points and up to 499 holes", "svgImport/*", "ms", 2000},
        {"1,000 undo steps, ship of 512 × 512", "undoSteps/airship MiB", "MiB", 100},
        {"The same, hull of 512 × 512", "undoSteps/submarine MiB", "MiB", 100},
    };
}

std::optional<double> worstOf(const std::map<std::string, double>& results, const std::string& pattern) {
    const std::size_t star = pattern.find('*');
    std::optional<double> worst;
    for (const auto& [name, value] : results) {
        if (star == std::string::npos
                ? name == pattern
                : name.starts_with(pattern.substr(0, star)) && name.ends_with(pattern.substr(star + 1)))
            worst = std::max(worst, std::optional(value));
    }
    return worst;
}

/// Google Benchmark 1.8 renamed the member.
template <class Run>
bool wasSkipped(const Run& run) {
    if constexpr (requires { run.skipped; }) {
        return run.skipped != 0;
    } else {
        return run.error_occurred;
    }
}

std::string spell(double value, const std::string& unit) {
    return fmt::format("{:.{}f} {}", value, unit == "caves" ? 0 : value < 1 ? 2 : value < 20 ? 1 : 0, unit);
}

}  // namespace

void TargetReporter::ReportRuns(const std::vector<Run>& runs) {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
        if (wasSkipped(run)) continue;
        const std::string name =
            run.run_name.function_name + (run.run_name.args.empty() ? "" : "/" + run.run_name.args);
        results_[name] = 1000 * run.real_accumulated_time / static_cast<double>(run.iterations);
        for (const auto& [counter, value] : run.counters)
            results_[fmt::format("{} {}", name, counter)] = value;
    }
}

void TargetReporter::Finalize() {
    fmt::print("\n| Work | Measured | Target, at most | |\n|---|---|---|---|\n");
    for (const Target& target : targets()) {
        const std::optional<double> value = worstOf(results_, target.result);
        std::optional<double> peer;
        for (const std::string& name : target.peers) {
            if (results_.contains(name)) peer = std::min(peer.value_or(results_.at(name)), results_.at(name));
        }
        if (!value) continue;
        if (!peer && !target.peers.empty()) {
            fmt::print("| {} | {} | {:.3g} × {}, which was not run | not checked |\n", target.work,
                       spell(*value, target.unit), target.most, target.peerName);
            continue;
        }
        const double most = target.most * peer.value_or(1);
        const std::string basis =
            peer ? fmt::format(", {:.3g} × {} ({})", target.most, target.peerName, spell(*peer, target.unit))
                 : "";
        fmt::print("| {} | {} | {}{} | {} |\n", target.work, spell(*value, target.unit),
                   spell(most, target.unit), basis, *value <= most ? "met" : "**missed**");
    }
}

}  // namespace slipway::bench
