// AxisGraph::repaired.
//
// An edge is in doubt if it has lost a site, or if a new wall comes into one of the discs along it. The
// others are kept. Each point that was nearest to the site of a doubtful edge is now nearest to one of those
// sites or to a new wall, so the diagram of these alone is right there. It is spliced in at the gates: the
// nodes where kept and doubtful edges meet.

#include <map>

#include "core/navigation/axis_graph.h"

namespace slipway {
namespace {

class AxisRepair {
public:
    using Index = Shore::Index;
    using Site = AxisGraph::Site;
    static constexpr Index none = Shore::none;

    AxisRepair(const AxisGraph& earlier, const Shore& before, const Shore& shore)
        : old_(earlier.edges),
          before_(before),
          shore_(shore),
          isWanted_(shore.walls.size(), 1),
          isDoubtful_(old_.size()) {
        matchSites();
        findDoubts();
    }

    std::optional<AxisGraph> run() {
        const std::vector<Index> gateways = findGateways();
        std::vector<Index> walls;
        for (Index wall = 0; wall < isWanted_.size(); ++wall) {
            if (isWanted_[wall] != 0) walls.push_back(wall);
        }
        if (4 * walls.size() > 3 * isWanted_.size()) return std::nullopt;

        AxisGraph pool = AxisGraph::diagramOf(shore_, walls);
        const auto offset = static_cast<Index>(pool.edges.size());
        std::vector<Index> starts = pool.edgeOfEachWall(shore_);
        const std::optional<std::map<Index, Index>> successors = successorsOf(gateways, pool);
        if (!successors) return std::nullopt;
        const auto inPool = [&](Index edge) {
            return isDoubtful_[edge] != 0 ? successors->at(edge) : offset + edge;
        };
        for (const auto& [edge, successor] : *successors)
            pool.edges[successor ^ 1U].next = inPool(old_[edge ^ 1U].next);

        pool.edges.resize(offset + old_.size());
        pool.isAstray.resize(pool.edges.size());
        for (Index edge = 0; edge < old_.size(); ++edge) {
            if (isDoubtful_[edge] != 0) continue;
            const Site site = siteNow_[old_[edge].site];
            pool.edges[offset + edge] = {old_[edge].start, site, inPool(old_[edge].next)};
            starts[site / 2] = offset + edge;
        }
        // The walls that only close a gate have wrong edges in the small diagram, so a ring starts on a kept
        // one.
        for (std::size_t ring = 0; ring + 1 < shore_.ringStarts.size(); ++ring) {
            const std::span own(&starts[shore_.ringStarts[ring]],
                                shore_.ringStarts[ring + 1] - shore_.ringStarts[ring]);
            const auto kept =
                std::ranges::find_if(own, [&](Index edge) { return edge != none && edge >= offset; });
            if (kept != own.end()) own.front() = *kept;
        }
        return pool.alongShore(shore_, starts);
    }

private:
    void matchSites() {
        siteNow_.assign(2 * before_.walls.size(), none);
        Index guess = 0;
        for (std::size_t wall = 0; wall < before_.walls.size(); ++wall) {
            const Segment& segment = before_.walls[wall].segment;
            const bool isGuessed = guess < shore_.walls.size() &&
                                   shore_.walls[guess].segment.from == segment.from &&
                                   shore_.walls[guess].segment.to == segment.to;
            const Index now = isGuessed ? guess : shore_.find(segment);
            if (now == none) continue;
            siteNow_[2 * wall] = 2 * now;
            isWanted_[now] = 0;
            guess = now + 1;
        }
        for (std::size_t wall = 0; wall < before_.walls.size(); ++wall) {
            const Site own = siteNow_[2 * wall];
            if (own != none &&
                siteNow_[2 * std::size_t{before_.walls[wall].next}] == 2 * shore_.walls[own / 2].next)
                siteNow_[2 * wall + 1] = own + 1;
        }
    }

    /// Calls `visit` with each edge that leaves the start of `edge`.
    template <class Visit>
    void forEachAround(Index edge, const Visit& visit) const {
        Index other = edge;
        do {
            visit(other);
            other = old_[other ^ 1U].next;
        } while (other != edge);
    }

