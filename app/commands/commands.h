#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/document/analysis.h"

/// Each command's options and entry point. A wrong call throws std::runtime_error.
namespace slipway {

enum class Exit { Done = 0, HasErrors = 1, Refused = 2 };

struct NewCall {
    std::string kind;
    std::string output;
    bool isBlank = false;
    bool isForced = false;
};
Exit runNew(const NewCall& call);

struct CheckCall {
    std::vector<std::string> paths;
    std::string format = "text";
    bool isStrict = false;
};
Exit runCheck(const CheckCall& call);

struct FixCall {
    std::string file;
    std::vector<std::string> rules;
    std::string output;
};
Exit runFix(const FixCall& call);

struct ExportCall {
    std::string file;
    std::string output;
    bool isPlain = false;
    bool isForced = false;
};
Exit runExport(const ExportCall& call);

struct AnalyzeCall {
    std::string file;
    SummaryOptions options;
};
Exit runAnalyze(const AnalyzeCall& call);

struct PathCall {
    std::string file;
    std::pair<int, int> to;
    std::optional<std::pair<int, int>> from;
};
Exit runPath(const PathCall& call);

struct ProbeCall {
    std::string file;
    std::pair<double, double> at;
};
Exit runProbe(const ProbeCall& call);

struct DiveCall {
    std::string file;
};
Exit runDive(const DiveCall& call);

struct FlyCall {
    std::string file;
    std::string replay;
    std::string expected;  ///< An outcome, or empty.
};
Exit runFly(const FlyCall& call);

}  // namespace slipway
