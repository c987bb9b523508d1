// The members of GridDesign that name its items.
#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/document/waivers.h"
#include "core/grid/grid_design.h"
#include "core/grid/naming.h"

namespace slipway {

std::string GridDesign::describe(std::size_t index) const {
    const PlacedItem& item = items[index];
    return item.id.empty() ? fmt::format("the {} at {}", spaced(item.type), nameOf(item.corner))
                           : quote(item.id);
}

std::string GridDesign::elementOf(std::size_t item) const {
    return items[item].id.empty() ? elementAt(itemRect(item).corner) : items[item].id;
}

std::vector<NamedRecord> GridDesign::records() const {
    std::vector<NamedRecord> named;
    for (std::size_t item = 0; item < items.size(); ++item)
        named.push_back({items.refAt(item), elementOf(item)});
    return named;
}

bool GridDesign::renameItem(std::size_t item, const std::string& id) {
    for (std::size_t other = 0; !id.empty() && other < items.size(); ++other) {
        if (other != item && items[other].id == id) return false;
    }
    withReferencesFollowing(*this, [&] { items.edit(item).id = id; });
    return true;
}

void GridDesign::giveOwnIds(const std::vector<std::size_t>& renamed) {
    std::unordered_set<std::string> taken;
    for (const PlacedItem& item : items) taken.insert(item.id);
    FreeNames names([&](const std::string& id) { return !taken.insert(id).second; });
    withReferencesFollowing(*this, [&] {
        for (const std::size_t item : renamed) items.edit(item).id = names.like(items[item].id);
    });
}

}  // namespace slipway
