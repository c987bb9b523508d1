#include "core/base/name_index.h"

#include <algorithm>
#include <span>

#include "core/base/text.h"

namespace slipway {
namespace {

/// About a tenth of a second.
constexpr std::size_t mostStepsForFarNames = 3'000'000;

bool isSeparator(char letter) {
    return letter == '_' || letter == '-' || letter == ' ';
}

std::string folded(std::string_view text) {
    std::string result;
    for (const char c : text) {
        if (!isSeparator(c)) result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

bool isWithinOneSlip(std::string_view a, std::string_view b) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(same);
    b.remove_prefix(same);
    if (a.empty() || b.empty()) return a.size() + b.size() <= 1;
    const bool isSwap = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return a.substr(1) == b || a == b.substr(1) || a.substr(1) == b.substr(1) ||
           (isSwap && a.substr(2) == b.substr(2));
}

}  // namespace

bool looksLike(std::string_view typed, std::string_view meant) {
    return meant.size() >= 4 ? isWithinOneSlip(folded(typed), folded(meant)) : folded(typed) == folded(meant);
}

/// Walks the sorted entries as a tree of their beginnings.
class NameIndex::Search {
public:
    /// The entries that share their first `depth` letters.
    struct Branch {
        std::span<const Entry> entries;
        std::size_t depth = 0;
    };

    Search(NameIndex& index, const Filter& accepts) : index_(index), accepts_(accepts) {}

    /// Finds those in `branch` that go on as `rest` does, but for some slips.
    void follow(Branch branch, std::string_view rest, std::size_t slips) {
        for (; !branch.entries.empty(); branch = onward(branch, rest.front()), rest.remove_prefix(1)) {
            ++index_.steps_;
            if (slips > 0) slip(branch, rest, slips - 1);
            if (rest.empty()) return take(ending(branch));
        }
    }

    std::optional<std::size_t> first;

private:
    static std::span<const Entry> ending(const Branch& branch) {
        const auto endsHere = [&](const Entry& entry) { return entry.folded.size() == branch.depth; };
        return {branch.entries.begin(), std::ranges::partition_point(branch.entries, endsHere)};
    }

    static Branch onward(const Branch& branch, char letter) {
        const auto letterOf = [&](const Entry& entry) {
            return entry.folded.size() == branch.depth
                       ? -1
                       : static_cast<unsigned char>(entry.folded[branch.depth]);
        };
        const int wanted = static_cast<unsigned char>(letter);
        return {{std::ranges::lower_bound(branch.entries, wanted, {}, letterOf),
                 std::ranges::upper_bound(branch.entries, wanted, {}, letterOf)},
                branch.depth + 1};
    }

    /// Makes a slip at the first letter of `rest`. Where that letter fits, the slip can as well come later.
    void slip(const Branch& branch, std::string_view rest, std::size_t slipsLeft) {
        const std::span<const Entry> ended = ending(branch);
        if (!rest.empty() && rest.size() <= slipsLeft + 1) take(ended);
        for (Branch others{branch.entries.subspan(ended.size()), branch.depth}; !others.entries.empty();) {
            const char letter = others.entries.front().folded[branch.depth];
            const Branch next = onward(others, letter);
            others.entries = others.entries.subspan(next.entries.size());
            if (rest.starts_with(letter)) continue;

            follow(next, rest, slipsLeft);
            if (rest.empty()) continue;
            follow(next, rest.substr(1), slipsLeft);
            follow({next.entries, branch.depth}, rest.substr(1), slipsLeft);
            if (rest.size() > 1 && rest[1] == letter)
                follow(onward(next, rest[0]), rest.substr(2), slipsLeft);
        }
    }

    void take(std::span<const Entry> found) {
        const auto entry = std::ranges::find_if(found, [&](const Entry& each) {
            return !accepts_ || accepts_(index_.candidates_[each.candidate]);
        });
        if (entry != found.end()) first = std::min(entry->candidate, first.value_or(entry->candidate));
    }

    NameIndex& index_;
    const Filter& accepts_;
};

NameIndex::NameIndex(std::vector<std::string> candidates) : candidates_(std::move(candidates)) {
    for (std::size_t i = 0; i < candidates_.size(); ++i) entries_.push_back({folded(candidates_[i]), i});
    std::ranges::stable_sort(entries_, {}, &Entry::folded);
}

std::optional<std::string> NameIndex::nearestTo(std::string_view typed, const Filter& accepts) {
    const std::string wanted = folded(typed);
    const std::size_t mostSlips =
        std::min<std::size_t>(wanted.size() / 4 + 1, steps_ < mostStepsForFarNames ? 3 : 1);
    Search search(*this, accepts);
    for (std::size_t slips = 0; slips <= mostSlips && !search.first; ++slips)
        search.follow({entries_}, wanted, slips);
    return search.first ? std::optional(candidates_[*search.first]) : std::nullopt;
}

std::string suggestion(std::string_view typed, std::vector<std::string> candidates) {
    const auto meant = NameIndex(std::move(candidates)).nearestTo(typed);
    return meant ? " Was " + quote(*meant) + " meant?" : "";
}

}  // namespace slipway
