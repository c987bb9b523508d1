#include "core/compare/moved_sections.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace slipway {
namespace {

// How hard sections are looked for. What is not found is listed thing by thing.
constexpr std::size_t mostSections = 16;
constexpr std::size_t mostVoters = 64;
constexpr std::size_t mostVotesEach = 400;
constexpr std::size_t mostOffsetsTried = 6;

/// Where a thing is, and a number for its likeness and its size.
struct Spot {
    Spot moved(Vec2 by) const { return {sort, rounded(at + by, 4)}; }
    bool operator<(const Spot& other) const {
        return std::tie(sort, at.x, at.y) < std::tie(other.sort, other.at.x, other.at.y);
    }

    std::size_t sort;
    Vec2 at;
};

/// The things of one list that are in no section yet.
using Spots = std::map<Spot, std::size_t>;

/// A thing that is gone, the like ones that have each taken the place of the next, and last one that has
/// come.
using Chain = std::vector<Spot>;

class SectionSearch {
public:
    SectionSearch(const std::vector<ComparedItem>& gone, const std::vector<ComparedItem>& come,
                  const std::vector<ComparedItem>& unchanged)
        : gone_(spotsOf(gone)), come_(spotsOf(come)), unchanged_(spotsOf(unchanged)) {}

    /// Of the likeliest offsets, the one that explains most. The shorter comes first.
    std::pair<Vec2, std::vector<Chain>> best() const {
        std::pair<Vec2, std::vector<Chain>> found;
        for (const Vec2 offset : likelyOffsets()) {
            std::vector<Chain> chains = chainsBy(offset);
            if (chains.size() > found.second.size()) found = {offset, std::move(chains)};
        }
        return found;
    }

    /// Returns the indices of the things at its two ends.
    std::pair<std::size_t, std::size_t> take(const Chain& chain) {
        for (const Spot& spot : chain) unchanged_.erase(spot);
        return {gone_.extract(chain.front()).mapped(), come_.extract(chain.back()).mapped()};
    }

    std::size_t lastOf(const Chain& chain) const { return come_.at(chain.back()); }

private:
    Spots spotsOf(const std::vector<ComparedItem>& things) {
        Spots spots;
        for (std::size_t i = 0; i < things.size(); ++i) {
            const Box& bounds = things[i].bounds;
            if (bounds.isEmpty() || things[i].place.empty()) continue;
            const auto sort =
                sorts_.try_emplace(likenessOf(things[i]) + nameOf(rounded(bounds.size(), 4)), sorts_.size());
            spots.try_emplace(Spot{sort.first->second, rounded(bounds.min, 4)}, i);
        }
        return spots;
    }

    std::vector<Vec2> likelyOffsets() const {
        std::map<std::pair<double, double>, double> votes;
        const std::size_t stride = gone_.size() / mostVoters + 1;
        for (std::size_t i = 0; const auto& entry : gone_) {
            const Spot& from = entry.first;
            if (i++ % stride != 0) continue;
            auto to = come_.lower_bound({from.sort, Box().max});
            for (std::size_t cast = 0;
                 cast < mostVotesEach && to != come_.end() && to->first.sort == from.sort; ++cast, ++to) {
                const Vec2 offset = rounded(to->first.at - from.at, 4);
                ++votes[{offset.x, offset.y}];
            }
        }
        std::vector<Vec2> offsets;
        for (const auto& vote : votes) offsets.push_back({vote.first.first, vote.first.second});
        std::erase(offsets, Vec2());
        std::ranges::stable_sort(offsets, {}, [&](Vec2 offset) {
            return std::pair(-votes.at({offset.x, offset.y}), length(offset));
        });
        offsets.resize(std::min(offsets.size(), mostOffsetsTried));
        return offsets;
    }

    std::vector<Chain> chainsBy(Vec2 offset) const {
        std::vector<Chain> chains;
        for (const auto& entry : gone_) {
            Chain chain{entry.first, entry.first.moved(offset)};
            while (!come_.contains(chain.back()) && !gone_.contains(chain.back()) &&
                   unchanged_.contains(chain.back()))
                chain.push_back(chain.back().moved(offset));
            if (come_.contains(chain.back())) chains.push_back(std::move(chain));
        }
        return chains;
    }

    std::unordered_map<std::string, std::size_t> sorts_;
    Spots gone_;
    Spots come_;
    Spots unchanged_;
};

void eraseTaken(std::vector<ComparedItem>& things, const std::vector<bool>& isTaken) {
    std::erase_if(things, [&](const ComparedItem& thing) {
        return isTaken[static_cast<std::size_t>(&thing - things.data())];
    });
}

}  // namespace

std::string likenessOf(const ComparedItem& thing) {
    std::string key = thing.noun + '\n' + thing.id + '\n';
    for (const auto& [name, value] : thing.traits) key.append(name).append("=").append(value).append("\n");
    return key;
}

std::vector<MovedSection> takeMovedSections(std::vector<ComparedItem>& gone, std::vector<ComparedItem>& come,
                                            const std::vector<ComparedItem>& unchanged) {
    std::vector<MovedSection> sections;
    if (gone.size() < 2 || come.size() < 2) return sections;
    SectionSearch search(gone, come, unchanged);
    std::vector<bool> hasLeft(gone.size());
    std::vector<bool> hasArrived(come.size());
    while (sections.size() < mostSections) {
        const std::pair<Vec2, std::vector<Chain>> best = search.best();
        // One tile is like another, so a few that were erased and a few that were painted are no move.
        const bool isPaint = std::ranges::none_of(
            best.second, [&](const Chain& chain) { return come[search.lastOf(chain)].canMove; });
        if (best.second.size() < (isPaint ? 5U : 2U)) break;
        MovedSection& section = sections.emplace_back(MovedSection{best.first});
        for (const Chain& chain : best.second) {
            const auto [from, to] = search.take(chain);
            hasLeft[from] = hasArrived[to] = true;
            section.counts[come[to].noun] += chain.size() - 1;
            section.bounds.include(come[to].bounds)
                .include(Box{chain[1].at, chain[1].at + come[to].bounds.size()});
        }
    }
    eraseTaken(gone, hasLeft);
    eraseTaken(come, hasArrived);
    return sections;
}

}  // namespace slipway
