#include "app/commands/headless.h"

#include "widgets/theme/theme.h"

namespace slipway {

Headless::Headless() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    arguments_.front() = name_.data();
    application_.emplace(argumentCount_, arguments_.data());
    applyTheme(Theme::Light);
}

}  // namespace slipway
