#include "widgets/editor/canvas.h"

#include <QMouseEvent>
#include <cmath>
#include <map>

#include "widgets/paint/raster.h"

namespace slipway {
namespace {

constexpr double fitMargin = 36;  // Pixels.
constexpr double metersPerInch = 0.0254;
constexpr double leastLegibleZoom = Camera::actualSize / 2;
constexpr double zoomPerNotch = 1.2;
constexpr std::size_t mostBadges = 200;

/// The modifiers as they are after a key event, which on some platforms tells them as they were before.
Qt::KeyboardModifiers modifiersAfter(const QKeyEvent& event) {
    static const std::map<int, Qt::KeyboardModifier> keys{{Qt::Key_Shift, Qt::ShiftModifier},
                                                          {Qt::Key_Control, Qt::ControlModifier},
                                                          {Qt::Key_Alt, Qt::AltModifier}};
    const auto key = keys.find(event.key());
    return key == keys.end() ? event.modifiers()
                             : event.modifiers().setFlag(key->second, event.type() == QEvent::KeyPress);
}

/// On the screen.
std::optional<Vec2> arrowOf(int key) {
    static const std::map<int, Vec2> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto arrow = arrows.find(key);
    return arrow == arrows.end() ? std::nullopt : std::optional(arrow->second);
}

void paintNote(QPainter& painter, const QRectF& plate, const QString& text) {
    paintPlate(painter, plate);
    painter.setPen(ink::light);
    painter.drawText(plate.adjusted(8, 4, -7, -4), Qt::TextWordWrap, text);
}

}  // namespace

Canvas::Canvas(Editor& editor) : editor_(editor), camera_{.yAxis = editor.scene().yAxis()} {
    setAccessibleName("Canvas");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(320, 200);
    connect(&editor, &Editor::repaintNeeded, this, &Canvas::scheduleRepaint);
    connect(&editor, &Editor::hintChanged, this, &Canvas::updateCursor);
    connect(&editor, &Editor::frameRequested, this, &Canvas::frame);
    connect(&editor, &Editor::canvasFocusRequested, this, qOverload<>(&QWidget::setFocus));
    connect(&editor, &Editor::followRequested, this, &Canvas::follow);
    connect(&editor, &Editor::selectionChanged, this, &Canvas::stopFollowing);
    installEventFilter(&editor);
    connect(&editor.session(), &Session::alertsChanged, this, &Canvas::scheduleRepaint);
    connect(&editor.session(), &Session::checkedChanged, this, &Canvas::scheduleRepaint);
    connect(&editor.session(), &Session::historyChanged, this, [this] {
        followsWindow_ = false;
        framed_.reset();
    });
    connect(&editor, &Editor::noticed, this, [this](const QString& text) {
        notice_ = text;
        noticeTimer_.start(std::chrono::milliseconds(2500 + 40 * text.size()));
        if (text.isEmpty()) noticeTimer_.stop();
        update();
    });
    // What was said of an edit would cover a trial's own words.
    connect(&editor.player(), &Player::trialChanged, this, [this, &editor] {
        if (editor.isPlaying()) noticeTimer_.stop();
    });
    for (QTimer* timer : {&noticeTimer_, &overlayWait_}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    }
}

void Canvas::scheduleRepaint() {
    if (editor_.isOverlayImminent()) {
        if (!overlayWait_.isActive()) overlayWait_.start(Editor::overlayPatience);
        return;
    }
    overlayWait_.stop();
    update();
}

void Canvas::fit() {
    camera_.frame(editor_.scene().bounds(), fitMargin);
    cameraMoved();
    followsWindow_ = true;
}

void Canvas::zoomTo(double zoom) {
    camera_.zoomTo(zoom, QRectF(rect()).center());
    cameraMoved();
}

void Canvas::frame(const Box& box) {
    if (box.isEmpty()) return;
    if (editor_.isPlaying() && !editingCamera_) editingCamera_ = camera_;
    camera_.frame(box, 2 * fitMargin, std::max(camera_.zoom, Camera::actualSize));
    cameraMoved();
    framed_ = box;
}

void Canvas::reveal(const Box& box) {
    const QRectF clearOfTheEdges = QRectF(rect()).adjusted(fitMargin, fitMargin, -fitMargin, -fitMargin);
    const bool isInView = !box.isEmpty() && clearOfTheEdges.contains(camera_.toScreen(box.min)) &&
                          clearOfTheEdges.contains(camera_.toScreen(box.max));
    if (!isInView || camera_.zoom < leastLegibleZoom) frame(box);
}

void Canvas::follow(Vec2 center, double span) {
    if (!editingCamera_) {
        editingCamera_ = camera_;
        camera_.zoomTo(std::min(width(), height()) / span, {});
        setFocus();
    }
    camera_.center = center;
    cameraMoved();
}

void Canvas::stopFollowing() {
    if (!editingCamera_ || editor_.isPlaying()) return;
    camera_ = *std::exchange(editingCamera_, std::nullopt);
    adoptSize();
    cameraMoved();
}

void Canvas::cameraMoved() {
    framed_.reset();
    followsWindow_ = false;
    if (editor_.pointer()) resendPointer(editor_.pointer()->modifiers);
    emit cameraChanged();
    update();
}

void Canvas::setGridShown(bool isShown) {
    isGridShown_ = isShown;
    update();
}

void Canvas::showEvidence(const Alert* alert) {
    evidence_ = alert ? alert->evidence : std::vector<Mark>();
    if (alert) evidenceColor_ = colorOf(*alert);
    update();
}

void Canvas::pointOut(const Box& box) {
    evidence_ = {box.min == box.max ? Mark::point(box.min) : Mark::box(box)};
    evidenceColor_ = ink::selection;
    reveal(box);
    update();
}

QString Canvas::readOut() const {
    return editor_.pointer() ? editor_.scene().readOut(editor_.pointer()->at).join('\n') : QString();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); frame_.size() != pixels)
        frame_ = {pixels, QImage::Format_RGB32};
    frame_.setDevicePixelRatio(devicePixelRatio());
    frame_.setDotsPerMeterX(qRound(logicalDpiX() / metersPerInch));
    frame_.setDotsPerMeterY(qRound(logicalDpiY() / metersPerInch));
    paintOn(frame_, [this, text = font()](QPainter& painter) {
        painter.setFont(text);
        paintFrame(painter);
    });
    QPainter(this).drawImage(0, 0, frame_);
}

