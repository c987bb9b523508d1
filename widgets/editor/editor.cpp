#include "widgets/editor/editor.h"

#include <cmath>

#include "core/base/text.h"
#include "widgets/editor/notes.h"

namespace slipway {

Editor::Editor(Session& session, std::unique_ptr<Scene> scene) : session_(session), scene_(std::move(scene)) {
    scene_->setFocusSource([this] {
        return Focus{pointer_, drag_ != nullptr, isPlacing(), selectedItems()};
    });
    connect(&session, &Session::documentChanged, this, [this] { scene_->showDesign(session_.document()); });
    connect(&session, &Session::reportChanged, this, &Editor::followReport);
    addOverlayToggles();
    connectPlayer();
    connect(&session, &Session::aboutToChange, this, &Editor::cancelDrag);
    connect(&session, &Session::documentReplaced, this, [this] { tool_->reset(); });
    connect(&session, &Session::aboutToChange, this, [this] { borrowTool(nullptr); });
    connect(this, &Editor::selectionChanged, this, [this] { borrowTool(nullptr); });
    session.trackSelection([this] { return savedSelection(); });
    connect(&session, &Session::stepRestored, this, &Editor::restoreStepSelection);
    // Queued, so that all parts of the editor have heard of the change by then.
    connect(&session, &Session::documentChanged, this, &Editor::repaintNeeded, Qt::QueuedConnection);
    connect(&session, &Session::reportChanged, this, &Editor::repaintNeeded);
    connect(this, &Editor::selectionChanged, this, &Editor::repaintNeeded);
    connect(this, &Editor::selectionChanged, this, &Editor::hintChanged);
    connect(this, &Editor::pointerMoved, this, &Editor::repaintNeeded);
    connect(this, &Editor::pointerMoved, this, &Editor::hintChanged);
}

QString Editor::nameOfPoint(Vec2 point) const {
    return QString("%1, %2").arg(toQt(decimal(point.x)), toQt(decimal(point.y)));
}

QAction* Editor::addTool(const ActionInfo& info, std::unique_ptr<Tool> tool, const QString& overlay) {
    QAction* action = makeAction(this, info, [this, overlay, chosen = tool.get()] {
        finishDrag();
        if (tool_ != chosen) tool_->finish();
        std::exchange(tool_, chosen)->reset();
        player_->stop();
        if (!overlay.isEmpty()) findExpected(overlayToggles_, overlay, &QAction::text)->setChecked(true);
        emit selectionChanged();
    });
    action->setCheckable(true);
    toolGroup_.addAction(action)->setChecked(tools_.empty());
    if (tools_.empty()) tool_ = tool.get();
    tools_.push_back(std::move(tool));
    return action;
}

void Editor::addOverlayToggles() {
    for (const Overlay& overlay : scene_->overlays()) {
        const auto index = static_cast<std::size_t>(overlayToggles_.size());
        const QKeySequence key =
            index < 10 ? QKeySequence(QString::number((index + 1) % 10)) : QKeySequence();
        QAction* toggle = makeAction(this, {overlay.name, overlay.help, key});
        toggle->setCheckable(true);
        toggle->setChecked(overlay.isOn);
        connect(toggle, &QAction::toggled, this, [this, index](bool isOn) {
            scene_->setOverlay(index, isOn);
            for (qsizetype other = 0; other < overlayToggles_.size(); ++other)
                overlayToggles_[other]->setChecked(scene_->overlays()[other].isOn);
            emit repaintNeeded();
        });
        overlayToggles_.append(toggle);
    }
}

QAction* Editor::addCommand(const ActionInfo& info, const std::function<void()>& run,
                            bool worksWhileCarrying) {
    commands_.append(makeAction(this, info, [this, run, worksWhileCarrying] {
        if (!worksWhileCarrying || !isCarrying()) finishDrag();
        if (run) run();
        emit repaintNeeded();
    }));
    return commands_.back();
}

void Editor::addSeparator() {
    commands_.append(new QAction(this));
    commands_.back()->setSeparator(true);
}

void Editor::connectPlayer() {
    const auto showFrame = [this] {
        scene_->showTrial({player_->trial(), player_->frame(), !player_->isPlaying()});
        emit repaintNeeded();
    };
    connect(player_, &Player::frameChanged, this, showFrame);
    connect(player_, &Player::trialChanged, this, showFrame);
    connect(player_, &Player::trialChanged, this, &Editor::selectionChanged);
    connect(player_, &Player::refused, this, &Editor::noticed);
    // Of two actions with one key, Qt would take neither.
    connect(player_, &Player::trialChanged, this, [this] {
        for (QAction* tool : toolActions()) {
            const auto hasItsKey = [&](const QAction* action) {
                return !tool->shortcut().isEmpty() && action->shortcut() == tool->shortcut();
            };
            if (std::ranges::any_of(player_->transport(), hasItsKey)) tool->setEnabled(!isPlaying());
        }
    });
    connect(player_, &Player::loopChanged, this, &Editor::noticed);
    connect(&session_, &Session::aboutToChange, player_, [this] {
        if (!player_->followsProject || !session_.isFollowingProject()) player_->stop();
    });
}

bool Editor::isOverlayImminent() const {
    return session_.isAnalyzing() && session_.report().document != session_.document() &&
           session_.lastWait() < overlayPatience;
}

QString Editor::hint() const {
    if (isCarrying()) return "Click to put it here; Ctrl replaces what is under it. Escape takes it back.";
    if (!drag_ && pointer_ && noteUnder(*pointer_))
        return "Drag to move the note. Double-click or right-click to change or remove it.";
    return isPlaying() ? "K plays and pauses, comma and period step, and the slider goes to any moment. "
                         "Escape returns to editing."
                       : tool().hint();
}

QList<QAction*> Editor::buttonCommands() const {
    QList<QAction*> actions = commands_;
    actions.removeIf(
        [this](QAction* action) { return action->icon().isNull() || player_->transport().contains(action); });
    return actions;
}

void Editor::borrowTool(std::shared_ptr<Tool> tool) {
    if (tool == borrowed_) return;
    emit noticed(tool ? tool->hint() : QString());
    // The one before may be what is calling, so it lasts until that is over.
    QTimer::singleShot(0, this, [before = std::exchange(borrowed_, std::move(tool))] {});
    emit hintChanged();
    emit repaintNeeded();
}

const SharedEdit* Editor::sharedToUndo() const {
    const ProjectStore& store = session_.store();
    return store.hasDone(session_.asAuthor()) ? &store.lastDone()->edit : nullptr;
}

const SharedEdit* Editor::sharedToRedo() const {
    const ProjectStore& store = session_.store();
    const bool isOurs =
        store.hasUndone(session_.asAuthor()) || (sharedToUndo() && !session_.history().canRedo());
    return store.lastUndone() && isOurs ? &store.lastUndone()->edit : nullptr;
}

QString Editor::undoName() const {
    if (drag_) return isCarrying() ? "Paste" : "This drag";
    if (QString name = tool_->undoName(); !name.isEmpty()) return name;
    if (const SharedEdit* edit = sharedToUndo()) return toQt(edit->name) + ", for everyone";
    const History& history = session_.history();
    return history.canUndo() ? toQt(history.steps()[history.index()].name) : QString();
}

QString Editor::redoName() const {
    if (drag_) return {};
    if (QString name = tool_->redoName(); !name.isEmpty()) return name;
    if (const SharedEdit* edit = sharedToRedo()) return toQt(edit->name) + ", for everyone";
    const History& history = session_.history();
    return history.canRedo() ? toQt(history.steps()[history.index() + 1].name) : QString();
}

void Editor::undo() {
    if (drag_) return cancelDrag();
    if (tool_->undoName().isEmpty() && sharedToUndo()) {
        emit noticed("Undo: " + undoName() + '.');
        return session_.store().undo();
    }
    if (tool_->undoName().isEmpty()) return session_.goTo(session_.history().index() - 1);
    tool_->undo();
    emit pointerMoved();
}

void Editor::redo() {
    if (tool_->redoName().isEmpty() && sharedToRedo()) return session_.store().redo();
    if (tool_->redoName().isEmpty()) return session_.goTo(session_.history().index() + 1);
    tool_->redo();
    emit pointerMoved();
}

void Editor::press(const Pointer& pointer) {
    if (isCarrying() && pointer.button == Qt::LeftButton) {
        move(pointer);
        return finishDrag();
    }
    if (drag_) return cancelDrag();  // With another button.
    pointer_ = pointer;
    if (isPlaying()) return;
    const std::optional<std::size_t> note = noteUnder(pointer);
    if (note && pointer.button != Qt::LeftButton) {
        editNote(*this, *note);
        return;
    }
    drag_ = note ? dragNote(*this, *note, pointer) : tool().press(pointer);
    dragButton_ = pointer.button;
    move(pointer);
}

std::optional<std::size_t> Editor::noteUnder(const Pointer& pointer) const {
    return isSelecting() && !borrowed_ && !isPlaying() ? noteAt(session_.document()->markup, pointer)
                                                       : std::nullopt;
}

void Editor::doubleClick(const Pointer& pointer) {
    if (const std::optional<std::size_t> note = drag_ ? std::nullopt : noteUnder(pointer)) {
        editNote(*this, *note);
        return;
    }
    if (drag_ || isPlaying() || !tool().doubleClick(pointer)) return press(pointer);
    move(pointer);
}

void Editor::move(const std::optional<Pointer>& pointer) {
    pointer_ = pointer;
    if (pointer) lastPointer_ = pointer;
    if (drag_ && pointer) drag_->update(*pointer);
    emit pointerMoved();
}

void Editor::release(const Pointer& pointer) {
    if (!drag_ || pointer.button != dragButton_) return;
    drag_->update(pointer);
    finishDrag();
    move(pointer);
}

void Editor::carry(std::unique_ptr<Drag> drag) {
    drag_ = std::move(drag);
    dragButton_ = Qt::NoButton;
    move(pointer_);
}

void Editor::finishDrag() {
    if (!drag_) return;
    std::exchange(drag_, nullptr)->end();
    session_.preview(nullptr);
    emit hintChanged();
    emit repaintNeeded();
}

void Editor::cancelDrag() {
    if (!drag_) return;
    std::exchange(drag_, nullptr)->cancel();
    if (session_.isPreviewing()) {
        // A selection holds the indices of one state, and may be in place only while that is shown.
        selectNone();
        session_.preview(nullptr);
        restoreStepSelection();
    }
    emit hintChanged();
    emit repaintNeeded();
}

void Editor::restoreStepSelection() {
    restoreSelection(session_.history().steps()[session_.history().index()].selection);
}

}  // namespace slipway
