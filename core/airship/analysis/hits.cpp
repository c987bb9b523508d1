#include "core/airship/analysis/hits.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/team.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

constexpr std::size_t mostWorkForAll = 1'500'000;
/// A second core needs its own copy of the search, which is too large on the largest ships.
constexpr std::size_t mostModulesToCopy = 100'000;
/// Bounds the memory of a ship with very many resources.
constexpr std::size_t mostTilesInFields = 8'000'000;

bool isCutOff(const Hit::Detour& detour) {
    return !detour.ms;
}

}  // namespace

HitStudy::HitStudy(const AirshipStudy& study)
    : study_(study),
      plan_(study.plan),
      framework_(plan_, study.connections),
      holdsOthers_(framework_.findCuts()),
      fates_(plan_.tiles().size),
      search_(plan_.bounds()) {
    for (std::size_t module = 0; module < plan_.modules().size(); ++module) {
        const ModuleType* type = plan_.modules()[module].type;
        if (type) worth_ += worthOf(module);
        if (framework_.stands(module)) spareLift_ += type->lift - type->mass;
    }
    for (const Supply& supply : study.logistics.supplies()) {
        if (!supply.ms) continue;
        Supplies& known = supplies_[supply.resource];
        known.byModule[supply.module] = &supply;
        known.isCrossed.resize(plan_.modules().size());
        for (const RouteTree::Stop& stop : study.logistics.routes().ownStopsOf(supply.route))
            known.isCrossed[*plan_.ownerOf(stop.tile)] = true;
    }
}

double HitStudy::worthOf(std::size_t module) const {
    const ModuleType& type = *plan_.modules()[module].type;
    return study_.totals.cost > 0 ? type.cost : static_cast<double>(type.size.area());
}

const TravelField& HitStudy::fieldTo(std::string_view resource) {
    if (const auto known = fields_.find(resource); known != fields_.end()) return known->second;
    if (fields_.size() * plan_.tiles().size.area() > mostTilesInFields) {
        fields_.clear();
        work_ += mostTilesInFields;
    }
    return fields_.emplace(resource, plan_.fieldToSuppliersOf(resource)).first->second;
}

Hit HitStudy::hitOn(std::size_t module, std::size_t routesWanted) {
    Hit hit{.module = module, .lost = {module}};
    if (holdsOthers_[module]) {
        for (const Framework::Piece& piece : framework_.piecesWithout(module))
            hit.lost.insert(hit.lost.end(), piece.begin(), piece.end());
    }
    std::ranges::sort(hit.lost);

    std::vector<std::string_view> crossed;
    for (const auto& entry : supplies_) {
        if (std::ranges::any_of(hit.lost, [&](std::size_t each) { return entry.second.isCrossed[each]; }))
            crossed.push_back(entry.first);
    }
    if (!crossed.empty()) rerouteAll(crossed, routesWanted, hit);
    work_ += supplies_.size();
    std::ranges::sort(hit.detours, {}, &Hit::Detour::before);
    weigh(hit);
    return hit;
}

void HitStudy::rerouteAll(std::span<const std::string_view> resources, std::size_t routesWanted, Hit& hit) {
    std::vector<Tile> lost;
    for (const std::size_t module : hit.lost)
        std::ranges::copy(plan_.walkableTilesOf(module), std::back_inserter(lost));
    for (const Tile tile : lost) fates_[tile] = Fate::Lost;
    for (const std::string_view resource : resources) reroute(resource, lost, routesWanted, hit);
    for (const Tile tile : lost) fates_[tile] = Fate::Untouched;
}

std::vector<Tile> HitStudy::markUpstream(const TravelField& field, const std::vector<Tile>& lost) {
    std::vector<Tile> marked;
    const auto markAround = [&](Tile tile) {
        for (const Side side : allSides) {
            const Tile next = tile + offsetOf(side);
            if (field.stepAt(next) != opposite(side) || fates_[next] != Fate::Untouched) continue;
            fates_[next] = Fate::Rerouted;
            marked.push_back(next);
        }
    };
    for (const Tile tile : lost) markAround(tile);
    for (std::size_t done = 0; done < marked.size();) markAround(marked[done++]);
    work_ += lost.size() + marked.size();
    return marked;
}

