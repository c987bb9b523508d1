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

void AirshipScene::paintDistance(View& view) {
    paintSky(view);
}

void AirshipScene::paintGrid(View& view) {
    paintGridLines(view, ship().tiles().box(), withAlpha(ink::light, 0.13));
}

const AirshipScene::OwnPlan& AirshipScene::ownPlan() {
    if (ownPlan_ && ownPlan_->design == visibleDesign() &&
        (!ownPlan_->patch || ownPlan_->study.lock() == anyStudy()))
        return *ownPlan_;
    ownPlan_.reset();
    // Of fewer modules, a whole plan takes no time to speak of.
    constexpr std::size_t leastModulesToPatch = 20'000;
    const auto& shown = static_cast<const Airship&>(*visibleDesign());
    const Airship* studied = hasStudy() ? study().ship.get() : nullptr;
    if (!studied || shown.items.size() < leastModulesToPatch || shown.size() != studied->size() ||
        !shown.types.isCopyOf(studied->types))
        return ownPlan_.emplace(OwnPlan{visibleDesign(), {}, {}, DeckPlan(shown)});
    // With their neighbors, whose doors depend on them.
    const TileRect patch = shown.itemsChangedSince(*studied).grown(1);
    return ownPlan_.emplace(
        OwnPlan{visibleDesign(), anyStudy(), patch, DeckPlan(shown, shown.itemsIn(patch.grown(1)))});
}

void AirshipScene::paintDesign(View& view) {
    const ShipTint tint{[&] { paintUnderlays(view); }, hasPictures(ship(), view.art)};
    if (hasStudy() && study().ship == visibleDesign()) {
        ownPlan_.reset();
        return paintShip(view, study().plan, tint);
    }
    const OwnPlan& own = ownPlan();
    if (!own.patch) return paintShip(view, own.plan, tint);

    const QRectF exact = view.camera.transform().mapRect(toQt(own.patch->box())) & view.viewport();
    const QRegion patch(onWholePixels(exact));
    const auto paintWithin = [&](const QRegion& pixels, const DeckPlan& plan) {
        view.isolated([&] {
            view.clipTo(pixels);
            paintShip(view, plan, tint);
        });
    };
    paintWithin(QRegion(view.viewport().toRect()) - patch, study().plan);
    if (!patch.isEmpty()) paintWithin(patch, own.plan);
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
