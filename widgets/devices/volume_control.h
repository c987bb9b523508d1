#pragma once

#include <QToolButton>

class QMenu;
class QSlider;

namespace slipway {

/// A button that shows whether the Speaker is muted, and offers its volume and its muting.
class VolumeControl : public QToolButton {
public:
    VolumeControl();

    QAction* muteAction() const { return mute_; }

protected:
    /// Another tab's may have changed them.
    void showEvent(QShowEvent* /*event*/) override { followSpeaker(); }

private:
    void followSpeaker();

    QAction* mute_;
    QSlider* slider_;
    QMenu* menu_;
};

}  // namespace slipway
