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
class QSlider;

namespace slipway {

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

    /// With one, playing and stepping go on past the end of what is recorded.
    void setRecorder(Recorder recorder) { recorder_ = std::move(recorder); }

    /// Ends the trial.
    void stop();

    /// Null while there is none.
    const std::shared_ptr<Trial>& trial() const { return trial_; }
    bool isActive() const { return trial_ != nullptr; }
    int frame() const;
    void seek(int frame);
    /// For when the trial has become longer or shorter.
    void followLength();
    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool isPlaying);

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

private:
    void advance();
    void goTo(int frame);
    void setTrial(std::shared_ptr<Trial> trial);

    std::shared_ptr<Trial> trial_;
    Recorder recorder_;
    QHBoxLayout* controls_;
    QAction* play_;
    QList<QAction*> transport_;
    QSlider* slider_;
    QComboBox* speed_;
    QLabel* caption_;
    QTimer timer_;
    QElapsedTimer clock_;

    double partOfFrame_ = 0;
};

}  // namespace slipway
