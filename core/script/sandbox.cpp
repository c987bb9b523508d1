#include "core/script/sandbox.h"

#include <cstdlib>
#include <ctime>
#include <utility>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/script/library.h"
#include "core/script/lua_api.h"
#include "core/system/plain_locale.h"

namespace slipway::script {
namespace {

constexpr int stepsPerHook = 200;
constexpr double bytesPerStep = 32;
/// A script that passes the limit on memory gets this much more, so that it stops at a line that can be
/// named.
constexpr std::size_t spareBytes = std::size_t{16} << 20;

/// It stands before each block of Lua's.
struct alignas(std::max_align_t) BlockHeader {
    std::uint64_t age;
};

std::chrono::nanoseconds timeOfThread() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

void countSteps(lua_State* lua, lua_Debug* /*event*/) {
    Sandbox::of(lua).spend(stepsPerHook);
}

}  // namespace

Sandbox::Sandbox(Job job) : job_(std::move(job)), deadline_(timeOfThread() + mostTime) {
    lua_ = lua_newstate(allocate, this);
    if (!lua_) throw std::bad_alloc();

    try {
        run(openLibrary);
    } catch (...) {
        lua_close(lua_);
        throw;
    }
}

Sandbox::~Sandbox() {
    lua_close(lua_);
}

Sandbox& Sandbox::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Sandbox*>(self);
}

void* Sandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    BlockHeader* header = block ? static_cast<BlockHeader*>(block) - 1 : nullptr;
    // For a new block, Lua gives the type of its value in place of a size.
    const bool isText = !block && oldSize == LUA_TSTRING;
    if (!block) oldSize = 0;

    if (newSize == 0) {
        std::free(header);
        sandbox.bytes_ -= oldSize;
        return nullptr;
    }
    if (newSize > oldSize && sandbox.isMetered_ && !sandbox.mayGrow(newSize - oldSize, isText))
        return nullptr;

    header = static_cast<BlockHeader*>(std::realloc(header, sizeof(BlockHeader) + newSize));
    if (!header) return nullptr;
    if (!block) header->age = ++sandbox.blocks_;
    sandbox.bytes_ += newSize - oldSize;
    return header + 1;
}

bool Sandbox::mayGrow(std::size_t bytes, bool isText) {
    // Lua collects garbage only once there is as much of it as of all the rest.
    const std::size_t most = mostBytes + 3 * bytesHandedOver_;
    stepsLeft_ -= static_cast<double>(bytes) / bytesPerStep;

    if (bytes_ + bytes > most)
        stop(fmt::format("it has passed the limit of {} MiB of memory", mostBytes >> 20));
    if (isText && bytes > longestText)
        stop(fmt::format("a text has passed the limit of {} KiB", longestText >> 10));
    return bytes_ + bytes <= most + spareBytes;
}

void Sandbox::stop(std::string reason) {
    if (whyStopped_.empty()) whyStopped_ = std::move(reason);
    lua_sethook(lua_, countSteps, LUA_MASKCOUNT, 1);
}

void Sandbox::renewTime() {
    start_ = std::chrono::steady_clock::now();
    deadline_.reset();
}

bool Sandbox::isOutOfTime() {
    // The thread's clock costs a system call, and never runs ahead of this one.
    const auto passed = std::chrono::steady_clock::now() - start_;
    if (!deadline_ && passed > std::chrono::milliseconds(100)) deadline_ = timeOfThread() + mostTime;
    return passed > mostTime && timeOfThread() > deadline_;
}

void Sandbox::spend(double steps) {
    stepsLeft_ -= steps;
    stepsSpent_ += steps;
    if (stepsLeft_ < 0)
        stop(fmt::format("it has passed the limit of {} million steps", stepsAllowed_ / 1'000'000));
    if (isOutOfTime()) stop(fmt::format("the scripts have passed the limit of {} s", mostTime.count()));
    if (job_.stop.stop_requested()) stop("it was cancelled");
    if (whyStopped_.empty()) return;

    if (stoppedAt_.empty()) stoppedAt_ = place();
    lua_pushnil(lua_);
    lua_error(lua_);
}

