#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/navigation/buckets.h"

namespace slipway {

/// Which of some numbered things, such as rooms, are next to each other.
class Adjacency {
public:
    using Index = std::uint32_t;

    /// `joinAll(join)` is called twice, and calls `join(a, b)` alike both times. A pair counts both ways, and
    /// once however often it is there.
    template <class JoinAll>
    Adjacency(std::size_t count, const JoinAll& joinAll)
        : neighbors_(count, [&](const auto& add) {
              joinAll([&](std::size_t a, std::size_t b) {
                  add(a, static_cast<Index>(b));
                  add(b, static_cast<Index>(a));
              });
          }) {
        neighbors_.makeSets();
    }

    std::size_t size() const { return neighbors_.size(); }
    /// They ascend.
    std::span<const Index> neighborsOf(std::size_t thing) const { return neighbors_[thing]; }

    /// For each, whether two others are joined only through it.
    std::vector<bool> findCuts() const;

private:
    Buckets<Index> neighbors_;
};

}  // namespace slipway
