#include "core/airship/battle/course.h"

#include <algorithm>
#include <cmath>

#include "core/airship/analysis/gunnery.h"

namespace slipway::airship {
namespace {

constexpr std::array<double, 3> usualGaps{4, 12, 26};
/// How many of the other ship's modules a gun is tried on, at each stance.
constexpr std::size_t trialTargets = 24;

/// The shorter one, from -8 to 8.
double turnBetween(double from, double to) {
    return std::remainder(to - from, Stance::fullTurn);
}

/// From -1 to 1 as a point goes round a square, which starts in the middle of a side.
double alongSquare(double bearing) {
    return std::clamp(2 - std::abs(turnBetween(0, bearing)) / 2, -1.0, 1.0);
}

}  // namespace

Matchup::Matchup(std::shared_ptr<const Warship> first, std::shared_ptr<const Warship> second)
    : ships_{std::move(first), std::move(second)} {
    for (const double gap : usualGaps) {
        for (int bearing = 0; bearing < Stance::fullTurn; ++bearing) {
            const Stance stance{static_cast<double>(bearing), gap};
            options_.push_back({stance, {gunsThatBear(0, stance), gunsThatBear(1, stance)}});
        }
    }
}

std::string Matchup::nameOf(std::size_t side) const {
    const std::string title = ship(side).ship->title();
    if (title.empty()) return side == 0 ? "Ship A" : "Ship B";
    return side == 1 && title == ship(0).ship->title() ? title + " (B)" : title;
}

std::vector<std::size_t> Matchup::gunsThatBear(std::size_t side, Stance stance) const {
    const Warship& own = ship(side);
    const Warship& other = ship(1 - side);
    const std::size_t targets = std::min(trialTargets, other.targets.size());
    std::vector<std::size_t> guns;
    for (std::size_t post = 0; post < own.posts.size(); ++post) {
        for (std::size_t target = 0; own.posts[post].type->weapon && target < targets; ++target) {
            const Vec2 point = other.targets[(2 * target + 1) * other.targets.size() / (2 * targets)];
            if (!aim(side, own.posts[post].module, point, offsetAt(stance), own.plan, other.plan)) continue;
            guns.push_back(post);
            break;
        }
    }
    return guns;
}

Vec2 Matchup::offsetAt(Stance stance) const {
    const Vec2 reach = ship(0).center() + ship(1).center() + Vec2{stance.gap, stance.gap};
    return {reach.x * alongSquare(stance.bearing),
            reach.y * alongSquare(stance.bearing - Stance::fullTurn / 4)};
}

Vec2 Matchup::toOther(std::size_t side, Vec2 point, Vec2 offset) const {
    const Vec2 fromCenter = point - ship(side).center();
    return ship(1 - side).center() +
           Vec2{offset.x - fromCenter.x, fromCenter.y - (side == 0 ? offset.y : -offset.y)};
}

double Matchup::wayBetween(Stance from, Stance to) const {
    const Vec2 reach = ship(0).center() + ship(1).center();
    const double round = 4 * (reach.x + reach.y + from.gap + to.gap);
    return std::abs(to.gap - from.gap) +
           round * std::abs(turnBetween(from.bearing, to.bearing)) / Stance::fullTurn;
}

Stance Matchup::toward(Stance from, Stance to, double tiles) const {
    const double way = wayBetween(from, to);
    if (way <= tiles) return to;
    return {from.bearing + turnBetween(from.bearing, to.bearing) * tiles / way,
            from.gap + (to.gap - from.gap) * tiles / way};
}

std::optional<Matchup::Aim> Matchup::aim(std::size_t side, std::size_t gun, Vec2 point, Vec2 offset,
                                         const Occupancy& own, const Occupancy& other) const {
    const PlacedModule& module = own.modules()[gun];
    const Vec2 muzzle = toOther(side, module.muzzle(), offset);
    const double range = module.type->weapon->range;
    if (distance(other.bounds().box().nearestTo(muzzle), muzzle) > range) return std::nullopt;
    const Vec2 heading = normalized(point - muzzle);
    if (heading == Vec2() || !module.arc().contains(Direction::of({-heading.x, heading.y})))
        return std::nullopt;
    const std::optional<Impact> impact = firstInLine(other, muzzle, heading, range);
    if (!impact || !bears(own, gun, toOther(1 - side, muzzle + heading * impact->reach, offset)))
        return std::nullopt;
    return Aim{muzzle, heading};
}

}  // namespace slipway::airship
