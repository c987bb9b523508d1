#pragma once

#include <algorithm>
#include <any>
#include <cstddef>
#include <iterator>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/base/expect.h"
#include "core/base/record_ref.h"

namespace slipway {

/// A list whose copies share the items, and the chunks of them, that neither has changed, so an undo step
/// costs what it changed.
template <class T>
class SharedList {
    struct Entry {
        RecordRef ref;  ///< These ascend, since records are added only at the end.
        std::shared_ptr<T> record;
    };
    struct Items : std::vector<Entry> {
        Items() = default;
        Items(const Items& other) : std::vector<Entry>(other) {}
        Items& operator=(const Items&) = delete;

        bool isAsGenerated = false;

        mutable std::mutex mutex;
        mutable std::any digest;  ///< Made when it is first asked for.
    };

    /// Never empty. An erasure leaves it short, so that the chunks after it stay shared.
    struct Chunk {
        std::size_t first = 0;  ///< The index of its first item.
        std::shared_ptr<Items> items;
    };

public:
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;
        using iterator_category = std::forward_iterator_tag;

        Iterator() = default;
        Iterator(const SharedList* list, std::size_t chunk) : list_(list), chunk_(chunk) {}

        const T& operator*() const { return *(*list_->chunks_[chunk_].items)[offset_].record; }
        const T* operator->() const { return &**this; }
        bool operator==(const Iterator&) const = default;
        Iterator& operator++() {
            if (++offset_ == list_->chunks_[chunk_].items->size()) *this = {list_, chunk_ + 1};
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, std::next(*this)); }

