#include "widgets/editor/playback_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "widgets/editor/actions.h"
#include "widgets/theme/theme.h"

namespace slipway {

PlaybackBar::PlaybackBar()
    : slider_(new QSlider(Qt::Horizontal)), speed_(new QComboBox), caption_(plainLabel()) {
    transport_ = {
        makeAction(this, {"Play or pause", "Run the recording, or hold it.", Qt::Key_K, "icons/play"},
                   [this] { setPlaying(!timer_.isActive()); }),
        makeAction(this, {"Step back", "Go back one frame.", Qt::Key_Comma, "icons/step-back"},
                   [this] { seek(frame() - 1); }),
        makeAction(this, {"Step forward", "Go on one frame.", Qt::Key_Period, "icons/step"},
                   [this] { seek(frame() + 1); }),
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
    slider_->setRange(0, lastFrame);
    slider_->setPageStep(std::max(1, lastFrame / 10));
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
    slider_->setValue(frame);
}

void PlaybackBar::setPlaying(bool isPlaying) {
    transport_.front()->setIcon(icon(isPlaying ? "icons/pause" : "icons/play"));
    if (!isPlaying) return timer_.stop();
    if (frame() == slider_->maximum()) slider_->setValue(0);
    partOfFrame_ = 0;
    clock_.start();
    timer_.start();
}

void PlaybackBar::setCaption(const QString& text) {
    caption_->setText(text);
}

void PlaybackBar::advance() {
    partOfFrame_ +=
        static_cast<double>(clock_.restart()) / 1000 * framesPerSecond_ * speed_->currentData().toDouble();
    const int frames = static_cast<int>(partOfFrame_);
    partOfFrame_ -= frames;
    slider_->setValue(frame() + frames);
    if (frame() == slider_->maximum()) setPlaying(false);
}

}  // namespace slipway
