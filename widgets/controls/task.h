#pragma once

#include <QObject>
#include <coroutine>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

#if defined(__GNUC__) && !defined(__clang__)
// g++ takes the sources of a batch for headers, and so objects to each lambda that a coroutine keeps.
#pragma GCC diagnostic ignored "-Wsubobject-linkage"
#endif

namespace slipway {

// The window never waits in a nested event loop. A command that asks something, or waits for long work, is a
// coroutine: it returns a Task, and says `co_await` where it waits.
//
// Its parameters must outlive it, so take all but the window's own parts by value. g++ 12 destroys a lambda,
// a braced temporary or the result of a ?: twice if it stands within a `co_await` expression, so give those a
// name first.

/// Has the application report a failure that no command has dealt with. A cancelled command is none.
void reportLater(const std::exception_ptr& failure);

/// The result of a command that may still be under way. It runs whether or not anybody waits for it.
template <class Result = void>
class Task {
    struct State {
        ~State() {
            if (failure) reportLater(failure);
        }

        std::optional<std::conditional_t<std::is_void_v<Result>, std::monostate, Result>> result;
        std::exception_ptr failure;
        std::coroutine_handle<> waiting = std::noop_coroutine();
    };

    /// Frees a command that has ended, and goes on with the one that waits for it.
    struct Finish : std::suspend_always {
        template <class Promise>
        std::coroutine_handle<> await_suspend(std::coroutine_handle<Promise> ended) noexcept {
            const std::coroutine_handle<> next = ended.promise().state->waiting;
            ended.destroy();
            return next;
        }
    };

    struct AnyPromise {
        Task get_return_object() { return Task(state); }
        std::suspend_never initial_suspend() { return {}; }
        Finish final_suspend() noexcept { return {}; }
        void unhandled_exception() { state->failure = std::current_exception(); }

        std::shared_ptr<State> state = std::make_shared<State>();
    };

    struct VoidPromise : AnyPromise {
        void return_void() { this->state->result.emplace(); }
    };

    struct ValuePromise : AnyPromise {
        void return_value(typename decltype(State::result)::value_type value) {
            this->state->result.emplace(std::move(value));
        }
    };

public:
    using promise_type = std::conditional_t<std::is_void_v<Result>, VoidPromise, ValuePromise>;

    bool await_ready() const { return state_->result || state_->failure; }
    void await_suspend(std::coroutine_handle<> waiting) const { state_->waiting = waiting; }
    Result await_resume() const {
        if (state_->failure) std::rethrow_exception(std::exchange(state_->failure, nullptr));
        if constexpr (!std::is_void_v<Result>) return std::move(*state_->result);
    }

private:
    explicit Task(std::shared_ptr<State> state) : state_(std::move(state)) {}

    std::shared_ptr<State> state_;
};

/// What a command waits for in the end. `co_await` on it returns once `wake` has been called.
class Wait : public QObject {
public:
    Wait() = default;
    ~Wait() override;

    /// The command goes on from the event loop, so it may then delete whatever called this.
    void wake();

    bool await_ready() const { return false; }
    void await_suspend(std::coroutine_handle<> command);
    /// Throws Cancelled if the command was abandoned.
    void await_resume() const;

    /// Ends every command that waits, before the window or the tab that they work on goes.
    static void abandonAll();

private:
    void resume();

    std::coroutine_handle<> command_;
    bool isAbandoned_ = false;
};

/// True while a command waits for a dialog or for work. Its document must not change under it then.
bool isCommandUnderWay();

}  // namespace slipway
