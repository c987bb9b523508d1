#include <QApplication>
#include <QColorDialog>

#include "core/planet/model/names.h"
#include "widgets/planet/forms.h"
#include "widgets/planet/paint/entity_art.h"

namespace slipway::planet {
namespace {

const std::string inherit = "(inherited)";
const std::string noBase = "(nothing)";

bool mattersTo(const NumberSetting& setting, Role role, bool hasSight) {
    if (setting.group == "sight") return role != Role::Ship;
    if (setting.group == "gun") return hasSight;
    return role != Role::Scenery && builtInClass(role).settings.*setting.value;
}

/// `unset`, and then `names`.
std::vector<std::string> choicesOf(const std::string& unset, std::span<const std::string_view> names) {
    std::vector<std::string> choices{unset};
    choices.insert(choices.end(), names.begin(), names.end());
    return choices;
}

template <class Enum>
std::optional<Enum> enumNamed(std::span<const std::string_view> names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

Field dragModelField(const std::vector<Settings>& own, const ChangeSettings& change) {
    const auto shown = [](const Settings& settings) {
        return settings.dragModel ? std::string(nameOf(*settings.dragModel)) : inherit;
    };
    const auto set = [change](const std::string& name) {
        change([&](Settings& settings) { settings.dragModel = enumNamed<DragModel>(dragModelNames, name); });
    };
    return Field::choice("Drag", {own, shown}, choicesOf(inherit, dragModelNames), set)
        .withHelp("How a ship that is not thrusting slows down.");
}

std::string spell(const Drawing& drawing) {
    QStringList strokes;
    for (const Stroke& stroke : drawing) {
        QStringList numbers;
        for (const double number : stroke) numbers.append(spellNumber(number));
        strokes.append(numbers.join(' '));
    }
    return strokes.join("; ").toStdString();
}

Drawing parseDrawing(const std::string& text) {
    Drawing drawing;
    for (const QString& part : toQt(text).split(';')) {
        Stroke stroke;
        for (const QString& number : part.split(' ', Qt::SkipEmptyParts))
            stroke.push_back(parseNumber(number));
        if (stroke.empty()) continue;
        if (!isStroke(stroke)) throw InvalidInput("A stroke is \"x y radius\", or \"x y x y …\" for a line.");
        drawing.push_back(std::move(stroke));
    }
    return drawing;
}

/// What the document itself says of a class, which is nothing for a built-in one that it leaves alone.
EntityClass ownClass(const Planet& planet, const std::string& name) {
    return planet.classes.isOwn(name) ? *planet.classes.find(name) : EntityClass{name};
}

void changeClass(PlanetEditor& editor, const std::string& name,
                 const std::function<void(EntityClass&)>& change) {
    editor.edit("Change class", [&](Planet& planet) {
        EntityClass entityClass = ownClass(planet, name);
        change(entityClass);
        planet.classes.define(std::move(entityClass));
    });
}

Section identitySection(PlanetEditor& editor, const EntityClass& own) {
    const std::string& name = own.name;
    const auto rename = [&editor, name](const std::string& to) {
        if (to == name) return;
        editor.edit("Rename class", [&](Planet& planet) { requireRenamed(renameClass(planet, name, to)); });
        editor.chooseClass(to);
    };
    const auto setBase = [&editor, name](const std::string& base) {
        changeClass(editor, name, [&](EntityClass& each) { each.base = enumNamed<Role>(roleNames, base); });
    };
    const bool isBuiltIn = EntityClass{name}.role() != Role::Scenery;
    Section section{"Class",
                    {isBuiltIn ? Field::note("Name", toQt(name)) : Field::text("Name", name, rename)}};
    if (!isBuiltIn || own.base) {
        const std::string base =
            own.base ? std::string(roleNames.at(static_cast<std::size_t>(*own.base))) : noBase;
        section.fields.push_back(Field::choice("Based on", base, choicesOf(noBase, roleNames), setBase)
                                     .withHelp("It plays that class's part, and starts from its settings."));
    }
    return section;
}

Section lookSection(PlanetEditor& editor, const EntityClass& own) {
    const EntityClass resolved = resolveClass(editor.planet().classes, own.name);
    const auto setColor = [&editor, name = own.name](const std::string& color) {
        if (!color.empty() && !isColor(color)) throw InvalidInput("Write a color as #rrggbb.");
        changeClass(editor, name, [&](EntityClass& each) { each.color = color; });
    };
    const auto pickColor = [setColor, shown = colorOf(resolved)] {
        const QColor color = QColorDialog::getColor(shown, QApplication::activeWindow(), "Class color");
        if (color.isValid()) setColor(color.name().toStdString());
    };
    const auto setDrawing = [&editor, name = own.name](const std::string& text) {
        const Drawing drawing = parseDrawing(text);
        changeClass(editor, name, [&](EntityClass& each) {
            each.drawing = drawing.empty() ? std::nullopt : std::optional(drawing);
        });
    };
    return {"Look",
            {Field::text("Color", own.color, setColor).withPlaceholder(colorOf(resolved).name()),
             Field::button("Pick a color…", pickColor),
             Field::text("Drawing", spell(resolved.drawing.value_or(Drawing())), setDrawing)
                 .withPlaceholder("a plain marker")
                 .withHelp("Strokes with semicolons between them: \"x y radius\" is a circle, and "
                           "\"x y x y …\" a line. It stands at 0 0 and faces +y.")}};
}

}  // namespace

Section settingsSection(const std::vector<Settings>& own, const Settings& inherited, Role role,
                        const ChangeSettings& change) {
    const bool hasSight = own.front().over(inherited).hasSight();
    Section section{"Settings"};
    for (const NumberSetting& setting : numberSettings) {
        if (setting.value == &Settings::dragHalfLife && (role == Role::Ship || own.front().dragModel))
            section.fields.push_back(dragModelField(own, change));
        const Common<std::optional<double>> value(own,
                                                  [&](const Settings& each) { return each.*setting.value; });
        if (!mattersTo(setting, role, hasSight) && !value.value && !value.isMixed) continue;
        const auto set = [change, member = setting.value](const std::optional<double>& number) {
            change([&](Settings& settings) { settings.*member = number; });
        };
        const std::optional<double>& usual = inherited.*setting.value;
        section.fields.push_back(Field::optionalNumber(toQt(setting.label), value, setting.range, set)
                                     .withUnit(toQt(setting.unit))
                                     .withPlaceholder(usual ? spellNumber(*usual) : "none")
                                     .withHelp(toQt(setting.help)));
    }
    return section;
}

Form classForm(PlanetEditor& editor, const std::string& name) {
    const EntityClass own = ownClass(editor.planet(), name);
    const Settings inherited = own.role() == Role::Scenery ? Settings() : builtInClass(own.role()).settings;
    const auto changeSettings = [&editor, name](const std::function<void(Settings&)>& change) {
        changeClass(editor, name, [&](EntityClass& each) { change(each.settings); });
    };
    Form form{identitySection(editor, own),
              settingsSection({own.settings}, inherited, own.role(), changeSettings),
              lookSection(editor, own)};
    if (editor.planet().classes.isOwn(name)) {
        const QString label =
            EntityClass{name}.role() == Role::Scenery ? "Remove the class" : "Reset the class";
        form.back().fields.push_back(Field::button(label, [&editor, name, label] {
            editor.edit(label, [&](Planet& planet) { planet.classes.undefine(name); });
        }));
    }
    return form;
}

}  // namespace slipway::planet
