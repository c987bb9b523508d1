#pragma once

#include <QColor>

namespace slipway {

enum class Theme { Light, Dark };

/// The colors that mean something, readable on the window's own background.
struct ThemeColors {
    QColor accent;
    QColor error;
    QColor warning;
    QColor good;
    QColor muted;
    QColor line;
    QColor text;
    QColor base;  ///< Behind lists and plots.
};

/// Any thread may ask.
Theme currentTheme();
/// For what is painted from now on. `applyTheme` restyles the widgets too.
void setCurrentTheme(Theme theme);

const ThemeColors& themeColors(Theme theme = currentTheme());

}  // namespace slipway
