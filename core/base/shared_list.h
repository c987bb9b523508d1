#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include "core/base/expect.h"

namespace slipway {

/// A list whose copies share the items, and the chunks of them, that neither has changed, so an undo step
/// costs what it changed.
template <class T>
class SharedList {
    using Items = std::vector<std::shared_ptr<T>>;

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

        const T& operator*() const { return *(*list_->chunks_[chunk_].items)[offset_]; }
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

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, chunks_.size()}; }

    const T& operator[](std::size_t index) const {
        const Chunk& chunk = chunks_[chunkOf(index)];
        return *(*chunk.items)[index - chunk.first];
    }

    /// The item, to change. Valid until this list is next copied or resized.
    T& edit(std::size_t index) {
        Chunk& chunk = chunks_[chunkOf(index)];
        return own(own(chunk.items)[index - chunk.first]);
    }

    void append(T item) {
        if (chunks_.empty() || chunks_.back().items->size() == chunkSize)
            chunks_.push_back({size_, std::make_shared<Items>()});
        own(chunks_.back().items).push_back(std::make_shared<T>(std::move(item)));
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
                for (std::size_t index = chunk.first; const std::shared_ptr<T>& item : *chunk.items) {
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

    std::vector<Chunk> chunks_;
    std::size_t size_ = 0;
};

}  // namespace slipway
