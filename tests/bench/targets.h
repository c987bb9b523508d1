#pragma once

#include <map>
#include <string>

#include <benchmark/benchmark.h>

namespace slipway::bench {

/// After the usual lines, prints a Markdown table of the targets whose benchmarks have run.
class TargetReporter final : public benchmark::ConsoleReporter {
public:
    TargetReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override;
    void Finalize() override;

private:
    /// The time in ms by "name/arguments", and each counter by "name/arguments counter".
    std::map<std::string, double> results_;
};

}  // namespace slipway::bench
