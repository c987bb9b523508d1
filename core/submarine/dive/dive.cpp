#include "core/submarine/dive/dive.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/geometry/fitting.h"
#include "core/submarine/dive/wreck.h"

namespace slipway::submarine {
namespace {

/// For each failure; fewer where the recording would hold more than `mostRecordedPlaces`.
constexpr std::size_t mostMoments = 72;
constexpr std::size_t leastMoments = 4;
constexpr std::size_t mostRecordedPlaces = 4'000'000;

/// How much of a scrub the rise to the peak gets, against the fold.
constexpr double weightOfLoad = 0.4;

constexpr double calmShare = 0.8;

double progressAt(double lost) {
    return std::sqrt(std::clamp(lost / (1 - crushedAt), 0.0, 1.0));
}

/// Takes out the shift and the turn of the hull as a whole, which the solver leaves to its pins.
void recenter(std::vector<Vec2>& places, std::span<const Vec2> drawn) {
    const Affine back = rigidFit(places, drawn);
    for (Vec2& place : places) place = back.ofPoint(place);
}

class Diver {
public:
    Diver(const SubmarineStudy& intact, const DiveOptions& options, const Job& job)
        : intact_(intact),
          hull_(*intact.hull),
          options_(options),
          job_(job),
          drawn_(hull_.places()),
          folded_(drawn_) {
        if (options.hasPicture) wreck_.emplace(hull_);
    }

    Dive run() {
        while (flooding_.count() < hull_.rooms().size() && dive_.whyUnfinished.empty())
            dive_.whyUnfinished = crushNextRoom();
        if (dive_.failures.empty()) throw CannotTry(dive_.whyUnfinished);

        Dive::Moment last = dive_.moments.back();
        last.flooding = flooding_;
        last.usage.reset();
        dive_.moments.push_back(std::move(last));
        if (wreck_) measureWander();
        return std::move(dive_);
    }

private:
    /// Returns why it could not, or nothing.
    std::string crushNextRoom() {
        const std::string after =
            flooding_.count() == 0 ? "" : fmt::format(" with {} flooded", countOf(flooding_.count(), "room"));
        if (work_ > options_.mostWork)
            return fmt::format("The dive stops{}, as the rest would take too long.", after);
        const auto study = SubmarineStudy(intact_, flooding_).completed({job_.stop});
        if (!study->collapse) return fmt::format("The strength of the hull cannot be worked out{}.", after);

        std::vector<PathPoint> path{{0, drawn_, std::vector(hull_.rooms().size(), 1.0)}};
        const auto onPoint = [&](PathPoint point) {
            job_.report({static_cast<double>(flooding_.count()) / static_cast<double>(hull_.rooms().size()),
                         fmt::format("Diving: {:.0f} m", std::max(depth_, point.depth))});
            recenter(point.places, drawn_);
            path.push_back(std::move(point));
        };
        const Sounding sounding = soundHull(
            hull_, flooding_, *study->elastic, *study->collapse,
            {.mostWork = std::min(options_.mostWork, diveEffortOf(Trials::Full)), .onPoint = onPoint},
            {job_.stop});
        work_ += sounding.work;
        if (sounding.hasGivenUp())
            return fmt::format(
                "The dive {}{}.",
                sounding.end == Sounding::End::NotConverged ? "does not converge" : "takes too long", after);

        record(path, sounding, std::make_shared<const std::vector<double>>(study->elastic->usage));
        depth_ = std::max(depth_, sounding.depth);
        dive_.failures.push_back({sounding.room, depth_, sounding.depth});
        flooding_ = flooding_.with(sounding.room);
        if (wreck_) folded_ = dive_.moments.back().places;
        return {};
    }

