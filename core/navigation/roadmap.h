#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/geometry/solids.h"
#include "core/navigation/medial_axis.h"

namespace slipway {

/// A way for a disc, whether or not it is wide enough. In a wrapped world it runs on across the seam.
struct Route {
    std::vector<Vec2> points;
    std::optional<Segment> narrowestGap;      ///< From wall to wall. None if it is never between two.
    std::vector<std::vector<Vec2>> squeezes;  ///< The stretches where the disc does not fit.
};

/// Where a disc's center can be, as loops to fill by the even-odd rule.
struct FreeSpace {
    std::vector<Polygon> reached;
    std::vector<Polygon> cutOff;
};

/// How a disc gets about among solids, from one start.
class Roadmap {
public:
    /// The best place from which to get at a target.
    struct Approach {
        Vec2 spot;
        bool isReached = false;
        bool isSealed = false;  ///< No gap leads there, however narrow.
    };

    /// `area` holds the solids, and every start and target that will be asked about. The disc's center stays
    /// within `limits`, which hold the start. An `earlier` one of like solids only saves work.
    Roadmap(std::shared_ptr<const Solids> solids, const Box& area, double radius, Vec2 start,
            const Box& limits = Box::everywhere(), const std::optional<Roadmap>& earlier = {});

    /// For another disc among the same solids, at a fraction of the cost.
    Roadmap from(Vec2 start, double radius) const;

    const std::shared_ptr<const Solids>& solids() const { return solids_; }
    double radius() const { return radius_; }
    bool getsTo(Vec2 spot) const { return isReached(rate(spot)); }
    /// A number that two spots share if the disc can get from one to the other. None where it does not fit.
    std::optional<std::size_t> regionAt(Vec2 spot) const;
    /// A sample of the places from which it `reaches` the target.
    std::vector<Vec2> spotsReaching(Vec2 target, double reach) const;

    /// Whether the disc can get within `reach` of `target`, with nothing solid between.
    bool reaches(Vec2 target, double reach) const;
    Approach approach(Vec2 target, double reach) const;

    /// The shortest of the widest ways to a spot that is not sealed off.
    Route routeTo(Vec2 spot) const;

    /// The place nearest to `point`, which is out of reach, that the disc can get to. `room` is this one's
    /// `freeSpace()`, which is slow to trace.
    Vec2 nearestReached(Vec2 point, const FreeSpace& room) const;

    FreeSpace freeSpace() const;

private:
    /// A move from one node: along a link, or across the seam at `fraction` of one.
    struct Hop {
        std::size_t to = 0;
        std::size_t link = 0;
        double clearance = 0;
        double length = 0;
        double fraction = 0;
        double shift = 0;  ///< What a crossing of the seam adds to x from then on.
    };

    /// How a spot fares: the disc gets there if both are at least its radius.
    struct Rating {
        double clearance = 0;
        double width = 0;  ///< The least clearance along the widest way there.
    };

    /// All that holds for any start.
    struct Network {
        Network(const Solids& solids, const Box& within, double radius, const Network* earlier);
        /// With the nodes that they start from.
        std::vector<std::pair<std::size_t, Hop>> seamHops(const Wrap& wrap) const;

        Box frame;
        MedialAxis axis;
        Buckets<Hop> hopsFrom;  ///< By node.
    };

    void findRegions();
    void spread();
    /// Its image within the frame, in a world that wraps.
    Vec2 homeOf(Vec2 point) const { return solids_->wrap ? solids_->wrap->inside(point) : point; }
    std::optional<MedialAxis::Entry> enter(Vec2 point) const;
    Rating rate(Vec2 spot) const;
    Rating ratingOf(const MedialAxis::Entry& entry) const;
    bool isReached(const Rating& rating) const { return std::min(rating.clearance, rating.width) >= fit_; }
    std::vector<Vec2> spotsAround(Vec2 target, double reach) const;
    std::vector<Vec2> spotsOnAxis(Vec2 target, double reach) const;
    std::vector<const Hop*> shortestHops(std::size_t goal, double leastClearance) const;

    std::shared_ptr<const Solids> solids_;
    double radius_;
    double fit_;  ///< The radius, less what rounding may take from a gap that is just wide enough.
    Vec2 start_;
    Box limits_;
    std::shared_ptr<const Network> network_;
    std::optional<MedialAxis::Entry> entry_;
    std::vector<std::size_t> regions_;  ///< For each node: the first node of its region.
    std::vector<double> widths_;        ///< For each node: see Rating.
};

}  // namespace slipway
