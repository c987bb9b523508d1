#pragma once

#include <QColor>
#include <QIcon>

class QLabel;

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

/// Restyles the whole application.
void applyTheme(Theme theme);

/// Applies it, and remembers it for the next start.
void chooseTheme(Theme theme);
Theme savedTheme();
Theme currentTheme();
const ThemeColors& themeColors(Theme theme = currentTheme());

/// A line drawing from `resources/`, such as "icons/brush", in the text color of whichever theme is on.
QIcon icon(const QString& name);

/// The same in one of the theme's colors.
QIcon icon(const QString& name, QColor ThemeColors::*color);

/// A label that shows its text as it is. `role` is "heading", "title", "muted", "error" or empty.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

}  // namespace slipway
