#include "widgets/airship/ui.h"

#include "core/airship/kind.h"
#include "widgets/airship/airship_editor.h"
#include "widgets/airship/paint/ship_art.h"
#include "widgets/airship/tournament_view.h"
#include "widgets/airship/type_form.h"

namespace slipway::airship {

KindUi ui() {
    return {
        .kind = &kind(),
        .blurb = "See how fast crew, supplies and guns get anywhere.",
        .makeScene = [](const Snapshot& design) -> std::unique_ptr<Scene> {
            return std::make_unique<AirshipScene>(design);
        },
        .makeEditor = [](Session& session) -> std::unique_ptr<Editor> {
            return std::make_unique<AirshipEditor>(session);
        },
        .definitions = {moduleTypeUi()},
        .paintTile =
            [](View& view, const Document& design, const std::string& type) {
                const auto stamp = static_cast<const Airship&>(design).stampOf(type);
                paintShip(view, DeckPlan(*stamp));
            },
        .reportPictures = {{"Supply routes, with their times", {"Supply"}}},
        .makeFleetView = makeTournamentView,
        .fleetViewTitle = "Tournament",
    };
}

}  // namespace slipway::airship
