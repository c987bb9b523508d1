#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <functional>

class QAction;
class QComboBox;
class QLabel;
class QSlider;

namespace slipway {

/// Play, pause, step and scrub, for anything that was recorded frame by frame. It is hidden until it starts.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    /// Records up to the frame that is wanted, as far as it can, and returns the last frame that there is.
    using Recorder = std::function<int(int wanted)>;

    /// With a recorder, playing and stepping go on past the end of what is recorded.
    explicit PlaybackBar(Recorder recorder = {});

    /// Shows the bar and plays from frame 0.
    void start(int lastFrame, double framesPerSecond);

    /// Hides the bar.
    void stop();

    bool isActive() const { return isActive_; }
    int frame() const;
    void seek(int frame);
    void setLastFrame(int frame);
    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool isPlaying);
    void setCaption(const QString& text);

    /// Puts a widget beside the speed.
    void addControl(QWidget* control);

    /// Its actions, for a menu.
    QList<QAction*> transport() const { return transport_; }

signals:
    void frameChanged(int frame);
    void activeChanged(bool isActive);

private:
    void advance();
    void goTo(int frame);
    void setActive(bool isActive);

    Recorder recorder_;
    QAction* play_;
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
