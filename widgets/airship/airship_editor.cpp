#include "widgets/airship/airship_editor.h"

#include "core/airship/model/format.h"
#include "core/base/text.h"
#include "widgets/airship/arrange_tool.h"
#include "widgets/airship/duel_panel.h"
#include "widgets/airship/paint/ship_art.h"
#include "widgets/airship/tools.h"
#include "widgets/airship/type_form.h"
#include "widgets/catalog/definition_fields.h"
#include "widgets/catalog/document_form.h"
#include "widgets/catalog/record_fields.h"
#include "widgets/catalog/shared_changes.h"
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
    QAction* fireDrill = addTool(
        {"Fire drill", "Start a fire on a tile, and watch the crew put it out.", Qt::Key_D, "icons/fire"},
        makeFireTool(*this));

    addCommand({"New module type", "Define a type of your own, in the project or else in this design."},
               [this] { addType(); });
    addCommand({"Arrange", "Lay the fewest corridors, ladders and stores that join and supply all rooms.",
                Qt::Key_A, "icons/arrange"},
               [this] { offerArrangement(*this, Arranging::Add); });
    addCommand({"Arrange anew",
                "The same, in place of those that are there, unless they are named, locked or hidden.",
                Qt::SHIFT | Qt::Key_A},
               [this] { offerArrangement(*this, Arranging::Anew); });
    auto* duels = new DuelPanel(*this);
    addPanel({"Duel", duels, EditorPanel::Area::Bottom});
    addCommand({"Duel", "Watch the ship fight itself, a sample or any other.", Qt::Key_F5, "icons/duel"},
               [duels] { duels->watchNext(); });
    QAction* alarm =
        addCommand({"Call battle stations", "Watch the crew run from their berths to their stations.",
                    Qt::SHIFT | Qt::Key_F5},
                   [this] { runDrill("Calling battle stations", callBattleStations); });
    duels->addDrills({alarm, fireDrill});
    addPlayerCommands();

    connect(&session, &Session::historyChanged, this, [this] {
        if (!std::exchange(paletteTypes_, ship().types).isCopyOf(ship().types)) refreshPalette();
    });
    refreshPalette();
}

std::vector<GridEditor::PaletteStamp> AirshipEditor::paletteStamps() const {
    std::vector<const ModuleType*> types = ship().types.inUsualOrder();
    // Those that are not built in come first.
    if (ship().project->settings.hasBuiltIn)
        std::rotate(types.begin(), types.begin() + std::ssize(ship().types.builtIn()), types.end());
    std::vector<PaletteStamp> entries;
    for (const ModuleType* type : types) {
        constexpr std::array keepers{"This design", "Catalog files", "Project", "Built in"};
        const QString group = type->group.empty()
                                  ? keepers.at(static_cast<std::size_t>(ship().types.keeperOf(*type)))
                                  : toQt(type->group);
        entries.push_back({toQt(type->name), toQt(humanized(type->name)), group, helpFor(*type),
                           ship().stampOf(type->name)});
    }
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
    addDefinition(*this, moduleTypes(), "new_type");
}

Form AirshipEditor::form() {
    Form form;
    const auto append = [&](const Form& more) { form.insert(form.end(), more.begin(), more.end()); };
    if (hasSelection()) {
        addRecordFields(form, titleFor(selection().items.size(), "module"), session(), &GridDesign::items,
                        selection().items, moduleTable(), offering("type", ship().types.names()));
        keepFootingIn(form.back().fields.front());
        std::ranges::copy(positionFields(),
                          std::inserter(form.back().fields, form.back().fields.begin() + 1));
        form.back().fields.push_back(idField());
        const Common<std::string> name(selection().items,
                                       [&](std::size_t item) { return ship().items[item].type; });
        addItemKeys(form, *this, selection().items);
        if (!name.isMixed) append(definitionForm(*this, moduleTypeUi(), name.value));
        return form;
    }
    if (isDrawing()) form = definitionForm(*this, moduleTypeUi(), chosenEntry().toStdString());
    if (!form.empty()) return withBrushSection(form);

    form = {designSection("Airship")};
    addDesignKeys(form, *this);
    form.push_back(requirementsSection(session()));
    form.push_back(catalogFilesSection(session()));
    form.back().fields.push_back(Field::button("New module type", [this] { addType(); }));
    return withBrushSection(form);
}

}  // namespace slipway::airship
