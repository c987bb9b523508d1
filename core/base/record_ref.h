#pragma once

#include <atomic>
#include <compare>
#include <cstdint>

namespace slipway {

/// Names one record, such as a module or a vertex, in every snapshot that has it. Unlike an index or a place,
/// it stays the same through all edits. It is never saved: a file names a record by its element.
class RecordRef {
public:
    /// Names nothing.
    RecordRef() = default;

    /// Greater than any before it.
    static RecordRef fresh() {
        static std::atomic<std::uint64_t> last = 0;
        return RecordRef(++last);
    }

    bool operator==(const RecordRef&) const = default;
    std::strong_ordering operator<=>(const RecordRef& other) const { return serial_ <=> other.serial_; }

private:
    explicit RecordRef(std::uint64_t serial) : serial_(serial) {}

    std::uint64_t serial_ = 0;
};

}  // namespace slipway
