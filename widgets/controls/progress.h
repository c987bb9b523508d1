#pragma once

#include <QString>
#include <functional>

#include "core/base/job.h"

namespace slipway {

/// Runs `work` on another thread while the window goes on painting. If it takes long, a dialog shows its
/// progress and can cancel it. Returns false if it was cancelled, and rethrows whatever else it throws.
bool runWithProgress(const QString& title, const std::function<void(const Job&)>& work);

/// True while a command waits for a dialog or for such work. Its document must not change under it then.
bool isCommandUnderWay();

}  // namespace slipway
