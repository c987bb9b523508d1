#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "core/planet/autopilot/judge.h"

namespace slipway::planet {

/// The flights that a search has yet to go on from, the most promising first. A flight loses promise as
/// others like it are taken, so a search that is stuck tries what is different, and then goes back.
///
/// Its tables go by digests and forget on a collision, which costs a little work and never a wrong result.
class Frontier {
public:
    using Slot = std::uint32_t;

    struct Entry {
        double cost = 0;
        Likeness likeness;
        Slot slot = 0;

        // The search's own. They are here so that the flights stay in the cache of the thread that flew them.
        std::uint32_t trace = 0;
        bool isDry = false;
    };

    /// It drops the worse half of its flights whenever it has more than `mostFlights`.
    Frontier(const Temper& temper, std::size_t mostFlights);
    void holdAtMost(std::size_t flights) { mostFlights_ = std::min(mostFlights_, flights); }

    // A flight lives in a slot. While none is reserved or released, any thread may fill one.
    Slot reserve();
    void release(Slot slot) { freeSlots_.push_back(slot); }
    Contender& operator[](Slot slot) { return flights_[slot]; }

    /// Whether it has had a twin of that.
    bool knows(const Likeness& likeness) const {
        return twins_[likeness.twin >> twinShift] == static_cast<std::uint32_t>(likeness.twin >> 8U);
    }

    /// Has the processor fetch what `add` will need.
    void expect(const Entry& entry) const;

    /// Takes over the slot.
    void add(const Entry& entry);

    /// Its slot is then the caller's.
    std::optional<Entry> take();

private:
    static constexpr unsigned twinShift = 44;

    /// It is small, since the other threads wait while the heap is sorted.
    struct Queued {
        float priority;  ///< As it was last worked out. It can only have risen since.
        Slot slot;

        bool operator<(const Queued& other) const {
            return priority != other.priority ? priority > other.priority : slot > other.slot;
        }
    };

    float priorityOf(const Entry& entry) const;
    void dropWorseHalf();

    const Temper& temper_;
    std::size_t mostFlights_;
    std::deque<Contender> flights_;
    std::vector<Entry> entries_;  ///< For each slot.
    std::vector<Slot> freeSlots_;
    std::vector<Queued> heap_;
    std::vector<std::uint32_t> twins_;
    std::vector<std::uint16_t> situations_;  ///< How often each was taken.
    std::vector<std::uint32_t> districts_;
};

}  // namespace slipway::planet
