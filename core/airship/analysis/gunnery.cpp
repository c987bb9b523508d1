#include "core/airship/analysis/gunnery.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

namespace slipway::airship {
namespace {

/// Tiles. A line that only grazes a module by less than this is not stopped.
constexpr double graze = 1e-7;

/// Halvings of the one-degree step, to find the edge of a module's shadow.
constexpr int edgeRefinements = 5;
/// Tiles beyond the modules' bounds.
constexpr double ringDistance = 4;

struct RayHit {
    double degrees = 0;  ///< Not wrapped, so that it ascends across an arc.
    double reach = 0;
    std::optional<std::size_t> blocker;
};

/// The distances at which a ray crosses the grid lines of one axis.
struct Crossings {
    Crossings(double start, double heading, double from) {
        if (std::abs(heading) < 1e-12) return;
        const double at = start + heading * from;
        next = ((heading > 0 ? std::floor(at) + 1 : std::ceil(at) - 1) - start) / heading;
        step = 1 / std::abs(heading);
    }

    double next = std::numeric_limits<double>::infinity();
    double step = 0;
};

/// The module on both sides of a line at `point`. A line along a module's outer wall passes it.
std::optional<std::size_t> blockerAt(const Occupancy& ship, std::optional<std::size_t> gun, Vec2 point,
                                     Vec2 heading) {
    const Vec2 aside = perpendicular(heading) * graze;
    const auto left = ship.ownerOf(Tile::under(point - aside));
    if (!left || left == gun) return std::nullopt;
    const auto right = ship.ownerOf(Tile::under(point + aside));
    return right && right != gun ? left : std::nullopt;
}

RayHit shoot(const Occupancy& ship, std::size_t gun, Vec2 muzzle, double degrees, double range) {
    const auto impact = firstInLine(ship, muzzle, Direction::fromDegrees(degrees).unit(), range, gun);
    return impact ? RayHit{degrees, impact->reach, impact->module} : RayHit{degrees, range};
}

/// Shots along both rims of the arc and at each whole degree, and closer together around each shadow's edge.
std::vector<RayHit> sweep(const Occupancy& ship, std::size_t module, const PlacedModule& gun) {
    const Vec2 muzzle = gun.muzzle();
    const auto shootAt = [&](double degrees) {
        return shoot(ship, module, muzzle, degrees, gun.type->weapon->range);
    };
    const double last = gun.arc().start().degrees() + gun.arc().width;
    std::vector<RayHit> shots{shootAt(gun.arc().start().degrees())};
    while (shots.back().degrees < last) {
        const RayHit next = shootAt(std::min(std::floor(shots.back().degrees) + 1, last));
        if (next.blocker.has_value() != shots.back().blocker.has_value()) {
            RayHit before = shots.back();
            RayHit after = next;
            for (int i = 0; i < edgeRefinements; ++i) {
                const RayHit middle = shootAt((before.degrees + after.degrees) / 2);
                if (middle.blocker.has_value() == before.blocker.has_value()) {
                    before = middle;
                } else {
                    after = middle;
                }
            }
            shots.insert(shots.end(), {before, after});
        }
        shots.push_back(next);
    }
    return shots;
}

}  // namespace

std::optional<Impact> firstInLine(const Occupancy& ship, Vec2 start, Vec2 heading, double range,
                                  std::optional<std::size_t> gun) {
    const auto span = clip({start, start + heading * range}, ship.bounds().box());
    if (!span) return std::nullopt;

    double from = span->first * range;
    const double end = span->second * range;
    Crossings columns(start.x, heading.x, from);
    Crossings rows(start.y, heading.y, from);
    while (from < end) {
        Crossings& first = columns.next < rows.next ? columns : rows;
        const double to = std::min(first.next, end);
        first.next += first.step;
        const auto blocker = to - from > graze
                                 ? blockerAt(ship, gun, start + heading * ((from + to) / 2), heading)
                                 : std::nullopt;
        if (blocker) return Impact{*blocker, from};
        from = to;
    }
    return std::nullopt;
}

FieldOfFire fieldOfFire(const Occupancy& ship, std::size_t module, const PlacedModule& gun) {
    const std::vector<RayHit> shots = sweep(ship, module, gun);
    const Vec2 muzzle = gun.muzzle();
    FieldOfFire field{.module = module, .outline = {muzzle}};
    field.outline.reserve(1 + shots.size());
    double openWidth = 0;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const RayHit& shot = shots[i];
        field.outline.push_back(muzzle + Direction::fromDegrees(shot.degrees).unit() * shot.reach);
        if (shot.blocker) {
            field.blockers.push_back(*shot.blocker);
            continue;
        }
        if (i > 0 && !shots[i - 1].blocker) openWidth += shot.degrees - shots[i - 1].degrees;
    }
    std::ranges::sort(field.blockers);
    field.blockers.erase(std::unique(field.blockers.begin(), field.blockers.end()), field.blockers.end());
    field.blockers.shrink_to_fit();

