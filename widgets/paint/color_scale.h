#pragma once

#include <QColor>

namespace slipway {

/// From a share between 0 and 1 to a color. Both scales rise evenly in lightness, so they read without
/// color vision too.
using ColorScale = QColor (*)(double share);

/// Violet, teal, yellow: for amounts that are neither good nor bad.
QColor viridis(double share);

/// Indigo, crimson, yellow: for danger and strain.
QColor plasma(double share);

}  // namespace slipway
