#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <functional>

#include "core/base/job.h"
#include "core/check/trial.h"
#include "widgets/controls/task.h"

class QAction;
class QComboBox;
class QHBoxLayout;
class QLabel;

namespace slipway {

class Timeline;
class VolumeControl;

/// Runs any trial, and then plays, pauses, steps and scrubs it. It is hidden while it has none.
class Player : public QWidget {
    Q_OBJECT

public:
    /// Runs on another thread, so it owns all that it reads. It may throw CannotTry.
    using MakeTrial = std::function<std::shared_ptr<Trial>(const Job&)>;

    /// Takes the trial on to the frame that is wanted, as far as it can.
    using Recorder = std::function<void(int wantedFrame)>;

    Player();

    /// Makes a trial, and plays it from frame 0. Returns false if it was cancelled or refused.
    Task<bool> play(QString title, MakeTrial make);

    /// Shows another recording of the same trial, at that frame or at its last. The loop stays.
    void replace(std::shared_ptr<Trial> trial, int frame);

    /// Whether its owner makes the trial anew when the project's files change. If not, it then ends.
    bool followsProject = false;

    /// With one, playing and stepping go on past the end of what is recorded.
    void setRecorder(Recorder recorder) { recorder_ = std::move(recorder); }

    /// Ends the trial.
    void stop();

    /// Null while there is none.
    const std::shared_ptr<Trial>& trial() const { return trial_; }
    bool isActive() const { return trial_ != nullptr; }
    int frame() const;
    void seek(int frame);
    void rewind();
    /// For when the trial has become longer or shorter.
    void followLength();
    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool isPlaying);

    /// The first call marks one end of a stretch to play over and over, the second the other, and the third
    /// ends that.
    void markLoop();
    void endLoop();
    bool isLooping() const { return loop_.size() == 2; }

    /// Puts a widget beside the speed.
    void addControl(QWidget* control);
    /// Puts a widget above the controls.
    void addPlot(QWidget* plot);

    /// Its actions, for a menu.
    QList<QAction*> transport() const { return transport_; }

signals:
    /// Also when it is paused or goes on.
    void frameChanged(int frame);
    void trialChanged();
    void refused(const QString& cause);
    void loopChanged(const QString& news);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void advance();
    void recordTo(int frame);
    /// Those of the frames after `from`.
    void playSounds(int from, int to);
    void showLoop();
    void setTrial(std::shared_ptr<Trial> trial);

    std::shared_ptr<Trial> trial_;
    Recorder recorder_;
    QHBoxLayout* controls_;
    QAction* play_;
    QList<QAction*> transport_;
    Timeline* slider_;
    VolumeControl* volume_;
    QAction* loopAction_ = nullptr;
    QList<int> loop_;  ///< The frames that are marked, in their order.
    QComboBox* speed_;
    QLabel* caption_;
    QTimer timer_;
    QElapsedTimer clock_;

    double partOfFrame_ = 0;
};

}  // namespace slipway
