#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Names that were mistyped. Case, and the separators in which naming styles differ, do not count. A slip is
// an insertion, a deletion, a replacement, or a swap of neighbors.
namespace slipway {

/// True if `typed` is `meant` but for one slip. A short name allows none.
bool looksLike(std::string_view typed, std::string_view meant);

/// Finds what a name was most likely meant to be, without comparing it to every candidate.
class NameIndex {
public:
    using Filter = std::function<bool(const std::string&)>;

    explicit NameIndex(std::vector<std::string> candidates);

    /// The first of those with the fewest slips, if any is close. Once very many names were far from all,
    /// it looks only for one slip.
    std::optional<std::string> nearestTo(std::string_view typed, const Filter& accepts = {});

private:
    struct Entry {
        std::string folded;
        std::size_t candidate;
    };
    class Search;

    std::vector<std::string> candidates_;
    std::vector<Entry> entries_;  ///< Sorted, so that those with one beginning stand together.
    std::size_t steps_ = 0;
};

/// For the end of a message: ` Was "nearest" meant?`, or nothing.
std::string suggestion(std::string_view typed, std::vector<std::string> candidates);

}  // namespace slipway
