#pragma once

#include <QPainterPath>
#include <functional>
#include <memory>

#include "core/geometry/affine.h"
#include "core/submarine/model/hull.h"
#include "widgets/paint/view.h"

namespace slipway::submarine {

/// Daylight fades as `depth` grows.
void paintSea(View& view, double depth);
/// The same for a depth that will stay, whose picture is kept.
void paintStillSea(View& view, double depth);
QColor shallowsColor();
QColor floodColor();

/// A boat in cutaway. It is made on the spot, so that the picture never waits for the analysis.
class Cutaway {
public:
    /// `visible` is the same without what the designer has hidden, which leaves the rooms as they are.
    explicit Cutaway(std::shared_ptr<const Submarine> boat, std::shared_ptr<const Submarine> visible = {});

    const std::shared_ptr<const Submarine>& boat() const { return boat_; }
    const std::shared_ptr<const Submarine>& visible() const { return visible_; }
    const Hull& hull() const { return hull_; }

    /// As it was drawn. `paintBehind` comes between the rooms' light and the parts.
    void paint(View& view, const Flooding& flooding = {},
               const std::function<void()>& paintBehind = {}) const;

    /// With the nodes at `places`. A part in a room is squashed with it, and any other goes with the walls
    /// that it is on. `paintWater` comes between the parts and the walls.
    void paintBent(View& view, std::span<const Vec2> places, const Flooding& flooding,
                   const std::function<void()>& paintWater = {}) const;

    /// And any other part that stands in a wall.
    void paintDoors(View& view) const { paintParts(view, true); }

    QPainterPath shapeOf(Region room, std::span<const Vec2> places) const;

private:
    /// Lights the dry rooms, or fills the flooded ones.
    void paintRooms(View& view, std::span<const Vec2> places, const Flooding& flooding, bool wet) const;
    void paintParts(View& view, bool areInWalls) const;
    void paintFromAfar(View& view, const Flooding& flooding) const;
    void paintStruts(View& view, std::span<const Vec2> places) const;
    bool isInWall(const PlacedItem& part) const;
    Affine carrierOf(const PlacedItem& part, std::span<const Vec2> places) const;

    std::shared_ptr<const Submarine> boat_;
    std::shared_ptr<const Submarine> visible_;
    Hull hull_;
    std::optional<Hull> visibleHull_;  ///< Only where something is hidden.
    std::vector<Vec2> places_;
    std::vector<std::vector<Hull::Loop>> outlines_;
};

}  // namespace slipway::submarine
