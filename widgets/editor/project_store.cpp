#include "widgets/editor/project_store.h"

#include "widgets/controls/dialogs.h"
#include "widgets/controls/task.h"
#include "widgets/paint/convert.h"

namespace slipway {

ProjectStore::ProjectStore(Kinds kinds, OutputGuard outputs)
    : projects_(std::make_shared<Projects>(kinds)), outputs_(std::move(outputs)) {
    // It asks, and is not told: pictures are read as they come into view, a project file can appear in any
    // folder above a design, and a network folder sends no word of its changes.
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(400));
    connect(&pause_, &QTimer::timeout, this, &ProjectStore::look);
    pause_.start();
}

void ProjectStore::look() {
    const auto announce = [this] {
        pause_.start();
        if (!isCommandUnderWay() &&
            std::exchange(announced_, projects_->generation()) != projects_->generation())
            emit changed();
    };
    looking_.start(
        [projects = projects_, announce](const Job&, const BackgroundWork::Deliver& deliver) {
            projects->refresh();
            deliver(announce);
        },
        [this](const QString&) { pause_.start(); });
}

void ProjectStore::write(const SharedEdit& edit) {
    writeFiles(edit, outputs_);
    projects_->forgetAll();
    announced_ = projects_->generation();
    emit edited(edit);
}

void ProjectStore::apply(SharedEdit edit, const Author& author) {
    if (edit.files.empty()) return;
    write(edit);
    done_.push_back({std::move(edit), author});
    undone_.clear();
    emit changed();
}

void ProjectStore::undo() {
    shift(done_, undone_, true);
}

void ProjectStore::redo() {
    shift(undone_, done_, false);
}

void ProjectStore::shift(std::vector<Step>& from, std::vector<Step>& to, bool isBackward) {
    if (from.empty()) return;
    Step step = std::move(from.back());
    from.pop_back();
    try {
        write(isBackward ? step.edit.reversed() : step.edit);
        to.push_back(std::move(step));
    } catch (const std::runtime_error&) {
        complainOfFailure(
            QString("“%1” cannot be %2").arg(toQt(step.edit.name), isBackward ? "undone" : "redone"));
    }
    emit changed();
}

}  // namespace slipway
