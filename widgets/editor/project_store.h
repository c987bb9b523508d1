#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>

#include "core/document/projects.h"
#include "core/sharing/shared_edit.h"
#include "widgets/controls/background_work.h"

namespace slipway {

/// The window's projects and catalogs as their files now have them, and the changes that the designer has
/// made to those, for Undo.
class ProjectStore : public QObject {
    Q_OBJECT

public:
    /// The design from which a change was made, and the step of its history that it was at.
    struct Author {
        bool operator==(const Author&) const = default;
        QPointer<const QObject> session;
        std::size_t step;
    };
    struct Step {
        SharedEdit edit;
        Author author;
    };

    ProjectStore(Kinds kinds, OutputGuard outputs);

    const std::shared_ptr<Projects>& projects() const { return projects_; }
    Home homeIn(const std::filesystem::path& folder) const { return projects_->homeIn(folder); }
    const OutputGuard& outputs() const { return outputs_; }

    /// Throws std::runtime_error, with no file changed.
    void apply(SharedEdit edit, const Author& author = {});

    /// Null if there is none.
    const Step* lastDone() const { return done_.empty() ? nullptr : &done_.back(); }
    const Step* lastUndone() const { return undone_.empty() ? nullptr : &undone_.back(); }
    /// These tell the designer if a file has been changed since, and then drop the step.
    void undo();
    void redo();

signals:
    /// Its files have been written. `changed` follows.
    void edited(const slipway::SharedEdit& edit);
    /// A project, a catalog or a picture is not what it was.
    void changed();
    void designSaved();

private:
    void write(const SharedEdit& edit);
    void shift(std::vector<Step>& from, std::vector<Step>& to, bool isBackward);
    void look();

    std::shared_ptr<Projects> projects_;
    OutputGuard outputs_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::size_t announced_ = 0;  ///< The generation of the projects.
    QTimer pause_;
    BackgroundWork looking_;
};

}  // namespace slipway
