#include "widgets/submarine/submarine_editor.h"

#include <QApplication>
#include <map>

#include "core/base/text.h"
#include "core/submarine/model/format.h"
#include "core/submarine/rules/fixes.h"
#include "widgets/catalog/definition_fields.h"
#include "widgets/catalog/document_form.h"
#include "widgets/catalog/record_fields.h"
#include "widgets/catalog/shared_changes.h"
#include "widgets/controls/dialogs.h"
#include "widgets/editor/apply_fix.h"
#include "widgets/editor/requirement_fields.h"
#include "widgets/grid/grid_tools.h"
#include "widgets/submarine/boat_form.h"
#include "widgets/submarine/breach_tool.h"
#include "widgets/submarine/damage_study.h"
#include "widgets/submarine/definition_form.h"
#include "widgets/submarine/depth_control.h"
#include "widgets/submarine/paint/overlays.h"
#include "widgets/submarine/reinforce_dialog.h"
#include "widgets/submarine/room_tools.h"
#include "widgets/submarine/strut_tool.h"

namespace slipway::submarine {
namespace {

// A palette entry's id is one of these, followed by the name of a material or a type.
const QString wallPrefix = "wall:";
const QString strutPrefix = "strut:";
const QString partPrefix = "part:";

std::string nameIn(const QString& entryId) {
    return entryId.section(':', 1).toStdString();
}

QString prefixOf(const QString& entryId) {
    return entryId.section(':', 0, 0) + ':';
}

QString helpFor(const PartType& type) {
    constexpr std::array places{"wet or dry", "in a dry room", "in the sea", "in a wall"};
    QString facts = QString("%1 × %2, %3, costs %4, %5")
                        .arg(type.size.width)
                        .arg(type.size.height)
                        .arg(toQt(tonnes(type.mass)), toQt(decimal(type.cost)),
                             places.at(static_cast<std::size_t>(type.surroundings)));
    return (toQt(type.description) + '\n' + facts).trimmed();
}

GridEditor::Stamp pictureOfStrut(const Submarine& boat, const std::string& material) {
    auto picture = std::make_shared<Submarine>(boat.project);
    picture->materials = boat.materials;
    picture->walls = boat.walls.cleared({2, 2});
    picture->brace({{0, 1}, {1, 0}, material});
    return picture;
}

std::string commonestMaterial(const Submarine& boat) {
    std::map<char32_t, std::size_t> counts;
    for (const Tile tile : boat.walls.all()) ++counts[boat.walls.at(tile)];
    const auto commonest = std::ranges::max_element(
        boat.legend, {}, [&](const LegendEntry& entry) { return counts[entry.symbol]; });
    const std::string& usual =
        commonest == boat.legend.end() ? boat.game->standInMaterial : commonest->material;
    if (boat.materials.find(usual)) return usual;
    const std::vector<const Material*> all = boat.materials.inUsualOrder();
    return all.empty() ? usual : all.front()->name;
}

void append(Form& form, const Form& more) {
    form.insert(form.end(), more.begin(), more.end());
}

}  // namespace

SubmarineEditor::SubmarineEditor(Session& session)
    : GridEditor(session, std::make_unique<SubmarineScene>(session.document())),
      strutMaterial_(commonestMaterial(boat())),
      paletteMaterials_(boat().materials),
      paletteTypes_(boat().types) {
    addControl(makeDepthControl(scenario_));
    addOwnTools();
    addOwnCommands();
    addPlayerCommands();

    connect(&scenario_, &Scenario::changed, this, &Editor::repaintNeeded);
    connect(&session, &Session::historyChanged, this, [this] {
        const bool isSame =
            paletteMaterials_.isCopyOf(boat().materials) && paletteTypes_.isCopyOf(boat().types);
        paletteMaterials_ = boat().materials;
        paletteTypes_ = boat().types;
        if (!boat().materials.find(strutMaterial_)) strutMaterial_ = commonestMaterial(boat());
        if (!isSame) refreshPalette();
    });
    refreshPalette();

    // The tools start with what the hull is made of, so that a first stroke does not weaken it.
    choose(wallPrefix + toQt(strutMaterial_));
    toolActions().front()->trigger();
}

void SubmarineEditor::addOwnTools() {
    strutTool_ = addTool({"Strut", "Brace one wall against another.", Qt::Key_T, "icons/strut"},
                         makeStrutTool(*this, strutMaterial_));
    connect(strutTool_, &QAction::toggled, this, &Editor::paletteChanged);

    auto* table = new DamageTable(scenario_);
    addPanel({"Damage study", table, EditorPanel::Area::Bottom});
    breachTool_ =
        addTool({"Breach", "Hole a wall and watch the water rise, or flood a room and see what is left.",
                 Qt::Key_D, "icons/breach"},
                makeBreachTool(*this, scenario_, [this](Tile wall) { trials_.hole(wall); }));
    connect(breachTool_, &QAction::triggered, table, [this, table] {
        selectNone();
        emit panelRequested(table);
    });
    connect(breachTool_, &QAction::toggled, table, [this, table](bool isInHand) {
        if (!isInHand && scenario_.breaches().empty()) emit panelDismissed(table);
    });
    addTool({"Route", "Pin a part, and time the crew's route to it from any tile.", Qt::Key_G, "icons/route"},
            makeRouteTool(*this, boatScene(), "part"), "Travel");
    addTool({"Name", "Give a room a name.", Qt::Key_N, "icons/name"}, makeNameTool(*this), "Rooms");
    addTool({"Lock", "Mark an area that Reinforce and Stow must leave alone.", Qt::Key_Q, "icons/lock"},
            makeLockTool(*this));
}

void SubmarineEditor::addOwnCommands() {
    addCommand({"New material", "Define a material of your own, in the project or else in this design."},
               [this] { addMaterial(); });
    addCommand({"New part type", "Define a part of your own, in the project or else in this design."},
               [this] { addType(); });
    addSeparator();
    addCommand({"Reinforce…", "Choose among ways to reach a depth, by struts and better materials.",
                Qt::Key_R, "icons/reinforce"},
               [this] { reinforceByChoice(*this, boat().requiredDepth().value_or(scenario_.depth())); });
    addCommand({"Stow the ballast",
                "Shift as little ballast as it takes for the boat to hover level.",
                {},
                "icons/ballast"},
               [this] { applyFix(*this, stowing()); });
    addCommand(
        {"Add doors and ladders", "Give the crew a way from every manned room to a hatch.", {}, "icons/door"},
        [this] { applyFix(*this, addingPassages()); });
    addCommand({"Open or shut the doors", "Those that are selected, or else all.", Qt::Key_O},
               [this] { toggleDoors(); });
    addSeparator();
    addCommand({"Deeper", "Move the depth slider down a step.", Qt::Key_BracketRight},
               [this] { scenario_.setDepth(deeperThan(scenario_.depth())); });
    addCommand({"Shallower", "Move the depth slider up a step.", Qt::Key_BracketLeft},
               [this] { scenario_.setDepth(shallowerThan(scenario_.depth())); });
    addCommand({"Dive", "Take the hull down until every room has flooded.", Qt::Key_F5, "icons/dive"},
               [this] { trials_.dive(); });
}

void SubmarineEditor::toggleDoors() {
    std::vector<std::size_t> doors = hasSelection() ? selection().items : boat().everything().items;
    std::erase_if(doors, [&](std::size_t part) { return !boat().isDoor(part); });
    if (doors.empty())
        return emit noticed(hasSelection() ? "No door is selected." : "The boat has no doors.");
    const bool opens =
        std::ranges::none_of(doors, [&](std::size_t door) { return boat().items[door].isOpen; });
    session().edit<Submarine>(opens ? "Open doors" : "Shut doors", [&](Submarine& copy) {
        for (const std::size_t door : doors) copy.items.edit(door).isOpen = opens;
    });
}

void SubmarineEditor::addMaterial() {
    addDefinition(*this, materialSection(), "new_material");
}

void SubmarineEditor::addType() {
    addDefinition(*this, partTypes(), "new_part");
}

void SubmarineEditor::chooseDefinition(const CatalogSection& section, const std::string& name) {
    choose((&section == &partTypes()  ? partPrefix
            : strutTool_->isChecked() ? strutPrefix
                                      : wallPrefix) +
           toQt(name));
}

std::vector<GridEditor::PaletteStamp> SubmarineEditor::paletteStamps() const {
    std::vector<PaletteStamp> entries;
    for (const Material* material : boat().materials.inUsualOrder()) {
        const QString name = nameOfMaterial(*material);
        entries.push_back({wallPrefix + toQt(material->name), name + " wall", "Walls",
                           toQt(material->description), boat().stampOfWall(material->name)});
        entries.push_back({strutPrefix + toQt(material->name), name + " strut", "Struts",
                           "Braces one wall against another. It seals nothing.",
                           pictureOfStrut(boat(), material->name)});
    }
    for (const PartType* type : boat().types.inUsualOrder()) {
        entries.push_back({partPrefix + toQt(type->name), toQt(humanized(type->name)),
                           type->group.empty() ? "Other parts" : toQt(type->group), helpFor(*type),
                           boat().stampOfPart(type->name)});
    }
    return entries;
}

QColor SubmarineEditor::paletteBackground() const {
    return shallowsColor();
}

void SubmarineEditor::choose(const QString& entryId) {
    if (!entryId.startsWith(strutPrefix)) return GridEditor::choose(entryId);
    strutMaterial_ = nameIn(entryId);
    selectNone();
    strutTool_->trigger();
    emit paletteChanged();
}

QString SubmarineEditor::chosenEntry() const {
    return strutTool_->isChecked() ? strutPrefix + toQt(strutMaterial_) : GridEditor::chosenEntry();
}

std::vector<OutlineBranch> SubmarineEditor::outline() {
    std::vector<OutlineBranch> branches = GridEditor::outline();
    branches.push_back(branchOf("Struts", boat().struts.size(),
                                [](std::size_t row) { return GridSelection{.links = {row}}; }));
    branches.back().caption = [struts = boat().struts](std::size_t row) {
        return toQt(humanized(struts[row].material) + ' ' + nameOf(struts[row].from) + "–" +
                    nameOf(struts[row].to));
    };
    return branches;
}

void SubmarineEditor::escape() {
    if (hasSelection() || scenario_.breaches().empty()) {
        GridEditor::escape();
    } else {
        scenario_.setBreaches({});
    }
}

void SubmarineEditor::paintSelection(View& view) {
    if (!isPlaying()) paintLocks(view, boat().locked);
    for (const std::size_t index : selection().links) {
        const Segment line = boat().struts[index].segment();
        view.line(std::array{line.from, line.to}, ink::selection, 4);
    }
    GridEditor::paintSelection(view);
}

void SubmarineEditor::paintPiece(View& view, const Stamp& piece) const {
    Cutaway(std::static_pointer_cast<const Submarine>(piece)).paint(view);
}

Form SubmarineEditor::form() {
    if (hasSelection()) return selectionForm();
    if (breachTool_->isChecked()) return {breachSection(*this, scenario_)};
    if (Form form = entryForm(chosenEntry()); !form.empty() && (isDrawing() || strutTool_->isChecked()))
        return withBrushSection(form);

    Form form{designSection("Submarine")};
    addDesignKeys(form, *this);
    form.push_back(requirementsSection(session()));
    form.back().fields.front().label = "Required depth";
    addDesignFields(form, "Submarine", session(), submarineTable(),
                    [this](const std::string& path, Property& property) {
                        if (const Value usual = limitsTable().valueAt(boat().game->limits, property.key);
                            path.starts_with("limits."))
                            property.placeholder = decimal(usual.number());
                    });
    append(form, {legendSection(session()), catalogFilesSection(session())});
    form.back().fields.push_back(Field::button("New material", [this] { addMaterial(); }));
    form.back().fields.push_back(Field::button("New part type", [this] { addType(); }));
    return withBrushSection(form);
}

Form SubmarineEditor::selectionForm() {
    const GridSelection& selected = selection();
    Form form;
    if (!selected.tiles.empty()) form.push_back(wallsSection(session(), selected.tiles));
    if (!selected.links.empty()) {
        addRecordFields(form, titleFor(selected.links.size(), "strut"), session(), &Submarine::struts,
                        selected.links, strutTable(), offering("material", boat().materials.names()));
        std::vector<Field>& fields = form.back().fields;
        std::stable_partition(fields.begin(), fields.end(),
                              [](const Field& field) { return field.type == Field::Type::Choice; });
    }
    if (!selected.items.empty()) {
        addRecordFields(form, titleFor(selected.items.size(), "part"), session(), &GridDesign::items,
                        selected.items, partTable(), [&](const std::string& path, Property& property) {
                            const auto isDoor = [&](std::size_t part) { return boat().isDoor(part); };
                            if (path == "type") property.choices = boat().types.names();
                            if (path == "open" && !std::ranges::all_of(selected.items, isDoor))
                                property.label.clear();
                        });
        keepFootingIn(form.back().fields.front());
        form.back().fields.push_back(idField());
    }
    form.push_back({"Position", positionFields()});

    // Things of one sort that share their material or type show that too.
    const Field sort = form.front().fields.front();
    const bool isOfOneSort = form.size() == 2 && !sort.isMixed;
    if (!selected.items.empty()) {
        addItemKeys(form, *this, selected.items);
    } else {
        addOtherKeys(form, session(), &Submarine::struts, "struts", selected.links);
    }
    if (isOfOneSort) append(form, entryForm((selected.items.empty() ? wallPrefix : partPrefix) + sort.value));
    return form;
}

Form SubmarineEditor::entryForm(const QString& entryId) {
    const QString prefix = prefixOf(entryId);
    if (prefix == partPrefix) return definitionForm(*this, partTypeUi(), nameIn(entryId));
    return prefix == wallPrefix || prefix == strutPrefix
               ? definitionForm(*this, materialUi(), nameIn(entryId))
               : Form();
}

}  // namespace slipway::submarine
