#include "core/submarine/dive/dive.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/geometry/direction.h"
#include "core/submarine/analysis/free_motion.h"
#include "core/submarine/analysis/strength.h"
#include "core/submarine/dive/hinged_hull.h"
#include "core/submarine/model/pieces.h"

namespace slipway::submarine {
namespace {

/// The load rises by this share of the crush depth, but only after a step in which no dry room lost
/// `stillShare` of its area. A steady ramp would outrun the collapse, and report it too deep.
constexpr double loadStep = 1.0 / 2500;
constexpr double stillShare = 2e-5;

// Load factors at which a hull that still stands is flooded regardless, after `stepsToSettle` steps:
// before any dry room has given way, and after.
constexpr double mostLoadIntact = 1.15;
constexpr double mostLoadFolding = 2;
constexpr int stepsToSettle = 120;

/// A moment is recorded when the load factor, or some room's share, has changed by this.
constexpr double finestChange = 0.01;

/// Of places in a recording. Past it every other moment is dropped.
constexpr std::size_t mostRecordedPlaces = 4'000'000;

constexpr double calmShare = 0.8;

/// How far a hull has shifted and turned as a whole.
struct Wander {
    Wander(double at, std::span<const Vec2> before, std::span<const Vec2> after) : depth(at) {
        const auto centroidOf = [](std::span<const Vec2> places) {
            return std::accumulate(places.begin(), places.end(), Vec2{}) / static_cast<double>(places.size());
        };
        const Vec2 was = centroidOf(before);
        const Vec2 is = centroidOf(after);
        Vec2 turn;
        for (std::size_t i = 0; i < before.size(); ++i)
            turn += {dot(before[i] - was, after[i] - is), cross(before[i] - was, after[i] - is)};
        drift = distance(was, is);
        rotation = std::abs(Direction().turnTo(Direction::of(turn)));
    }

    double depth;
    double drift;
    double rotation;
};

class Diver {
public:
    Diver(const Hull& hull, const Job& job)
        : hull_(hull),
          job_(job),
          start_(hull.places()),
          areas_(hull.roomAreas(start_)),
          now_{0, start_, std::vector(areas_.size(), 1.0)},
          leastShares_(now_.shares),
          hasGivenWay_(areas_.size()) {}

    std::optional<Dive> run() {
        std::optional<Collapse> collapse = analyze(job_);
        if (!collapse) return std::nullopt;
        body_.emplace(hull_);
        record();
        while (collapse) {
            descendUntilFlooding(*collapse);
            // Each flooding puts the sea on other walls, and so needs an analysis of its own.
            collapse = analyze({job_.stop});
            record();
        }
        if (now_.flooding.count() < areas_.size()) return std::nullopt;

        for (const Wander& wander : wanders_) {
            if (wander.depth > calmShare * dive_.failures.front().depth) break;
            dive_.drift = std::max(dive_.drift, wander.drift);
            dive_.rotation = std::max(dive_.rotation, wander.rotation);
        }
        return std::move(dive_);
    }

private:
    std::optional<Collapse> analyze(const Job& job) {
        now_.usage.reset();
        return collapseOf(hull_, now_.flooding, job, [&](const Elastic& elastic) {
            now_.usage = std::make_shared<const std::vector<double>>(elastic.usage);
        });
    }

    void descendUntilFlooding(const Collapse& collapse) {
        body_->load(Frame(hull_, now_.flooding), collapse.plastic);
        const double crushDepth = collapse.crushDepth();
        for (int stalled = 0; stalled < stepsToSettle;) {
            const double mostLoad = isFolding() ? mostLoadFolding : mostLoadIntact;
            const double load = std::min(now_.depth / crushDepth, mostLoad);
            const bool isStill = step(load);
            if (hasChanged(crushDepth)) record();
            if (floodCrushedRooms()) return;
            if (isStill && load < mostLoad) now_.depth += loadStep * crushDepth;
            if (isStill && load == mostLoad) ++stalled;
        }
        const Region room = isFolding() ? smallestDryRoom(now_.shares) : roomThatFails(collapse);
        if (!hasGivenWay_[room]) giveWay(room, false);
        flood(room);
    }

