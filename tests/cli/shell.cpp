#include "tests/cli/shell.h"

#include <QCoreApplication>

#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "tests/support/suite.h"
#include "widgets/paint/convert.h"

namespace slipway::test {

Outcome Shell::run(const QString& call) const {
    return start(QCoreApplication::applicationDirPath() + "/slipway", QProcess::splitCommand(call));
}

Outcome Shell::runScript(const QString& script) const {
    skipOnWindows("bash");
    return start("bash", {"-c", script});
}

Outcome Shell::start(const QString& program, const QStringList& arguments) const {
    QProcessEnvironment variables = environment;
    for (const char* name : {"WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"}) variables.remove(name);
#ifndef Q_OS_WIN  // Under Wine it stands for the desktop that Windows always has.
    variables.remove("DISPLAY");
#endif
    variables.insert(
        "PATH", QCoreApplication::applicationDirPath() + QDir::listSeparator() + variables.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder_->path());
    process.start(program, arguments);
    const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

void Shell::write(const QString& name, QString text) const {
    QDir().mkpath(QFileInfo(pathOf(name)).path());
    saveFile(toPath(pathOf(name)), text.replace('\'', '"').toStdString());
}

QString Shell::read(const QString& name) const {
    return toQt(readFile(toPath(pathOf(name))));
}

}  // namespace slipway::test
