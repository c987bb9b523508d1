#include "widgets/editor/player.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "widgets/controls/actions.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/timeline.h"
#include "widgets/devices/speaker.h"
#include "widgets/devices/volume_control.h"
#include "widgets/paint/convert.h"

namespace slipway {

namespace {

constexpr double rewindSeconds = 2;

/// After a longer stall the recording slows down, and does not jump.
constexpr qint64 mostMsAtOnce = 100;

}  // namespace

Player::Player()
    : controls_(new QHBoxLayout),
      play_(makeAction(this, {"Play or pause", "Run the recording, or hold it.", Qt::Key_K, "icons/play"},
                       [this] { setPlaying(!isPlaying()); })),
      slider_(new Timeline),
      volume_(new VolumeControl),
      speed_(new QComboBox),
      caption_(plainLabel()) {
    transport_ = {
        makeAction(this, {"Rewind", "Go back two seconds.", Qt::Key_J, "icons/rewind"}, [this] { rewind(); }),
        play_,
        makeAction(this, {"Step back", "Go back one frame.", Qt::Key_Comma, "icons/step-back"},
                   [this] { seek(frame() - 1); }),
        makeAction(this, {"Step forward", "Go on one frame.", Qt::Key_Period, "icons/step"},
                   [this] { seek(frame() + 1); }),
        makeAction(this,
                   {"Slow motion", "Switch between a quarter of the speed and the full speed.", Qt::Key_L},
                   [this] { speed_->setCurrentText(speed_->currentIndex() == 0 ? "1×" : "0.25×"); }),
    };
    loopAction_ = makeAction(
        this,
        {"Loop",
         "Mark one end of a stretch to play over and over, and then the other. Once more ends the loop.",
         Qt::Key_V, "icons/loop"},
        [this] { markLoop(); });
    loopAction_->setCheckable(true);
    transport_.append(loopAction_);
    for (QAction* action : transport_) setSubmenu(*action, "Playback");
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0}) speed_->addItem(QString("%1×").arg(speed), speed);
    speed_->setCurrentText("1×");
    speed_->setAccessibleName("Speed");
    speed_->setToolTip("Speed");
    speed_->setFocusPolicy(Qt::TabFocus);
    slider_->setAccessibleName("Time");
    slider_->setFocusPolicy(Qt::TabFocus);
    caption_->setMinimumWidth(110);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls_);
    controls_->setSpacing(6);
    controls_->setContentsMargins(6, 3, 6, 3);
    for (QAction* action : transport_) {
        if (!action->icon().isNull()) controls_->addWidget(makeButton(action));
    }
    controls_->addWidget(slider_, 1);
    controls_->addWidget(caption_);
    controls_->addWidget(speed_);
    controls_->addWidget(volume_);
    transport_.append(volume_->muteAction());
    controls_->addWidget(makeButton(makeAction(
        this, {"Back to editing", "Escape does the same.", {}, "icons/close"}, [this] { stop(); })));

    connect(slider_, &QSlider::valueChanged, this, [this](int frame) {
        if (trial_) emit frameChanged(frame);
    });
    connect(this, &Player::frameChanged, this,
            [this](int frame) { caption_->setText(toQt(trial_->captionOf(frame))); });
    connect(slider_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Player::advance);
    setTrial(nullptr);
}

Task<bool> Player::play(QString title, MakeTrial make) {
    setPlaying(false);
    try {
        const std::optional<std::shared_ptr<Trial>> trial = co_await resultWithProgress(title, make);
        if (!trial) co_return false;
        slider_->setValue(0);
        setTrial(*trial);
        setPlaying(true);
        co_return true;
    } catch (const CannotTry& cause) {
        emit refused(toQt(cause.what()));
        co_return false;
    }
}

void Player::stop() {
    setPlaying(false);
    if (trial_) setTrial(nullptr);
}

