#include "core/geometry/spatial_index.h"

// Boost 1.74 includes some of its own deprecated headers.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace slipway {
namespace {

namespace bg = boost::geometry;
using BoostPoint = bg::model::point<double, 2, bg::cs::cartesian>;
using BoostBox = bg::model::box<BoostPoint>;
using Entry = std::pair<BoostBox, std::size_t>;

BoostBox toBoost(const Box& box) {
    return {{box.min.x, box.min.y}, {box.max.x, box.max.y}};
}

constexpr std::size_t longestRun = 8;

double distanceTo(const Box& box, Vec2 point) {
    return distance(point,
                    {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)});
}

}  // namespace

struct BoxIndex::Tree {
    explicit Tree(const std::vector<Entry>& all) : entries(all) {}

    template <class Predicate>
    std::vector<std::size_t> find(const Predicate& predicate) const {
        std::vector<std::size_t> found;
        entries.query(predicate, boost::make_function_output_iterator(
                                     [&](const Entry& entry) { found.push_back(entry.second); }));
        return found;
    }

    bg::index::rtree<Entry, bg::index::linear<16>> entries;
};

BoxIndex::BoxIndex(const std::vector<Box>& boxes) {
    std::vector<Entry> entries;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].isEmpty()) entries.emplace_back(toBoost(boxes[i]), i);
    }
    tree_ = std::make_shared<const Tree>(entries);
}

std::vector<std::size_t> BoxIndex::meeting(const Box& box) const {
    return box.isEmpty() ? std::vector<std::size_t>() : tree_->find(bg::index::intersects(toBoost(box)));
}

std::vector<std::size_t> BoxIndex::nearest(Vec2 point, unsigned count) const {
    return tree_->find(bg::index::nearest(BoostPoint(point.x, point.y), count));
}

SegmentIndex::SegmentIndex(std::vector<Segment> segments) : segments_(std::move(segments)) {
    for (std::size_t i = 0; i < segments_.size(); ++i) {
        if (i == 0 || i - runStarts_.back() == longestRun || segments_[i - 1].to != segments_[i].from) {
            runStarts_.push_back(i);
            runBoxes_.emplace_back();
        }
        runBoxes_.back().include(segments_[i].from).include(segments_[i].to);
    }
    runStarts_.push_back(segments_.size());
    runs_ = BoxIndex(runBoxes_);
}

std::vector<std::size_t> SegmentIndex::near(const Box& box) const {
    std::vector<std::size_t> runs = runs_.meeting(box);
    std::ranges::sort(runs);
    std::vector<std::size_t> found;
    found.reserve(runs.size() * longestRun);
    for (const std::size_t run : runs) {
        for (std::size_t i = runStarts_[run]; i < runStarts_[run + 1]; ++i) {
            if (segments_[i].bounds().meets(box)) found.push_back(i);
        }
    }
    return found;
}

std::optional<std::size_t> SegmentIndex::nearest(Vec2 point) const {
    if (segments_.empty()) return std::nullopt;
    // A segment is no nearer than its box, so the search is over once a box is farther than the best segment.
    for (unsigned count = 4;; count *= 4) {
        const std::vector<std::size_t> runs = runs_.nearest(point, count);
        std::pair<double, std::size_t> best{std::numeric_limits<double>::infinity(), 0};
        double farthestBox = 0;
        for (const std::size_t run : runs) {
            const double away = distanceTo(runBoxes_[run], point);
            farthestBox = std::max(farthestBox, away);
            for (std::size_t i = runStarts_[run]; i < runStarts_[run + 1] && away <= best.first; ++i)
                best = std::min(best, {segments_[i].distanceTo(point), i});
        }
        if (runs.size() < count || farthestBox > best.first) return best.second;
    }
}

void SegmentIndex::forEachPairWithin(double gap,
                                     const std::function<bool(std::size_t, std::size_t)>& visit) const {
    for (std::size_t run = 0; run < runBoxes_.size(); ++run) {
        const std::vector<std::size_t> others = near(runBoxes_[run].grown(gap));
        for (std::size_t i = runStarts_[run]; i < runStarts_[run + 1]; ++i) {
            const Box reach = segments_[i].bounds().grown(gap);
            for (auto other = std::ranges::upper_bound(others, i); other != others.end(); ++other) {
                if (reach.meets(segments_[*other].bounds()) && !visit(i, *other)) return;
            }
        }
    }
}

bool SegmentIndex::isDenserThan(std::size_t pairs) const {
    std::size_t meetings = 0;
    forEachPairWithin(0, [&](std::size_t, std::size_t) { return ++meetings <= pairs; });
    return meetings > pairs;
}

}  // namespace slipway
