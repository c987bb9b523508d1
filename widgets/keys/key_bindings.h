#pragma once

#include <QKeyEvent>
#include <QWidget>

#include "widgets/controls/task.h"

namespace slipway {

/// True of an action that opens one file, and so is no command to give a key to.
inline constexpr const char* namesFileProperty = "namesFile";

/// Gives the commands of the menus the keys that the designer has chosen. Another command that usually has
/// such a key loses it.
void applyKeyBindings(const QWidget& menus);
/// Runs the command that a key of another layout stands for, and returns whether there is one.
bool runByMeantKey(const QWidget& menus, const QKeyEvent& event);
/// Lets the designer choose the keys.
Task<> askForKeyBindings(QWidget& menus);

}  // namespace slipway
