#include "tests/bench/process.h"

#include <QCoreApplication>
#include <QFile>
#include <QStandardPaths>
#include <chrono>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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

ProcessTime timeOf(const QString& program, const QStringList& arguments, const QString& folder) {
    std::vector<std::string> words{program.toStdString()};
    for (const QString& argument : arguments) words.push_back(argument.toStdString());
    std::vector<char*> line(words.size() + 1);
    std::ranges::transform(words, line.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t setup;
    posix_spawn_file_actions_init(&setup);
    posix_spawn_file_actions_addchdir_np(&setup, qPrintable(folder));
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&setup, stream, "/dev/null", O_WRONLY, 0);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    const bool hasEnded = posix_spawnp(&child, line[0], &setup, nullptr, line.data(), environ) == 0 &&
                          wait4(child, &status, 0, &usage) == child;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    posix_spawn_file_actions_destroy(&setup);
    if (!hasEnded || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        throw std::runtime_error(words[0] + " failed.");

    const auto secondsOf = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {elapsed.count(), secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime)};
}

}  // namespace slipway::bench
