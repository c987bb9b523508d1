#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <optional>

#include "widgets/editor/kind_ui.h"
#include "widgets/editor/other_version.h"
#include "widgets/editor/scene_sheets.h"

namespace slipway {

/// Shows one editor's design through a camera, and passes it the mouse and the keys.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Editor& editor, const KindUi& ui);

    const Camera& camera() const { return camera_; }
    void fit();
    void zoomTo(double zoom);
    /// As it was left. It stays in the middle while the window finds its size.
    void lookAt(Vec2 center, double zoom);
    /// False once the designer has moved the camera, or has made an edit.
    bool isFitted() const { return followsWindow_; }
    /// True while the picture may be a shifted or scaled one, which a sharp one is about to follow.
    bool isCameraMoving() const { return cameraRest_.isActive(); }
    /// For a mouse whose scrolling cannot be told from a wheel's. It is remembered.
    static bool scrollingPans();
    static void setScrollingPans(bool pans);

    /// Brings `box` into view, with some of its surroundings.
    void frame(const Box& box);

    /// Frames a place, unless it is in plain view already.
    void reveal(const Box& box);

    void setGridShown(bool isShown);

    /// Draws the evidence of this alert, or of none.
    void showEvidence(const Alert* alert);

    /// Reveals a place, and marks it as evidence is.
    void pointOut(const Box& box);

    /// Shows another state of the design over it, for as long as the caller keeps the result. The last
    /// counts.
    std::shared_ptr<OtherVersion> showOther(const Snapshot& design, OtherVersion::Time time,
                                            std::shared_ptr<const Comparison> changes);
    /// Null if none is shown.
    std::shared_ptr<OtherVersion> otherVersion() const;
    /// The pixels that the legends cover.
    std::vector<QRectF> legendPlaces() const;
    /// What the overlays say of the point under the mouse, a line each.
    QString readOut() const;

signals:
    void cameraChanged();
    void escaped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    Pointer pointerOf(const QSinglePointEvent& event);
    void resendPointer(Qt::KeyboardModifiers modifiers);

    /// Waits a moment for overlays that are imminent.
    void scheduleRepaint();
    void cameraMoved();
    /// The same for one step of many, as of a wheel or a drag.
    void cameraStepped();
    void follow(Vec2 center, double span);
    void stopFollowing();
    /// For one that reaches beyond the design, such as the guns' ring.
    void makeRoomForOverlays();
    void adoptSize();
    void updateCursor();
    void zoomAt(QPointF anchor, double factor);
    /// Pixels a second, for a drag at the edge.
    QPointF edgePull() const;
    void scrollAtEdge();

    /// Text on a plate, over the picture.
    struct Placard {
        QRectF plate;
        QString text;
    };
    /// The sign on the place of an alert.
    struct Badge {
        Box place;
        bool isAtCorner;
        bool isError;
    };

    QRectF inside() const;
    Placard placardOf(const QString& text) const;
    std::vector<Placard> placards() const;
    std::vector<Legend> legends() const;
    void paintFrame(QPainter& painter);
    void paintScene(View& view);
    void paintEditing(View& view) const;
    void paintAlerts(View& view) const;
    void findBadges();
    void paintReadOut(QPainter& painter) const;

    Editor& editor_;
    const KindUi& ui_;

    Camera camera_;
    std::optional<Camera> editingCamera_;  ///< To go back to, once a trial gives the camera up.
    bool followsWindow_ = true;  ///< It fits the design anew on each resize, until the designer takes over.
    bool isFittedToOverlay_ = false;
    std::optional<Box> framed_;  ///< Kept in view on a resize, likewise.
    bool keepsCenter_ = false;   ///< On a resize, likewise.
    std::vector<std::weak_ptr<OtherVersion>> others_;
    bool isGridShown_ = true;
    bool isSpaceHeld_ = false;
    bool isPanning_ = false;
    QPointF mouse_;
    QImage frame_;
    SceneSheets sheets_;
    QTimer cameraRest_;     ///< It runs while the camera is on the move.
    bool hasGaps_ = false;  ///< The sheets did not cover the last frame.
    std::vector<Badge> badges_;
    std::vector<Mark> evidence_;
    QColor evidenceColor_;
    QString notice_;
    QTimer noticeTimer_;
    QTimer overlayWait_;
    QTimer edgeScroll_;
    QElapsedTimer atEdge_;  ///< Since the drag got there.
};

}  // namespace slipway
