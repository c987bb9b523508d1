#include "app/commands/headless.h"

#include "widgets/controls/theme.h"

namespace slipway {

Headless::Headless() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");  // Qt 6.8 warns of a locale that is not UTF-8, as many in CI are.
    qputenv("XDG_RUNTIME_DIR",
            runtimeFolder_.path().toLocal8Bit());  // Qt warns where there is none, as in CI.
    arguments_.front() = name_.data();
    application_.emplace(argumentCount_, arguments_.data());
    applyTheme(Theme::Light);
}

}  // namespace slipway
