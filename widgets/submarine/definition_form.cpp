#include "widgets/submarine/definition_form.h"

#include "core/submarine/analysis/floating.h"
#include "core/submarine/model/format.h"
#include "widgets/submarine/paint/part_art.h"

namespace slipway::submarine {

Form definitionForm(Session& session, const Material& material, const OnNamed& onNamed) {
    Form form = definitionForm(session, materialSection(), material, onNamed);
    form.front().fields.push_back(Field::note(
        "A wall tile", toQt(decimal(kilograms.toShown(material.tileMass()), 3) + " t, yields at " +
                            decimal(material.wallPlasticMoment() / 1e6, 1) + " MN·m")));
    return form;
}

Form definitionForm(Session& session, const PartType& type, const OnNamed& onNamed) {
    const auto adjust = [&](const std::string& path, Property& property) {
        if (path == "role") property.placeholder = type.name;
        if (path == "mount" && !type.ownMount)
            property.placeholder = "(usual: " +
                                   mountNames[static_cast<std::size_t>(
                                       static_cast<const Submarine&>(*session.document()).mountOf(type))] +
                                   ")";
        if (path == "art") {
            property.choices = artNames(*session.document()->project);
            property.placeholder = "(by its name)";
        }
    };
    return definitionForm(session, partTypes(), type, onNamed, adjust);
}

}  // namespace slipway::submarine
