#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace slipway {

inline constexpr std::uint64_t splitMixStep = 0x9e3779b97f4a7c15U;

/// SplitMix64's mixer. Stored replays depend on it.
inline std::uint64_t stirred(std::uint64_t bits) {
    bits += splitMixStep;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

/// Luck that is the same on every system, which the standard library's distributions are not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(stirred(seed)) {}

    /// In [0, 1).
    double share() { return static_cast<double>(roll() >> 11U) * 0x1p-53; }
    double between(double least, double most) { return least + (most - least) * share(); }
    bool chance(double likelihood) { return share() < likelihood; }
    /// `count` is not 0.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(roll() % count); }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t roll() { return stirred(std::exchange(state_, state_ + splitMixStep)); }

    std::uint64_t state_;
};

}  // namespace slipway
