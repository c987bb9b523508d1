#include "core/base/low_priority.h"

#include <future>

#include "core/system/process.h"

namespace slipway {

void runAtLowPriority(const std::function<void()>& work) {
    // A thread of its own, since none may take its priority back.
    std::async(std::launch::async, [&] {
        lowerThreadPriority();
        work();
    }).get();
}

}  // namespace slipway
