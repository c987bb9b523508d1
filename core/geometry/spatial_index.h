#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/geometry/polygon.h"

namespace slipway {

/// Finds boxes by where they are. It answers with their places in the list that it was made from.
class BoxIndex {
public:
    /// Empty boxes are never found.
    explicit BoxIndex(const std::vector<Box>& boxes = {});

    /// In no order.
    std::vector<std::size_t> meeting(const Box& box) const;
    std::vector<std::size_t> nearest(Vec2 point, unsigned count) const;

private:
    struct Tree;
    std::shared_ptr<const Tree> tree_;
};

class SegmentIndex {
public:
    explicit SegmentIndex(std::vector<Segment> segments = {});

    const std::vector<Segment>& segments() const { return segments_; }

    /// Those whose bounds meet `box`, in their order.
    std::vector<std::size_t> near(const Box& box) const;
    /// The first of the nearest. None if there are no segments.
    std::optional<std::size_t> nearest(Vec2 point) const;

    /// Calls `visit` once for each two whose bounds are that near, until it returns false.
    void forEachPairWithin(double gap, const std::function<bool(std::size_t, std::size_t)>& visit) const;

    /// True if more than `pairs` pairs of segments have bounds that meet. Finding the crossings of a set of
    /// segments costs about that much, so this tells in good time when not to try.
    bool isDenserThan(std::size_t pairs) const;

private:
    std::vector<Segment> segments_;
    /// A few segments that follow on each other share one box, which makes the tree many times smaller.
    std::vector<std::size_t> runStarts_;  ///< And the end of the last.
    std::vector<Box> runBoxes_;
    BoxIndex runs_;
};

}  // namespace slipway
