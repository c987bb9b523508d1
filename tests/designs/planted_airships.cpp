#include <numbers>

#include <fmt/format.h>

#include "core/airship/analysis/study.h"
#include "core/airship/battle/drill.h"
#include "tests/designs/planted.h"

namespace slipway::test {

namespace {

using airship::Airship, airship::AirshipStudy, airship::FieldOfFire, airship::ModuleType;

void damageShip(Document& design, Harm harm, Dice& dice) {
    auto& ship = dynamic_cast<Airship&>(design);
    // Half of the time a room, since most modules are corridor or armor.
    std::size_t index = dice.below(ship.items.size());
    for (int tries = dice.between(0, 1) * 20; tries > 0 && ship.itemRect(index).size.area() == 1; --tries)
        index = dice.below(ship.items.size());
    const PlacedItem chosen = ship.items[index];
    const Tile aside{dice.between(-3, 3), dice.between(-2, 2)};

    switch (harm) {
        case Harm::Erase: ship.items.erase(index); break;
        case Harm::Move: ship.items.edit(index).corner = chosen.corner + aside; break;
        case Harm::Flip: ship.items.edit(index).orientation.flip = !chosen.orientation.flip; break;
        case Harm::Double: ship.items.append({chosen.type, chosen.corner + aside, chosen.orientation}); break;
        case Harm::Seal:
            for (const std::size_t other : ship.within(ship.itemRect(index).grown(1)).items) {
                if (other != index && ship.itemRect(other).size.area() == 1)
                    ship.items.edit(other).type = "structure";
            }
            break;
        case Harm::Starve:
            for (std::size_t i = ship.items.size(); ship.itemRect(index).size.area() > 1 && i-- > 0;) {
                if (i != index && ship.items[i].type == chosen.type) ship.items.edit(i).type = "structure";
            }
            ship.items.edit(index).type = "structure";
            break;
    }
}

/// As the manual defines it, by asking the probe.
double probedCoverage(const AirshipStudy& study) {
    const Box ring = study.plan.bounds().box().grown(4);
    int covered = 0;
    for (int degree = 0; degree < 360; ++degree) {
        const double angle = degree * std::numbers::pi / 180;
        const Segment ray{ring.center(), ring.center() + Vec2{std::cos(angle), std::sin(angle)} * 10'000};
        const Vec2 point = ray.at(clip(ray, ring)->second);
        const auto doesBear = [&](const FieldOfFire& gun) { return bears(study.plan, gun.module, point); };
        covered += std::ranges::any_of(study.armament.guns, doesBear) ? 1 : 0;
    }
    return covered / 3.6;
}

bool someFireBurnsOn(const AirshipStudy& study) {
    for (std::size_t module = 0; module < study.plan.modules().size(); ++module) {
        const std::vector<Tile> tiles = study.plan.walkableTilesOf(module);
        if (!tiles.empty() && startFire(study, tiles.back()).parties.empty()) return true;
    }
    return false;
}

/// From each module outward, where the rule goes from the stores inward.
bool someModuleStarves(const AirshipStudy& study) {
    for (std::size_t module = 0; module < study.plan.modules().size(); ++module) {
        for (const std::string& resource : study.plan.modules()[module].type->needs) {
            const std::vector<Tile> stores = study.plan.walkableTilesWhere(
                [&](const ModuleType& type) { return type.isSupplierOf(resource); });
            if (!study.plan.fieldTo(module).nearestOf(stores)) return true;
        }
    }
    return false;
}

std::vector<std::string> shipDisagreements(const Document& /*sample*/, const Report& report,
                                           std::vector<std::string>& seen) {
    const auto& study = dynamic_cast<const AirshipStudy&>(*report.study);
    std::vector<std::string> found;
    const auto hold = [&](const char* event, bool happens, const std::vector<std::string_view>& rules) {
        if (happens) seen.emplace_back(event);
        if (happens && !raisesAny(report, rules))
            found.push_back(fmt::format("No alert says that {}.", event));
    };

    const bool isShort = !callBattleStations(study).unmanned.empty();
    hold("a drill is short of crew", isShort,
         {"airship.no-berths", "airship.unmanned", "airship.undercrewed", "airship.unreachable",
          "airship.detached"});
    if (!isShort && raisesAny(report, {"airship.no-berths", "airship.undercrewed"}))
        found.emplace_back("An alert wants hands, but the drill mans every station.");
    hold("a fire burns on", someFireBurnsOn(study),
         {"airship.no-water", "airship.water-cut-off", "airship.detached"});

    const bool starves = someModuleStarves(study);
    hold("a module starves", starves, {"airship.no-supply"});
    if (!starves && raisesAny(report, {"airship.no-supply"}))
        found.emplace_back("A module is wrongly said to starve.");

    // One point may fall either way where a line grazes a corner.
    const double coverage = probedCoverage(study);
    if (std::abs(*study.read("coveragePercent").size() - coverage) > 0.3)
        found.push_back(fmt::format("The probe finds a coverage of {}.", coverage));
    hold("the probe finds too little coverage", coverage + 0.3 < study.ship->required("coveragePercent"),
         {"airship.requirement"});
    return found;
}

}  // namespace

Planting airshipPlanting() {
    return {damageShip, shipDisagreements};
}

}  // namespace slipway::test
