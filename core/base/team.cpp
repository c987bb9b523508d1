#include "core/base/team.h"

#include <system_error>
#include <utility>

namespace slipway {

Team::Team(std::size_t size) : members_(size) {
    const auto help = [this](std::size_t member) {
        for (meet(); work_; meet()) {
            takeItems(member);
            meet();
        }
    };
    failures_.resize(size);
    helpers_.reserve(size);
    for (std::size_t i = 1; i < size; ++i) {
        try {
            helpers_.emplace_back(help, helpers_.size() + 1);
        } catch (const std::system_error&) {
            const std::scoped_lock lock(mutex_);
            --members_;
        }
    }
}

Team::~Team() {
    work_ = nullptr;
    meet();
}

void Team::forEach(std::size_t items, const Work& work) {
    work_ = &work;
    items_ = items;
    next_ = 0;
    meet();
    takeItems(0);
    meet();
    std::exception_ptr thrown;
    for (std::exception_ptr& failure : failures_) {
        if (failure) thrown = std::exchange(failure, nullptr);
    }
    if (thrown) std::rethrow_exception(thrown);
}

void Team::meet() {
    // Waking from sleep takes longer than the others mostly do.
    constexpr int mostYields = 1000;
    std::unique_lock lock(mutex_);
    const unsigned before = meetings_;
    if (++waiting_ == members_) {
        waiting_ = 0;
        ++meetings_;
        return allHaveCome_.notify_all();
    }
    lock.unlock();
    for (int i = 0; i < mostYields && meetings_ == before; ++i) std::this_thread::yield();
    if (meetings_ != before) return;
    lock.lock();
    allHaveCome_.wait(lock, [&] { return meetings_ != before; });
}

void Team::takeItems(std::size_t member) {
    try {
        for (std::size_t item = next_++; item < items_; item = next_++) (*work_)(item, member);
    } catch (...) {
        failures_[member] = std::current_exception();
        next_ = items_;
    }
}

}  // namespace slipway
