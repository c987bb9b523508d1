#include "core/submarine/strength/load_path.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/submarine/strength/squeezed_frame.h"

namespace slipway::submarine {
namespace {

/// Each step pumps a part of what first yield or buckling takes, or a share of what is in already.
constexpr double stepsToYield = 12;
constexpr double growthNearPeak = 0.03;
constexpr double growthPastPeak = 0.25;

/// A load under this share of the greatest is well past the peak.
constexpr double pastPeak = 0.95;

/// Where the load rises by under this share of what the volume does, a long step misses little of a peak.
constexpr double flatSlope = 0.05;

/// The most that a room may lose of its area in one step.
constexpr double mostLossInStep = 0.04;

/// A step that is this share of the usual one, and still does not converge, ends the search.
constexpr double leastStepShare = 1e-3;
constexpr int quickRounds = 10;

class PathFollower {
public:
    PathFollower(const Hull& hull, const Flooding& flooding, const Elastic& elastic, const Collapse& collapse)
        : hull_(hull),
          flooding_(flooding),
          areas_(hull.roomAreas(hull.places())),
          volumePerMeter_(workOf(Frame(hull, flooding).loads, elastic.motion)),
          firstDepth_(std::min(elastic.yieldDepth(), collapse.buckling.depth.value_or(elastic.yieldDepth()))),
          frame_(hull, flooding, volumePerMeter_),
          now_(frame_.atRest()),
          last_(now_) {}

    Sounding run(const SoundingOptions& options, const Job& job) {
        while (stepShare_ >= leastStepShare) {
            result_.work = frame_.work();
            if (result_.work > options.mostWork) return endedBy(Sounding::End::OutOfEffort);
            std::optional<PathPoint> point = advance(job);
            if (!point) continue;
            if (options.onPoint) options.onPoint(std::move(*point));
            if (leastShare_ <= crushedAt) return endedBy(Sounding::End::Crushed);
            if (result_.depth >= options.enough) return endedBy(Sounding::End::DeepEnough);
            job.report({std::sqrt((1 - leastShare_) / (1 - crushedAt)),
                        fmt::format("Diving: {:.0f} m", result_.depth)});
        }
        return endedBy(Sounding::End::NotConverged);
    }

private:
    Sounding endedBy(Sounding::End end) {
        result_.end = end;
        return result_;
    }

    double nextStep() const {
        const bool isFlat = slope() * now_.pumped < flatSlope * now_.depth;
        const double growth =
            isFlat || now_.depth < pastPeak * result_.depth ? growthPastPeak : growthNearPeak;
        const double step =
            stepShare_ * std::max(firstDepth_ * volumePerMeter_ / stepsToYield, growth * now_.pumped);
        if (lastLoss_ <= 0) return step;

        // The last step just reaches the share at which a room has failed.
        const double loss = std::min(mostLossInStep, leastShare_ - crushedAt + 1e-3);
        return std::min(step, (now_.pumped - last_.pumped) * loss / lastLoss_);
    }

    /// Of the depth over the volume, in the last step.
    double slope() const {
        return now_.pumped > 0 ? (now_.depth - last_.depth) / (now_.pumped - last_.pumped) : 0;
    }

    NodeVector guessFor(double step) const {
        NodeVector guess = now_.motion;
        const double onward = now_.pumped > 0 ? step / (now_.pumped - last_.pumped) : 0;
        for (std::size_t i = 0; i < guess.size(); ++i)
            guess[i] += onward * (now_.motion[i] - last_.motion[i]);
        return guess;
    }

    PathPoint pointOf(const SqueezedFrame::State& state) const {
        PathPoint point{state.depth, frame_.placesIn(state)};
        point.shares = hull_.roomAreas(point.places);
        for (std::size_t room = 0; room < areas_.size(); ++room) point.shares[room] /= areas_[room];
        return point;
    }

    Region smallestDryRoom(const std::vector<double>& shares) const {
        std::optional<Region> smallest;
        for (Region room = 0; room < std::ssize(shares); ++room) {
            if (!flooding_.isWet(room) && (!smallest || shares[room] < shares[*smallest])) smallest = room;
        }
        return *smallest;
    }

    /// None where the step has to be taken again, and shorter.
    std::optional<PathPoint> advance(const Job& job) {
        const double step = nextStep();
        std::optional<SqueezedFrame::State> next = frame_.balance(now_, now_.pumped + step, guessFor(step),
                                                                  std::max(firstDepth_, result_.depth), job);
        PathPoint point = next ? pointOf(*next) : PathPoint();
        const Region room = next ? smallestDryRoom(point.shares) : 0;
        const bool isTooLong =
            next && leastShare_ - point.shares[room] > 2 * mostLossInStep && stepShare_ > 4 * leastStepShare;
        if (!next || isTooLong) {
            stepShare_ /= 2;
            return std::nullopt;
        }
        if (frame_.lastRounds() <= quickRounds) stepShare_ = std::min(1.0, stepShare_ * 1.5);
        last_ = std::exchange(now_, std::move(*next));

        result_.room = room;
        const double shareBefore = std::exchange(leastShare_, point.shares[room]);
        lastLoss_ = shareBefore - leastShare_;

        // What it bears past the share at which the room has failed does not count.
        const double counted = leastShare_ < crushedAt ? (shareBefore - crushedAt) / lastLoss_ : 1;
        result_.depth = std::max(result_.depth, std::lerp(last_.depth, now_.depth, counted));
        return point;
    }

    const Hull& hull_;
    const Flooding& flooding_;
    std::vector<double> areas_;
    double volumePerMeter_;
    double firstDepth_;  ///< m, of first yield or buckling.
    SqueezedFrame frame_;
    SqueezedFrame::State now_;
    SqueezedFrame::State last_;
    double stepShare_ = 1;
    double leastShare_ = 1;  ///< Of any dry room.
    double lastLoss_ = 0;    ///< Of that, in the last step.
    Sounding result_;
};

}  // namespace

Sounding soundHull(const Hull& hull, const Flooding& flooding, const Elastic& elastic,
                   const Collapse& collapse, const SoundingOptions& options, const Job& job) {
    return PathFollower(hull, flooding, elastic, collapse).run(options, job);
}

}  // namespace slipway::submarine
