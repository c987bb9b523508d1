#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace slipway {

/// Which of some numbered things, such as rooms, are next to each other.
class Adjacency {
public:
    using Index = std::uint32_t;
    using Pairs = std::vector<std::pair<Index, Index>>;

    /// A pair counts both ways, and once however often it is there.
    Adjacency(std::size_t count, const Pairs& pairs);

    std::size_t size() const { return starts_.size() - 1; }
    /// They ascend.
    std::span<const Index> neighborsOf(std::size_t thing) const {
        return {neighbors_.begin() + starts_[thing], neighbors_.begin() + starts_[thing + 1]};
    }

    /// For each, whether two others are joined only through it.
    std::vector<bool> findCuts() const;

private:
    std::vector<Index> starts_;
    std::vector<Index> neighbors_;
};

}  // namespace slipway
