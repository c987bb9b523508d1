#pragma once

#include <QString>

namespace slipway {

// On Windows too, XDG_CONFIG_HOME and XDG_DATA_HOME move these.

/// Has QSettings use the user's file of Slipway's settings.
void useOwnSettings();

/// For what the editor keeps by itself, such as unsaved work. It may not be there yet.
QString dataFolder();

/// For locks and sockets. Only this user can enter it.
QString runtimeFolder();

}  // namespace slipway
