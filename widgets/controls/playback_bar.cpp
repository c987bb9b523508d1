#include "widgets/controls/playback_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "widgets/controls/actions.h"
#include "widgets/controls/theme.h"

namespace slipway {

namespace {

constexpr double rewindSeconds = 2;

/// After a longer stall the recording slows down, and does not jump.
constexpr qint64 mostMsAtOnce = 100;

}  // namespace

PlaybackBar::PlaybackBar(Recorder recorder)
    : recorder_(std::move(recorder)),
      play_(makeAction(this, {"Play or pause", "Run the recording, or hold it.", Qt::Key_K, "icons/play"},
                       [this] { setPlaying(!isPlaying()); })),
      slider_(new QSlider(Qt::Horizontal)),
      speed_(new QComboBox),
      caption_(plainLabel()) {
    transport_ = {
        makeAction(this, {"Rewind", "Go back two seconds.", Qt::Key_J, "icons/rewind"},
                   [this] { seek(frame() - qRound(rewindSeconds * framesPerSecond_)); }),
        play_,
        makeAction(this, {"Step back", "Go back one frame.", Qt::Key_Comma, "icons/step-back"},
                   [this] { seek(frame() - 1); }),
        makeAction(this, {"Step forward", "Go on one frame.", Qt::Key_Period, "icons/step"},
                   [this] { seek(frame() + 1); }),
        makeAction(this,
                   {"Slow motion", "Switch between a quarter of the speed and the full speed.", Qt::Key_L,
                    "icons/slow"},
                   [this] { speed_->setCurrentText(speed_->currentIndex() == 0 ? "1×" : "0.25×"); }),
    };
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0}) speed_->addItem(QString("%1×").arg(speed), speed);
    speed_->setCurrentText("1×");
    speed_->setAccessibleName("Speed");
    speed_->setToolTip("Speed");
    speed_->setFocusPolicy(Qt::TabFocus);
    slider_->setAccessibleName("Time");
    slider_->setFocusPolicy(Qt::TabFocus);
    caption_->setMinimumWidth(110);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 6, 3);
    for (QAction* action : transport_) row->addWidget(makeButton(action));
    row->addWidget(slider_, 1);
    row->addWidget(caption_);
    row->addWidget(speed_);
    row->addWidget(makeButton(makeAction(
        this, {"Back to editing", "Escape does the same.", {}, "icons/close"}, [this] { stop(); })));

    connect(slider_, &QSlider::valueChanged, this, &PlaybackBar::frameChanged);
    connect(slider_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlaybackBar::advance);
    setActive(false);
}

void PlaybackBar::start(int lastFrame, double framesPerSecond) {
    framesPerSecond_ = framesPerSecond;
    slider_->setValue(0);
    setLastFrame(lastFrame);
    setActive(true);
    emit frameChanged(0);
    setPlaying(true);
}

void PlaybackBar::stop() {
    setPlaying(false);
    if (isActive_) setActive(false);
}

void PlaybackBar::setActive(bool isActive) {
    isActive_ = isActive;
    setVisible(isActive);
    for (QAction* action : transport_) action->setEnabled(isActive);
    emit activeChanged(isActive);
}

int PlaybackBar::frame() const {
    return slider_->value();
}

void PlaybackBar::seek(int frame) {
    setPlaying(false);
    goTo(frame);
}

void PlaybackBar::setLastFrame(int frame) {
    slider_->setRange(0, frame);
    slider_->setPageStep(std::max(1, frame / 10));
}

void PlaybackBar::goTo(int frame) {
    if (recorder_ && frame > slider_->maximum()) setLastFrame(recorder_(frame));
    slider_->setValue(frame);
}

void PlaybackBar::addControl(QWidget* control) {
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->insertWidget(row->count() - 1, control);
}

void PlaybackBar::setPlaying(bool isPlaying) {
    play_->setIcon(icon(isPlaying ? "icons/pause" : "icons/play"));
    if (isActive_) emit frameChanged(frame());
    if (!isPlaying) return timer_.stop();
    if (!recorder_ && frame() == slider_->maximum()) slider_->setValue(0);
    partOfFrame_ = 0;
    clock_.start();
    timer_.start();
}

void PlaybackBar::setCaption(const QString& text) {
    caption_->setText(text);
}

void PlaybackBar::advance() {
    partOfFrame_ += static_cast<double>(std::min(clock_.restart(), mostMsAtOnce)) / 1000 * framesPerSecond_ *
                    speed_->currentData().toDouble();
    const int frames = static_cast<int>(partOfFrame_);
    partOfFrame_ -= frames;
    const int wanted = frame() + frames;
    goTo(wanted);
    if (frame() < wanted) setPlaying(false);
}

}  // namespace slipway
