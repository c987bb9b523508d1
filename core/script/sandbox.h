#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "core/base/job.h"

struct lua_State;

namespace slipway::script {

struct File {
    std::string name;  ///< For messages.
    std::string text;
};

/// A script has failed, or has passed a limit. The message starts with its file and line, where Lua knows
/// them.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A Lua that can run a stranger's script. It reaches nothing outside itself, gives the same result every
/// time, and stops at limits that a script cannot catch.
class Sandbox {
public:
    /// Of one `run`. A step is about one instruction.
    static constexpr std::int64_t mostSteps = 20'000'000;
    static constexpr std::size_t mostBytes = std::size_t{64} << 20;
    static constexpr std::size_t longestText = std::size_t{256} << 10;
    /// Of the processor, for all runs together. It catches single steps that take very long.
    static constexpr std::chrono::seconds mostTime{5};

    explicit Sandbox(Job job = {});
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    static Sandbox& of(lua_State* lua);

    /// Calls `work` with an empty stack and new allowances. Throws Failure, or what a function of ours threw.
    void run(const std::function<void(lua_State*)>& work, std::int64_t steps = mostSteps);

    /// For a sandbox that lasts: the runs from now on have `mostTime` anew, on whichever thread makes them.
    void renewTime();

    /// By the last run, without those for memory. So it does not depend on the runs before.
    double stepsSpent() const { return stepsSpent_; }

    // These are for use within a run.

    /// Runs a script, and leaves what it returns on the stack. Bytecode is refused.
    void execute(const File& file);
    /// Leaves the script itself there, as a function.
    void load(const File& file);
    /// `function` is as a C function of Lua's, and may throw.
    void pushFunction(std::function<int(lua_State*)> function);
    /// Calls `give`, which hands the script data. That does not count against the limits, and raises them.
    void handOver(const std::function<void()>& give);
    /// For work that Lua does not count. Raises the error of any limit that has been passed.
    void spend(double steps);
    /// "rules/pumps.lua:12", or empty if no script is running.
    std::string place() const;
    /// Of the table or the Lua function at that index of the stack. It grows in the order of their making.
    std::uint64_t ageOf(int index) const;

private:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize);
    static int describeError(lua_State* lua);
    static int callGuarded(lua_State* lua);

    bool mayGrow(std::size_t bytes, bool isText);
    void stop(std::string reason);
    bool isOutOfTime();

    Job job_;
    lua_State* lua_ = nullptr;
    std::deque<std::function<int(lua_State*)>> functions_;

    std::uint64_t blocks_ = 0;
    std::size_t bytes_ = 0;
    std::size_t bytesHandedOver_ = 0;
    bool isMetered_ = false;
    double stepsLeft_ = 0;
    double stepsSpent_ = 0;
    std::int64_t stepsAllowed_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<std::chrono::nanoseconds> deadline_;  ///< On the thread's own clock.

    std::string whyStopped_;
    std::string stoppedAt_;
    std::exception_ptr ourFailure_;
};

}  // namespace slipway::script
