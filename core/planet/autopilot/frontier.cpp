#include "core/planet/autopilot/frontier.h"

#include <algorithm>

namespace slipway::planet {
namespace {

constexpr std::uint32_t situationCount = 1U << 19U;
constexpr std::uint32_t districtCount = 1U << 14U;

/// A flight whose priority has risen by less is taken all the same, which spares much sorting.
constexpr float prioritySlack = 1;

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
        entries_.emplace_back();
        return static_cast<Slot>(flights_.size() - 1);
    }
    const Slot slot = freeSlots_.back();
    freeSlots_.pop_back();
    return slot;
}

float Frontier::priorityOf(const Entry& entry) const {
    return static_cast<float>(
        entry.cost + temper_.curiosity * situations_[entry.likeness.situation % situationCount] +
        temper_.restlessness * std::sqrt(districts_[entry.likeness.district % districtCount]));
}

void Frontier::expect(const Entry& entry) const {
    __builtin_prefetch(&twins_[entry.likeness.twin >> twinShift]);
    __builtin_prefetch(&situations_[entry.likeness.situation % situationCount]);
}

void Frontier::add(const Entry& entry) {
    if (knows(entry.likeness)) return release(entry.slot);
    twins_[entry.likeness.twin >> twinShift] = static_cast<std::uint32_t>(entry.likeness.twin >> 8U);
    entries_[entry.slot] = entry;
    heap_.push_back({priorityOf(entry), entry.slot});
    std::push_heap(heap_.begin(), heap_.end());
    if (heap_.size() > mostFlights_) dropWorseHalf();
}

std::optional<Frontier::Entry> Frontier::take() {
    while (!heap_.empty()) {
        std::pop_heap(heap_.begin(), heap_.end());
        Queued& best = heap_.back();
        const Entry& entry = entries_[best.slot];
        if (const float priority = priorityOf(entry); priority > best.priority + prioritySlack) {
            best.priority = priority;
            std::push_heap(heap_.begin(), heap_.end());
            continue;
        }

        heap_.pop_back();
        ++situations_[entry.likeness.situation % situationCount];
        ++districts_[entry.likeness.district % districtCount];
        return entry;
    }
    return std::nullopt;
}

void Frontier::dropWorseHalf() {
    for (Queued& queued : heap_) queued.priority = priorityOf(entries_[queued.slot]);
    std::sort(heap_.rbegin(), heap_.rend());  // The best first, which is a heap too.
    for (; heap_.size() > mostFlights_ / 2; heap_.pop_back()) release(heap_.back().slot);
}

}  // namespace slipway::planet
