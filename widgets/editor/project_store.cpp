#include "widgets/editor/project_store.h"

#include "core/sharing/project_designs.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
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
    const auto tell = [this] {
        pause_.start();
        if (!isCommandUnderWay() &&
            std::exchange(announced_, projects_->generation()) != projects_->generation())
            emit changed();
    };
    looking_.start(
        [projects = projects_, tell](const Job&, const BackgroundWork::Deliver& deliver) {
            projects->refresh();
            deliver(tell);
        },
        [this](const QString&) { pause_.start(); });
}

void ProjectStore::announce(const SharedEdit& edit) {
    projects_->forgetAll();
    announced_ = projects_->generation();
    emit edited(edit);
    emit changed();
}

void ProjectStore::keep(const Step& step) {
    if (step.edit.files.empty()) return;
    done_.push_back(step);
    undone_.clear();
    announce(step.edit);
}

void ProjectStore::apply(SharedEdit edit, const Author& author) {
    writeFiles(edit, outputs_);
    keep({std::move(edit), author});
}

Task<bool> ProjectStore::applyWithProgress(SharedEdit edit, Author author) {
    const std::function<void(const Job&)> write = [edit, guard = outputs_.asOfNow()](const Job& job) {
        writeFiles(edit, guard, job);
    };
    const bool isDone = co_await runWithProgress(toQt(edit.name), write);
    if (isDone) keep({edit, author});
    co_return isDone;
}

void ProjectStore::undo() {
    shift(done_, undone_, true);
}

void ProjectStore::redo() {
    shift(undone_, done_, false);
}

Task<> ProjectStore::shift(std::vector<Step>& from, std::vector<Step>& to, bool isBackward) {
    if (from.empty()) co_return;
    Step step = from.back();
    const auto write = [planned = isBackward ? step.edit.reversed() : step.edit, projects = projects_,
                        guard = outputs_.asOfNow()](const Job& job) {
        SharedEdit edit = planned;
        if (!edit.reach.empty()) addDesigns(edit, *projects, job);
        writeFiles(edit, guard, job);
        return edit;
    };
    try {
        std::optional<SharedEdit> made;
        if (step.edit.reach.empty()) {
            made = write({});
        } else {
            made = co_await resultWithProgress(toQt(step.edit.name), write);
        }
        if (!made) co_return;
        from.pop_back();
        to.push_back({isBackward ? made->reversed() : *made, step.author});
        announce(*made);
    } catch (const std::runtime_error&) {
        from.pop_back();
        complainOfFailure(
            QString("“%1” cannot be %2").arg(toQt(step.edit.name), isBackward ? "undone" : "redone"));
        emit changed();
    }
}

}  // namespace slipway
