#pragma once

#include <QKeyEvent>

namespace slipway {

/// What the key in that place is on a US keyboard. The event's own key, where that is not known.
int keyByPlace(const QKeyEvent& event);
/// The key that shortcuts mean by it: its own, but by its place for a letter that is not Latin, for the row
/// of digits and for the two brackets.
int meantKey(const QKeyEvent& event);

}  // namespace slipway
