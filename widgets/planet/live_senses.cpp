#include "widgets/planet/live_senses.h"

namespace slipway::planet {

LiveSenses::LiveSenses(const Session& session) : session_(session) {
    connect(&session, &Session::documentChanged, this, &LiveSenses::follow);
    connect(&session, &Session::reportChanged, this, [this] {
        if (session_.report().document == session_.document()) follow();
    });
}

const PlanetStudy& LiveSenses::study() const {
    return study_ ? *study_ : static_cast<const PlanetStudy&>(*session_.report().study);
}

void LiveSenses::follow() {
    const auto planet = std::static_pointer_cast<const Planet>(session_.document());
    isWorking_ = session_.report().document != planet && planet->vertices.size() <= mostVerticesForLiveReach;
    if (!isWorking_) {
        work_.cancel();
        return study_.reset();
    }
    work_.start([this, planet](const Job& job, const BackgroundWork::Deliver& deliver) {
        deliver([this, study = std::make_shared<const PlanetStudy>(*planet, job)] {
            study_ = study;
            isWorking_ = false;
            emit changed();
        });
    });
}

}  // namespace slipway::planet
