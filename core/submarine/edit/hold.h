#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/submarine/analysis/floating.h"

namespace slipway::submarine {

/// Solid ballast that is not locked: what a fix may put elsewhere to make room.
bool isLooseBallast(const Submarine& boat, std::size_t part);

/// A boat's ballast as it is shifted about, and how the boat then floats. Copies are cheap enough to try a
/// plan on.
class Hold {
public:
    /// A block of solid ballast, or a tank in a room.
    struct Piece {
        bool isTank() const { return type->job() != solidBallastRole; }
        bool hasChanged() const { return !part || place != home; }

        const PartType* type = nullptr;
        std::optional<std::size_t> part;  ///< None for a new one.
        Size size;
        Tile home;
        std::optional<Tile> place;  ///< None while it is out of the boat.
        bool isPlain = true;        ///< The designer has given it no id, and no keys of their own.
    };

    /// Blocks that a strut or another part is in the way of start out lifted. Both must outlive it.
    Hold(const Submarine& boat, const Hull& hull);

    const std::vector<Piece>& pieces() const { return pieces_; }
    const Floating& floating() const { return floating_; }
    int liftedCount() const {
        return static_cast<int>(std::ranges::count(pieces_, std::optional<Tile>(), &Piece::place));
    }

    /// The corners at which it would have something to stand on, lowest first.
    std::vector<Tile> freePlaces(const Piece& piece) const;
    bool isFree(const TileRect& rect) const;

    /// Whether it can be taken with no other piece left in mid-air.
    bool isOnTop(const Piece& piece) const;

    /// How the boat would float with one more of a type there.
    Floating floatingWith(const Piece& piece, Tile corner) const;

    /// Returns its index. It is lifted.
    std::size_t add(const PartType& type);
    void lift(std::size_t piece);
    void put(std::size_t piece, Tile corner);

    void applyTo(Submarine& boat) const;

    bool needsFooting = true;  ///< Without that, a piece may be fixed anywhere in a room.

private:
    /// Tanks may stand on the last three, and blocks on the last two.
    enum class Use : char { Free, Barred, Tank, Block, Bearing };

    void gatherParts(const Submarine& boat);
    void bar(Tile tile);
    bool isInTheWay(const TileRect& rect) const;
    void mark(const TileRect& rect, Use use);

    const Hull* hull_;
    std::vector<Piece> pieces_;
    Floating floating_;
    Grid<Use> uses_;
    TileRect rooms_;  ///< Round all of them.
};

}  // namespace slipway::submarine
