#include "widgets/devices/volume_control.h"

#include <QAction>
#include <QMenu>
#include <QSlider>
#include <QWidgetAction>

#include "widgets/controls/actions.h"
#include "widgets/controls/theme.h"
#include "widgets/devices/speaker.h"

namespace slipway {

VolumeControl::VolumeControl()
    : mute_(makeAction(this, {"Mute", "Turn the sound off, or on again."},
                       [this] {
                           Speaker::instance().setMuted(!Speaker::isMuted());
                           followSpeaker();
                       })),
      slider_(new QSlider(Qt::Horizontal)),
      menu_(new QMenu(this)) {
    mute_->setCheckable(true);
    slider_->setRange(0, 100);
    slider_->setMinimumSize(140, 28);
    slider_->setAccessibleName("Volume");
    slider_->setToolTip("Volume");

    connect(slider_, &QSlider::valueChanged, this,
            [](int percent) { Speaker::instance().setVolumePercent(percent); });

    auto* row = new QWidgetAction(menu_);
    row->setDefaultWidget(slider_);
    menu_->addActions({row, mute_});

    setAccessibleName("Sound");
    setToolTip("Volume and mute");
    setAutoRaise(true);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QToolButton::clicked, this,
            [this] { menu_->popup(mapToGlobal(QPoint(0, -menu_->sizeHint().height()))); });
    followSpeaker();
}

void VolumeControl::followSpeaker() {
    mute_->setChecked(Speaker::isMuted());
    setIcon(slipway::icon(Speaker::isMuted() ? "icons/muted" : "icons/sound"));

    const QSignalBlocker onlyShows(slider_);
    slider_->setValue(Speaker::volumePercent());
}

}  // namespace slipway
