#include "core/submarine/edit/stow_search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace slipway::submarine {
namespace {

using Hover = StowGoal::Hover;

// Against m of miss: a shift that ends the search, and each m of stability, which keeps the blocks low.
constexpr double worthOfFinishing = 0.02;
constexpr double worthOfStability = 0.5;

// Limits of one search.
constexpr int mostShifts = 300;
constexpr std::size_t mostCountsTried = 4;
constexpr std::size_t mostPairsTried = 60;

/// Puts a lifted block low, and where the boat would lie level if `blocksLeft` went there.
void putLow(Hold& hold, std::size_t index, int blocksLeft) {
    const Hold::Piece& block = hold.pieces()[index];
    const Floating& floating = hold.floating();
    const double middle = floating.displaced.center().value_or(Vec2{}).x;
    const double goal =
        middle + (middle * floating.empty.mass - floating.empty.moment.x) / (blocksLeft * block.type->mass);
    const auto costOf = [&](Tile corner) {
        return std::abs(TileRect{corner, block.size}.box().center().x - goal) / (1 + blocksLeft) -
               2 * corner.y;
    };
    if (const std::vector<Tile> corners = hold.freePlaces(block); !corners.empty())
        hold.put(index, std::ranges::min(corners, {}, costOf));
}

/// Blocks that are out of the boat go back in before any new one does.
void addBlocks(Hold& hold, const PartType& iron, int count, const Job& job) {
    for (; count > 0; --count) {
        job.throwIfCancelled();
        std::optional<std::size_t> next;
        for (std::size_t index = 0; index < hold.pieces().size(); ++index) {
            if (!hold.pieces()[index].place && (!next || hold.pieces()[*next].isPlain)) next = index;
        }
        const std::size_t index = next ? *next : hold.add(iron);
        putLow(hold, index, count);
        if (!hold.pieces()[index].place) return;
    }
}

/// Those that the designer has put something into go last.
void removeBlocks(Hold& hold, int count, const StowGoal& goal, const Job& job) {
    for (; count > 0; --count) {
        job.throwIfCancelled();
        std::optional<std::pair<std::tuple<bool, bool, double>, std::size_t>> best;
        for (std::size_t index = 0; index < hold.pieces().size(); ++index) {
            const Hold::Piece piece = hold.pieces()[index];
            if (piece.isTank() || !piece.place) continue;
            const bool isBuried = !hold.isOnTop(piece);
            hold.lift(index);
            const std::pair rank(std::tuple(!piece.isPlain, isBuried, goal.missOf(hold.floating())), index);
            hold.put(index, *piece.place);
            if (!best || rank < *best) best = rank;
        }
        if (!best) return;
        hold.lift(best->second);
    }
}

struct Shift {
    std::size_t piece = 0;
    Tile corner;

