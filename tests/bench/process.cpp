#include "tests/bench/process.h"

#include <QCoreApplication>
#include <QFile>
#include <QStandardPaths>

namespace slipway::bench {

QString slipwayProgram() {
    return QCoreApplication::applicationDirPath() + "/slipway";
}

bool isInstalled(benchmark::State& state, const QString& program) {
    const bool isFound = !QStandardPaths::findExecutable(program).isEmpty();
    if (!isFound) state.SkipWithError(qPrintable(program + " is not installed."));
    return isFound;
}

double mebibytesOf(qint64 process, const QByteArray& field) {
    QFile status(QString("/proc/%1/status").arg(process));
    if (!status.open(QIODevice::ReadOnly)) return 0;
    for (const QByteArray& line : status.readAll().split('\n')) {
        if (line.startsWith(field + ':')) return line.simplified().split(' ').at(1).toDouble() / 1024;
    }
    return 0;
}

double runToEnd(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program, arguments);
    double most = 0;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(20))
        most = std::max(most, mebibytesOf(process.processId(), "VmHWM"));
    if (process.error() == QProcess::FailedToStart || process.error() == QProcess::Crashed ||
        process.exitCode() > 1)
        throw std::runtime_error(program.toStdString() + " failed.");
    return most;
}

}  // namespace slipway::bench
