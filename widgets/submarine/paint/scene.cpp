#include "widgets/submarine/paint/scene.h"

#include "core/base/text.h"
#include "core/submarine/analysis/damage.h"
#include "core/submarine/analysis/study.h"
#include "widgets/submarine/paint/dive_art.h"
#include "widgets/submarine/paint/flood_art.h"
#include "widgets/submarine/paint/overlays.h"

namespace slipway::submarine {
namespace {

/// Says what is left of a boat that is breached.
void paintDamage(View& view, const SubmarineStudy& study) {
    const Vec2 top{view.visible.center().x, view.visible.min.y + view.pixels(20)};
    const QString flooded = "With " + toQt(countOf(study.flooding.count(), "room")) + " flooded: ";
    if (!study.isComplete) return view.label(top, flooded + "…");
    const Damage damage(study);
    QString text =
        flooded + toQt(nameOf(damage.fate)) + ". Reserve buoyancy " + toQt(tonnes(damage.reserveBuoyancy));
    if (damage.provenDepth) text += ", holds to " + ratedMeters(damage.provenDepth);
    view.label(top, text + ". Escape pumps out.",
               damage.fate == Damage::Fate::Survives ? ink::fits : ink::error);
}

}  // namespace

SubmarineScene::SubmarineScene(Snapshot design)
    : CrewedScene(std::move(design)),
      depth(std::clamp(boat().requiredDepth().value_or(SummaryOptions().depth), 0.0, deepestSea)) {
    for (const auto make :
         {pressureOverlay, stressOverlay, bentShapeOverlay, floatingOverlay, roomsOverlay, crewOverlay})
        addOverlay(make(*this));
}

void SubmarineScene::showStudy(std::shared_ptr<const Study> shown) {
    const auto latest = std::static_pointer_cast<const SubmarineStudy>(shown);
    if (latest->elastic || latest->isComplete) stressed_ = latest->elastic ? latest : nullptr;
    Scene::showStudy(std::move(shown));
}

Flooding SubmarineScene::floodingOf(const Hull& hull) const {
    Flooding flooding;
    for (const Tile breach : breaches) {
        if (const Region region = hull.map.at(breach); isRoom(region))
            flooding = spreadFrom(region, hull.openDoors, flooding);
    }
    return flooding;
}

const Cutaway& SubmarineScene::cutaway() const {
    if (!cutaway_ || cutaway_->visible() != visibleDesign())
        cutaway_.emplace(std::static_pointer_cast<const Submarine>(design()),
                         std::static_pointer_cast<const Submarine>(visibleDesign()));
    return *cutaway_;
}

void SubmarineScene::paintGrid(View& view) {
    paintGridLines(view, boat().tiles().box(), withAlpha(ink::light, 0.07));
}

void SubmarineScene::paintDesign(View& view) {
    cutaway().paint(view, floodingOf(cutaway().hull()), [&] { paintUnderlays(view); });
    if (hasStudy() && study().flooding.count() > 0) paintDamage(view, study());
}

void SubmarineScene::paintTrial(View& view, const TrialFrame& shown) {
    if (const auto* flood = dynamic_cast<const Flood*>(shown.trial.get()))
        return paintFlood(view, cutaway(), *flood, flood->moments[shown.frame]);
    const auto& dive = static_cast<const Dive&>(*shown.trial);
    paintDive(view, cutaway(), dive, dive.moments[shown.frame],
              {.pressure = isOn("Pressure"), .stress = isOn("Stress")});
}

}  // namespace slipway::submarine