    void findDoubts() {
        std::vector<Segment> added;
        Box bounds;
        for (Index wall = 0; wall < isWanted_.size(); ++wall) {
            if (isWanted_[wall] != 0) bounds.include(added.emplace_back(shore_.walls[wall].segment).bounds());
        }
        const SegmentIndex newWalls(std::move(added));
        const auto doubt = [&](Index edge) { isDoubtful_[edge] = isDoubtful_[edge ^ 1U] = 1; };

        for (Index edge = 0; edge < old_.size(); ++edge) {
            // A step more than the disc at its start, for rounding.
            const Vec2 center = old_[edge].start;
            const Segment left = segmentOf(before_, old_[edge].site);
            const double radius = left.distanceTo(center) + 1;
            const Vec2 end = old_[edge ^ 1U].start;
            const Segment right = segmentOf(before_, old_[edge ^ 1U].site);
            const bool isLost = siteNow_[old_[edge].site] == none;
            if (isLost) forEachAround(edge ^ 1U, doubt);
            // Between the discs at its ends, it covers only this.
            const std::array strip{left.nearestPoint(center), left.nearestPoint(end), right.nearestPoint(end),
                                   right.nearestPoint(center)};
            const Box reach = Box{center, center}.grown(radius).include(strip[1]).include(strip[2]);
            bool isStartLost = isLost;
            for (const std::size_t wall :
                 reach.meets(bounds) ? newWalls.near(reach) : std::vector<std::size_t>()) {
                const Segment& segment = newWalls.segments()[wall];
                isStartLost = isStartLost || segment.distanceTo(center) <= radius;
                if (isStartLost) break;
                if (contains(strip, segment.from)) doubt(edge);
            }
            if (isStartLost) forEachAround(edge, doubt);
        }
    }

    void want(Site earlier) {
        for (const Index wall :
             {earlier / 2, earlier % 2 == 0 ? earlier / 2 : before_.walls[earlier / 2].next}) {
            if (const Site now = siteNow_[2 * std::size_t{wall}]; now != none) isWanted_[now / 2] = 1;
        }
    }

    /// The doubtful edges that leave a gate. It also notes the walls that the small diagram needs.
    std::vector<Index> findGateways() {
        std::vector<Index> gateways;
        for (Index edge = 0; edge < old_.size(); ++edge) {
            if (isDoubtful_[edge] == 0) continue;
            bool isGate = false;
            forEachAround(edge, [&](Index other) {
                want(old_[other].site);
                want(old_[other ^ 1U].site);
                isGate = isGate || isDoubtful_[other] == 0;
            });
            if (isGate) gateways.push_back(edge);
        }
        return gateways;
    }

    /// For each of them, the edge of `diagram` that leaves that gate between the same sites.
    std::optional<std::map<Index, Index>> successorsOf(const std::vector<Index>& gateways,
                                                       const AxisGraph& diagram) const {
        std::multimap<std::pair<Site, Site>, Index> bySites;
        for (const Index edge : gateways)
            bySites.insert({{siteNow_[old_[edge].site], siteNow_[old_[edge ^ 1U].site]}, edge});
        std::map<Index, Index> successors;
        for (Index edge = 0; edge < diagram.edges.size(); ++edge) {
            if (diagram.isAstray[edge] != 0 || diagram.isAstray[edge ^ 1U] != 0) continue;
            for (auto [match, end] =
                     bySites.equal_range({diagram.edges[edge].site, diagram.edges[edge ^ 1U].site});
                 match != end; ++match) {
                if (distance(old_[match->second].start, diagram.edges[edge].start) < 0.01)
                    successors[match->second] = edge;
            }
        }
        return successors.size() == gateways.size() ? std::optional(successors) : std::nullopt;
    }

    const std::vector<AxisGraph::Edge>& old_;
    const Shore& before_;
    const Shore& shore_;
    std::vector<Site> siteNow_;   ///< For each earlier site.
    std::vector<char> isWanted_;  ///< For each wall, in the small diagram. At first, those that are new.
    std::vector<char> isDoubtful_;
};

}  // namespace

std::optional<AxisGraph> AxisGraph::repaired(const AxisGraph& earlier, const Shore& before,
                                             const Shore& shore) {
    if (!earlier.isAstray.empty() || before.scale != shore.scale) return std::nullopt;
    return AxisRepair(earlier, before, shore).run();
}

}  // namespace slipway
