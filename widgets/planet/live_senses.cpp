#include "widgets/planet/live_senses.h"

namespace slipway::planet {

LiveSenses::LiveSenses(const Session& session, PlanetScene& scene) : session_(session), scene_(scene) {
    connect(&session, &Session::documentChanged, this, &LiveSenses::follow);
    connect(&session, &Session::reportChanged, this, [this] {
        if (session_.report().document == session_.document()) follow();
    });
}

void LiveSenses::follow() {
    const auto planet = std::static_pointer_cast<const Planet>(session_.document());
    isWorking_ = session_.report().document != planet && planet->vertices.size() <= mostVerticesForLiveReach;
    if (!isWorking_) {
        work_.cancel();
        scene_.newerSenses.reset();
        return;
    }
    work_.start([this, level = scene_.sharedLevel()](const Job& job, const BackgroundWork::Deliver& deliver) {
        deliver([this, study = std::make_shared<const PlanetStudy>(level, job)] {
            scene_.newerSenses = study;
            isWorking_ = false;
            emit changed();
        });
    });
}

}  // namespace slipway::planet
