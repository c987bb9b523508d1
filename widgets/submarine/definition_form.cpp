#include "widgets/submarine/definition_form.h"

#include "core/submarine/model/format.h"
#include "widgets/submarine/paint/part_art.h"

namespace slipway::submarine {

Form definitionForm(Session& session, const Material& material, const OnNamed& onNamed) {
    const DefinitionFields<Submarine, Material> fields{session, materialList, material, onNamed};
    Section section{"Material", {fields.name()}};
    for (const MaterialProperty& property : materialProperties) {
        section.fields.push_back(Field::number(toQt(property.label), material.*property.value, property.range,
                                               fields.setting(property.value))
                                     .withUnit(toQt(property.unit)));
    }
    section.fields.push_back(fields.description());
    section.fields.push_back(
        Field::note("A wall tile", toQt(decimal(material.tileMass(), 0) + " kg, yields at " +
                                        decimal(material.wallPlasticMoment() / 1e6, 1) + " MN·m")));
    return {section, fields.storage()};
}

Form definitionForm(Session& session, const PartType& type, const OnNamed& onNamed) {
    const DefinitionFields<Submarine, PartType> fields{session, typeList, type, onNamed};
    const auto setPlace = [](PartType& changed, const std::string& name) {
        changed.surroundings =
            static_cast<Surroundings>(std::ranges::find(surroundingsNames, name) - surroundingsNames.begin());
    };
    const auto setMount = [](PartType& changed, const std::string& name) {
        changed.ownMount = static_cast<Mount>(std::ranges::find(mountNames, name) - mountNames.begin());
    };
    const Section section{
        "Part type",
        {fields.name(), fields.side("Width", &Size::width), fields.side("Height", &Size::height),
         Field::number("Mass", type.mass, json::notNegative, fields.setting(&PartType::mass)).withUnit("kg"),
         Field::number("Holds", type.capacity, json::notNegative, fields.setting(&PartType::capacity))
             .withUnit("kg")
             .withHelp("The ballast water that it can take in."),
         Field::choice("Place", std::string(surroundingsNames[static_cast<std::size_t>(type.surroundings)]),
                       {surroundingsNames.begin(), surroundingsNames.end()},
                       fields.changing<std::string>(setPlace))
             .withHelp("Whether it belongs in a dry room, in the sea, or in either."),
         Field::choice("Mounted on", std::string(mountNames[static_cast<std::size_t>(type.mount())]),
                       {mountNames.begin(), mountNames.end()}, fields.changing<std::string>(setMount))
             .withHelp("The side of a dry room that it must stand on, outside."),
         Field::text("Role", type.role, fields.setting(&PartType::role))
             .withPlaceholder(toQt(type.name))
             .withHelp(
                 "The job that it does. A boat needs a helm, an engine, a battery, a propeller and a hatch."),
         fields.drawing(artNames(), "(by its name)"), fields.group(), fields.description()}};
    return {section, fields.storage()};
}

}  // namespace slipway::submarine
