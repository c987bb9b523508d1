#include "widgets/editor/canvas.h"

#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QSettings>
#include <cmath>
#include <map>

#include "widgets/keys/key_places.h"

namespace slipway {
namespace {

constexpr double fitMargin = 36;  // Pixels.

constexpr double leastLegibleZoom = Camera::actualSize / 2;
constexpr double zoomPerNotch = 1.2;
constexpr const char* scrollingKey = "view/scrollingPans";

/// Pixels from the edge within which a drag scrolls, once it has been there for a moment.
constexpr double edgeZone = 14;
constexpr std::chrono::milliseconds edgeDwell{300};
constexpr std::chrono::milliseconds edgeTick{16};
/// After so long without a step, the camera has stopped.
constexpr std::chrono::milliseconds cameraPause{90};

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

}  // namespace

Canvas::Canvas(Editor& editor, const KindUi& ui)
    : editor_(editor), ui_(ui), camera_{.yAxis = editor.scene().yAxis()} {
    setAccessibleName("Canvas");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(320, 160);
    connect(&editor, &Editor::repaintNeeded, this, &Canvas::scheduleRepaint);
    connect(&editor, &Editor::hintChanged, this, &Canvas::updateCursor);
    connect(&editor, &Editor::frameRequested, this, &Canvas::frame);
    connect(&editor, &Editor::canvasFocusRequested, this, qOverload<>(&QWidget::setFocus));
    connect(&editor, &Editor::reframeRequested, this, [this](const Box& box) {
        if (framed_) frame(box);
    });
    connect(&editor, &Editor::followRequested, this, &Canvas::follow);
    connect(&editor, &Editor::selectionChanged, this, &Canvas::stopFollowing);
    installEventFilter(&editor);
    connect(&editor.session(), &Session::alertsChanged, this, &Canvas::findBadges);
    connect(&editor.session(), &Session::alertsChanged, this, &Canvas::scheduleRepaint);
    connect(&editor.session(), &Session::checkedChanged, this, &Canvas::scheduleRepaint);
    connect(&editor.session(), &Session::historyChanged, this, [this] {
        followsWindow_ = keepsCenter_ = false;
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
    for (const QAction* toggle : editor.overlayToggles())
        connect(toggle, &QAction::toggled, this, &Canvas::makeRoomForOverlays);
    // The legends come with the first study.
    connect(
        &editor.session(), &Session::reportChanged, this,
        [this] {
            if (followsWindow_ && !editor_.isPlaying()) fit();
        },
        Qt::SingleShotConnection);
    edgeScroll_.setInterval(edgeTick);
    connect(&edgeScroll_, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    for (QTimer* timer : {&noticeTimer_, &overlayWait_, &cameraRest_}) {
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
    const Box bounds = editor_.scene().boundsWithOverlays();
    camera_.frame(bounds, fitMargin);
    // Above the legends, if they would cover it.
    const QRectF covered = camera_.transform().mapRect(toQt(bounds));
    double below = 0;
    for (const QRectF& place : legendPlaces()) {
        if (place.intersects(covered)) below = std::max(below, height() - place.top() - fitMargin + 4);
    }
    if (below > 0 && below < height() / 3.0) {
        const QSizeF whole = std::exchange(camera_.viewport, camera_.viewport - QSizeF(0, below));
        camera_.frame(bounds, fitMargin);
        camera_.viewport = whole;
        camera_.panBy({0, -below / 2});
    }
    cameraMoved();
    followsWindow_ = true;
}

void Canvas::makeRoomForOverlays() {
    const Box design = editor_.scene().bounds();
    const Box all = editor_.scene().boundsWithOverlays();
    const auto shows = [this](const Box& box) {
        return QRectF(rect()).contains(camera_.transform().mapRect(toQt(box)));
    };
    const bool reachesOut = all.size() != design.size();
    // Who has zoomed in on a part keeps that view.
    const bool refits = reachesOut ? shows(design) && !shows(all) : isFittedToOverlay_ && followsWindow_;
    if (!refits || editor_.isPlaying() || editor_.drag()) return;
    isFittedToOverlay_ = reachesOut;
    fit();
}

void Canvas::zoomTo(double zoom) {
    camera_.zoomTo(zoom, QRectF(rect()).center());
    cameraMoved();
}

void Canvas::zoomAt(QPointF anchor, double factor) {
    camera_.zoomTo(camera_.zoom * factor, anchor);
    cameraStepped();
}

void Canvas::lookAt(Vec2 center, double zoom) {
    camera_.zoomTo(zoom, {});
    camera_.center = center;
    cameraMoved();
    keepsCenter_ = true;
}

bool Canvas::scrollingPans() {
    return QSettings().value(scrollingKey).toBool();
}

void Canvas::setScrollingPans(bool pans) {
    QSettings().setValue(scrollingKey, pans);
}

std::shared_ptr<OtherVersion> Canvas::showOther(const Snapshot& design, OtherVersion::Time time,
                                                std::shared_ptr<const Comparison> changes) {
    const auto forget = [canvas = QPointer(this)](const OtherVersion* gone) {
        delete gone;
        if (canvas) canvas->update();
    };
    std::shared_ptr<OtherVersion> other(
        new OtherVersion(ui_.makeScene(design), time, editor_.scene(), std::move(changes)), forget);
    std::erase_if(others_, std::mem_fn(&std::weak_ptr<OtherVersion>::expired));
    others_.push_back(other);
    update();
    return other;
}

std::shared_ptr<OtherVersion> Canvas::otherVersion() const {
    for (std::size_t i = others_.size(); i-- > 0;) {
        if (!others_[i].expired()) return others_[i].lock();
    }
    return nullptr;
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

void Canvas::cameraStepped() {
    cameraMoved();
    cameraRest_.start(cameraPause);
}

void Canvas::cameraMoved() {
    cameraRest_.stop();
    framed_.reset();
    followsWindow_ = keepsCenter_ = false;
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
    if (!editor_.pointer() || editor_.tool().coversDesign()) return {};
    return editor_.scene().readOut(editor_.pointer()->at).join('\n');
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave && !editor_.drag()) editor_.move(std::nullopt);
    if (event->type() == QEvent::Hide || event->type() == QEvent::FocusOut) {
        // The release of the button or the key will go elsewhere.
        editor_.finishDrag();
        isSpaceHeld_ = isPanning_ = false;
    }
    if (event->type() == QEvent::Hide) {
        frame_ = {};
        sheets_.clear();
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = static_cast<const QNativeGestureEvent&>(*event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            zoomAt(gesture.position(), std::max(1 + gesture.value(), 0.1));
        if (gesture.gestureType() == Qt::PanNativeGesture) {
            camera_.panBy(gesture.delta());
            cameraStepped();
        }
        return true;
    }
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
    if (!editingCamera_ && !keepsCenter_) camera_.center += corner - camera_.toWorld({});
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
    if (!isPanning_) {
        editor_.move(pointerOf(*event));
        if (edgePull().isNull() || edgeScroll_.isActive()) return;
        atEdge_.start();
        return edgeScroll_.start();
    }
    camera_.panBy(event->position() - std::exchange(mouse_, event->position()));
    cameraStepped();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    isPanning_ = false;
    editor_.release(pointerOf(*event));
    updateCursor();
}

QPointF Canvas::edgePull() const {
    if (!editor_.drag() || editor_.isCarrying() || isPanning_) return {};
    constexpr double slowest = 120;
    constexpr double fastest = 1600;
    const auto pull = [=](double at, double size) {
        const double depth = std::max(edgeZone - at, at - (size - edgeZone));
        return depth <= 0 ? 0 : std::copysign(std::min(slowest + 14 * depth, fastest), size / 2 - at);
    };
    return {pull(mouse_.x(), width()), pull(mouse_.y(), height())};
}

void Canvas::scrollAtEdge() {
    if (edgePull().isNull()) return edgeScroll_.stop();
    if (atEdge_.elapsed() < edgeDwell.count()) return;
    camera_.panBy(edgePull() * std::chrono::duration<double>(edgeTick).count());
    cameraMoved();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    mouse_ = event->position();
    const QPoint turn = event->angleDelta();
    // Some systems call every mouse a trackpad, but a wheel turns by whole notches.
    const bool isOfTrackpad =
        event->phase() != Qt::NoScrollPhase ||
        (event->deviceType() == QInputDevice::DeviceType::TouchPad && turn.y() % notch != 0);
    const bool pans = isOfTrackpad || turn.x() != 0 || scrollingPans();
    if (!pans || event->modifiers().testFlag(Qt::ControlModifier))
        return zoomAt(mouse_, std::pow(zoomPerNotch, 1.0 * turn.y() / notch));
    camera_.panBy(isOfTrackpad && !event->pixelDelta().isNull() ? QPointF(event->pixelDelta())
                                                                : QPointF(turn) / 2);
    cameraStepped();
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
        if (meantKey(*event) != event->key()) event->ignore();  // The window finds its command.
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
            cameraStepped();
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
