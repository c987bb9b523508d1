#include "widgets/airship/airship_editor.h"

#include "core/airship/model/format.h"
#include "core/base/text.h"
#include "widgets/airship/paint/ship_art.h"
#include "widgets/airship/tools.h"
#include "widgets/airship/type_form.h"
#include "widgets/editor/document_form.h"
#include "widgets/editor/record_fields.h"
#include "widgets/editor/requirement_fields.h"
#include "widgets/grid/grid_tools.h"

namespace slipway::airship {
namespace {

/// Its description, and a line of what it gives and takes.
QString helpFor(const ModuleType& type) {
    QStringList facts{QString("%1 × %2").arg(type.size.width).arg(type.size.height)};
    if (type.moveMs) facts.append(toQt(seconds(*type.moveMs)) + " a tile");
    for (const auto& row : moduleTypeTable().rows()) {
        const bool isAmount = row.property.type == Property::Type::Number && row.property.usual == toValue(0);
        if (isAmount && row.get(type) != row.property.usual)
            facts.append(toQt(row.property.key) + ' ' + spellNumber(row.get(type).number()));
    }
    for (const std::string& resource : type.needs) facts.append("needs " + toQt(resource));
    if (type.weapon) facts.append(QString("arc %1°, range %2").arg(type.weapon->arc).arg(type.weapon->range));
    return (toQt(type.description) + '\n' + facts.join(", ")).trimmed();
}

}  // namespace

AirshipEditor::AirshipEditor(Session& session)
    : GridEditor(session, std::make_unique<AirshipScene>(session.document())), paletteTypes_(ship().types) {
    addTool({"Route", "Pin a module, and time the route to it from any tile.", Qt::Key_T, "icons/route"},
            makeRouteTool(*this, shipScene(), "module"), "Travel");
    addTool({"Gun probe", "Drag a target around, and see which guns can hit it.", Qt::Key_G, "icons/probe"},
            makeGunProbeTool(*this), "Guns");
    addTool({"Fire drill", "Start a fire on a tile, and watch the crew put it out.", Qt::Key_D, "icons/fire"},
            makeFireTool(*this));

    addCommand({"New module type", "Define a type of your own in this design."}, [this] { addType(); });
    addCommand({"Call battle stations", "Watch the crew run from their berths to their stations.", Qt::Key_F5,
                "icons/bell"},
               [this] { runDrill("Calling battle stations", callBattleStations); });
    addPlayerCommands();

    connect(&session, &Session::historyChanged, this, [this] {
        if (!std::exchange(paletteTypes_, ship().types).isCopyOf(ship().types)) refreshPalette();
    });
    refreshPalette();
}

std::vector<GridEditor::PaletteStamp> AirshipEditor::paletteStamps() const {
    std::vector<PaletteStamp> entries;
    for (const ModuleType* type : ship().types.inUsualOrder()) {
        const QString group = !type->group.empty()             ? toQt(type->group)
                              : ship().types.isOwn(type->name) ? "This design"
                                                               : "Catalog files";
        entries.push_back({toQt(type->name), toQt(humanized(type->name)), group, helpFor(*type),
                           ship().stampOf(type->name)});
    }
    // Those that are not built in come first.
    std::rotate(entries.begin(), entries.begin() + std::ssize(ship().types.builtIn()), entries.end());
    return entries;
}

QColor AirshipEditor::paletteBackground() const {
    return skyColor();
}

void AirshipEditor::runDrill(const QString& title,
                             const std::function<Drill(const AirshipStudy&, const Job&)>& plan) {
    player().play(
        title, [plan, ship = std::static_pointer_cast<const Airship>(session().document())](const Job& job) {
            auto drill = std::make_shared<Drill>(plan(AirshipStudy(ship, job), job));
            if (drill->parties.empty()) throw CannotTry(drill->result);
            return drill;
        });
}

void AirshipEditor::paintPiece(View& view, const Stamp& piece) const {
    paintShip(view, DeckPlan(static_cast<const Airship&>(*piece)));
}

void AirshipEditor::addType() {
    choose(toQt(addDefinition(session(), moduleTypes(),
                              {.name = "new_type", .size = {2, 1}, .moveMs = 800, .mass = 20})));
    emit noticed("The new type is in the palette. Describe it in the inspector.");
}

Form AirshipEditor::form() {
    const auto chooseType = [this](const std::string& name) {
        if (!hasSelection()) choose(toQt(name));
    };
    Form form;
    const auto append = [&](const Form& more) { form.insert(form.end(), more.begin(), more.end()); };
    if (hasSelection()) {
        addRecordFields(form, titleFor(selection().items.size(), "module"), session(), &GridDesign::items,
                        selection().items, moduleTable(), offering("type", ship().types.names()));
        std::ranges::copy(positionFields(),
                          std::inserter(form.back().fields, form.back().fields.begin() + 1));
        form.back().fields.push_back(idField());
        const Common<std::string> name(selection().items,
                                       [&](std::size_t item) { return ship().items[item].type; });
        if (const ModuleType* type = ship().types.find(name.value); type && !name.isMixed)
            append(typeForm(session(), *type, chooseType));
        return form;
    }
    if (const ModuleType* type = ship().types.find(chosenEntry().toStdString()); type && isDrawing())
        return typeForm(session(), *type, chooseType);

    form = {designSection("Airship")};
    form.push_back(requirementsSection(session()));
    form.push_back(catalogFilesSection(session()));
    form.back().fields.push_back(Field::button("New module type", [this] { addType(); }));

    return form;
}

}  // namespace slipway::airship
