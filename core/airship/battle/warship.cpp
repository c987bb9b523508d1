#include "core/airship/battle/warship.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/airship/analysis/logistics.h"
#include "core/airship/analysis/totals.h"
#include "core/base/limits.h"
#include "core/check/trial.h"

namespace slipway::airship {
namespace {

void requireWithin(double count, std::size_t most, const char* what) {
    if (count > static_cast<double>(most))
        throw CannotTry(
            fmt::format("A ship in a duel has at most {} {}, and this one has {}.", most, what, count));
}

TileRect frameOf(const Airship& ship) {
    const Occupancy occupancy(ship);
    requireWithin(static_cast<double>(ship.items.size()), limits::duelModules, "modules");
    requireWithin(static_cast<double>(occupancy.bounds().size.area()), limits::duelTiles,
                  "tiles within its bounds");
    double hands = 0;
    for (const PlacedModule& module : occupancy.modules()) {
        if (module.type)
            hands += std::max(module.type->wholeCrew(),
                              module.type->weapon || !module.type->needs.empty() ? 1.0 : 0.0);
    }
    requireWithin(hands, limits::duelCrew, "crew");
    return occupancy.bounds().isEmpty() ? TileRect::of({}) : occupancy.bounds();
}

DeckPlan mainBodyOf(const Airship& ship, const TileRect& frame) {
    DeckPlan plan(ship, frame);
    const Connections connections(plan);
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        if (!connections.isAttached(module)) plan.remove(module);
    }
    return plan;
}

/// Without repeats. Those that are not yet among `all` are added.
std::vector<std::size_t> indicesOf(const std::vector<std::string>& names, std::vector<std::string>& all) {
    std::vector<std::size_t> indices;
    for (const std::string& name : names) {
        const auto index = static_cast<std::size_t>(std::ranges::find(all, name) - all.begin());
        if (index == all.size()) all.push_back(name);
        requireWithin(static_cast<double>(all.size()), limits::duelResources, "resources");
        if (std::ranges::count(indices, index) == 0) indices.push_back(index);
    }
    return indices;
}

}  // namespace

Warship::Warship(std::shared_ptr<const Airship> design, const Job& job)
    : ship(std::move(design)),
      frame(frameOf(*ship)),
      plan(mainBodyOf(*ship, frame)),
      framework(plan, Connections(plan)),
      muster(plan, job),
      combat(plan.modules().size()),
      resources{std::string(water)} {
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        const ModuleType* type = plan.modules()[module].type;
        if (!type) {
            ++leftBehind;
            continue;
        }
        combat[module] = combatOf(*type);
        hitPoints += combat[module].hp;
        targets.push_back(plan.modules()[module].center());
        for (const std::size_t resource : indicesOf(type->supplies, resources))
            stores.push_back({module, resource});
        const int crew = std::max(static_cast<int>(type->wholeCrew()), type->needs.empty() ? 0 : 1);
        if (crew > 0 || type->weapon)
            posts.push_back({module, type, crew, indicesOf(type->needs, resources)});
    }
    const Logistics logistics(plan, job);
    for (Post& post : posts) {
        if (post.type->weapon)
            post.damagePerMinute =
                combat[post.module].damage * logistics.shotsPerMinute(post.module, *post.type);
    }
}

std::pair<std::size_t, std::size_t> Warship::storesOf(std::size_t module) const {
    const auto countBefore = [this](std::size_t each) {
        return static_cast<std::size_t>(std::ranges::lower_bound(stores, each, {}, &Store::module) -
                                        stores.begin());
    };
    return {countBefore(module), countBefore(module + 1)};
}

}  // namespace slipway::airship
