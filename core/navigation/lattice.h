#pragma once

#include <array>
#include <optional>

#include "core/geometry/solids.h"

namespace slipway {

/// Evenly spaced points over an area, numbered row by row from its least corner. In a world that wraps, the
/// first column comes after the last.
class Lattice {
public:
    /// The points are about `spacing` apart, or further if there would be more than `mostPoints`.
    Lattice(const Box& area, const std::optional<Wrap>& wrap, double spacing, std::size_t mostPoints);

    double step() const { return step_; }
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    std::size_t size() const { return static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_); }
    const std::optional<Wrap>& wrap() const { return wrap_; }

    /// A place in columns and rows, which need not be whole or in the area.
    Vec2 coordinatesOf(Vec2 point) const { return (point - origin_) * density_; }
    Vec2 pointAt(int column, int row) const { return origin_ + Vec2{column * step_, row * step_}; }

    /// None beyond the area.
    std::optional<std::size_t> indexAt(int column, int row) const {
        if (wrap_ && (column < 0 || column >= columns_)) column = (column % columns_ + columns_) % columns_;
        if (column < 0 || column >= columns_ || row < 0 || row >= rows_) return std::nullopt;
        return row * columns_ + column;
    }

    struct Nearest {
        std::size_t index;
        Vec2 offset;  ///< From it, in steps.
    };

    /// None beyond the area.
    std::optional<Nearest> nearestTo(Vec2 point) const {
        const Vec2 at = wrapped(coordinatesOf(point) + Vec2{0.5, 0.5});
        if (!(at.x >= 0 && at.x < columns_ && at.y >= 0 && at.y < rows_)) return std::nullopt;
        const int column = static_cast<int>(at.x);
        const int row = static_cast<int>(at.y);
        return Nearest{static_cast<std::size_t>(row * columns_ + column),
                       {at.x - column - 0.5, at.y - row - 0.5}};
    }

    /// Four neighboring points.
    struct Square {
        std::array<std::size_t, 4> corners;  ///< Two of one row, and then the two of the next.
        Vec2 within;                         ///< From the first corner, in steps.
    };

    /// None beyond the area.
    std::optional<Square> squareAround(Vec2 point) const {
        const Vec2 at = wrapped(coordinatesOf(point));
        if (!(at.x >= 0 && at.x < (wrap_ ? columns_ : columns_ - 1) && at.y >= 0 && at.y < rows_ - 1))
            return std::nullopt;
        const auto column = static_cast<std::size_t>(static_cast<int>(at.x));
        const auto row = static_cast<std::size_t>(static_cast<int>(at.y));
        const auto width = static_cast<std::size_t>(columns_);
        const std::size_t first = row * width + column;
        const std::size_t second = column + 1 < width ? first + 1 : row * width;
        return Square{{first, second, first + width, second + width},
                      {at.x - static_cast<int>(at.x), at.y - static_cast<int>(at.y)}};
    }

    /// Calls `visit` with the index and the place of each point.
    template <class Visit>
    void forEach(const Visit& visit) const {
        forEachOf({0, columns_ - 1, 0, rows_ - 1}, visit);
    }

    /// The same for those in `box`. In a world that wraps, the place is that of the image in the box.
    template <class Visit>
    void forEachIn(const Box& box, const Visit& visit) const {
        forEachOf(spanOf(box), visit);
    }

    /// Columns and rows, both ends included.
    struct Span {
        int firstColumn;
        int lastColumn;
        int firstRow;
        int lastRow;
    };

    /// Of the points in `box`. Across a seam, it goes on for two widths of the world to either side.
    Span spanOf(const Box& box) const;

    /// What the points span.
    Box area() const { return {origin_, pointAt(wrap_ ? columns_ : columns_ - 1, rows_ - 1)}; }

private:
    Vec2 wrapped(Vec2 at) const {
        if (wrap_ && (at.x < 0 || at.x >= columns_)) at.x -= columns_ * std::floor(at.x / columns_);
        return at;
    }

    template <class Visit>
    void forEachOf(const Span& span, const Visit& visit) const {
        for (int row = span.firstRow; row <= span.lastRow; ++row) {
            for (int column = span.firstColumn; column <= span.lastColumn; ++column)
                visit(*indexAt(column, row), pointAt(column, row));
        }
    }

    std::optional<Wrap> wrap_;
    Vec2 origin_;
    double step_ = 1;
    double density_ = 1;  ///< Points to a unit.
    int columns_ = 2;
    int rows_ = 2;
};

/// Between the values at the corners of a square.
inline double blended(const Lattice::Square& square, const std::vector<float>& values) {
    const auto along = [&](std::size_t from, std::size_t to) {
        return values[from] * (1 - square.within.x) + values[to] * square.within.x;
    };
    return along(square.corners[0], square.corners[1]) * (1 - square.within.y) +
           along(square.corners[2], square.corners[3]) * square.within.y;
}

}  // namespace slipway
