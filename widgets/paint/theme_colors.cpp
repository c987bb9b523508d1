#include "widgets/paint/theme_colors.h"

#include <atomic>

namespace slipway {
namespace {

std::atomic<Theme> themeInUse = Theme::Dark;

}  // namespace

Theme currentTheme() {
    return themeInUse;
}

void setCurrentTheme(Theme theme) {
    themeInUse = theme;
}

const ThemeColors& themeColors(Theme theme) {
    static const ThemeColors onLight{0x9a6008, 0xc22f2f, 0xa86400, 0x1c7a54,
                                     0x676c75, 0xd3d0c8, 0x23272e, 0xffffff};
    static const ThemeColors onDark{0xe3b04f, 0xff7a70, 0xf2b84b, 0x62cfa0,
                                    0x9aa2ae, 0x3c424c, 0xe4e7ec, 0x1b1e24};
    return theme == Theme::Dark ? onDark : onLight;
}

}  // namespace slipway
