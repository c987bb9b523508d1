#include "core/airship/battle/drill.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway::airship {
namespace {

constexpr std::size_t fireParties = 3;

struct Start {
    std::size_t module;
    Tile tile;
};

/// Of `modules`, those with a route down `field`, nearest first.
std::vector<Start> nearestFirst(const DeckPlan& plan, const TravelField& field,
                                const std::vector<std::size_t>& modules) {
    std::vector<Start> starts;
    for (const std::size_t module : modules) {
        if (const auto tile = field.nearestOf(plan.walkableTilesOf(module)))
            starts.push_back({module, *tile});
    }
    std::ranges::stable_sort(starts, {}, [&](const Start& start) { return *field.msAt(start.tile); });
    return starts;
}

Party descend(const TravelField& field, Tile start) {
    Party party;
    for (const Tile tile : field.routeFrom(start))
        party.route.push_back({tile, *field.msAt(start) - *field.msAt(tile)});
    return party;
}

template <class Wanted>
std::vector<std::size_t> modulesWhere(const DeckPlan& plan, const Wanted& wanted) {
    std::vector<std::size_t> found;
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        if (const ModuleType* type = plan.modules()[module].type; type && wanted(*type))
            found.push_back(module);
    }
    return found;
}

}  // namespace

Vec2 Party::positionAt(double ms) const {
    const auto next = std::ranges::upper_bound(route, ms, {}, &Waypoint::ms);
    if (next == route.end()) return route.back().tile.center();
    if (next == route.begin()) return next->tile.center();
    const Waypoint& last = *(next - 1);
    return lerp(last.tile.center(), next->tile.center(), (ms - last.ms) / (next->ms - last.ms));
}

double Drill::durationMs() const {
    double longest = 0;
    for (const Party& party : parties) longest = std::max(longest, party.arrivalMs());
    return longest;
}

int Drill::lastFrame() const {
    constexpr double longestPlayedMs = 3'600'000;
    return static_cast<int>(std::ceil(std::min(durationMs(), longestPlayedMs) * frameRate() / 1000));
}

std::string Drill::captionOf(int frame) const {
    return fmt::format("{:.1f} of {:.1f} s", msAt(frame) / 1000, durationMs() / 1000);
}

Drill callBattleStations(const AirshipStudy& study, const Job& job) {
    const Muster muster(study.plan, job);
    Drill drill;
    drill.unmanned = muster.unmanned;
    for (const Muster::Call& call : muster.calls) {
        Party party{.hands = call.hands};
        double ms = 0;
        for (const Tile tile : call.route)
            party.route.push_back({tile, std::exchange(ms, ms + study.plan.msToCross(tile))});
        drill.parties.push_back(std::move(party));
    }
    drill.result = study.totals.crew == 0 ? "No module needs crew."
                   : drill.unmanned.empty()
                       ? fmt::format("All stations have their crew after {}.", seconds(drill.durationMs()))
                       : fmt::format("{} short of crew: there is no berth or no route for them.",
                                     countOf(drill.unmanned.size(), "station stays", "stations stay"));
    return drill;
}

Drill startFire(const AirshipStudy& study, Tile tile) {
    const DeckPlan& plan = study.plan;
    const TravelField& toWater = study.logistics.toWater();
    Drill drill;
    drill.fire = tile;
    drill.result = "No water can get to this fire. Add a fire point with a route to it.";
    const auto station = study.logistics.fireStation(tile);
    if (!station) return drill;

    const std::vector<Tile> carry = toWater.routeFrom(*station);
    const TravelField toTap(plan, std::span(&carry.back(), 1));
    const auto manned =
        modulesWhere(plan, [](const ModuleType& type) { return type.crew + type.berths > 0; });
    for (const Start& start : nearestFirst(plan, toTap, manned)) {
        if (drill.parties.size() == fireParties) break;
        Party party = descend(toTap, start.tile);
        party.waterMs = party.arrivalMs();
        for (auto step = carry.rbegin() + 1; step != carry.rend(); ++step)
            party.route.push_back({*step, *party.waterMs + *toWater.msAt(*step)});
        drill.parties.push_back(std::move(party));
    }
    drill.result =
        drill.parties.empty()
            ? "No crew can get to the fire point."
            : fmt::format("Water arrives after {}: {} to fetch it, and {} to carry it.",
                          seconds(drill.parties.front().arrivalMs()), seconds(*drill.parties.front().waterMs),
                          seconds(*toWater.msAt(*station)));
    return drill;
}

}  // namespace slipway::airship