    /// Returns whether all dry rooms held still.
    bool step(double load) {
        job_.throwIfCancelled();
        body_->step(load);
        now_.places = body_->places();
        if (dive_.failures.empty()) wanders_.emplace_back(now_.depth, start_, now_.places);
        const std::vector<double> areas = hull_.roomAreas(now_.places);
        bool isStill = true;
        for (Region room = 0; room < std::ssize(areas); ++room) {
            if (now_.flooding.isWet(room)) continue;
            const double share = now_.shares[room] = areas[room] / areas_[room];
            isStill = isStill && share > leastShares_[room] - stillShare;
            leastShares_[room] = std::min(leastShares_[room], share);
            if (share <= givesWayAt && !hasGivenWay_[room]) giveWay(room, true);
        }
        return isStill;
    }

    void giveWay(Region room, bool hasFolded) {
        hasGivenWay_[room] = true;
        dive_.failures.push_back({room, now_.depth, hasFolded});
    }

    void flood(Region room) { now_.flooding = now_.flooding.with(room); }

    bool floodCrushedRooms() {
        const std::size_t before = now_.flooding.count();
        for (const Dive::Failure& failure : dive_.failures) {
            if (!now_.flooding.isWet(failure.room) && now_.shares[failure.room] < crushedAt)
                flood(failure.room);
        }
        return now_.flooding.count() > before;
    }

    bool isFolding() const { return dive_.failures.size() > now_.flooding.count(); }

    Region smallestDryRoom(const std::vector<double>& shares) const {
        std::optional<Region> smallest;
        for (Region room = 0; room < std::ssize(shares); ++room) {
            if (!now_.flooding.isWet(room) && (!smallest || shares[room] < shares[*smallest]))
                smallest = room;
        }
        return *smallest;
    }

    /// The room that loses most in the analysis' own mechanism.
    Region roomThatFails(const Collapse& collapse) const {
        std::vector<Vec2> places = shapeOf(hull_, collapse.plastic.mechanism);
        for (std::size_t node = 0; node < places.size(); ++node) places[node] += start_[node];
        std::vector<double> shares = hull_.roomAreas(places);
        for (std::size_t room = 0; room < shares.size(); ++room) shares[room] /= areas_[room];
        return smallestDryRoom(shares);
    }

    bool hasChanged(double crushDepth) const {
        const Dive::Moment& last = dive_.moments.back();
        const auto isAlike = [&](double a, double b) { return std::abs(a - b) < change_; };
        return !isAlike(now_.depth / crushDepth, last.depth / crushDepth) ||
               !std::ranges::equal(now_.shares, last.shares, isAlike);
    }

    void record() {
        if (dive_.moments.size() * start_.size() > mostRecordedPlaces) {
            std::size_t index = 0;
            std::erase_if(dive_.moments, [&](const Dive::Moment&) { return index++ % 2 == 1; });
            change_ *= 2;
        }
        dive_.moments.push_back(now_);
        job_.report({static_cast<double>(now_.flooding.count()) / static_cast<double>(areas_.size()),
                     fmt::format("Diving: {:.0f} m", now_.depth)});
    }

    const Hull& hull_;
    const Job& job_;
    std::optional<HingedHull> body_;
    std::vector<Vec2> start_;
    std::vector<double> areas_;
    Dive::Moment now_;
    std::vector<double> leastShares_;
    std::vector<bool> hasGivenWay_;

    double change_ = finestChange;
    std::vector<Wander> wanders_;
    Dive dive_;
};

}  // namespace

std::string Dive::captionOf(int frame) const {
    return "Depth " + decimal(moments[frame].depth, 0) + " m";
}

std::optional<Dive> simulateDive(const Hull& hull, const Job& job) {
    return Diver(hull, job).run();
}

}  // namespace slipway::submarine
