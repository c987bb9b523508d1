#include "widgets/submarine/definition_form.h"

#include "core/base/text.h"
#include "core/submarine/model/submarine.h"
#include "widgets/submarine/paint/cutaway.h"
#include "widgets/submarine/paint/part_art.h"
#include "widgets/submarine/paint/plating.h"

namespace slipway::submarine {
namespace {

const Submarine& boatShown(const ShownDefinition& shown) {
    return static_cast<const Submarine&>(*shown.design);
}

Sketch sketchOfPiece(const std::shared_ptr<const Submarine>& piece) {
    return {.project = piece->project,
            .bounds = piece->tiles().box(),
            .background = shallowsColor(),
            .paint = [piece](View& view) { Cutaway(piece).paint(view); }};
}

AdjustProperty adjustMaterial(const ShownDefinition& shown) {
    return [shown](const std::string& path, Property& property) {
        if (path == "color")
            property.placeholder =
                colorOf(boatShown(shown).materialNamed(shown.name), Art::of(*shown.design->project))
                    .name()
                    .toStdString();
    };
}

std::vector<Field> notesOnMaterial(const ShownDefinition& shown) {
    const Material& material = boatShown(shown).materialNamed(shown.name);
    return {Field::note("A wall tile",
                        toQt(decimal(kilograms.toShown(material.tileMass()), 3) + " t, yields at " +
                             decimal(material.wallPlasticMoment() / 1e6, 1) + " MN·m"))};
}

AdjustProperty adjustPartType(const ShownDefinition& shown) {
    return [shown](const std::string& path, Property& property) {
        const PartType& type = *boatShown(shown).types.find(shown.name);
        if (path == "role") {
            property.placeholder = type.name;
            property.suggestions = boatShown(shown).game->requiredRoles;
            for (const std::string_view role : {doorRole, ladderRole, solidBallastRole, tankRoles[0],
                                                tankRoles[1], floodPortRole, namePlateRole})
                property.suggestions.emplace_back(role);
        }
        if (path == "mount" && !type.ownMount)
            property.placeholder =
                "(usual: " + mountNames[static_cast<std::size_t>(boatShown(shown).mountOf(type))] + ")";
        if (path == "art") {
            property.choices = artNames(*shown.design->project);
            property.placeholder = "(by its name)";
        }
    };
}

}  // namespace

const DefinitionUi& materialUi() {
    static const DefinitionUi ui{
        &materialSection(),
        [](const ShownDefinition& shown) { return sketchOfPiece(boatShown(shown).stampOfWall(shown.name)); },
        adjustMaterial, notesOnMaterial};
    return ui;
}

const DefinitionUi& partTypeUi() {
    static const DefinitionUi ui{
        &partTypes(),
        [](const ShownDefinition& shown) { return sketchOfPiece(boatShown(shown).stampOfPart(shown.name)); },
        adjustPartType};
    return ui;
}

}  // namespace slipway::submarine