    private:
        const SharedList* list_ = nullptr;
        std::size_t chunk_ = 0;
        std::size_t offset_ = 0;
    };

    /// `make(index)` for each. They take less memory than if they were appended.
    template <class Make>
    static SharedList generated(std::size_t count, const Make& make) {
        SharedList list;
        while (list.size_ < count) {
            const std::size_t length = std::min(chunkSize, count - list.size_);
            const auto block = std::make_shared<std::vector<T>>();
            const auto items = std::make_shared<Items>();
            block->reserve(length);
            items->reserve(length);
            items->isAsGenerated = true;
            list.chunks_.push_back({list.size_, items});
            while (block->size() < length)
                items->push_back({RecordRef::fresh(), {block, &block->emplace_back(make(list.size_++))}});
        }
        return list;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, chunks_.size()}; }

    const T& operator[](std::size_t index) const {
        const Chunk& chunk = chunks_[chunkOf(index)];
        return *(*chunk.items)[index - chunk.first].record;
    }

    RecordRef refAt(std::size_t index) const {
        const Chunk& chunk = chunks_[chunkOf(index)];
        return (*chunk.items)[index - chunk.first].ref;
    }

    /// Its index. None if it has been erased, or is of another list.
    std::optional<std::size_t> find(RecordRef ref) const {
        const auto chunk = std::ranges::lower_bound(chunks_, ref, {},
                                                    [](const Chunk& each) { return each.items->back().ref; });
        if (chunk == chunks_.end()) return std::nullopt;
        const auto entry = std::ranges::lower_bound(*chunk->items, ref, {}, &Entry::ref);
        if (entry->ref != ref) return std::nullopt;
        return chunk->first + static_cast<std::size_t>(entry - chunk->items->begin());
    }

    /// The indices of those that it has. They ascend if `refs` do.
    std::vector<std::size_t> findAll(const std::vector<RecordRef>& refs) const {
        std::vector<std::size_t> indices;
        for (const RecordRef ref : refs) {
            if (const std::optional<std::size_t> index = find(ref)) indices.push_back(*index);
        }
        return indices;
    }

    /// The index here of what `earlier` has at `index`. A list that was read anew shares no record with it.
    /// There a record keeps its place, if the list has kept its length.
    std::optional<std::size_t> follow(const SharedList& earlier, std::size_t index) const {
        if (const std::optional<std::size_t> found = find(earlier.refAt(index))) return found;
        const bool isReadAnew = size_ == earlier.size_ && refAt(0) > earlier.refAt(size_ - 1);
        return isReadAnew ? std::optional(index) : std::nullopt;
    }

    /// A `Digest` is told of each item of a chunk through its `add`, once for all the lists that share the
    /// chunk. A list has one type of digest.
    template <class Digest, class Visit>
    void forEachDigest(const Visit& visit) const {
        for (const Chunk& chunk : chunks_) visit(digestOf<Digest>(*chunk.items));
    }

    /// Calls `visit(index, item)` for the items of those chunks whose digest `isWanted`.
    template <class Digest, class Wanted, class Visit>
    void forEachWhere(const Wanted& isWanted, const Visit& visit) const {
        for (const Chunk& chunk : chunks_) {
            if (!isWanted(digestOf<Digest>(*chunk.items))) continue;
            for (std::size_t index = chunk.first; const Entry& entry : *chunk.items)
                visit(index++, *entry.record);
        }
    }

    /// Calls `visit` with each item that this list has and `other` lacks, or has otherwise. It does not look
    /// into the chunks that they share.
    template <class Visit>
    void forEachNotIn(const SharedList& other, const Visit& visit) const {
        const auto lastRefOf = [](const Chunk& each) { return each.items->back().ref; };
        for (const Chunk& chunk : chunks_) {
            const auto like = std::ranges::lower_bound(other.chunks_, lastRefOf(chunk), {}, lastRefOf);
            if (like != other.chunks_.end() && like->items == chunk.items) continue;
            for (const Entry& entry : *chunk.items) {
                const std::optional<std::size_t> there = other.find(entry.ref);
                if (!there || &other[*there] != entry.record.get()) visit(*entry.record);
            }
        }
    }

    /// True only for one that `generated` made, and that has not been changed.
    bool isAsGenerated(std::size_t index) const { return chunks_[chunkOf(index)].items->isAsGenerated; }

    /// The items from `index` to the end of its chunk, as a place that two lists have in common only if they
    /// share those.
    std::span<const Entry> runFrom(std::size_t index) const {
        const Chunk& chunk = chunks_[chunkOf(index)];
        return std::span<const Entry>(*chunk.items).subspan(index - chunk.first);
    }

    /// The item, to change. Valid until this list is next copied, resized or searched by digests.
    T& edit(std::size_t index) {
        Chunk& chunk = chunks_[chunkOf(index)];
        return own(toChange(chunk)[index - chunk.first].record);
    }

    void append(T item) {
        if (chunks_.empty() || chunks_.back().items->size() == chunkSize)
            chunks_.push_back({size_, std::make_shared<Items>()});
        toChange(chunks_.back()).push_back({RecordRef::fresh(), std::make_shared<T>(std::move(item))});
        ++size_;
    }

    void erase(std::size_t index) { erase(std::vector{index}); }

    /// `indices` ascend.
    void erase(const std::vector<std::size_t>& indices) {
        size_ = 0;
        for (auto next = indices.begin(); Chunk & chunk : chunks_) {
            const auto end = std::lower_bound(next, indices.end(), chunk.first + chunk.items->size());
            if (next != end) {
                auto kept = std::make_shared<Items>();
                for (std::size_t index = chunk.first; const Entry& item : *chunk.items) {
                    if (!std::binary_search(next, end, index++)) kept->push_back(item);
                }
                chunk.items = std::move(kept);
            }
            next = end;
            chunk.first = std::exchange(size_, size_ + chunk.items->size());
        }
        std::erase_if(chunks_, [](const Chunk& chunk) { return chunk.items->empty(); });
    }

private:
    static constexpr std::size_t chunkSize = 256;

    /// No chunk is longer than `chunkSize`, so the guess is never too far on, and mostly right.
    std::size_t chunkOf(std::size_t index) const {
        SLIPWAY_EXPECT(index < size_);
        const std::size_t guess = index / chunkSize;
        if (guess + 1 == chunks_.size() || index < chunks_[guess + 1].first) return guess;
        return static_cast<std::size_t>(std::ranges::upper_bound(chunks_, index, {}, &Chunk::first) -
                                        chunks_.begin()) -
               1;
    }

    template <class Part>
    static Part& own(std::shared_ptr<Part>& part) {
        if (part.use_count() > 1) part = std::make_shared<Part>(*part);
        return *part;
    }

    static Items& toChange(Chunk& chunk) {
        own(chunk.items).digest.reset();
        chunk.items->isAsGenerated = false;
        return *chunk.items;
    }

    template <class Digest>
    static const Digest& digestOf(const Items& items) {
        const std::scoped_lock lock(items.mutex);
        if (!items.digest.has_value()) {
            auto& digest = items.digest.template emplace<Digest>();
            for (const Entry& entry : items) digest.add(*entry.record);
        }
        return std::any_cast<const Digest&>(items.digest);
    }

    std::vector<Chunk> chunks_;
    std::size_t size_ = 0;
};

}  // namespace slipway