void Canvas::paintFrame(QPainter& painter) const {
    {
        View view(painter, camera_, Art::of(*editor_.session().document()->project));
        editor_.scene().paint(view, isGridShown_ ? Scene::GridLines::Shown : Scene::GridLines::Hidden);
        if (!editor_.isPlaying()) {
            view.isolated([&] { editor_.scene().paintLinks(view); });
            view.isolated([&] { editor_.paintSelection(view); });
            paintAlerts(view);
            view.isolated([&] {
                if (editor_.drag()) {
                    editor_.drag()->paint(view);
                } else {
                    editor_.tool().paint(view);
                }
            });
        }
    }
    paintHeadsUp(painter);
}

void Canvas::paintAlerts(View& view) const {
    view.marks(evidence_, evidenceColor_);
    std::size_t badges = 0;
    for (const Alert& alert : editor_.session().alerts()) {
        // An alert about the whole design has no element, and no one spot to badge.
        if (alert.waived || (alert.foldedUnder && !alert.isError()) || alert.element.empty() ||
            alert.evidence.empty())
            continue;
        const Box place = boundsOf(alert.evidence.front().points);
        if (!place.meets(view.visible)) continue;
        if (++badges > mostBadges) break;
        const bool isBox = alert.evidence.front().shape == Mark::Shape::Outline;
        const QPointF at = isBox ? camera_.transform().mapRect(toQt(place)).bottomRight()
                                 : camera_.toScreen(place.center()) + QPointF(11, -11);
        view.onScreen([&] {
            view.painter.setPen(ink::shade);
            view.painter.setBrush(colorOf(alert));
            if (alert.severity == Severity::Error) {
                view.painter.drawEllipse(at, 7.5, 7.5);
            } else {
                view.painter.drawPolygon(QPolygonF({{0, -10}, {9, 7}, {-9, 7}}).translated(at));
            }
            view.painter.fillRect(QRectF(at + QPointF(-1, -4.5), QSizeF(2, 6)), ink::shade);
            view.painter.fillRect(QRectF(at + QPointF(-1, 3), QSizeF(2, 2)), ink::shade);
        });
    }
}

