#include <QApplication>
#include <QColorDialog>

#include "core/base/text.h"
#include "widgets/editor/document_form.h"
#include "widgets/planet/forms.h"
#include "widgets/planet/paint/scene.h"

namespace slipway::planet {
namespace {

Section namesSection(PlanetEditor& editor) {
    const auto text = [&](const char* label, const char* step, std::string Planet::*member) {
        return Field::text(label, editor.planet().*member, [&editor, step, member](const std::string& value) {
            editor.edit(step, [&](Planet& planet) { planet.*member = value; });
        });
    };
    const auto gravity = [&](const char* label, double Vec2::*axis) {
        const auto set = [&editor, axis](double value) {
            editor.edit("Change gravity", [&](Planet& planet) { planet.gravity.*axis = value; });
        };
        return Field::number(label, editor.planet().gravity.*axis, {}, set).withUnit("u/s²");
    };
    const auto setWrap = [&editor](bool wraps) {
        editor.edit(wraps ? "Turn wrap on" : "Turn wrap off", [&](Planet& planet) { planet.wrap = wraps; });
    };
    return {
        "Planet",
        {text("Name", "Rename planet", &Planet::subclassName).withHelp("Its subclassName in the file."),
         text("Description", "Change description", &Planet::description), gravity("Gravity x", &Vec2::x),
         gravity("Gravity y", &Vec2::y).withHelp("y runs up, so gravity that pulls down is negative."),
         Field::check("Wrap", editor.planet().wrap, setWrap)
             .withHelp("Join the terrain's left and right ends."),
         text("Game class", "Change game class", &Planet::className).withHelp("Its className in the file.")}};
}

Section worldSection(PlanetEditor& editor) {
    Section section{"Bounds of the world"};
    for (const BoundsSide& side : boundsSides) {
        const auto set = [&editor, &side](const std::optional<double>& value) {
            editor.edit("Change the bounds", [&](Planet& planet) {
                planet.bounds.*side.value = value;
                if (!planet.bounds.isSound())
                    throw InvalidInput("The left bound must be less than the right.");
            });
        };
        section.fields.push_back(
            Field::optionalNumber(toQt(capitalized(side.key)), editor.planet().bounds.*side.value, {}, set)
                .withPlaceholder("the terrain's")
                .withHelp("A flight that crosses a bound that is set is lost."));
    }
    return section;
}

Section tintSection(PlanetEditor& editor) {
    constexpr std::array labels{"Red", "Green", "Blue", "Alpha"};
    Section section{"Tint"};
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto set = [&editor, i](const std::optional<double>& value) {
            editor.edit("Change tint", [&](Planet& planet) { planet.tint[i] = value; });
        };
        section.fields.push_back(Field::optionalNumber(labels[i], editor.planet().tint[i], {0, 1}, set)
                                     .withPlaceholder("missing"));
    }
    section.fields.push_back(Field::button("Pick a tint…", [&editor] {
        const QColor color =
            QColorDialog::getColor(colorOf(editor.planet().tint), QApplication::activeWindow(), "Tint",
                                   QColorDialog::ShowAlphaChannel);
        if (!color.isValid()) return;
        editor.edit("Change tint", [&](Planet& planet) {
            planet.tint = {rounded(color.redF(), 2), rounded(color.greenF(), 2), rounded(color.blueF(), 2),
                           rounded(color.alphaF(), 2)};
        });
    }));
    return section;
}

}  // namespace

Form planetForm(PlanetEditor& editor) {
    Form form{namesSection(editor),
              worldSection(editor),
              tintSection(editor),
              {"Entity classes",
               {Field::note({}, "Choose a class in the palette to change it for this planet."),
                Field::button("New entity class", [&editor] { editor.addClass(); })}}};
    for (Section& section : waiverSections(editor.session())) form.push_back(std::move(section));
    return form;
}

Section digSection(ToolOptions& options) {
    const auto set = [&options](double width) { options.tunnelWidth = width; };
    return {"Dig", {Field::number("Tunnel width", options.tunnelWidth, {.least = 0.01}, set).withUnit("u")}};
}

Section freehandSection(ToolOptions& options) {
    const auto set = [&options](double pixels) { options.smoothing = pixels; };
    return {"Freehand",
            {Field::number("Simplify", options.smoothing, {0.5, 100}, set)
                 .withUnit("px")
                 .withHelp("How far the outline may stray from your hand. More gives fewer corners.")}};
}

}  // namespace slipway::planet
