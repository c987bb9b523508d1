#include "widgets/editor/editor.h"

#include <cmath>

#include "core/base/text.h"

namespace slipway {

Editor::Editor(Session& session) : session_(session) {
    connect(&session, &Session::aboutToChange, this, &Editor::cancelDrag);
    connect(&session, &Session::documentReplaced, this, [this] { tool_->reset(); });
    session.trackSelection([this] { return savedSelection(); });
    connect(&session, &Session::stepRestored, this,
            [this] { restoreSelection(session_.history().steps()[session_.history().index()].selection); });
    // Queued, so that all parts of the editor have heard of the change by then.
    connect(&session, &Session::documentChanged, this, &Editor::repaintNeeded, Qt::QueuedConnection);
    connect(&session, &Session::reportChanged, this, &Editor::repaintNeeded);
    connect(this, &Editor::selectionChanged, this, &Editor::repaintNeeded);
    connect(this, &Editor::selectionChanged, this, &Editor::hintChanged);
    connect(this, &Editor::pointerMoved, this, &Editor::repaintNeeded);
    connect(this, &Editor::pointerMoved, this, &Editor::hintChanged);
}

void Editor::paintGrid(View& view) {
    paintGridLines(view, view.visible, withAlpha(ink::light, 0.09));
}

void Editor::paintScene(View& view, bool withGrid) {
    view.isolated([&] { paintBackdrop(view); });
    if (withGrid) view.isolated([&] { paintGrid(view); });
    view.isolated([&] { paintDesign(view); });
    if (isPlaying() || !session_.report().study) return;
    for (const Overlay& overlay : overlays_) {
        if (overlay.isOn && overlay.paint) view.isolated([&] { overlay.paint(view); });
    }
}

std::vector<Legend> Editor::legends() const {
    std::vector<Legend> all;
    for (const Overlay& overlay : overlays_) {
        if (overlay.isOn && overlay.legend && session_.report().study && !isPlaying())
            all.push_back(overlay.legend());
    }
    return all;
}

void Editor::paintUnderlays(View& view) const {
    if (isPlaying() || !session_.report().study) return;
    for (const Overlay& overlay : overlays_) {
        if (overlay.isOn && overlay.paintBehind) view.isolated([&] { overlay.paintBehind(view); });
    }
}

QString Editor::nameOfPoint(Vec2 point) const {
    return QString("%1, %2").arg(toQt(decimal(point.x)), toQt(decimal(point.y)));
}

QAction* Editor::addTool(const ActionInfo& info, std::unique_ptr<Tool> tool) {
    QAction* action = makeAction(this, info, [this, chosen = tool.get()] {
        finishDrag();
        if (tool_ != chosen) tool_->finish();
        std::exchange(tool_, chosen)->reset();
        stopPlaying();
        emit selectionChanged();
    });
    action->setCheckable(true);
    toolGroup_.addAction(action)->setChecked(tools_.empty());
    if (tools_.empty()) tool_ = tool.get();
    tools_.push_back(std::move(tool));
    return action;
}

QAction* Editor::addOverlay(Overlay overlay) {
    const QKeySequence key =
        overlays_.size() < 10 ? QKeySequence(QString::number((overlays_.size() + 1) % 10)) : QKeySequence();
    QAction* toggle = overlay.toggle = makeAction(this, {overlay.name, overlay.help, key});
    toggle->setCheckable(true);
    toggle->setChecked(overlay.isOn);
    connect(toggle, &QAction::toggled, this, [this, index = overlays_.size()](bool isOn) {
        Overlay& toggled = overlays_[index];
        toggled.isOn = isOn;
        for (const Overlay& other : overlays_) {
            if (isOn && &other != &toggled && !other.exclusiveGroup.isEmpty() &&
                other.exclusiveGroup == toggled.exclusiveGroup)
                other.toggle->setChecked(false);
        }
        emit repaintNeeded();
    });
    overlays_.push_back(std::move(overlay));
    return toggle;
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

void Editor::addPlayback(PlaybackBar* bar) {
    playback_ = bar;
    if (!footer_) footer_ = bar;
    commands_.append(bar->transport());
    connect(bar, &PlaybackBar::frameChanged, this, &Editor::repaintNeeded);
    connect(bar, &PlaybackBar::activeChanged, this, &Editor::selectionChanged);
    // Of two actions with one key, Qt would take neither.
    connect(bar, &PlaybackBar::activeChanged, this, [this, bar](bool isActive) {
        for (QAction* tool : toolActions()) {
            const auto hasItsKey = [&](const QAction* action) {
                return action->shortcut() == tool->shortcut();
            };
            if (std::ranges::any_of(bar->transport(), hasItsKey)) tool->setEnabled(!isActive);
        }
    });
    connect(&session_, &Session::aboutToChange, bar, &PlaybackBar::stop);
}

bool Editor::isOverlayImminent() const {
    return session_.isAnalyzing() && session_.report().document != session_.document() &&
           session_.lastWait() < overlayPatience;
}

bool Editor::isPlaying() const {
    return playback_ && playback_->isActive();
}

QString Editor::hint() const {
    if (isCarrying())
        return "Click to put it here; it floats until you select something else. Escape takes it back.";
    return isPlaying() ? "K plays and pauses, comma and period step, and the slider scrubs. Escape returns "
                         "to editing."
                       : tool_->hint();
}

void Editor::stopPlaying() {
    if (playback_) playback_->stop();
}

QList<QAction*> Editor::buttonCommands() const {
    QList<QAction*> actions = commands_;
    actions.removeIf([this](QAction* action) {
        return action->icon().isNull() || (playback_ && playback_->transport().contains(action));
    });
    return actions;
}

QString Editor::undoName() const {
    if (drag_) return isCarrying() ? "Paste" : "This drag";
    if (QString name = tool_->undoName(); !name.isEmpty()) return name;
    const History& history = session_.history();
    return history.canUndo() ? toQt(history.steps()[history.index()].name) : QString();
}

QString Editor::redoName() const {
    if (drag_) return {};
    if (QString name = tool_->redoName(); !name.isEmpty()) return name;
    const History& history = session_.history();
    return history.canRedo() ? toQt(history.steps()[history.index() + 1].name) : QString();
}

void Editor::undo() {
    if (drag_) return cancelDrag();
    if (tool_->undoName().isEmpty()) return session_.goTo(session_.history().index() - 1);
    tool_->undo();
    emit pointerMoved();
}

void Editor::redo() {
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
    drag_ = tool_->press(pointer);
    dragButton_ = pointer.button;
    move(pointer);
}

void Editor::doubleClick(const Pointer& pointer) {
    if (drag_ || isPlaying() || !tool_->doubleClick(pointer)) return press(pointer);
    move(pointer);
}

void Editor::move(const std::optional<Pointer>& pointer) {
    pointer_ = pointer;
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
    // The drag restores its selection first, which may name things that only the preview has.
    std::exchange(drag_, nullptr)->cancel();
    session_.preview(nullptr);
    emit hintChanged();
    emit repaintNeeded();
}

void paintGridLines(View& view, const Box& area, const QColor& color) {
    constexpr double leastSpacing = 9;  // Pixels.
    double step = 1;
    for (int i = 0; step < view.pixels(leastSpacing); ++i) step *= i % 2 == 0 ? 5 : 2;
    const QRectF shown = toQt(area) & toQt(view.visible);
    const QRectF pixels = view.camera.transform().mapRect(shown);
    // As thin rectangles, which Qt fills sooner than it draws lines.
    view.onScreen([&] {
        view.painter.setRenderHint(QPainter::Antialiasing, false);
        const double hair = 1 / view.painter.device()->devicePixelRatio();
        for (double i = std::ceil(shown.left() / step); i * step <= shown.right(); ++i)
            view.painter.fillRect(
                QRectF(view.camera.toScreen({i * step, 0}).x(), pixels.top(), hair, pixels.height()), color);
        for (double i = std::ceil(shown.top() / step); i * step <= shown.bottom(); ++i)
            view.painter.fillRect(
                QRectF(pixels.left(), view.camera.toScreen({0, i * step}).y(), pixels.width(), hair), color);
    });
}

}  // namespace slipway
