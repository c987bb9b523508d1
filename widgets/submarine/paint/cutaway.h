#pragma once

#include <memory>

#include "core/submarine/model/hull.h"
#include "widgets/paint/view.h"

namespace slipway::submarine {

/// Daylight fades as `depth` grows.
void paintSea(View& view, double depth);
QColor shallowsColor();
QColor floodColor();

/// A boat in cutaway. It is made on the spot, so that the picture never waits for the analysis.
class Cutaway {
public:
    explicit Cutaway(std::shared_ptr<const Submarine> boat);

    const std::shared_ptr<const Submarine>& boat() const { return boat_; }
    const Hull& hull() const { return hull_; }

    /// As it was drawn.
    void paint(View& view, const Flooding& flooding = {}) const;

    /// With the nodes at `places`. Each part goes with the wall that is nearest to it.
    void paintBent(View& view, std::span<const Vec2> places, const Flooding& flooding) const;

private:
    /// Lights the dry rooms, or fills the flooded ones.
    void paintRooms(View& view, std::span<const Vec2> places, const Flooding& flooding, bool wet) const;
    void paintFromAfar(View& view, const Flooding& flooding) const;
    void paintStruts(View& view, std::span<const Vec2> places) const;
    Vec2 shiftOf(const PlacedItem& part, std::span<const Vec2> places) const;

    std::shared_ptr<const Submarine> boat_;
    Hull hull_;
    std::vector<Vec2> places_;
    std::vector<std::vector<Hull::Loop>> outlines_;
};

}  // namespace slipway::submarine
