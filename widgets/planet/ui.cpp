#include "widgets/planet/ui.h"

#include "core/planet/kind.h"
#include "widgets/planet/paint/scene.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

/// Room to draw a first level in.
constexpr Box blankBounds{{-20, -14}, {20, 10}};

Box boundsOfPlanet(const Document& document) {
    const Level level(static_cast<const Planet&>(document));
    if (level.bounds.isEmpty()) return Box(blankBounds).include(level.extent());
    return level.extent().grown(0.5);
}

void paintPlanet(View& view, const Snapshot& document) {
    const Level level(static_cast<const Planet&>(*document));
    paintSky(view);
    paintRock(view, level);
    paintSurface(view, level);
}

}  // namespace

KindUi ui() {
    return {
        .kind = &kind(),
        .blurb = "Carve caves, post sentries, and know that the orb can be reached.",
        .yAxis = YAxis::Up,
        .bounds = boundsOfPlanet,
        .paint = paintPlanet,
        .makeEditor = [](Session& session) -> std::unique_ptr<Editor> {
            return std::make_unique<PlanetEditor>(session);
        },
        .reportPictures = {{"The route to the orb, and what the sentries see", {"Route", "Sight"}}},
    };
}

}  // namespace slipway::planet
