#include "core/base/text.h"
#include "core/document/grouping.h"
#include "core/document/links.h"
#include "core/document/waivers.h"
#include "core/grid/grid_design.h"
#include "core/grid/naming.h"

namespace slipway {

/// One stamp on its way into a design. What is in its way is judged by the design as it was before.
class GridDesign::Stamping {
public:
    /// It is asked about no other corners than these.
    Stamping(const GridDesign& design, const GridDesign& stamp, std::span<const Tile> corners,
             InTheWay inTheWay)
        : before_(design),
          stamp_(stamp),
          inTheWay_(inTheWay),
          area_(areaOf(corners)),
          owners_(stamp.items.empty() ? Grid<int>() : design.itemOwners(area_)),
          covered_(owners_.size()) {}

    /// The first item that is there.
    std::optional<std::size_t> itemIn(const TileRect& area) const {
        for (const Tile tile : area.clippedTo(owners_.tiles())) {
            if (owners_[tile] >= 0) return static_cast<std::size_t>(owners_[tile]);
        }
        return std::nullopt;
    }

    /// Why the stamp cannot go there. Empty if it can.
    std::string obstacleAt(Tile corner) const {
        if (inTheWay_ == InTheWay::Overlap) return {};
        if (!before_.tiles().meets({corner, stamp_.size()})) return offTheGrid;
        for (const PlacedItem& item : stamp_.items) {
            const TileRect rect = before_.rectOfStamped(stamp_, item, corner);
            if (!before_.tiles().contains(rect)) return offTheGrid;
            if (const auto other = itemIn(rect); other && inTheWay_ == InTheWay::Skip)
                return capitalized(before_.describe(*other)) + " is in the way";
            const auto isGuarded = [&](Tile tile) {
                return owners_[tile] >= 0 &&
                       before_.markup.guards(before_.items.refAt(static_cast<std::size_t>(owners_[tile])));
            };
            if (anyTile(rect, isGuarded)) return "Something locked or hidden is in the way";
        }
        return before_.obstacleTo(stamp_, corner, inTheWay_);
    }

    /// Returns whether any went down.
    bool putDown(GridDesign& design, std::span<const Tile> corners) {
        const auto hasId = [](const PlacedItem& item) { return !item.id.empty(); };
        if (std::ranges::any_of(stamp_.items, hasId)) {
            for (const PlacedItem& item : before_.items) {
                if (hasId(item)) takenIds_.insert(item.id);
            }
        }
        std::vector<Tile> accepted;
        for (const Tile corner : corners) {
            const auto meetsEarlier = [&](const PlacedItem& item) {
                return isCovered(before_.rectOfStamped(stamp_, item, corner));
            };
            if (!obstacleAt(corner).empty() || std::ranges::any_of(stamp_.items, meetsEarlier)) continue;
            putDownItems(design, corner);
            accepted.push_back(corner);
        }
        design.stampTilesAndLinks(stamp_, accepted);
        std::vector<std::size_t> replaced =
            before_.itemsIn(inTheWay_ == InTheWay::Replace ? area_ : TileRect());
        std::erase_if(replaced, [&](std::size_t item) {
            return kept_.contains(item) || !isCovered(before_.itemRect(item));
        });
        design.items.erase(replaced);
        return !accepted.empty();
    }

private:
    TileRect areaOf(std::span<const Tile> corners) const {
        TileRect own;
        for (const PlacedItem& item : stamp_.items) own = own.united(before_.rectOfStamped(stamp_, item, {}));
        TileRect area;
        for (const Tile corner : corners) area = area.united({own.corner + corner, own.size});
        return area;
    }

    bool isCovered(const TileRect& area) const {
        return anyTile(area.clippedTo(covered_.tiles()), [&](Tile tile) { return covered_[tile] != 0; });
    }

    /// The item of the same type on the same spot. One from the palette has nothing that that one lacks.
    std::optional<std::size_t> likeOf(const PlacedItem& item) const {
        if (inTheWay_ != InTheWay::Replace || item.origin || !item.id.empty() ||
            !stamp_.markup.groups.empty())
            return std::nullopt;
        const std::optional<std::size_t> there = itemIn(TileRect::of(item.corner));
        const bool isLike =
            there && before_.items[*there].type == item.type && before_.items[*there].corner == item.corner;
        return isLike ? there : std::nullopt;
    }

