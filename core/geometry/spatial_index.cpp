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

std::vector<Box> boundsOfEach(const std::vector<Segment>& segments) {
    std::vector<Box> boxes;
    boxes.reserve(segments.size());
    for (const Segment& segment : segments) boxes.push_back(segment.bounds());
    return boxes;
}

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

SegmentIndex::SegmentIndex(std::vector<Segment> segments)
    : segments_(std::move(segments)), boxes_(boundsOfEach(segments_)) {}

std::optional<std::size_t> SegmentIndex::nearest(Vec2 point) const {
    if (segments_.empty()) return std::nullopt;
    const auto away = [&](std::size_t index) { return segments_[index].distanceTo(point); };
    const auto boxAway = [&](std::size_t index) { return distanceTo(segments_[index].bounds(), point); };

    // A segment is no nearer than its box, so the search is over once a box is as far as the best segment.
    for (unsigned count = 4;; count *= 4) {
        const std::vector<std::size_t> found = boxes_.nearest(point, count);
        const std::size_t best = std::ranges::min(found, {}, away);
        if (found.size() < count || boxAway(std::ranges::max(found, {}, boxAway)) >= away(best)) return best;
    }
}

bool SegmentIndex::isDenserThan(std::size_t pairs) const {
    std::size_t meetings = 0;
    for (const Segment& segment : segments_) {
        meetings += near(segment.bounds()).size() - 1;
        if (meetings / 2 > pairs) return true;
    }
    return false;
}

}  // namespace slipway
