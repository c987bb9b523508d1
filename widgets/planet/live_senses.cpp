#include "widgets/planet/live_senses.h"

namespace slipway::planet {

namespace {

/// Whether its senses take less time than the wait for a core does, while reach has the other.
bool isQuickToSense(const Level& level) {
    constexpr std::size_t mostCornersTimesLookers = 20'000;
    constexpr std::size_t lookersForTerrain = 10;  // Its index takes as long.
    std::size_t corners = 0;
    for (const Outline& outline : level.outlines) corners += outline.corners.size();
    return corners * (lookersForTerrain + level.actors.size()) <= mostCornersTimesLookers;
}

}  // namespace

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
    if (isQuickToSense(scene_.level())) {
        work_.cancel();
        scene_.newerSenses = std::make_shared<const PlanetStudy>(scene_.sharedLevel(), Job());
        isWorking_ = false;
        return emit changed();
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
