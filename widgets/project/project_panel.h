#pragma once

#include <QWidget>

#include "widgets/fleet/fleet_checker.h"

namespace slipway {

/// The designs of a project, with their pictures and verdicts, beside the palette.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    /// `buttons` are the project's commands.
    ProjectPanel(std::shared_ptr<FleetChecker> checker, const QList<QAction*>& buttons);

signals:
    void designChosen(const std::filesystem::path& file);

private:
    std::shared_ptr<FleetChecker> checker_;
};

/// The name of the project in `folder`, why it cannot be read if so, and buttons for its commands. It hides
/// while the folder has no project file.
QWidget* makeProjectHeading(const std::filesystem::path& folder, ProjectStore& store,
                            const QList<QAction*>& buttons);

}  // namespace slipway
