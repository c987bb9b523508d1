#pragma once

#include <QImage>

#include "core/compare/comparison.h"
#include "widgets/paint/scene.h"

namespace slipway {

/// Another state of a design, to be shown over it: the result of a fix, or what it is compared with.
class OtherVersion {
public:
    OtherVersion(std::unique_ptr<Scene> scene, std::shared_ptr<const Comparison> changes)
        : scene_(std::move(scene)), changes_(std::move(changes)) {}

    /// Blends it over what is painted, and marks what was added, removed and moved.
    void paint(View& view);
    Legend legend() const;

    double opacity = 0.7;
    QString caption;  ///< For the corner of the canvas. May be empty.

private:
    std::unique_ptr<Scene> scene_;
    std::shared_ptr<const Comparison> changes_;
    QImage picture_;
    QTransform pictureThrough_;
};

}  // namespace slipway
