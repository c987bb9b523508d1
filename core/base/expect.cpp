#include "core/base/expect.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include <fmt/format.h>

#include "core/system/process.h"

namespace slipway {
namespace {

/// A rescue can hang, as on a lock that the failing thread holds.
constexpr std::chrono::seconds longestRescue{20};

std::function<void(const std::string&)> abortRescue;
thread_local const char* stopCause = "";

void handleAbort(int /*signal*/) {
    std::signal(SIGABRT, handleAbort);  // Windows has just put the default back.
    static std::atomic<std::thread::id> rescuer;
    std::thread::id first;
    if (rescuer.compare_exchange_strong(first, std::this_thread::get_id())) {
        endProcessAfter(longestRescue);
        abortRescue(stopCause);
    } else if (first != std::this_thread::get_id()) {
        std::this_thread::sleep_for(
            longestRescue);  // The other thread ends the program once its rescue is done.
    }
}

}  // namespace

void stopAt(const char* condition, SourceLine where) {
    const std::string cause = fmt::format("{}:{}: expected: {}", where.file, where.line, condition);
    stopCause = cause.c_str();
    std::fflush(stdout);
    fmt::print(stderr, "slipway: internal error at {}\n", cause);
    std::fflush(stderr);
    std::abort();
}

void rescueOnAbort(std::function<void(const std::string&)> rescue) {
    std::signal(SIGABRT, SIG_DFL);
    abortRescue = std::move(rescue);
    if (abortRescue) std::signal(SIGABRT, handleAbort);
}

}  // namespace slipway
