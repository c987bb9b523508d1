#pragma once

#include <cstdint>

#include "core/geometry/solids.h"

namespace slipway {

/// Whole numbers of 32 bits for the places in a frame, on which a Voronoi diagram is exact. The step is a
/// power of ten, which keeps short decimals exact too. Frames that are much alike have the same.
struct WholeScale {
    explicit WholeScale(const Box& frame);
    bool operator==(const WholeScale&) const = default;

    Vec2 fromWorld(Vec2 point) const {
        const Vec2 exact = (point - origin) / step;
        return {std::round(exact.x), std::round(exact.y)};
    }
    Vec2 toWorld(Vec2 point) const { return point * step + origin; }
    Segment toWorld(const Segment& segment) const { return {toWorld(segment.from), toWorld(segment.to)}; }

    double step;  ///< Near 1e-8 of the frame's size.
    Vec2 origin;
};

/// One number for each point that has whole coordinates.
inline std::uint64_t keyOfWhole(Vec2 point) {
    const auto bits = [](double value) {
        return std::uint64_t{static_cast<std::uint32_t>(static_cast<std::int32_t>(value))};
    };
    return bits(point.x) << 32U | bits(point.y);
}

/// Where the open space within a frame meets solids or the frame: closed rings of walls that cross nowhere.
class Shore {
public:
    using Index = std::uint32_t;
    static constexpr Index none = 0xFFFFFFFF;

    struct Wall {
        Segment segment;       ///< In whole numbers, with the open space on its left.
        Index next = none;     ///< In its ring.
        Index reverse = none;  ///< The same the other way, if that side is open too.
    };

    Shore(const Solids& solids, const Box& frame);

    /// The wall with just those ends, or `none`.
    Index find(const Segment& segment) const;
    /// Whether the open space goes round the end of a wall by more than a half turn.
    bool juts(Index wall) const;

    WholeScale scale;
    std::vector<Wall> walls;        ///< Ring by ring.
    std::vector<Index> ringStarts;  ///< And the end of the last.

private:
    std::vector<Index> byStart_;  ///< The walls, by the keys of their starts.
};

}  // namespace slipway