void Canvas::paintHeadsUp(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect inside = rect().adjusted(8, 8, -8, -8);
    const auto plateFor = [&](const QString& text) {
        return QRectF({}, painter.fontMetrics()
                                  .boundingRect({0, 0, inside.width() * 3 / 4, 0}, Qt::TextWordWrap, text)
                                  .size() +
                              QSize(17, 8));
    };
    if (noticeTimer_.isActive()) {
        const QRectF plate = plateFor(notice_);
        paintNote(painter, plate.translated((width() - plate.width()) / 2, inside.top()), notice_);
    }
    if (const Session& session = editor_.session(); !session.isChecked() && !session.isAnalyzing()) {
        const QString text = "Not checked: the overlays may be of an earlier state.";
        const QRectF plate = plateFor(text);
        paintNote(painter, plate.translated(inside.right() - plate.width(), inside.bottom() - plate.height()),
                  text);
    }
    paintLegends(painter, inside, editor_.scene().legends());
    if (const QString text = readOut(); !text.isEmpty()) {
        QRectF plate = plateFor(text).translated(mouse_ + QPointF(20, 22));
        if (plate.right() > inside.right()) plate.moveRight(inside.right());
        if (plate.bottom() > inside.bottom()) plate.moveBottom(mouse_.y() - 16);
        paintNote(painter, plate, text);
    }
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave && !editor_.drag()) editor_.move(std::nullopt);
    if (event->type() == QEvent::Hide || event->type() == QEvent::FocusOut) {
        // The release of the button or the key will go elsewhere.
        editor_.finishDrag();
        isSpaceHeld_ = isPanning_ = false;
    }
    if (event->type() == QEvent::Hide) frame_ = {};
    return QWidget::event(event);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    adoptSize();
    if (followsWindow_ && !editor_.isPlaying()) fit();
    if (framed_) frame(Box(*framed_));
}

void Canvas::adoptSize() {
    const Vec2 corner = camera_.toWorld({});
    camera_.viewport = size();
    if (!editingCamera_) camera_.center += corner - camera_.toWorld({});
}

Pointer Canvas::pointerOf(const QSinglePointEvent& event) {
    mouse_ = event.position();
    return {camera_.toWorld(mouse_), 1 / camera_.zoom, event.button(), event.modifiers()};
}

void Canvas::resendPointer(Qt::KeyboardModifiers modifiers) {
    if (editor_.pointer())
        editor_.move(Pointer{camera_.toWorld(mouse_), 1 / camera_.zoom, Qt::NoButton, modifiers});
}

void Canvas::updateCursor() {
    setCursor(isPanning_     ? Qt::ClosedHandCursor
              : isSpaceHeld_ ? Qt::OpenHandCursor
                             : editor_.tool().cursor());
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Pointer pointer = pointerOf(*event);
    isPanning_ = event->button() == Qt::MiddleButton || isSpaceHeld_;
    if (isPanning_) return updateCursor();
    if (event->type() == QEvent::MouseButtonDblClick) {
        editor_.doubleClick(pointer);
    } else {
        editor_.press(pointer);
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (!isPanning_) return editor_.move(pointerOf(*event));
    camera_.panBy(event->position() - std::exchange(mouse_, event->position()));
    cameraMoved();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    isPanning_ = false;
    editor_.release(pointerOf(*event));
    updateCursor();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    mouse_ = event->position();
    camera_.zoomTo(camera_.zoom * std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), mouse_);
    cameraMoved();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const bool isEscape = event->key() == Qt::Key_Escape;
    const std::optional<Vec2> arrow = arrowOf(event->key());
    if (editor_.isCarrying() && (arrow || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        editor_.finishDrag();
    if (event->key() == Qt::Key_Space) {
        isSpaceHeld_ = true;
    } else if (editor_.drag()) {
        if (isEscape) editor_.cancelDrag();
    } else if (editor_.isPlaying() || !editor_.tool().key(*event)) {
        if (isEscape) {
            if (editor_.isPlaying()) {
                editor_.player().stop();
            } else {
                editor_.escape();
            }
        }
        if (isEscape) emit escaped();
        if (arrow && editor_.hasSelection() && !editor_.isPlaying()) {
            editor_.nudge({arrow->x, camera_.yAxis == YAxis::Up ? -arrow->y : arrow->y},
                          event->modifiers().testFlag(Qt::ShiftModifier));
        } else if (arrow) {
            camera_.panBy(toQt(*arrow) * -fitMargin);
            cameraMoved();
        }
    }
    resendPointer(modifiersAfter(*event));
    emit editor_.hintChanged();
    update();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) return;
    if (event->key() == Qt::Key_Space) isSpaceHeld_ = false;
    resendPointer(modifiersAfter(*event));
    updateCursor();
}

}  // namespace slipway
