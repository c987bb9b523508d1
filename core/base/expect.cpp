#include "core/base/expect.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include <fmt/format.h>
#include <unistd.h>

namespace slipway {
namespace {

/// A rescue can hang, as on a lock that the failing thread holds.
constexpr unsigned mostRescueSeconds = 20;

std::function<void(const std::string&)> abortRescue;
thread_local std::string stopCause;

void handleAbort(int /*signal*/) {
    static std::atomic<std::thread::id> rescuer;
    std::thread::id first;
    if (rescuer.compare_exchange_strong(first, std::this_thread::get_id())) {
        alarm(mostRescueSeconds);
        abortRescue(stopCause);
    } else if (first != std::this_thread::get_id()) {
        sleep(mostRescueSeconds);  // The other thread ends the program once its rescue is done.
    }
}

}  // namespace

void stopAt(const char* condition, SourceLine where) {
    stopCause = fmt::format("{}:{}: expected: {}", where.file, where.line, condition);
    std::fflush(stdout);
    fmt::print(stderr, "slipway: internal error at {}\n", stopCause);
    std::abort();
}

void rescueOnAbort(std::function<void(const std::string&)> rescue) {
    std::signal(SIGABRT, SIG_DFL);
    abortRescue = std::move(rescue);
    if (abortRescue) std::signal(SIGABRT, handleAbort);
}

}  // namespace slipway
