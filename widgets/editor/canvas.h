#pragma once

#include <QTimer>
#include <QWidget>
#include <optional>

#include "widgets/editor/kind_ui.h"

namespace slipway {

/// Shows one editor's design through a camera, and passes it the mouse and the keys.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Editor& editor);

    const Camera& camera() const { return camera_; }
    void fit();
    void zoomTo(double zoom);

    /// Brings `box` into view, with some of its surroundings.
    void frame(const Box& box);

    /// Frames a place, unless it is in plain view already.
    void reveal(const Box& box);

    void setGridShown(bool isShown);

    /// Draws the evidence of this alert, or of none.
    void showEvidence(const Alert* alert);

    /// Reveals a place, and marks it as evidence is.
    void pointOut(const Box& box);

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
    void follow(Vec2 center, double span);
    void stopFollowing();
    void adoptSize();
    void updateCursor();
    void paintFrame(QPainter& painter) const;
    void paintAlerts(View& view) const;
    void paintHeadsUp(QPainter& painter) const;

    Editor& editor_;

    Camera camera_;
    std::optional<Camera> editingCamera_;  ///< To go back to, once a trial gives the camera up.
    bool followsWindow_ = true;  ///< It fits the design anew on each resize, until the designer takes over.
    std::optional<Box> framed_;  ///< Kept in view on a resize, likewise.
    bool isGridShown_ = true;
    bool isSpaceHeld_ = false;
    bool isPanning_ = false;
    QPointF mouse_;
    QImage frame_;
    std::vector<Mark> evidence_;
    QColor evidenceColor_;
    QString notice_;
    QTimer noticeTimer_;
    QTimer overlayWait_;
};

}  // namespace slipway
