#include "widgets/airship/ui.h"

#include "core/airship/kind.h"
#include "widgets/airship/airship_editor.h"
#include "widgets/airship/paint/scene.h"

namespace slipway::airship {

KindUi ui() {
    return {
        .kind = &kind(),
        .blurb = "See how fast crew, supplies and guns get anywhere.",
        .yAxis = YAxis::Down,
        .bounds =
            [](const Document& document) { return static_cast<const Airship&>(document).extent().box(); },
        .paint =
            [](View& view, const Snapshot& document) {
                paintSky(view);
                paintShip(view, DeckPlan(static_cast<const Airship&>(*document)));
            },
        .makeEditor = [](Session& session) -> std::unique_ptr<Editor> {
            return std::make_unique<AirshipEditor>(session);
        },
        .paintTile =
            [](View& view, const Document& design, const std::string& type) {
                const auto stamp = static_cast<const Airship&>(design).stampOf(type);
                paintShip(view, DeckPlan(*stamp));
            },
        .reportPictures = {{"Supply routes, with their times", {"Supply"}}},
    };
}

}  // namespace slipway::airship
