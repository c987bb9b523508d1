#include "core/geometry/fill.h"

#include <algorithm>

namespace slipway {

Fill::Fill(std::vector<Polygon> outlines, FillRule rule) : outlines_(std::move(outlines)), rule_(rule) {
    std::erase_if(outlines_, [](const Polygon& outline) { return outline.size() < 3; });
    for (const Polygon& outline : outlines_) bounds_.include(boundsOf(outline));
    sides_ = SegmentIndex(sidesOf(outlines_));
}

bool Fill::contains(Vec2 point) const {
    if (!bounds_.contains(point)) return false;
    int winding = 0;
    for (const std::size_t index : sides_.near({point, {bounds_.max.x, point.y}})) {
        const Segment& side = sides_.segments()[index];
        if ((side.from.y <= point.y) == (side.to.y <= point.y)) continue;
        const int rise = side.to.y > side.from.y ? 1 : -1;
        if (rise * cross(side.vector(), point - side.from) > 0) winding += rise;
    }
    return rule_ == FillRule::EvenOdd ? winding % 2 != 0 : winding != 0;
}

bool Fill::isTooIntricate() const {
    constexpr std::size_t mostOutlines = 10'000;
    return outlines_.size() > mostOutlines || sides_.isDenserThan(20'000 + 8 * sides_.segments().size());
}

}  // namespace slipway
