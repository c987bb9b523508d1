#include "core/airship/analysis/study.h"

#include "core/base/team.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

using json::Draft;

/// A tenth of a second. Only hundreds of stations that are all far from their berths take more.
constexpr std::size_t mostTilesForMuster = 2'000'000;

}  // namespace

Draft draftCorner(const PlacedModule& module) {
    return Draft::object().set("x", module.rect.corner.x).set("y", module.rect.corner.y);
}

AirshipStudy::AirshipStudy(std::shared_ptr<const Airship> design, const Job& job)
    : ship(std::move(design)),
      plan(*ship),
      mustering_(startBeside(plan.modules().size() >= leastModulesForTwoCores,
                             [this, job] { return Muster(plan, job, mostTilesForMuster); })),
      critical(findCriticalModules(plan, job)),
      totals(plan),
      connections(plan),
      logistics(plan, job),

      armament(plan, job),

      muster(mustering_.get()) {}

void AirshipStudy::addDetails(Draft& summary, const SummaryOptions& /*options*/) const {
    const auto draftSupply = [&](const Supply& supply) {
        return draftCorner(plan.modules()[supply.module])
            .set("resource", supply.resource)
            .set("ms", supply.ms);
    };
    const auto draftSector = [](const Arc& arc) {
        return Draft::object().set("direction", arc.center.degrees()).set("arc", arc.width);
    };
    summary.set("blindSectors", Draft::arrayOf(armament.blindSectors(), draftSector))
        .set("supply", Draft::arrayOf(logistics.supplies(), draftSupply))
        .set("critical", Draft::arrayOf(critical, [&](std::size_t module) {
                 return draftCorner(plan.modules()[module]);
             }));
}

std::optional<Draft> AirshipStudy::probe(Vec2 point) const {
    return Draft::object().set(
        "weapons", Draft::arrayOf(armament.guns, [&](const FieldOfFire& gun) {
            return draftCorner(plan.modules()[gun.module]).set("bears", bears(plan, gun.module, point));
        }));
}

}  // namespace slipway::airship
