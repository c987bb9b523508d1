#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace slipway {

/// A short list for each of many numbered things, all in one block of memory.
template <class T>
class Buckets {
public:
    Buckets() = default;

    /// `addAll(add)` is called twice, and calls `add(bucket, value)` alike both times. A bucket has the
    /// latest first.
    template <class AddAll>
    Buckets(std::size_t count, const AddAll& addAll) : starts_(count + 1) {
        addAll([this](std::size_t bucket, const T& /*value*/) { ++starts_[bucket]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        values_.resize(starts_.back());
        addAll([this](std::size_t bucket, const T& value) { values_[--starts_[bucket]] = value; });
    }

    std::size_t size() const { return starts_.size() - 1; }
    std::span<const T> operator[](std::size_t bucket) const {
        return {values_.data() + starts_[bucket], values_.data() + starts_[bucket + 1]};
    }

    /// Each then ascends, and has no value twice.
    void makeSets() {
        std::uint32_t kept = 0;
        for (std::size_t bucket = 0; bucket < size(); ++bucket) {
            const std::span own(values_.data() + starts_[bucket], values_.data() + starts_[bucket + 1]);
            std::ranges::reverse(own);  // Values mostly come in their order.
            if (!std::ranges::is_sorted(own)) std::ranges::sort(own);
            starts_[bucket] = kept;
            for (const T& value : own) {
                if (kept == starts_[bucket] || values_[kept - 1] != value) values_[kept++] = value;
            }
        }
        values_.resize(starts_.back() = kept);
    }

private:
    std::vector<std::uint32_t> starts_{0};
    std::vector<T> values_;
};

}  // namespace slipway
