#include "widgets/submarine/scenario.h"

namespace slipway::submarine {

Scenario::Scenario(const Session& session, SubmarineScene& scene)
    : session_(session), scene_(scene), requiredDepth_(scene.boat().requiredDepth()) {
    connect(&session, &Session::historyChanged, this, &Scenario::followRequiredDepth);
}

void Scenario::followReport() {
    // Later stages of the intact boat's analysis say nothing new about the flooded one.
    if (!scene_.hasStudy() || study().hull != intact()->hull || study().flooding.count() == 0) restudy();
}

void Scenario::setDepth(double meters) {
    scene_.depth = std::clamp(meters, 0.0, deepestSea);
    emit changed();
}

void Scenario::followRequiredDepth() {
    const auto required = static_cast<const Submarine&>(*session_.document()).requiredDepth();
    if (std::exchange(requiredDepth_, required) != required && required) setDepth(*required);
}

void Scenario::setBreaches(std::vector<Tile> tiles) {
    scene_.breaches = std::move(tiles);
    if (intact()) restudy();
}

SharedStudy Scenario::intact() const {
    return std::static_pointer_cast<const SubmarineStudy>(session_.report().study);
}

void Scenario::restudy() {
    flooded_.cancel();
    Flooding flooding = scene_.floodingOf(*intact()->hull);
    if (flooding.count() == 0) return show(intact());

    const auto outline = std::make_shared<const SubmarineStudy>(*intact(), std::move(flooding));
    show(outline);
    flooded_.start([this, outline](const Job& job, const BackgroundWork::Deliver& deliver) {
        const auto publish = [&](const SharedStudy& study) { deliver([this, study] { show(study); }); };
        publish(outline->completed(job, publish)->proven(Trials::Brief, job));
    });
}

void Scenario::show(const SharedStudy& study) {
    scene_.showStudy(study);
    emit changed();
}

}  // namespace slipway::submarine
