#include "widgets/submarine/scenario.h"

namespace slipway::submarine {

Scenario::Scenario(const Session& session) : session_(session) {
    connect(&session, &Session::historyChanged, this, &Scenario::followRequiredDepth);
    connect(&session, &Session::reportChanged, this, [this] {
        // Later stages of the intact boat's analysis say nothing new about the flooded one.
        if (!study_ || study_->hull != intact()->hull || study_->flooding.count() == 0) restudy();
    });
    followRequiredDepth();
}

void Scenario::setDepth(double meters) {
    depth_ = std::clamp(meters, 0.0, deepest);
    emit changed();
}

void Scenario::followRequiredDepth() {
    const auto required = static_cast<const Submarine&>(*session_.document()).requiredDepth();
    if (std::exchange(requiredDepth_, required) != required && required) setDepth(*required);
}

void Scenario::setBreaches(std::vector<Tile> tiles) {
    breaches_ = std::move(tiles);
    if (intact()) restudy();
}

Flooding Scenario::floodingOf(const Hull& hull) const {
    Flooding flooding;
    for (const Tile breach : breaches_) {
        if (const Region region = hull.map.at(breach); isRoom(region)) flooding = flooding.with(region);
    }
    return flooding;
}

SharedStudy Scenario::intact() const {
    return std::static_pointer_cast<const SubmarineStudy>(session_.report().study);
}

void Scenario::restudy() {
    flooded_.cancel();
    Flooding flooding = floodingOf(*intact()->hull);
    if (flooding.count() == 0) return show(intact());

    show(std::make_shared<const SubmarineStudy>(*intact(), std::move(flooding)));
    flooded_.start([this, outline = study_](const Job& job, const BackgroundWork::Deliver& deliver) {
        const auto publish = [&](const SharedStudy& study) { deliver([this, study] { show(study); }); };
        publish(outline->completed(job, publish));
    });
}

void Scenario::show(const SharedStudy& study) {
    study_ = study;
    if (study->elastic || study->isComplete) stressed_ = study->elastic ? study : nullptr;
    emit changed();
}

}  // namespace slipway::submarine
