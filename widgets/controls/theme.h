#pragma once

#include <QColor>
#include <QIcon>

#include "widgets/paint/theme_colors.h"

class QLabel;

namespace slipway {

/// Restyles the whole application.
void applyTheme(Theme theme);

/// Applies it, and remembers it for the next start.
void chooseTheme(Theme theme);
Theme savedTheme();

/// A line drawing from `resources/`, such as "icons/brush", in the text color of whichever theme is on.
QIcon icon(const QString& name);

/// The same in one of the theme's colors.
QIcon icon(const QString& name, QColor ThemeColors::*color);

/// A label that shows its text as it is. `role` is "heading", "title", "muted", "error" or empty.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

}  // namespace slipway
