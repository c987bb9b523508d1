#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"

namespace slipway {

/// Runs the designer's own game on a baked design. Its command is in their settings, one for each project, or
/// else for each folder of designs. A game that is still running ends with this, and when it is run again.
class GameRunner final : public QObject {
public:
    ~GameRunner() override { stop(); }

    /// With the design as it is now, saved or not. The first time, it asks for the command.
    Task<> run(Editor& editor);
    /// Returns whether there is one now.
    static Task<bool> askForCommand(Snapshot design);

private:
    void start(const QStringList& words, const QString& folder);
    void stop();

    std::optional<QTemporaryDir> bakes_;
    QProcess* game_ = nullptr;
    QByteArray lastOutput_;
};

}  // namespace slipway
