#include "core/planet/analysis/senses.h"

#include <algorithm>

namespace slipway::planet {

Sentry::Sentry(std::size_t index, const Actor& actor)
    : entity(index),
      eye(actor.eye()),
      arc{actor.direction, 2 * *actor.settings.sightHalfAngle},
      range(*actor.settings.sightRange) {}

Notice notice(const Solids& terrain, const Sentry& sentry, Vec2 ship, double noise) {
    const Vec2 target = terrain.wrap ? terrain.wrap->nearestImage(ship, sentry.eye) : ship;
    return {sentry.faces(target) && !terrain.blocks({sentry.eye, target}), sentry.isWithin(noise, target),
            target, Direction::of(target - sentry.eye)};
}

Senses::Senses(const Level& level, std::shared_ptr<const Solids> solids, const Job& job)
    : terrain(std::move(solids)), noise(*level.shipSettings().thrustNoise) {
    for (std::size_t i = 0; i < level.actors.size(); ++i) {
        if (!level.actors[i].pose || !level.actors[i].settings.hasSight()) continue;
        job.throwIfCancelled();
        const Sentry& sentry = sentries.emplace_back(i, level.actors[i]);
        views.push_back(terrain->view(sentry.eye, sentry.arc, sentry.range));
    }
}

std::size_t Senses::danger(Vec2 point) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(sentries, [&](const Sentry& sentry) { return notice(sentry, point).sees; }));
}

}  // namespace slipway::planet
