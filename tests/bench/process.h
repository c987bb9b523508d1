#pragma once

#include <QProcess>

#include <benchmark/benchmark.h>

namespace slipway::bench {

/// The built program.
QString slipwayProgram();
/// Marks the benchmark as skipped if a peer's program is missing.
bool isInstalled(benchmark::State& state, const QString& program);

/// A line of /proc/ID/status, such as "VmRSS". Zero once the process is gone.
double mebibytesOf(qint64 process, const QByteArray& field);

/// Runs a program to its end, with its output dropped, and returns the most memory that it held, in MiB.
double runToEnd(const QString& program, const QStringList& arguments, const QString& folder);

struct ProcessTime {
    double elapsedSeconds;
    double processorSeconds;
};

/// The same for a program that takes milliseconds, where a copy of this large process would count.
ProcessTime timeOf(const QString& program, const QStringList& arguments, const QString& folder);

}  // namespace slipway::bench
