#pragma once

#include <QImage>

#include "core/compare/comparison.h"
#include "widgets/paint/scene.h"

namespace slipway {

/// Another state of a design, to be shown over it: the result of a fix, or what it is compared with.
class OtherVersion {
public:
    enum class Time { Earlier, Later };

    OtherVersion(std::unique_ptr<Scene> scene, Time time, const Scene& present,
                 std::shared_ptr<const Comparison> changes);

    /// Blends it over what is painted, and marks what was added, removed and moved.
    void paint(View& view);
    Legend legend() const;
    /// Around all that it marks.
    Box marked() const;

    double opacity = 0.7;
    QString caption;  ///< For the corner of the canvas. May be empty.

private:
    std::unique_ptr<Scene> scene_;
    std::shared_ptr<const Comparison> changes_;
    std::vector<Segment> newSurface_;
    std::vector<Segment> oldSurface_;
    QImage picture_;
    QTransform pictureThrough_;
};

}  // namespace slipway
