#include "widgets/planet/paint/scene.h"

#include "widgets/planet/paint/flight_art.h"
#include "widgets/planet/paint/navigation.h"
#include "widgets/planet/paint/overlays.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

/// Room to draw a first level in.
constexpr Box blankBounds{{-20, -14}, {20, 10}};

QString promptFor(const FlightState& state, bool isPaused) {
    if (state.outcome == Outcome::Failed)
        return "Fly → Edit the script opens it there. Once it is saved, the flight returns to where it was.";
    if (state.outcome != Outcome::Flying) return "J rewinds, F5 flies again, and Escape returns to editing.";
    if (!isPaused) return {};
    return state.frame == 0 ? "Any flight key starts."
                            : "K continues. A flight key takes the controls from here.";
}

}  // namespace

PlanetScene::PlanetScene(Snapshot design)
    : Scene(std::move(design)), level_(std::make_shared<Level>(static_cast<const Planet&>(*this->design()))) {
    for (const auto make : {routeOverlay, reachOverlay, sightOverlay, hearingOverlay, dangerOverlay,
                            probeOverlay, vertexNamesOverlay, edgeNamesOverlay, pointNamesOverlay,
                            lastFlightOverlay, autopilotOverlay, lossesOverlay})
        addOverlay(make(*this));
}

void PlanetScene::showDesign(Snapshot shown) {
    if (shown != design()) {
        level_ = std::make_shared<Level>(static_cast<const Planet&>(*shown));
        isSolutionStale = true;
    }
    Scene::showDesign(std::move(shown));
}

void PlanetScene::showStudy(std::shared_ptr<const Study> shown) {
    const auto& study = static_cast<const PlanetStudy&>(*shown);
    if (study.reach) reach_ = study.reach;
    if (study.solution) solution_ = study.solution;
    Scene::showStudy(std::move(shown));
}

Box PlanetScene::bounds() const {
    return level_->bounds.isEmpty() && level_->planet.caves.empty()
               ? Box(blankBounds).include(level_->extent())
               : level_->extent().grown(0.5);
}

void PlanetScene::paintSprite(View& view) {
    paintFixedRock(view, *level_);
    paintEdges(view, *level_, Seams::Hidden);
}

std::vector<Segment> PlanetScene::surface() const {
    std::vector<Segment> sides;
    for (const Outline& outline : level_->outlines) {
        for (std::size_t i = 0; i < outline.corners.size(); ++i) {
            if (!outline.isWhole() || !outline.isSeam[i]) sides.push_back(sideOf(outline.corners, i));
        }
    }
    return sides;
}

const Level& PlanetScene::visibleLevel() {
    if (visibleDesign() == design()) return *level_;
    if (std::exchange(withoutHiddenOf_, visibleDesign()) != visibleDesign())
        withoutHidden_.emplace(static_cast<const Planet&>(*visibleDesign()));
    return *withoutHidden_;
}

void PlanetScene::paintDistance(View& view) {
    paintSky(view);
}

void PlanetScene::paintUnderGrid(View& view) {
    paintRock(view, visibleLevel());
}

void PlanetScene::paintGrid(View& view) {
    paintGridLines(view, view.visible, withAlpha(ink::light, 0.09));
}

void PlanetScene::paintDesign(View& view) {
    paintUnderlays(view);
    paintSurface(view, visibleLevel());
    paintLoops(view, level_->planet.caves, ink::error, 1.5, Qt::DashLine);
    if (doorPreview) paintDoorPreview(view, *level_, *doorPreview);
}

void PlanetScene::paintTrial(View& view, const TrialFrame& shown) {
    auto& flight = static_cast<Flight&>(*shown.trial);
    const FlightState& state = flight.at(shown.frame);
    view.isolated([&] { paintFlight(view, flight, state); });
    view.paintLabels();
    const Solution* known = currentSolution();
    const WayAhead way(flight.course(), state, known && known->guide ? &*known->guide : nullptr);
    if (state.outcome == Outcome::Flying) paintPointer(view, flight.course(), state, way);
    paintSmallMap(view, flight.course(), state, way);
    paintPrinted(view, flight, shown.frame);
    paintInstruments(view, flight.course(), state, way.goal, promptFor(state, shown.isPaused));
}

}  // namespace slipway::planet
