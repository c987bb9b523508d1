#pragma once

#include "core/model/alert.h"
#include "widgets/controls/task.h"
#include "widgets/editor/session.h"

namespace slipway {

/// Whether the designer goes on though the design has `errors`, which may be none. `subject` begins a
/// sentence, and `verb` names the command.
Task<bool> confirmDespite(Alerts errors, QString subject, QString verb);

/// The session's design as a game loads it. None if the designer cancels, or stops at its errors. Throws as
/// `bakedText` does.
Task<std::optional<std::string>> bakeAfterAsking(const Session& session, QString verb);

}  // namespace slipway
