#include "core/document/waivers.h"

#include <algorithm>

namespace slipway {

std::vector<Waiver> readWaivers(const json::Node& list) {
    return list.readEach([](const json::Node& node) {
        return Waiver{node.get("rule").text(), node.find("element").textOr(), node.find("reason").textOr(),
                      node};
    });
}

json::Draft draftWaivers(const std::vector<Waiver>& waivers) {
    return json::Draft::arrayOf(waivers, [](const Waiver& waiver) {
        return json::Draft::object(waiver.origin)
            .set("rule", waiver.rule)
            .setUnless("element", waiver.element, "")
            .setUnless("reason", waiver.reason, "");
    });
}

bool excuses(const Waiver& waiver, const Alert& alert) {
    return waiver.rule == alert.rule->id && (waiver.element.empty() || waiver.element == alert.element);
}

bool isWaived(const Document& document, const Alert& alert) {
    return std::ranges::any_of(document.waivers,
                               [&](const Waiver& waiver) { return excuses(waiver, alert); });
}

}  // namespace slipway
