#pragma once

#include <functional>

namespace slipway {

/// Runs `work` on a thread that gives way to the others, and waits for it. Throws what it throws.
void runAtLowPriority(const std::function<void()>& work);

}  // namespace slipway