void Player::setTrial(std::shared_ptr<Trial> trial) {
    trial_ = std::move(trial);
    endLoop();
    if (trial_) followLength();
    const bool hasSound = trial_ && trial_->hasSound();
    if (hasSound) Speaker::instance().wake();
    volume_->setVisible(hasSound);
    setVisible(isActive());
    for (QAction* action : transport_) action->setEnabled(isActive());
    emit trialChanged();
}

void Player::replace(std::shared_ptr<Trial> trial, int frame) {
    trial_ = std::move(trial);
    {
        const QSignalBlocker untilItIsWhole(slider_);
        followLength();
        slider_->setValue(frame);
    }
    emit frameChanged(this->frame());
}

void Player::markLoop() {
    if (isLooping() || loop_.contains(frame())) {
        endLoop();
        return emit loopChanged({});
    }
    loop_.append(frame());
    std::ranges::sort(loop_);
    showLoop();
    emit loopChanged(isLooping()
                         ? QString()
                         : "Go to the loop's other end, and press " +
                               loopAction_->shortcut().toString(QKeySequence::NativeText) + " again.");
    if (isLooping()) setPlaying(true);
}

void Player::endLoop() {
    loop_.clear();
    showLoop();
}

void Player::showLoop() {
    slider_->setMarks(loop_);
    loopAction_->setChecked(!loop_.isEmpty());
}

void Player::hideEvent(QHideEvent* /*event*/) {
    Speaker::instance().rest();
}

void Player::playSounds(int from, int to) {
    if (!trial_->hasSound() || !isVisible() || from == to) return;
    sound::Cues cues;
    for (int frame = from + 1; frame <= to; ++frame)
        std::ranges::copy(trial_->soundsAt(frame), std::back_inserter(cues));
    Speaker::instance().play(cues);
}

int Player::frame() const {
    return slider_->value();
}

void Player::seek(int frame) {
    setPlaying(false);
    recordTo(frame);
    slider_->setValue(frame);
}

void Player::rewind() {
    seek(frame() - qRound(rewindSeconds * trial_->frameRate()));
}

void Player::followLength() {
    slider_->setRange(0, trial_->lastFrame());
    slider_->setPageStep(std::max(1, trial_->lastFrame() / 10));
}

void Player::recordTo(int frame) {
    if (!recorder_ || frame <= slider_->maximum()) return;
    recorder_(frame);
    followLength();
}

void Player::addControl(QWidget* control) {
    controls_->insertWidget(controls_->count() - 1, control);
}

void Player::addPlot(QWidget* plot) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, plot);
}

void Player::setPlaying(bool isPlaying) {
    play_->setIcon(icon(isPlaying ? "icons/pause" : "icons/play"));
    if (isPlaying) {
        if (!recorder_ && frame() == slider_->maximum()) slider_->setValue(0);
        partOfFrame_ = 0;
        clock_.start();
        timer_.start();
    } else {
        if (timer_.isActive()) Speaker::instance().play({});
        timer_.stop();
    }
    if (trial_) emit frameChanged(frame());
}

void Player::advance() {
    partOfFrame_ += static_cast<double>(std::min(clock_.restart(), mostMsAtOnce)) / 1000 *
                    trial_->frameRate() * speed_->currentData().toDouble();
    const int frames = static_cast<int>(partOfFrame_);
    partOfFrame_ -= frames;
    const int last =
        isLooping() ? std::min(loop_.back(), trial_->lastFrame()) : std::numeric_limits<int>::max();
    // One that ends before its loop starts has nothing to repeat.
    if (isLooping() && frame() >= last && loop_.front() < last) slider_->setValue(loop_.front());

    const int from = frame();
    const int wanted = from + frames;
    if (!isLooping()) recordTo(wanted);
    // Before the picture, so that the trial is asked for its frames in their order.
    const int to = std::min({wanted, last, slider_->maximum()});
    playSounds(from, to);
    slider_->setValue(to);
    if (to < wanted && (!isLooping() || loop_.front() >= last)) setPlaying(false);
}

}  // namespace slipway
