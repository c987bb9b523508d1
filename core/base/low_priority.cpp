#include "core/base/low_priority.h"

#include <future>

#include <sys/resource.h>

namespace slipway {

void runAtLowPriority(const std::function<void()>& work) {
    // A thread of its own, since none may take its priority back.
    std::async(std::launch::async, [&] {
#ifdef __linux__
        constexpr int niceness = 10;
        ::setpriority(PRIO_PROCESS, 0, niceness);  // On Linux this is the calling thread's alone.
#endif
        work();
    }).get();
}

}  // namespace slipway