std::optional<Tile> HitStudy::exitFrom(Tile tile, const TravelField& field) const {
    std::optional<Tile> best;
    for (const Side side : allSides) {
        const Tile rim = tile + offsetOf(side);
        if (plan_.canStep(tile, side) && fates_[rim] == Fate::Untouched &&
            (!best || *field.msAt(rim) < *field.msAt(*best)))
            best = rim;
    }
    return best;
}

void HitStudy::reroute(std::string_view resource, const std::vector<Tile>& lost, std::size_t routesWanted,
                       Hit& hit) {
    const TravelField& field = fieldTo(resource);
    const std::vector<Tile> marked = markUpstream(field, lost);
    const auto& supplies = supplies_.at(resource).byModule;
    const auto supplyAt = [&](Tile tile) -> const Supply* {
        const std::size_t owner = *plan_.ownerOf(tile);
        const auto found = plan_.modules()[owner].type->needs.empty() ? supplies.end() : supplies.find(owner);
        return found == supplies.end() ? nullptr : found->second;
    };
    std::set<const Supply*> touched;
    search_.restart();
    for (const Tile tile : marked) {
        if (const Supply* supply = supplyAt(tile)) touched.insert(supply);
        if (const std::optional<Tile> exit = exitFrom(tile, field))
            search_.start(tile, *field.msAt(*exit) + plan_.msToCross(tile));
    }
    const auto price = [&](Tile tile, Side side) {
        const Tile next = tile + offsetOf(side);
        return plan_.canStep(tile, side) && fates_[next] == Fate::Rerouted ? plan_.msToCross(next)
                                                                           : WaySearch::noWay;
    };
    // The first tile of a module that the search comes to is its nearest.
    for (std::set<const Supply*> waiting = touched; !waiting.empty();) {
        const std::optional<Tile> tile = search_.next(price);
        if (!tile) break;
        waiting.erase(supplyAt(*tile));
    }
    for (const Supply* supply : touched) {
        Hit::Detour detour = detourOf(*supply, field, hit.detours.size() < routesWanted);
        if (!detour.ms || *detour.ms > *supply->ms) hit.detours.push_back(std::move(detour));
    }
    for (const Tile tile : marked) fates_[tile] = Fate::Untouched;
}

Hit::Detour HitStudy::detourOf(const Supply& supply, const TravelField& field, bool wantsRoute) const {
    Hit::Detour detour{&supply};
    Tile entry;
    for (const Tile tile : plan_.walkableTilesOf(supply.module)) {
        const std::optional<double> ms =
            fates_[tile] == Fate::Rerouted ? search_.costAt(tile) : field.msAt(tile);
        if (!ms || (detour.ms && *detour.ms <= *ms)) continue;
        detour.ms = ms;
        entry = tile;
    }
    if (detour.ms <= supply.ms || !wantsRoute) return detour;

    std::vector<Tile> route = fates_[entry] == Fate::Rerouted ? search_.wayFrom(entry) : std::vector<Tile>();
    const std::vector<Tile> rest = field.routeFrom(route.empty() ? entry : *exitFrom(route.back(), field));
    route.insert(route.end(), rest.begin(), rest.end());
    detour.route = cornersOf(route);
    return detour;
}

void HitStudy::weigh(Hit& hit) const {
    hit.spareLift = spareLift_;
    for (const std::size_t module : hit.lost) {
        const ModuleType& type = *plan_.modules()[module].type;
        if (framework_.stands(module)) hit.spareLift -= type.lift - type.mass;
        hit.cost += worthOf(module);
    }
    std::map<std::size_t, double> hampered;  // By its worst supply.
    for (const Hit::Detour& detour : hit.detours) {
        double& share = hampered[detour.before->module];
        share = std::max(share, detour.ms ? 1 - *detour.before->ms / *detour.ms : 1);
    }
    for (const auto& [module, share] : hampered) {
        hit.cost += share * worthOf(module);
        if (share == 1 && framework_.stands(module)) hit.spareLift -= plan_.modules()[module].type->lift;
    }
    hit.cost /= worth_;
}

