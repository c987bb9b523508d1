#pragma once

#include "core/grid/grid_design.h"
#include "core/grid/walkways.h"
#include "widgets/paint/scene.h"

namespace slipway {

/// The overlays that tint a design's tiles are in this exclusive group.
inline const QString tileTint = "tile tint";
inline constexpr double tintAlpha = 0.85;

/// Pixels a tile, below which arrows and times would only be clutter.
inline constexpr double zoomForDetail = 11;

/// The scene of a design that has a crew.
class CrewedScene : public Scene {
public:
    using Scene::Scene;

    // Of the study, and so not called before there is one.
    virtual const GridDesign& studiedDesign() const = 0;
    virtual const Walkways& walkways() const = 0;

    /// The item at that point, if crew can get at it.
    std::optional<RecordRef> destinationAt(Vec2 point) const;

    // What the designer has put down for the travel overlay.
    std::optional<RecordRef> pinnedItem;
    std::optional<Tile> routeStart;
};

/// The crew's travel time to one item, and the route to it from one tile. That item is the pinned one, or
/// else the one that is selected alone, or else the last under the mouse. `noun` is what the kind calls its
/// items.
Overlay travelOverlay(const CrewedScene& scene, const QString& noun);

/// The color of a time on a scale that ends at `longestMs`, or of a tile that has no route.
class TimeTint {
public:
    explicit TimeTint(double longestMs);

    /// A large ship asks for a million of these in a frame.
    QRgb operator()(std::optional<double> ms) const {
        return ms ? tints_[static_cast<std::size_t>(std::min(*ms * stepsPerMs_, 255.0))] : noRoute;
    }

    static constexpr QRgb noRoute = qRgba(0x20, 0x22, 0x28, 0xb8);

private:
    const std::array<QRgb, 256>& tints_;
    double stepsPerMs_;
};
Legend timeLegend(QString title, double longestMs, const QString& withoutRoute);

/// An arrow on each walkable tile that points down the field, and a cross where there is no route.
void paintFlow(View& view, const Walkways& ways, const TravelField& field);

}  // namespace slipway