    double rank = 0;  ///< Less is better.
};

/// Of those that leave less than `mostMiss`.
template <class Test>
std::optional<Shift> bestShift(Hold& hold, const StowGoal& goal, double mostMiss, const Test& mayMove) {
    std::optional<Shift> best;
    std::map<std::pair<const PartType*, int>, std::vector<Tile>> places;
    for (std::size_t index = 0; index < hold.pieces().size(); ++index) {
        const Hold::Piece piece = hold.pieces()[index];
        if (!hold.isOnTop(piece) || !mayMove(piece)) continue;
        const auto [corners, isNew] = places.try_emplace({piece.type, piece.size.width});
        if (isNew) corners->second = hold.freePlaces(piece);
        hold.lift(index);
        for (const Tile corner : corners->second) {
            if (TileRect{corner + Tile{0, 1}, piece.size}.meets({*piece.place, piece.size}))
                continue;  // On itself.
            const Floating floating = hold.floatingWith(piece, corner);
            const double miss = goal.missOf(floating);
            const double rank = miss + (miss > 0 ? worthOfFinishing : 0) -
                                worthOfStability * floating.attitude(floating.hoverFill())->stability();
            if (miss < mostMiss && (!best || rank < best->rank)) best = Shift{index, corner, rank};
        }
        hold.put(index, *piece.place);
    }
    return best;
}

void make(Hold& hold, const Shift& shift) {
    hold.lift(shift.piece);
    hold.put(shift.piece, shift.corner);
}

/// Where no one shift helps: a short one that does not, and then one that more than makes up for it.
bool shiftTwo(Hold& hold, const StowGoal& goal, double mostMiss, const Job& job) {
    constexpr int reach = 3;  // Tiles.
    std::size_t tries = 0;
    for (std::size_t index = hold.pieces().size(); index-- > 0 && tries < mostPairsTried;) {
        const Hold::Piece piece = hold.pieces()[index];
        for (const Tile corner : hold.isOnTop(piece) ? hold.freePlaces(piece) : std::vector<Tile>()) {
            const TileRect was{*piece.place, piece.size};
            if (!was.grown(reach).contains(corner) || was.meets({corner + Tile{0, 1}, piece.size})) continue;
            job.throwIfCancelled();
            ++tries;
            make(hold, {index, corner});
            if (const std::optional<Shift> second =
                    bestShift(hold, goal, mostMiss, [](const Hold::Piece&) { return true; })) {
                make(hold, *second);
                return true;
            }
            make(hold, {index, *piece.place});
        }
    }
    return false;
}

/// Shifts what has changed anyway while that helps much, then other blocks, and tanks last.
void level(Hold& hold, const StowGoal& goal, const Job& job) {
    for (int shifts = 0; shifts < mostShifts; ++shifts) {
        job.throwIfCancelled();
        const double miss = goal.missOf(hold.floating());
        if (miss == 0) return;
        std::optional<Shift> shift =
            bestShift(hold, goal, 0.9 * miss, [](const Hold::Piece& piece) { return piece.hasChanged(); });
        if (!shift)
            shift =
                bestShift(hold, goal, 0.998 * miss, [](const Hold::Piece& piece) { return !piece.isTank(); });
        if (!shift) shift = bestShift(hold, goal, 0.998 * miss, [](const Hold::Piece&) { return true; });
        if (shift) make(hold, *shift);
        if (!shift && !shiftTwo(hold, goal, 0.9 * miss, job)) return;
    }
}

/// How many blocks to add, or below zero to remove: the best for the tanks first, and then the fewest.
std::vector<int> countsToTry(const Hold& hold, const PartType& iron, const StowGoal& goal) {
    const double reserve = hold.floating().ballastToHover();
    const double tanks = hold.floating().tanks.mass;
    const int lifted = hold.liftedCount();
    std::vector<int> counts(2 * mostBlocksAdded + 1);
    std::iota(counts.begin(), counts.end(), -mostBlocksAdded);
    const auto rankOf = [&](int count) {
        const double left = reserve - count * iron.mass;
        const Hover hover = goal.hoverOf(left, tanks);
        const bool isClose = hover <= Hover::Barely;
        return std::tuple(hover, !isClose && left < 0, isClose ? 0 : std::abs(left - goal.leastReserve),
                          std::abs(count - lifted));
    };
    std::ranges::sort(counts, {}, rankOf);
    counts.resize(mostCountsTried);
    counts.erase(std::remove_if(counts.begin() + 1, counts.end(),
                                [&](int count) { return std::get<Hover>(rankOf(count)) > Hover::Barely; }),
                 counts.end());
    return counts;
}

}  // namespace

Hold bestPlan(const Hold& start, const PartType& iron, const StowGoal& goal, const Job& job) {
    const auto rankOf = [&](const Hold& hold) {
        const Hover hover = goal.hoverOf(hold.floating());
        const double trim = std::abs(hold.floating().hoverTrim());
        return std::tuple(std::max(hover, Hover::Barely), trim <= goal.trim ? 0 : trim,
                          goal.floodingsLost(hold.floating()), hover,
                          std::ranges::count_if(hold.pieces(), &Hold::Piece::hasChanged));
    };
    std::optional<Hold> best;
    const auto tryCount = [&](int count, bool needsFooting) {
        Hold hold = start;
        hold.needsFooting = needsFooting;
        addBlocks(hold, iron, count, job);
        removeBlocks(hold, -count, goal, job);
        level(hold, goal, job);
        if (std::abs(hold.floating().hoverTrim()) > goal.trim && !goal.losses.empty())
            level(hold, {goal.trim, goal.stability}, job);
        if (!best || rankOf(hold) < rankOf(*best)) best = std::move(hold);
    };
    const std::vector<int> counts = countsToTry(start, iron, goal);
    for (const int count : counts) tryCount(count, true);

    // Where the floors are taken, it is better to hang blocks than to leave the boat lopsided or too light.
    if (!goal.hovers(best->floating()) ||
        std::abs(best->floating().hoverTrim()) > std::max(goal.trim, levelDegrees)) {
        for (const int count : counts) tryCount(count, false);
    }
    return *best;
}

}  // namespace slipway::submarine