    field.openShare = field.blockers.empty() ? 1 : openWidth / std::max(gun.arc().width, graze);
    return field;
}

bool bears(const Occupancy& ship, std::size_t module, Vec2 point) {
    const PlacedModule& gun = ship.modules()[module];
    const Vec2 line = point - gun.muzzle();
    if (length(line) > gun.type->weapon->range + graze) return false;
    const Direction direction = Direction::of(line);
    return gun.arc().contains(direction) &&
           !shoot(ship, module, gun.muzzle(), direction.degrees(), length(line)).blocker;
}

Box coverageRingOf(const Occupancy& ship) {
    return ship.bounds().box().grown(ringDistance);
}

Vec2 pointOnRing(const Box& ring, double degrees) {
    const Vec2 heading = Direction::fromDegrees(degrees).unit();
    const Vec2 half = ring.size() / 2;
    return ring.center() + heading / std::max(std::abs(heading.x) / half.x, std::abs(heading.y) / half.y);
}

Armament::Armament(const Occupancy& ship, const Job& job) {
    const auto isGun = [](const PlacedModule& module) { return module.type && module.type->weapon; };
    if (const auto count = static_cast<std::size_t>(std::ranges::count_if(ship.modules(), isGun));
        count > limits::guns)
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("{} guns are past the limit of {}.", count, limits::guns));
    std::vector<Vec2> ring;
    for (int degree = 0; !ship.bounds().isEmpty() && degree < std::ssize(rose); ++degree)
        ring.push_back(pointOnRing(coverageRingOf(ship), degree));

    for (std::size_t module = 0; module < ship.modules().size(); ++module) {
        const PlacedModule& gun = ship.modules()[module];
        if (!isGun(gun)) continue;
        job.throwIfCancelled();
        guns.push_back(fieldOfFire(ship, module, gun));
        for (std::size_t degree = 0; degree < ring.size(); ++degree)
            rose[degree] += bears(ship, module, ring[degree]) ? 1 : 0;
    }
}

double Armament::coverage() const {
    return 1 - static_cast<double>(std::ranges::count(rose, 0)) / static_cast<double>(rose.size());
}

std::vector<Arc> Armament::blindSectors() const {
    if (coverage() == 0) return {Arc{{}, 360}};
    const auto isBlind = [&](int degree) { return rose[static_cast<std::size_t>(degree % 360)] == 0; };
    std::vector<Arc> sectors;
    for (int first = 0; first < 360; ++first) {
        if (!isBlind(first) || isBlind(first + 359)) continue;
        int width = 1;
        while (isBlind(first + width)) ++width;
        sectors.push_back({Direction::fromDegrees(first + (width - 1) / 2.0), static_cast<double>(width)});
    }
    return sectors;
}

}  // namespace slipway::airship
