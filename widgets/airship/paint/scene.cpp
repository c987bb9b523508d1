#include "widgets/airship/paint/scene.h"

#include "widgets/airship/paint/drill_art.h"
#include "widgets/airship/paint/overlays.h"
#include "widgets/airship/paint/ship_art.h"

namespace slipway::airship {

AirshipScene::AirshipScene(Snapshot design) : CrewedScene(std::move(design)) {
    addOverlay(travelOverlay(*this, "module"));
    setOverlay(0, true);
    for (const auto make : {supplyOverlay, fireOverlay, trafficOverlay, criticalOverlay, gunOverlay,
                            balanceOverlay, hitOverlay})
        addOverlay(make(*this));
}

void AirshipScene::paintBackdrop(View& view) {
    paintSky(view);
}

void AirshipScene::paintGrid(View& view) {
    paintGridLines(view, ship().tiles().box(), withAlpha(ink::light, 0.13));
}

void AirshipScene::paintDesign(View& view) {
    std::optional<DeckPlan> own;
    const bool isStudied = hasStudy() && study().ship == visibleDesign();
    paintShip(view, isStudied ? study().plan : own.emplace(static_cast<const Airship&>(*visibleDesign())),
              [&] { paintUnderlays(view); });
}

void AirshipScene::paintTrial(View& view, const TrialFrame& shown) {
    paintSky(view);
    if (const auto film = std::dynamic_pointer_cast<const DuelFilm>(shown.trial)) {
        if (!duel_ || &duel_->film() != film.get()) duel_.emplace(film);
        return duel_->paint(view, film->msAt(shown.frame));
    }
    view.isolated([&] { paintDesign(view); });
    const auto& drill = static_cast<const Drill&>(*shown.trial);
    paintDrill(view, ship(), drill, drill.msAt(shown.frame));
}

}  // namespace slipway::airship