    /// With their waivers and links, under ids that are free.
    void putDownItems(GridDesign& design, Tile corner) {
        std::map<std::string, std::string> newIds;
        Renaming newElements;
        const std::size_t firstNew = design.items.size();
        for (std::size_t index = 0; index < stamp_.items.size(); ++index) {
            PlacedItem item = stamp_.items[index];
            for (const Tile tile : before_.rectOfStamped(stamp_, item, corner).clippedTo(covered_.tiles()))
                covered_[tile] = 1;
            item.corner = item.corner + corner;
            if (const std::optional<std::size_t> like = likeOf(item)) {
                kept_.insert(*like);
                design.items.edit(*like).orientation = item.orientation;
                continue;
            }
            if (!item.id.empty()) {
                const std::string free = freeIds_.like(item.id);
                newIds.try_emplace(std::exchange(item.id, free), free);
            }
            design.typeSection().adopt(stamp_, design, item.type);
            design.items.append(std::move(item));
            if (hasLinks_)
                newElements.try_emplace(stamp_.elementOf(index), design.elementOf(design.items.size() - 1));
        }
        if (hasLinks_) renameInLinks(design, newElements, firstNew);
        for (Waiver waiver : stamp_.waivers) {
            const auto id = newIds.find(waiver.element);
            waiver.element = id != newIds.end() ? id->second : shiftedElement(waiver.element, corner);
            adoptWaiver(design, std::move(waiver));
        }
    }

    const GridDesign& before_;
    const GridDesign& stamp_;
    InTheWay inTheWay_;
    bool hasLinks_ = !linksIn(stamp_).empty();
    TileRect area_;  ///< All that its items may cover.
    Grid<int> owners_;
    Grid<char> covered_;  ///< By the new items.
    std::set<std::size_t> kept_;
    std::set<std::string> takenIds_;
    FreeNames freeIds_{[this](const std::string& id) { return !takenIds_.insert(id).second; }};
};

TileRect GridDesign::rectOfStamped(const GridDesign& stamp, const PlacedItem& item, Tile corner) const {
    return {item.corner + corner, (sizeOfType(item.type) ? rectOf(item) : stamp.rectOf(item)).size};
}

Fit GridDesign::fit(const GridDesign& stamp, Tile corner, InTheWay inTheWay) const {
    using enum Fit::Quality;
    const Stamping stamping(*this, stamp, {&corner, 1}, inTheWay);
    if (std::string obstacle = stamping.obstacleAt(corner); !obstacle.empty())
        return {Blocked, std::move(obstacle)};
    if (!tiles().contains(TileRect{corner, stamp.size()})) return {Doubtful, offTheGrid};
    for (const PlacedItem& item : stamp.items) {
        if (const auto other = stamping.itemIn(rectOfStamped(stamp, item, corner)))
            return {Doubtful, "It replaces " + describe(*other)};
    }
    std::string doubt = doubtAbout(stamp, corner);
    return {doubt.empty() ? Fits : Doubtful, std::move(doubt)};
}

void GridDesign::stamp(const GridDesign& stamp, std::span<const Tile> corners, InTheWay inTheWay) {
    const auto putDown = [&](std::span<const Tile> at) {
        const auto before = std::static_pointer_cast<const GridDesign>(clone());
        return Stamping(*before, stamp, at, inTheWay).putDown(*this, at);
    };
    if (stamp.markup.groups.empty()) {
        putDown(corners);
        return;
    }
    // Each copy gets groups of its own, and so is not to overlap another.
    std::vector<TileRect> taken;
    for (const Tile corner : corners) {
        const TileRect place{corner, stamp.size()};
        const RecordRef older = RecordRef::fresh();
        if (std::ranges::any_of(taken, [&](const TileRect& other) { return other.meets(place); }) ||
            !putDown({&corner, 1}))
            continue;
        taken.push_back(place);
        adoptGroups(*this, stamp, older, corner.corner());
    }
}

}  // namespace slipway
