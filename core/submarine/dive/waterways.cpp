#include "core/submarine/dive/waterways.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/submarine/strength/pressure.h"

namespace slipway::submarine {
namespace {

constexpr double dischargeCoefficient = 0.6;

/// m. Under this head a flow goes with the head and not its root, whose slope has no bound.
constexpr double leastHead = 1e-3;

/// m. Heads have converged when none changes by more, or by more than this share of its pressure.
constexpr double headTolerance = 1e-5;
constexpr int mostFlowRounds = 60;

/// m². What a full room yields to pressure, so that one with no way out has a head too.
constexpr double leastSurface = 1e-9;

Waterways::Vessel vesselOf(const Submarine& boat, const RoomMap& map, const Grid<int>& owners, Region room) {
    std::vector<Basin::Cell> cells;
    double pumpFlow = 0;
    for (const Tile tile : map.rooms()[room].bounds) {
        if (map.at(tile) != room) continue;
        const PartType* type =
            owners[tile] < 0 ? nullptr : boat.typeOf(static_cast<std::size_t>(owners[tile]));
        cells.push_back({tile.center(), !type || !type->keepsWaterOut()});
    }
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        if (boat.typeOf(part) && map.at(boat.items[part].corner) == room) pumpFlow += boat.typeOf(part)->flow;
    }
    const Basin basin(cells, {0, 1});
    return {.room = room,
            .cells = std::move(cells),
            .basin = basin,
            .pumpFlow = pumpFlow,
            .head = basin.bottom()};
}

}  // namespace

double flowThrough(double area, double head) {
    return dischargeCoefficient * area * std::sqrt(2 * gravity * head);
}

Waterways::Waterways(const Submarine& boat, const Hull& hull, const Opening& hole) {
    const Grid<int> owners = boat.itemOwners();
    std::map<Region, std::size_t> indices;
    const auto indexOfRoom = [&](Region room) {
        const auto [found, isNew] = indices.try_emplace(room, vessels_.size());
        if (isNew) vessels_.push_back(vesselOf(boat, hull.map, owners, room));
        return found->second;
    };
    channels_.push_back({std::nullopt, indexOfRoom(hole.to), hole});
    std::vector<Opening> doors = hull.openDoors;
    const auto isReached = [&](const Opening& door) {
        return indices.contains(door.from) || indices.contains(door.to);
    };
    for (auto door = doors.begin(); (door = std::ranges::find_if(doors, isReached)) != doors.end();
         doors.erase(door))
        channels_.push_back({indexOfRoom(door->from), indexOfRoom(door->to), *door});

    std::vector<BlockSolver::Link> links;
    for (const Channel& door : std::span(channels_).subspan(1)) links.emplace_back(*door.from, door.to);
    solver_.emplace(vessels_.size(), links);
}

void Waterways::tilt(Vec2 down) {
    down_ = down;
    for (Vessel& vessel : vessels_) {
        const double pressure = std::max(0.0, vessel.head - vessel.basin.top());
        vessel.basin = Basin(vessel.cells, down);
        vessel.head = vessel.basin.heightOf(vessel.volume) + pressure;
    }
}

Waterways::Line Waterways::lineOf(const Channel& channel, const std::vector<double>& heads,
                                  double seaLevel) const {
    double sill = std::max(heightAlong(down_, channel.opening.center), vessels_[channel.to].basin.bottom());
    if (channel.from) sill = std::max(sill, vessels_[*channel.from].basin.bottom());
    const double from = std::max(sill, channel.from ? heads[*channel.from] : seaLevel);
    const double to = std::max(sill, heads[channel.to]);
    const double head = std::max(std::abs(from - to), leastHead);
    return {sill, flowThrough(channel.opening.area, head) / head, from, to};
}

/// One round of backward Euler, in which a full room passes its pressure on.
std::vector<double> Waterways::improve(const std::vector<double>& heads, double seconds, double seaLevel) {
    solver_->clear();
    NodeVector gains(vessels_.size() *
                     freedoms);  // m³/s that each vessel gets, and does not hold at those heads.
    for (std::size_t index = 0; index < vessels_.size(); ++index) {
        const Vessel& vessel = vessels_[index];
        solver_->addSpring(index, {1, 0},
                           std::max(vessel.basin.surfaceAt(heads[index]), leastSurface) / seconds);
        gains[index * freedoms] =
            (vessel.volume - vessel.basin.volumeAt(heads[index])) / seconds - vessel.pumpFlow;
    }
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        const Channel& channel = channels_[index];
        const Line line = lineOf(channel, heads, seaLevel);
        const double flow = line.conductance * (line.fromHead - line.toHead);
        const Row pushes{line.fromHead > line.sill ? 1.0 : 0, 0, 0, line.toHead > line.sill ? -1.0 : 0, 0, 0};
        gains[channel.to * freedoms] += flow;
        if (!channel.from) {
            inflow_ = flow;
            solver_->addSpring(channel.to, {1, 0}, -pushes[freedoms] * line.conductance);
            continue;
        }
        gains[*channel.from * freedoms] -= flow;
        Block block{};
        addProduct(block, line.conductance, pushes, pushes);
        solver_->add(index - 1, block);
    }
    solver_->factorize();

    const NodeVector rises = solver_->solve(gains);
    std::vector<double> improved = heads;
    for (std::size_t index = 0; index < heads.size(); ++index) {
        // A full room has no surface to go by, so one that begins to empty starts from just under its top.
        const double top = vessels_[index].basin.top();
        improved[index] += rises[index * freedoms];
        if (heads[index] >= top) improved[index] = std::max(improved[index], top - 2 * headTolerance);
    }
    for (const Channel& channel : channels_) {
        // Nor does a head that is below a sill know of the way out there, so it stops just above.
        const double sill = lineOf(channel, heads, seaLevel).sill;
        for (const std::size_t index : {channel.to, channel.from.value_or(channel.to)}) {
            if (heads[index] <= sill) improved[index] = std::min(improved[index], sill + leastHead);
        }
    }
    return improved;
}

void Waterways::settle(const std::vector<double>& heads, double seconds) {
    pumped_ = 0;
    for (std::size_t index = 0; index < heads.size(); ++index) {
        // What is missing below the bottom is what the pumps did not find.
        Vessel& vessel = vessels_[index];
        const double volume = vessel.basin.volumeAt(heads[index]);
        pumped_ += std::max(0.0, vessel.pumpFlow + std::min(volume, 0.0) / seconds);
        vessel.rate = (std::max(volume, 0.0) - vessel.volume) / seconds;
        vessel.volume = std::max(volume, 0.0);
        vessel.head = std::max(heads[index], vessel.basin.bottom());
    }
}

bool Waterways::advance(double seconds, double depth) {
    const double seaLevel = heightAlong(down_, channels_.front().opening.center) + depth;
    std::vector<double> heads;
    for (const Vessel& vessel : vessels_) heads.push_back(vessel.head);
    for (int round = 0; round < mostFlowRounds; ++round) {
        const std::vector<double> before = std::exchange(heads, improve(heads, seconds, seaLevel));
        bool hasConverged = true;
        for (std::size_t index = 0; index < heads.size(); ++index) {
            const double scale = std::max(1.0, heads[index] - vessels_[index].basin.top());
            hasConverged = hasConverged && std::abs(heads[index] - before[index]) < headTolerance * scale;
        }
        if (!hasConverged) continue;
        settle(heads, seconds);
        return true;
    }
    return false;
}

}  // namespace slipway::submarine
