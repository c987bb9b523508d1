#include "widgets/submarine/sea_trials.h"

#include "core/geometry/affine.h"
#include "core/geometry/polygon.h"
#include "core/submarine/dive/dive.h"
#include "widgets/paint/convert.h"
#include "widgets/submarine/trial_plot.h"

namespace slipway::submarine {

SeaTrials::SeaTrials(Editor& editor, const SubmarineScene& scene, const Scenario& scenario)
    : editor_(editor), scene_(scene), scenario_(scenario) {
    editor.player().addPlot(new TrialPlot(editor.player(), scene));
    rest_.setSingleShot(true);
    rest_.setInterval(std::chrono::milliseconds(250));
    QObject::connect(&rest_, &QTimer::timeout, [this] { followBreach(); });
    QObject::connect(&scenario, &Scenario::changed, &rest_, qOverload<>(&QTimer::start));
}

Task<> SeaTrials::play(QString title, Player::MakeTrial make) {
    const bool hasBegun = co_await editor_.player().play(title, make);
    if (!hasBegun) co_return;
    Box shown = boundsOf(scene_.cutaway().hull().places());
    if (const auto* flood = dynamic_cast<const Flood*>(editor_.player().trial().get())) {
        // With room for it to tilt, but not so much that it is small.
        constexpr double mostTilt = 15;
        const auto [least, most] = std::ranges::minmax(flood->moments, {}, &Flood::Moment::trim);
        const Vec2 middle = shown.center();
        for (const double trim : {least.trim, most.trim}) {
            const Affine tilt = Affine::turning(std::clamp(trim, -mostTilt, mostTilt), middle);
            for (const Vec2 place : scene_.cutaway().hull().places()) shown.include(tilt.ofPoint(place));
        }
    } else if (const std::string& why = static_cast<const Dive&>(*editor_.player().trial()).whyUnfinished;
               !why.empty()) {
        emit editor_.noticed(toQt(why));
    }
    // Later, once the plot has taken its share of the canvas.
    QTimer::singleShot(0, &rest_, [this, shown] { emit editor_.frameRequested(shown); });
}

void SeaTrials::dive() {
    play("Diving",
         [boat = std::static_pointer_cast<const Submarine>(editor_.session().document())](const Job& job) {
             return std::make_shared<Dive>(
                 simulateDive(SubmarineStudy(boat), {.mostWork = 4 * diveEffortOf(Trials::Brief)}, job));
         });
}

void SeaTrials::followBreach() {
    const auto* flood = dynamic_cast<const Flood*>(editor_.player().trial().get());
    if (!flood) return;
    const Breach& shown = flood->breach;
    if (shown.depth != scenario_.depth() || shown.area != scenario_.hole.area ||
        shown.isHeld != scenario_.hole.isHeld)
        hole(shown.tile);
}

void SeaTrials::hole(Tile wall) {
    Breach breach = scenario_.hole;
    breach.tile = wall;
    breach.depth = scenario_.depth();
    play("Flooding", [boat = std::static_pointer_cast<const Submarine>(editor_.session().document()),
                      breach](const Job& job) {
        return std::make_shared<Flood>(simulateFlood(SubmarineStudy(boat), breach, job));
    });
}

}  // namespace slipway::submarine
