#pragma once

#include "core/geometry/affine.h"
#include "core/geometry/tile.h"

namespace slipway {

/// One of the eight ways to lay a rectangle down: mirrored left to right or not, and then turned.
struct Orientation {
    int quarterTurns : 8 = 0;  ///< Clockwise on screen, from 0 to 3.
    bool flip = false;

    bool operator==(const Orientation&) const = default;

    /// This, followed by `next`.
    Orientation then(Orientation next) const {
        return {(next.quarterTurns + (next.flip ? 4 - quarterTurns : quarterTurns)) % 4, flip != next.flip};
    }

    Size apply(Size size) const { return quarterTurns % 2 == 0 ? size : Size{size.height, size.width}; }
};

inline constexpr Orientation mirrorLeftRight{0, true};
inline constexpr Orientation mirrorTopBottom{2, true};
inline constexpr Orientation turnClockwise{1, false};
inline constexpr Orientation turnCounterclockwise{3, false};

/// Takes the rectangle `frame`, orients it, and lays it down with its top left at `corner`.
struct TileTransform {
    TileRect frame;
    Orientation orientation;
    Tile corner;

    static TileTransform shift(Tile offset) { return {TileRect::of({}), {}, offset}; }

    /// Keeps the middle of `frame` where it is, as nearly as whole tiles allow, and so that four turns
    /// come back to the start.
    static TileTransform inPlace(const TileRect& frame, Orientation orientation) {
        const Size after = orientation.apply(frame.size);
        return {frame, orientation,
                frame.corner +
                    Tile{(frame.size.width - after.width) / 2, (frame.size.height - after.height) / 2}};
    }

    Tile apply(Tile tile) const {
        Tile local = tile - frame.corner;
        Size size = frame.size;
        if (orientation.flip) local.x = size.width - 1 - local.x;
        for (int turn = 0; turn < orientation.quarterTurns; ++turn) {
            local = {size.height - 1 - local.y, local.x};
            size = turnClockwise.apply(size);
        }
        return corner + local;
    }

    TileRect apply(const TileRect& rect) const {
        return TileRect::spanning(apply(rect.corner), apply(rect.last()));
    }
    /// The same for points.
    Affine affine() const {
        const Tile origin = apply(Tile());
        Affine map{(apply(Tile{1, 0}) - origin).corner(), (apply(Tile{0, 1}) - origin).corner()};
        map.offset = origin.center() - map.ofVector(Tile().center());
        return map;
    }
};

}  // namespace slipway
