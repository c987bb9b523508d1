#pragma once

#include <cstddef>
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

    /// Those whose bounds meet `box`.
    std::vector<std::size_t> near(const Box& box) const { return boxes_.meeting(box); }

    /// None if there are no segments.
    std::optional<std::size_t> nearest(Vec2 point) const;

    /// True if more than `pairs` pairs of segments have bounds that meet. Finding the crossings of a set of
    /// segments costs about that much, so this tells in good time when not to try.
    bool isDenserThan(std::size_t pairs) const;

private:
    std::vector<Segment> segments_;
    BoxIndex boxes_;
};

}  // namespace slipway
