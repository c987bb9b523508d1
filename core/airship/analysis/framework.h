#pragma once

#include <vector>

#include "core/airship/analysis/connections.h"
#include "core/grid/adjacency.h"

namespace slipway::airship {

/// The modules of a ship's main body, joined by the edges that they share, as they are lost one by one.
class Framework {
public:
    using Piece = std::vector<std::size_t>;

    Framework(const Occupancy& ship, const Connections& connections);

    bool stands(std::size_t module) const { return members_[module].stands; }
    /// Also those that no longer stand.
    std::span<const Adjacency::Index> neighborsOf(std::size_t module) const {
        return joints_.neighborsOf(module);
    }
    /// For each module, whether anything would break off with its loss, while all still stand.
    std::vector<bool> findCuts() const { return joints_.findCuts(); }

    /// What would break off with the loss of a module that stands: all but the piece with most tiles. It
    /// takes about as long as those pieces are large.
    std::vector<Piece> piecesWithout(std::size_t module);
    /// That module alone.
    void remove(std::size_t module);

    /// The modules that its searches have visited, as a measure of work.
    std::size_t visits() const { return visits_; }

private:
    struct Member {
        Tile first;  ///< Of its tiles, in reading order.
        std::size_t tiles = 0;
        bool stands = false;
        std::size_t seenIn = 0;  ///< The last call of `piecesWithout` that found it.
        std::size_t search = 0;  ///< Which of that call's searches has it.
    };
    /// Spreads from one neighbor of the lost module.
    struct Search {
        bool isGrowing() const { return done < open.size(); }

        Piece found;
        Piece open;
        std::size_t done = 0;  ///< Of `open`.
        std::size_t tiles = 0;
    };

    void claim(std::size_t module, std::size_t search);
    void grow(std::size_t search, std::size_t lost);
    void merge(std::size_t into, std::size_t from);

    Adjacency joints_;
    std::vector<Member> members_;
    std::vector<Search> searches_;
    std::size_t tiles_ = 0;
    std::size_t round_ = 0;
    std::size_t visits_ = 0;
};

}  // namespace slipway::airship
