#include "core/check/item_alerts.h"

#include <unordered_set>

#include <fmt/format.h>

#include "core/check/unknown_name.h"

namespace slipway {

Alert ItemAlerts::about(std::size_t item, const std::string& predicate) const {
    return {.message = fmt::format("{} {}", capitalized(design_.describe(item)), predicate),
            .element = design_.elementOf(item),
            .record = design_.items.refAt(item),
            .path = {noun_ + 's', item},
            .evidence = {Mark::box(design_.itemRect(item).box())}};
}

Fix ItemAlerts::removal(std::size_t item) const {
    return Fix::onAll<GridDesign>(
        design_.items.refAt(item), "Remove it",
        [](GridDesign& design, const Fix::Indices& items) { design.items.erase(items); });
}

void ItemAlerts::findUnknownTypes(Findings& alerts) const {
    std::optional<NameIndex> known;
    for (std::size_t item = 0; item < design_.items.size(); ++item) {
        const std::string& name = design_.items[item].type;
        if (design_.sizeOfType(name)) continue;
        Alert alert = about(item, fmt::format("is of the type {}, which no catalog has.", quote(name)));
        alert.path.emplace_back("type");
        if (!known) known.emplace(design_.typeSection().names(design_));
        adviseOnUnknownName(alert, design_.typeSection(), *known, name, [&](const std::string& type) {
            return Fix::on<GridDesign>(alert.record, {}, [type](GridDesign& design, std::size_t item) {
                design.items.edit(item).type = type;
            });
        });
        alert.fixes.push_back(removal(item));
        alerts.push_back(std::move(alert));
    }
}

void ItemAlerts::findDuplicateIds(Findings& alerts) const {
    std::unordered_set<std::string_view> seen;
    for (std::size_t item = 0; item < design_.items.size(); ++item) {
        if (const std::string& id = design_.items[item].id; id.empty() || seen.insert(id).second) continue;
        Alert alert = about(item, fmt::format("is also the id of an earlier {}. Rename one.", noun_));
        alert.fixes = {Fix::onAll<GridDesign>(
            alert.record, "Give it an id of its own",
            [](GridDesign& design, const Fix::Indices& items) { design.giveOwnIds(items); })};
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway
