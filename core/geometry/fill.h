#pragma once

#include <vector>

#include "core/geometry/polygon.h"
#include "core/geometry/spatial_index.h"

namespace slipway {

enum class FillRule { NonZero, EvenOdd };

/// The area that closed outlines cover together, as a painter fills them. They may cross and nest.
class Fill {
public:
    /// Outlines of fewer than three corners cover nothing.
    Fill(std::vector<Polygon> outlines, FillRule rule);

    const std::vector<Polygon>& outlines() const { return outlines_; }
    FillRule rule() const { return rule_; }
    const Box& bounds() const { return bounds_; }
    bool contains(Vec2 point) const;
    /// True if it has so many outlines or crossings that cutting it into pieces would take minutes.
    bool isTooIntricate() const;

private:
    std::vector<Polygon> outlines_;
    FillRule rule_;
    SegmentIndex sides_;
    Box bounds_;
};

}  // namespace slipway
