
#include "core/planet/model/names.h"
#include "widgets/planet/forms.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/scripting.h"

namespace slipway::planet {
namespace {

bool mattersTo(const Planet& planet, const std::string& path, Role role, bool hasSight) {
    if (path.starts_with("sight.")) return role != Role::Ship;
    if (path.starts_with("gun.")) return hasSight;
    return role != Role::Scenery && settingsTable().valueAt(planet.usual(role), path).isSet();
}

AdjustProperty adjustClass(const ShownDefinition& shown) {
    const EntityClass own = classSection().written(*shown.design, shown.name);
    return [design = shown.design, own](const std::string& path, Property& property) {
        const auto& planet = static_cast<const Planet&>(*design);
        const bool hasRole = own.role() != Role::Scenery;
        if (path == "base" && hasRole && !own.base) property.label.clear();
        if (path == "color")
            property.placeholder = colorOf(resolveClass(planet.classes, own.name)).name().toStdString();
        if (path == "drawing" && hasRole) property.placeholder = "inherited";
        if (path == "artSize" && !own.art.isFile() && !own.artSize) property.label.clear();
        if (path == "script") property.label.clear();
        if (path != "base" && path != "art" && path != "script" && property.section.empty())
            adjustSetting(planet, path, property, {own.settings},
                          hasRole ? planet.usual(own.role()) : Settings(), own.role());
    };
}

}  // namespace

void adjustSetting(const Planet& planet, const std::string& path, Property& setting,
                   const std::vector<Settings>& own, const Settings& inherited, Role role) {
    if (setting.type == Property::Type::Object) return;
    setting.section = "Settings";
    const Value usual = settingsTable().valueAt(inherited, path);
    if (setting.type == Property::Type::Number)
        setting.placeholder = usual.isSet() ? spellNumber(usual.number()).toStdString() : "none";
    const auto isSet = [&](const Settings& each) { return settingsTable().valueAt(each, path).isSet(); };
    if (!mattersTo(planet, path, role, own.front().over(inherited).hasSight()) &&
        std::ranges::none_of(own, isSet))
        setting.label.clear();
}

const DefinitionUi& classUi() {
    static const DefinitionUi ui{&classSection(), sketchOfClass, adjustClass, scriptFields};
    return ui;
}

}  // namespace slipway::planet