    void record(const std::vector<PathPoint>& path, const Sounding& sounding,
                const std::shared_ptr<const std::vector<double>>& usage) {
        const auto lostAt = [&](std::size_t point) { return 1 - path[point].shares[sounding.room]; };
        std::vector<double> lengths{0};
        for (std::size_t point = 1; point < path.size(); ++point) {
            lengths.push_back(
                lengths.back() +
                std::hypot(progressAt(lostAt(point)) - progressAt(lostAt(point - 1)),
                           weightOfLoad * (path[point].depth - path[point - 1].depth) / sounding.depth));
        }

        const std::size_t count = std::clamp(mostRecordedPlaces / (drawn_.size() * hull_.rooms().size()),
                                             leastMoments, mostMoments);
        double depth = depth_;
        std::size_t next = 1;
        for (std::size_t moment = 0; moment < count; ++moment) {
            job_.throwIfCancelled();
            const double along =
                lengths.back() * static_cast<double>(moment) / static_cast<double>(count - 1);
            for (; next + 1 < path.size() && lengths[next] <= along; ++next)
                depth = std::max(depth, path[next].depth);
            const double share = std::clamp(
                (along - lengths[next - 1]) / std::max(lengths[next] - lengths[next - 1], 1e-12), 0.0, 1.0);
            const double load =
                std::min(std::lerp(path[next - 1].depth, path[next].depth, share), sounding.depth);
            depth = std::max(depth, load);
            dive_.moments.push_back({dive_.failures.size(), depth, load,
                                     std::lerp(lostAt(next - 1), lostAt(next), share),
                                     pictureBetween(path[next - 1], path[next], share), flooding_, usage});
        }
    }

    /// The solver's motion, on top of the folds so far.
    std::vector<Vec2> pictureBetween(const PathPoint& before, const PathPoint& after, double share) {
        if (!wreck_) return {};
        std::vector<Vec2> targets = folded_;
        for (std::size_t node = 0; node < targets.size(); ++node)
            targets[node] += lerp(before.places[node], after.places[node], share) - drawn_[node];
        return wreck_->driveTo(targets);
    }

    void measureWander() {
        const Vec2 middle =
            std::accumulate(drawn_.begin(), drawn_.end(), Vec2{}) / static_cast<double>(drawn_.size());
        for (const Dive::Moment& moment : dive_.moments) {
            if (moment.depth > calmShare * dive_.failures.front().depth) break;
            const Affine wander = rigidFit(drawn_, moment.places);
            dive_.drift = std::max(dive_.drift, distance(middle, wander.ofPoint(middle)));
            dive_.rotation =
                std::max(dive_.rotation, std::abs(Direction().turnTo(Direction::of(wander.xAxis))));
        }
    }

    const SubmarineStudy& intact_;
    const Hull& hull_;
    DiveOptions options_;
    const Job& job_;
    std::vector<Vec2> drawn_;
    std::vector<Vec2> folded_;  ///< After the last failure.
    std::optional<Wreck> wreck_;
    Flooding flooding_;
    double depth_ = 0;
    double work_ = 0;
    Dive dive_;
};

}  // namespace

double Dive::Moment::progress() const {
    return progressAt(lost);
}

std::string Dive::captionOf(int frame) const {
    return "Depth " + decimal(std::floor(moments[frame].depth), 0) + " m";
}

sound::Cues Dive::soundsAt(int frame) {
    if (frame == 0) return {};
    const Moment& now = moments[frame];
    const Moment& before = moments[frame - 1];
    sound::Cues cues;
    if (now.flooding.count() > before.flooding.count()) cues.push_back({sound::Effect::Crush});
    // It grows with the load, to its loudest at the most that this room bears.
    if (frame < lastFrame() && now.failure < failures.size() && failures[now.failure].load > 0)
        cues.push_back({sound::Effect::Groan, std::pow(now.load / failures[now.failure].load, 2)});
    return cues;
}

Dive simulateDive(const SubmarineStudy& intact, const DiveOptions& options, const Job& job) {
    if (intact.hull->rooms().empty()) throw CannotTry("No room is dry, so the sea has nothing to crush.");
    return Diver(intact, options, job).run();
}

}  // namespace slipway::submarine
