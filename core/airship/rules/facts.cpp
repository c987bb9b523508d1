#include "core/airship/rules/facts.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway::airship {

const Planner& Facts::planner() const {
    if (!planner_) planner_.emplace(study);
    return *planner_;
}

Alert Facts::about(std::size_t module, const std::string& predicate) const {
    job.throwIfCancelled();

    Alert alert = modules.about(module, predicate);
    alert.followsFrom = {causeOfModule(module)};
    return alert;
}

void Facts::showWayTo(std::size_t module, Alert& alert) const {
    if (!access_) access_.emplace(study, planner());
    std::ranges::move(access_->obstacles(module), std::back_inserter(alert.evidence));
    const std::vector<Tile> tiles = access_->shortestCorridor(module);
    const ModuleType* corridor = planner().corridor();
    if (tiles.empty() || !corridor) return;
    alert.fixes.push_back(Fix::of<Airship>(
        fmt::format("Connect it with {} of {}", countOf(tiles.size(), "tile"), spaced(corridor->name)),
        [tiles, type = corridor->name](Airship& mended) {
            for (const Tile tile : tiles) build(mended, {type, tile});
        }));
}

std::string causeOfModule(std::size_t module) {
    return fmt::format("module {}", module);
}

std::string causeOfLack(std::string_view resource) {
    return fmt::format("lack of {}", resource);
}

}  // namespace slipway::airship
