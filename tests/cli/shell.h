#pragma once

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <optional>

namespace slipway::test {

struct Outcome {
    int status;
    QString output;
    QString diagnostics;

    /// Parsed by Qt, which is strict, and not the parser that wrote it.
    QJsonDocument json() const { return QJsonDocument::fromJson(output.toUtf8()); }
};

/// A folder in which to run the real program, with no display.
class Shell {
public:
    /// With a new and empty folder.
    void startAfresh() { folder_.emplace(); }

    QString pathOf(const QString& name) const { return folder_->filePath(name); }

    Outcome run(const QString& call) const;

    /// In bash, with the program on the path.
    Outcome runScript(const QString& script) const;

    /// Single quotes become double ones. Folders are made as needed.
    void write(const QString& name, QString text) const;
    QString read(const QString& name) const;

    /// For the programs that it starts.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

private:
    Outcome start(const QString& program, const QStringList& arguments) const;

    std::optional<QTemporaryDir> folder_{std::in_place};
};

}  // namespace slipway::test
