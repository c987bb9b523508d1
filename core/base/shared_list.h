#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace slipway {

/// A list whose copies share the chunks that neither has changed, so an undo step costs what it changed.
template <class T>
class SharedList {
public:
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;
        using iterator_category = std::forward_iterator_tag;

        Iterator() = default;
        Iterator(const SharedList* list, std::size_t index) : list_(list), index_(index) {}

        const T& operator*() const { return (*list_)[index_]; }
        const T* operator->() const { return &**this; }
        bool operator==(const Iterator&) const = default;
        Iterator& operator++() { return *this = {list_, index_ + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {list_, index_ + 1}); }

    private:
        const SharedList* list_ = nullptr;
        std::size_t index_ = 0;
    };

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T& operator[](std::size_t index) const { return (*chunks_[index / chunkSize])[index % chunkSize]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size_}; }

    /// The item, to change. Valid until this list is next copied or resized.
    T& edit(std::size_t index) { return ownChunk(index / chunkSize)[index % chunkSize]; }

    void append(T item) {
        if (size_ % chunkSize == 0) chunks_.push_back(std::make_shared<Chunk>());
        ownChunk(size_++ / chunkSize).push_back(std::move(item));
    }

    void erase(std::size_t index) { erase(std::vector{index}); }

    /// `indices` ascend.
    void erase(const std::vector<std::size_t>& indices) {
        if (indices.empty()) return;
        const SharedList before = *this;
        chunks_.resize(indices.front() / chunkSize);
        size_ = chunks_.size() * chunkSize;
        for (std::size_t index = size_; index < before.size(); ++index) {
            if (!std::ranges::binary_search(indices, index)) append(before[index]);
        }
    }

private:
    using Chunk = std::vector<T>;
    static constexpr std::size_t chunkSize = 64;

    Chunk& ownChunk(std::size_t number) {
        std::shared_ptr<Chunk>& chunk = chunks_[number];
        if (chunk.use_count() > 1) chunk = std::make_shared<Chunk>(*chunk);
        return *chunk;
    }

    std::vector<std::shared_ptr<Chunk>> chunks_;
    std::size_t size_ = 0;
};

}  // namespace slipway
