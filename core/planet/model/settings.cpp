#include "core/planet/model/settings.h"

namespace slipway::planet {
namespace {

void draftGroup(const Settings& settings, std::string_view group, json::Draft& object) {
    for (const NumberSetting& setting : numberSettings) {
        if (setting.group == group) object.setOrRemove(setting.key, settings.*setting.value);
    }
}

}  // namespace

Settings Settings::over(const Settings& below) const {
    Settings merged = *this;
    for (const NumberSetting& setting : numberSettings) {
        if (!(merged.*setting.value)) merged.*setting.value = below.*setting.value;
    }
    if (!dragModel) merged.dragModel = below.dragModel;
    return merged;
}

std::optional<DragModel> readDragModel(const json::Node& node) {
    if (!node) return std::nullopt;
    return static_cast<DragModel>(node.choice({dragModelNames.begin(), dragModelNames.end()}));
}

Settings readSettings(const json::Node& object) {
    Settings settings;
    if (!object) return settings;
    for (const NumberSetting& setting : numberSettings) {
        const json::Node holder = setting.group.empty() ? object : object.find(setting.group);
        settings.*setting.value = holder.find(setting.key).optionalNumber(setting.range);
    }
    settings.dragModel = readDragModel(object.find("drag").find("model"));
    return settings;
}

void draftSettings(const Settings& settings, json::Draft& object) {
    draftGroup(settings, "", object);
    for (const std::string_view group : {"drag", "sight", "gun"}) {
        json::Draft holder = json::Draft::object();
        if (group == "drag") {
            if (settings.dragModel) {
                holder.set("model", nameOf(*settings.dragModel));
            } else {
                holder.remove("model");
            }
        }
        draftGroup(settings, group, holder);
        object.setUnlessEmpty(group, std::move(holder));
    }
}

}  // namespace slipway::planet
