#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QSlider;

namespace slipway {

/// Play, pause, step and scrub, for anything that was recorded frame by frame. It is hidden until it starts.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    PlaybackBar();

    /// Shows the bar and plays from frame 0.
    void start(int lastFrame, double framesPerSecond);

    /// Hides the bar.
    void stop();

    bool isActive() const { return isActive_; }
    int frame() const;
    void seek(int frame);
    void setPlaying(bool isPlaying);
    void setCaption(const QString& text);

    /// Play or pause, step back and step forward, for a menu.
    QList<QAction*> transport() const { return transport_; }

signals:
    void frameChanged(int frame);
    void activeChanged(bool isActive);

private:
    void advance();
    void setActive(bool isActive);

    QList<QAction*> transport_;
    QSlider* slider_;
    QComboBox* speed_;
    QLabel* caption_;
    QTimer timer_;
    QElapsedTimer clock_;
    double framesPerSecond_ = 60;
    double partOfFrame_ = 0;
    bool isActive_ = false;
};

}  // namespace slipway
