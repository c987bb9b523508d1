#pragma once

#include <atomic>
#include <memory>

#include "core/navigation/clearance_map.h"

namespace slipway {

/// Remembers, for the squares of a grid around one eye, whether a map's solids hide all of a square or none.
/// Any thread may ask.
class SightLines {
public:
    /// Nothing solid is within `clearAtEye` of the eye.
    SightLines(std::shared_ptr<const ClearanceMap> map, Vec2 eye, double clearAtEye, double range)
        : map_(std::move(map)),
          eye_(eye),
          clearAtEye_(clearAtEye),
          density_(side / (2 * range)),
          squares_(side * side) {}

    /// None if the map cannot tell.
    std::optional<bool> isHidden(Vec2 point) const {
        const Vec2 at = (point - eye_) * density_ + Vec2{side, side} / 2;
        if (!(at.x >= 0 && at.x < side && at.y >= 0 && at.y < side)) return std::nullopt;
        const int column = static_cast<int>(at.x);
        const int row = static_cast<int>(at.y);
        std::atomic<Square>& square =
            squares_[static_cast<std::size_t>(row) * side + static_cast<std::size_t>(column)];
        Square known = square.load(std::memory_order_relaxed);
        if (known == Square::Unknown) square.store(known = survey(column, row), std::memory_order_relaxed);
        return known == Square::Mixed ? map_->blocks({eye_, point}, clearAtEye_) : known == Square::Hidden;
    }

private:
    enum class Square : std::uint8_t { Unknown, Hidden, Seen, Mixed };
    static constexpr std::size_t side = 80;

    Square survey(int column, int row) const {
        const Vec2 center = eye_ + (Vec2{column + 0.5, row + 0.5} - Vec2{side, side} / 2) / density_;
        const std::optional<bool> isBlocked = map_->blocks({eye_, center}, clearAtEye_, 0.71 / density_);
        return !isBlocked ? Square::Mixed : *isBlocked ? Square::Hidden : Square::Seen;
    }

    std::shared_ptr<const ClearanceMap> map_;
    Vec2 eye_;
    double clearAtEye_;
    double density_;  ///< Squares to a unit.
    mutable std::vector<std::atomic<Square>> squares_;
};

}  // namespace slipway