std::string Sandbox::place() const {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua_, level, &frame) != 0; ++level) {
        lua_getinfo(lua_, "Sl", &frame);
        if (frame.currentline > 0) return fmt::format("{}:{}", frame.short_src, frame.currentline);
    }
    return {};
}

std::uint64_t Sandbox::ageOf(int index) const {
    return (static_cast<const BlockHeader*>(lua_topointer(lua_, index)) - 1)->age;
}

int Sandbox::describeError(lua_State* lua) {
    const std::string place = of(lua).place();
    std::string message =
        lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "it has raised an error that is no text";
    if (!place.empty() && !message.starts_with(place.substr(0, place.rfind(':') + 1)))
        message = place + ": " + message;
    lua_pushstring(lua, message.c_str());
    return 1;
}

void Sandbox::run(const std::function<void(lua_State*)>& work, std::int64_t steps) {
    // Lua compares texts and writes numbers by the locale, which the window sets and the commands do not.
    const PlainLocale locale;
    lua_settop(lua_, 0);
    if (!std::exchange(whyStopped_, {}).empty()) lua_gc(lua_, LUA_GCCOLLECT);
    stoppedAt_.clear();
    stepsAllowed_ = steps;
    stepsSpent_ = 0;
    stepsLeft_ = static_cast<double>(steps + static_cast<std::int64_t>(bytesHandedOver_));
    lua_sethook(lua_, countSteps, LUA_MASKCOUNT, stepsPerHook);

    lua_pushcfunction(lua_, describeError);
    std::function<int(lua_State*)> whole = [&](lua_State* lua) {
        spend(0);
        work(lua);
        return 0;
    };
    lua_pushlightuserdata(lua_, &whole);
    lua_pushcclosure(lua_, callGuarded, 1);
    isMetered_ = true;
    const int status = lua_pcall(lua_, 0, 0, 1);
    isMetered_ = false;

    job_.throwIfCancelled();
    if (ourFailure_) std::rethrow_exception(std::exchange(ourFailure_, nullptr));
    if (!whyStopped_.empty())
        throw Failure(stoppedAt_.empty() ? whyStopped_ : stoppedAt_ + ": " + whyStopped_);
    if (status == LUA_ERRMEM) throw std::bad_alloc();
    if (status != LUA_OK) throw Failure(lua_tostring(lua_, -1));
}

void Sandbox::execute(const File& file) {
    load(file);
    lua_call(lua_, 0, 1);
}

void Sandbox::load(const File& file) {
    std::string_view text = file.text;
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw Failure("it is saved as UTF-16. Save it as UTF-8");

    if (luaL_loadbufferx(lua_, text.data(), text.size(), ('@' + file.name).c_str(), "t") != LUA_OK)
        lua_error(lua_);
}

void Sandbox::pushFunction(std::function<int(lua_State*)> function) {
    lua_pushlightuserdata(lua_, &functions_.emplace_back(std::move(function)));
    lua_pushcclosure(lua_, callGuarded, 1);
}

/// Its upvalue points to the function.
int Sandbox::callGuarded(lua_State* lua) {
    try {
        return (*static_cast<std::function<int(lua_State*)>*>(lua_touserdata(lua, lua_upvalueindex(1))))(lua);
    } catch (const std::exception&) {
        // Lua would take it for an error of the script's, which the script could then catch.
        of(lua).ourFailure_ = std::current_exception();
        of(lua).stop("Slipway has failed");
    }
    of(lua).spend(0);
    return 0;
}

void Sandbox::handOver(const std::function<void()>& give) {
    // No step of the collector would find anything, and each would have to look at all that is there so far.
    lua_gc(lua_, LUA_GCSTOP);
    const std::size_t before = bytes_;
    const std::chrono::nanoseconds start = timeOfThread();
    const auto resume = [&](Sandbox*) {
        isMetered_ = true;
        if (deadline_) *deadline_ += timeOfThread() - start;
        const std::size_t given = std::max(bytes_, before) - before;
        bytesHandedOver_ += given;
        stepsLeft_ += static_cast<double>(given);
        lua_gc(lua_, LUA_GCRESTART);
    };
    const std::unique_ptr<Sandbox, decltype(resume)> guard(this, resume);

    isMetered_ = false;
    give();
}

}  // namespace slipway::script
