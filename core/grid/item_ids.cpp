// The members of GridDesign that name its items.
#include <algorithm>
#include <unordered_set>

#include "core/base/text.h"
#include "core/document/waivers.h"
#include "core/grid/grid_design.h"
#include "core/grid/naming.h"

namespace slipway {

std::string GridDesign::elementOf(std::size_t item) const {
    return itemId(item).empty() ? elementAt(itemRect(item).corner) : itemId(item);
}

std::vector<std::string> GridDesign::elements() const {
    std::vector<std::string> names;
    for (std::size_t item = 0; item < itemCount(); ++item) names.push_back(elementOf(item));
    return names;
}

bool GridDesign::renameItem(std::size_t item, const std::string& id) {
    for (std::size_t other = 0; !id.empty() && other < itemCount(); ++other) {
        if (other != item && itemId(other) == id) return false;
    }
    withWaiversFollowing(*this, [&] { setItemId(item, id); });
    return true;
}

std::vector<std::size_t> GridDesign::itemsWithTakenIds() const {
    std::vector<std::size_t> items;
    std::unordered_set<std::string_view> seen;
    for (std::size_t item = 0; item < itemCount(); ++item) {
        if (!itemId(item).empty() && !seen.insert(itemId(item)).second) items.push_back(item);
    }
    return items;
}

Fix GridDesign::givingOwnId(std::size_t item) {
    return Fix::of<GridDesign>("Give it an id of its own", [item](GridDesign& design) {
        design.renameItem(item, Stamping(design, design).freeId(design.itemId(item)));
    });
}

GridDesign::Stamping::Stamping(GridDesign& design, const GridDesign& stamp) : design_(design), stamp_(stamp) {
    for (std::size_t item = 0; item < design.itemCount(); ++item) {
        if (!design.itemId(item).empty()) taken_.insert(design.itemId(item));
    }
}

std::string GridDesign::Stamping::freeId(const std::string& id) {
    if (id.empty()) return id;
    std::string free = freeName(id, [&](const std::string& other) { return taken_.contains(other); });
    taken_.insert(free);
    given_.try_emplace(id, free);
    return free;
}

void GridDesign::Stamping::finishAt(Tile corner) {
    for (Waiver waiver : stamp_.waivers) {
        const auto id = given_.find(waiver.element);
        waiver.element = id != given_.end() ? id->second : shiftedElement(waiver.element, corner);
        adoptWaiver(design_, std::move(waiver));
    }
    given_.clear();
}

}  // namespace slipway
