#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace slipway {

/// Those that this process may use. At least 1.
inline std::size_t coreCount() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

/// Starts `work` on a thread of its own, if that is worth it and one can be had. Otherwise it runs when its
/// result is asked for.
template <class Work>
auto startBeside(bool isWorthAThread, Work work) {
    return std::async(isWorthAThread ? std::launch::async | std::launch::deferred : std::launch::deferred,
                      std::move(work));
}

/// Threads that share out many short batches of work, and stay between them.
class Team {
public:
    /// The caller's thread is one of the `size`. There are fewer where no more threads can be had.
    explicit Team(std::size_t size);
    ~Team();

    std::size_t size() const { return helpers_.size() + 1; }

    /// `member` is less than the team's size, and no two calls with the same one run at once.
    using Work = std::function<void(std::size_t item, std::size_t member)>;

    /// Calls `work` for each item, in no order, and returns when all are done. Throws what one of them threw.
    void forEach(std::size_t items, const Work& work);

private:
    /// Returns once all members have called it. MinGW's std::barrier can miss a wake-up.
    void meet();
    void takeItems(std::size_t member);

    const Work* work_ = nullptr;  ///< Null sends the helpers home.
    std::size_t items_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::exception_ptr> failures_;  ///< For each member.
    std::atomic<unsigned> meetings_ = 0;
    std::mutex mutex_;  ///< For the counts.
    std::condition_variable allHaveCome_;
    std::size_t members_;
    std::size_t waiting_ = 0;
    std::vector<std::jthread> helpers_;
};

}  // namespace slipway
