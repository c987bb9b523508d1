#include "widgets/airship/type_form.h"

#include "core/airship/model/format.h"
#include "widgets/airship/paint/module_art.h"

namespace slipway::airship {

Form typeForm(Session& session, const ModuleType& type, const OnNamed& onNamed) {
    const auto adjust = [&](const std::string& path, Property& property) {
        if (path == "art") {
            property.choices = artNames(*session.document()->project);
            property.placeholder = "(by what it does)";
        } else if (path == "weapon") {
            findExpected(property.members, "muzzle", &Property::key).usual =
                toValue(Vec2{1.0 * type.size.width, type.size.height / 2.0});
        }
    };
    return definitionForm(session, moduleTypes(), type, onNamed, adjust);
}

}  // namespace slipway::airship