void HitStudy::tryEveryOther(std::size_t first, std::vector<std::optional<Loss>>& losses) {
    const auto workSoFar = [&] { return work_ + search_.visits() + framework_.visits(); };
    const std::size_t most = workSoFar() + mostWorkForAll / 2;
    for (std::size_t module = first; module < losses.size() && workSoFar() < most; module += 2) {
        if (!plan_.modules()[module].type) continue;
        const Hit hit = hitOn(module);
        losses[module] = Loss{hit.cost, hit.falls()};
    }
}

std::vector<std::optional<HitStudy::Loss>> HitStudy::lossOfEach() {
    std::vector<std::optional<Loss>> losses(plan_.modules().size());
    const bool takesTwoCores = losses.size() >= leastModulesForTwoCores && losses.size() <= mostModulesToCopy;
    std::optional<HitStudy> second = takesTwoCores ? std::optional(*this) : std::nullopt;
    std::future<void> odd =
        startBeside(takesTwoCores, [&] { (second ? *second : *this).tryEveryOther(1, losses); });
    tryEveryOther(0, losses);
    odd.get();
    return losses;
}

std::vector<std::string> HitStudy::describe(const Hit& hit) const {
    const std::string lift = decimal(std::abs(hit.spareLift));
    std::vector<std::string> lines{
        "Without " + study_.ship->describe(hit.module) + ':',
        !hit.falls() ? fmt::format("The ship stays up, with {} lift to spare", lift)
                     : fmt::format("{}: it is {} short of lift",
                                   fallsUnhit() ? "The ship was too heavy before" : "The ship falls", lift)};
    if (hit.lost.size() > 1)
        lines.push_back(countOf(hit.lost.size() - 1, "other module breaks", "other modules break") + " off");
    if (const auto cut = static_cast<std::size_t>(std::ranges::count_if(hit.detours, isCutOff)); cut > 0)
        lines.push_back(countOf(cut, "supply is", "supplies are") + " cut");

    std::size_t longer = 0;
    double mostMs = 0;
    for (const Hit::Detour& detour : hit.detours) {
        if (isCutOff(detour)) continue;
        ++longer;
        mostMs = std::max(mostMs, *detour.ms - *detour.before->ms);
    }
    if (longer > 0)
        lines.push_back(fmt::format("{} longer, by up to {}", countOf(longer, "route gets", "routes get"),
                                    seconds(mostMs)));
    if (!hit.falls() || fallsUnhit())
        lines.push_back(
            fmt::format("It costs {}% of the ship", decimal(100 * hit.cost, hit.cost < 0.1 ? 1 : 0)));
    return lines;
}

json::Draft HitStudy::summaryOf(const Hit& hit) const {
    using json::Draft;
    Draft unsupplied = Draft::array();
    Draft slower = Draft::array();
    for (const Hit::Detour& detour : hit.detours) {
        Draft entry =
            draftCorner(plan_.modules()[detour.before->module]).set("resource", detour.before->resource);
        if (detour.ms) entry.set("msBefore", detour.before->ms).set("ms", detour.ms);
        (detour.ms ? slower : unsupplied).push(std::move(entry));
    }
    return Draft::object()
        .set("falls", hit.falls())
        .set("spareLift", hit.spareLift)
        .set("costPercent", 100 * hit.cost)
        .set("lost", Draft::arrayOf(hit.lost,
                                    [&](std::size_t module) { return draftCorner(plan_.modules()[module]); }))
        .set("unsupplied", std::move(unsupplied))
        .set("slower", std::move(slower));
}

}  // namespace slipway::airship
