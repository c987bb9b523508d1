#include "core/planet/autopilot/frontier.h"

#include <algorithm>

namespace slipway::planet {
namespace {

constexpr std::uint32_t situationCount = 1U << 19U;
constexpr std::uint32_t districtCount = 1U << 14U;

/// A flight whose priority has risen by less is taken all the same, which spares much sorting.
constexpr double prioritySlack = 1;

}  // namespace

Frontier::Frontier(const Temper& temper, std::size_t mostFlights)
    : temper_(temper),
      mostFlights_(mostFlights),
      twins_(std::size_t{1} << (64 - twinShift)),
      situations_(situationCount),
      districts_(districtCount) {}

Frontier::Slot Frontier::reserve() {
    if (freeSlots_.empty()) {
        flights_.emplace_back();
        return static_cast<Slot>(flights_.size() - 1);
    }
    const Slot slot = freeSlots_.back();
    freeSlots_.pop_back();
    return slot;
}

double Frontier::priorityOf(const Entry& entry) const {
    return entry.cost + temper_.curiosity * situations_[entry.likeness.situation % situationCount] +
           temper_.restlessness * std::sqrt(districts_[entry.likeness.district % districtCount]);
}

void Frontier::add(const Entry& entry) {
    if (knows(entry.likeness)) return release(entry.slot);
    twins_[entry.likeness.twin >> twinShift] = static_cast<std::uint32_t>(entry.likeness.twin >> 8U);
    heap_.push_back({priorityOf(entry), entry});
    std::push_heap(heap_.begin(), heap_.end());
    if (heap_.size() > mostFlights_) dropWorseHalf();
}

std::optional<Frontier::Entry> Frontier::take() {
    while (!heap_.empty()) {
        std::pop_heap(heap_.begin(), heap_.end());
        Queued& best = heap_.back();
        if (const double priority = priorityOf(best.entry); priority > best.priority + prioritySlack) {
            best.priority = priority;
            std::push_heap(heap_.begin(), heap_.end());
            continue;
        }
        const Entry entry = best.entry;
        heap_.pop_back();
        ++situations_[entry.likeness.situation % situationCount];
        ++districts_[entry.likeness.district % districtCount];
        return entry;
    }
    return std::nullopt;
}

void Frontier::dropWorseHalf() {
    for (Queued& queued : heap_) queued.priority = priorityOf(queued.entry);
    std::sort(heap_.rbegin(), heap_.rend());  // The best first, which is a heap too.
    for (; heap_.size() > mostFlights_ / 2; heap_.pop_back()) release(heap_.back().entry.slot);
}

}  // namespace slipway::planet
