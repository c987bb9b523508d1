#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/check/analysis.h"
#include "core/check/fleet_check.h"
#include "core/check/trial.h"
#include "core/exchange/exchange.h"
#include "core/standards/projects.h"

/// Each command's options and entry point. A wrong call throws std::runtime_error.
namespace slipway {

enum class Exit { Done = 0, HasErrors = 1, Differs = 1, HasConflicts = 1, Refused = 2 };

struct NewCall {
    std::string kind;
    std::string output;
    bool isBlank = false;
    bool isForced = false;
    ProjectChoice project;
};
Exit runNew(const NewCall& call);

struct TrialFlags {
    /// Throws WrongCall for both.
    Trials trials() const;

    bool isQuick = false;
    bool proves = false;
};

/// Which designs, and what they are held to.
struct FleetCall {
    /// Throws std::runtime_error.
    Fleet fleet(const ProjectChoice& project) const;

    std::vector<std::string> paths;
    std::vector<std::string> requirements;
    std::optional<std::string> since;
    std::optional<double> worseByPercent;
    TrialFlags flags;
};

/// How to print the results of a check, and what fails it.
struct ResultFlags {
    std::string format = "text";
    std::string color = "auto";
    bool isStrict = false;
    bool allowsNone = false;
};

struct CheckCall {
    FleetCall designs;
    ResultFlags results;
    std::optional<Shard> shard;
    ProjectChoice project;
};
Exit runCheck(const CheckCall& call);

struct JoinCall {
    std::vector<std::string> files;
    ResultFlags results;
};
Exit runJoin(const JoinCall& call);

struct ReportCall {
    FleetCall designs;
    std::string output;
    std::string title = "Design report";
    bool isForced = false;
    ProjectChoice project;
};
Exit runReport(const ReportCall& call);

struct WaiversCall {
    FleetCall designs;
    std::string format = "text";
    ProjectChoice project;
};
Exit runWaivers(const WaiversCall& call);

struct RulesCall {
    std::vector<std::string> rules;
    std::string format = "text";
    ProjectChoice project;
};
Exit runRules(const RulesCall& call);

struct DiffCall {
    std::string before;
    std::string after;
    std::string format = "text";
    bool listsEach = false;
    ProjectChoice project;
};
Exit runDiff(const DiffCall& call);

/// What git gives an external diff.
struct GitDiffCall {
    std::string path;
    std::vector<std::string> versions;
};
Exit runGitDiff(const GitDiffCall& call);

struct MergeCall {
    std::string base;
    std::string ours;
    std::string theirs;
    std::string output;
    std::string realPath;   ///< Where the design lives, if the others are copies.
    std::string preferred;  ///< "ours", "theirs" or empty.
    bool isForced = false;
    ProjectChoice project;
};
Exit runMerge(const MergeCall& call);

struct GitSetupCall {
    std::string folder = ".";
};
Exit runGitSetup(const GitSetupCall& call);

struct ImportCall {
    std::string file;
    std::string kind;  ///< Or "catalog".
    std::string output;
    std::vector<std::string> mappings;
    ImportOptions options;
    bool updates = false;
    bool isForced = false;
    ProjectChoice project;
};
Exit runImport(const ImportCall& call);

struct FixCall {
    std::string file;
    std::vector<std::string> rules;
    std::string output;
    bool isForced = false;
    ProjectChoice project;
};
Exit runFix(const FixCall& call);

struct ExportCall {
    std::string file;
    std::string output;
    std::vector<std::string> overlays;
    std::optional<int> width;
    std::optional<int> spritePixels;
    bool showsAlerts = false;
    bool isPlain = false;
    bool isForced = false;
    ProjectChoice project;
};
Exit runExport(const ExportCall& call);

struct BakeCall {
    std::vector<std::string> paths;
    std::string output;
    TrialFlags flags;
    bool isForced = false;
    ProjectChoice project;
};
Exit runBake(const BakeCall& call);

struct AnalyzeCall {
    std::vector<std::string> paths;
    std::string format = "json";
    std::vector<std::string> columns;
    std::optional<double> depth;
    bool studiesDamage = false;
    TrialFlags flags;
    ProjectChoice project;
};
Exit runAnalyze(const AnalyzeCall& call);

struct PathCall {
    std::string file;
    std::pair<int, int> to;
    std::optional<std::pair<int, int>> from;
    ProjectChoice project;
};
Exit runPath(const PathCall& call);

struct ProbeCall {
    std::string file;
    std::pair<double, double> at;
    ProjectChoice project;
};
Exit runProbe(const ProbeCall& call);

struct HitCall {
    std::string file;
    std::pair<int, int> at;
    ProjectChoice project;
};
Exit runHit(const HitCall& call);

struct DuelCall {
    std::string first;
    std::string second;
    std::optional<int> runs;
    int seed = 0;
    ProjectChoice project;
};
Exit runDuel(const DuelCall& call);

struct ArrangeCall {
    std::string file;
    std::string output;
    bool startsAnew = false;
    bool isForced = false;
    ProjectChoice project;
};
Exit runArrange(const ArrangeCall& call);

struct DiveCall {
    std::string file;
    ProjectChoice project;
};
Exit runDive(const DiveCall& call);

struct FloodCall {
    std::string file;
    std::pair<int, int> at;
    std::optional<double> depth;
    std::optional<double> area;
    std::optional<double> seconds;
    bool holds = false;
    ProjectChoice project;
};
Exit runFlood(const FloodCall& call);

struct FlyCall {
    std::string file;
    std::string replay;
    std::string expected;  ///< An outcome, or empty.
    ProjectChoice project;
};
Exit runFly(const FlyCall& call);

struct SolveCall {
    std::string file;
    std::string output;
    int seed = 0;
    std::optional<int> effort;
    bool isForced = false;
    ProjectChoice project;
};
Exit runSolve(const SolveCall& call);

}  // namespace slipway
