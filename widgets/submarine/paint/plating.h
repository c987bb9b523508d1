#pragma once

#include <functional>

#include "core/submarine/model/hull.h"
#include "widgets/paint/view.h"

namespace slipway::submarine {

/// Pixels a tile, below which a wall is drawn as whole tiles: its plating would not be seen.
inline constexpr double zoomForPlating = 6;

QColor colorOf(const Material& material, Art& art);

/// A line along a hull's beams, with the nodes at `places`, and rounded where it turns or ends.
class WallStroke {
public:
    WallStroke(View& view, const Hull& hull, std::span<const Vec2> places);

    /// The color of a beam's half at one of its nodes. A node that stands alone has no beam.
    using ColorAt = std::function<QColor(std::optional<std::size_t> beam, std::size_t node)>;

    /// `width` is in tiles.
    void paint(double width, const ColorAt& colorAt) const;

private:
    struct Joint {
        std::optional<std::size_t> beam;
        std::size_t node;
    };

    View& view_;
    const Hull& hull_;
    std::span<const Vec2> places_;
    std::vector<std::size_t> beams_;  ///< Those in sight.
    std::vector<Joint> joints_;
};

/// The walls, in their materials' colors or pictures.
void paintPlating(View& view, const Hull& hull, std::span<const Vec2> places);

void paintStrut(View& view, const Segment& line, const QColor& color);

/// A strut without its pins.
void paintBar(View& view, const Segment& line, const QColor& color);

}  // namespace slipway::submarine
