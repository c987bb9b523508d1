#include "app/commands/headless.h"

#include "widgets/theme/theme.h"

namespace slipway {

Headless::Headless() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR",
            runtimeFolder_.path().toLocal8Bit());  // Qt warns where there is none, as in CI.
    arguments_.front() = name_.data();
    application_.emplace(argumentCount_, arguments_.data());
    applyTheme(Theme::Light);
}

}  // namespace slipway
