#include "widgets/planet/planet_editor.h"

#include <QApplication>
#include <QComboBox>
#include <QSettings>

#include "core/planet/analysis/world.h"
#include "core/planet/edit/clipboard.h"
#include "widgets/catalog/definition_fields.h"
#include "widgets/catalog/shared_changes.h"
#include "widgets/planet/autopilot_bar.h"
#include "widgets/planet/commands.h"
#include "widgets/planet/forms.h"
#include "widgets/planet/paint/flight_art.h"
#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/palette.h"
#include "widgets/planet/tools/highlight.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

constexpr std::array gridSteps{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0};
constexpr const char* gridStepKey = "planet/gridStep";

}  // namespace

PlanetEditor::PlanetEditor(Session& session)
    : Editor(session, std::make_unique<PlanetScene>(session.document())) {
    connect(&senses_, &LiveSenses::changed, this, &Editor::repaintNeeded);
    connect(&session, &Session::documentChanged, this, &PlanetEditor::followDocument);
    addTools();
    addFlightCommands();
    addSelectionCommands();
    addTerrainCommands();
    addSnapping();

    addCommand({"New entity class", "Define a class of your own, in the project or else in this planet."},
               [this] { addClass(); });
    addCommand({"New types from pictures…",
                "Each PNG or SVG becomes a class. You can also drop them on the palette."},
               [this] { addTypesFromPictures(*this, {}); });
    followClasses();
}

void PlanetEditor::followDocument() {
    const auto before = std::exchange(level_, planetScene().sharedLevel());
    if (before == level_) return;
    select(selection_.carriedOver(before->planet, *level_));
    const Planet& was = before->planet;
    if (!planet().classes.isCopyOf(was.classes) || planet().art != was.art || planet().artSize != was.artSize)
        followClasses();
}

void PlanetEditor::followClasses() {
    if (!planet().classes.find(options.entityClass)) {
        const std::vector<std::string> names = planet().classes.names();
        options.entityClass = planet()
                                  .classWithRole(Role::Turret)
                                  .value_or(names.empty() ? ToolOptions().entityClass : names.front());
    }
    emit paletteChanged();
}

void PlanetEditor::followReport() {
    Editor::followReport();
    const Report& report = session().report();
    if (static_cast<const PlanetStudy&>(*report.study).solution)
        planetScene().isSolutionStale = report.document != session().document();
}

void PlanetEditor::addFlightCommands() {
    auto* bar = new AutopilotBar(*this, practiceTool_);
    setTrialBar(bar);
    for (const Cockpit::Command& command : cockpit_.commands()) addCommand(command.info, command.run);
    addPlayerCommands();
    addSeparator();
    for (const Cockpit::Command& command : bar->commands()) addCommand(command.info, command.run);
    makeOwnMenu("F&ly");
}

void PlanetEditor::addTools() {
    selectTool_ =
        addTool({"Select", "Pick, move, turn and scale components and entities.", Qt::Key_S, "icons/select"},
                makeSelectTool(*this));
    nodeTool_ = addTool(
        {"Edit nodes", "Move, insert and delete vertices, edges and points.", Qt::Key_O, "icons/nodes"},
        makeNodeTool(*this));
    shapeTools_ = {
        addTool({"Pen", "Draw rock, a cave or a door, corner by corner. A drag makes a curve.", Qt::Key_P,
                 "icons/pen"},
                makePenTool(*this)),
        addTool({"Rectangle", "Draw rock, a cave or a door as a box.", Qt::Key_R, "icons/rectangle"},
                makeRectangleTool(*this)),
        addTool({"Ellipse", "Draw rock, a cave or a door as an ellipse.", Qt::Key_Q, "icons/ellipse"},
                makeEllipseTool(*this)),
        addTool({"Freehand", "Sketch an outline, which is simplified to few corners.", Qt::Key_F,
                 "icons/freehand"},
                makeFreehandTool(*this)),
    };
    lastShapeTool_ = shapeTools_.front();
    digTool_ =
        addTool({"Dig", "Drag a tunnel through the rock.", Qt::Key_E, "icons/dig"}, makeDigTool(*this));
    placeTool_ =
        addTool({"Place", "Put down the entity that is chosen in the palette.", Qt::Key_B, "icons/place"},
                makePlaceTool(*this));
    stampTool_ = addTool(
        {"Stamp", "Put down copies of the selection, such as a cave with its guards.", Qt::SHIFT | Qt::Key_B},
        makeStampTool(*this));
    connect(stampTool_, &QAction::triggered, this, [this] {
        if (auto piece = std::make_shared<const Level>(extract(level(), selection_));
            !piece->extent().isEmpty())
            stamp = std::move(piece);
    });
    practiceTool_ = addTool({"Practice", "Start a flight anywhere, or from any moment of the autopilot's.",
                             Qt::Key_T, "icons/practice"},
                            makePracticeTool(*this), "Autopilot");
    for (QAction* tool : toolActions()) {
        connect(tool, &QAction::triggered, this, [this, tool] {
            if (shapeTools_.contains(tool)) lastShapeTool_ = tool;
            if (tool != selectTool_ && tool != nodeTool_) selectNone();
            emit paletteChanged();
        });
    }
    // It keeps the selection, so that a sentry can be tuned against it.
    const QAction* probe =
        addTool({"Probe", "Drag a thrusting ship around, and see who notices it.", Qt::Key_G, "icons/probe"},
                makeProbeTool(*this), "Probe");
    connect(probe, &QAction::triggered, this, &Editor::paletteChanged);
}

void PlanetEditor::addSelectionCommands() {
    for (const Command& command : selectionCommands()) {
        if (command.startsGroup) addSeparator();
        QAction* action = addCommand(command.info, [this, &command] { run(command, *this); });
        action->setEnabled(false);
        connect(this, &Editor::selectionChanged, action,
                [this, action, &command] { action->setEnabled(command.applies(level(), selection_)); });
        selectionCommands_.append(action);
    }
    addSeparator();
}

void PlanetEditor::addTerrainCommands() {
    for (const TerrainTypeInfo& each : terrainTypes()) {
        addCommand({each.command, each.help, each.key, {}, "Draw"},
                   [this, terrainType = each.terrainType] { chooseTerrainType(terrainType); });
    }
    addSeparator();
}

void PlanetEditor::addSnapping() {
    const auto addToggle = [this](const ActionInfo& info, const char* key, bool Snapping::*member) {
        bool& isOn = options.snapping.*member;
        isOn = QSettings().value(key, isOn).toBool();
        QAction* toggle = addCommand(info, [&isOn, key] { QSettings().setValue(key, isOn = !isOn); });
        toggle->setCheckable(true);
        toggle->setChecked(isOn);
    };
    const QString help = "Hold Ctrl during a drag to snap to nothing.";
    addToggle({"Snap to the grid", help, {}, "icons/snap-grid", "Snap"}, "planet/snapToGrid",
              &Snapping::toGrid);
    addToggle({"Snap to vertices", help, {}, "icons/snap-vertex", "Snap"}, "planet/snapToVertices",
              &Snapping::toVertices);
    addToggle({"Snap to edges", help, {}, "icons/snap-edge", "Snap"}, "planet/snapToEdges",
              &Snapping::toEdges);
    addSeparator();

    auto* steps = new QComboBox;
    steps->setAccessibleName("Grid step");
    steps->setToolTip("The step of the grid that the mouse snaps to, and of the arrow keys.");
    steps->setFocusPolicy(Qt::TabFocus);
    for (const double step : gridSteps) steps->addItem("Grid step " + spellNumber(step), step);
    const int saved = steps->findData(QSettings().value(gridStepKey).toDouble());
    steps->setCurrentIndex(saved >= 0 ? saved : steps->findData(options.snapping.step));
    options.snapping.step = steps->currentData().toDouble();
    connect(steps, &QComboBox::currentIndexChanged, this, [this, steps] {
        QSettings().setValue(gridStepKey, options.snapping.step = steps->currentData().toDouble());
    });
    addToolControl(steps);
}

QString PlanetEditor::hint() const {
    if (!isPlaying()) return Editor::hint();
    return "Arrows or W, A, S, D fly, and Space fires. K pauses, J rewinds, L slows, V loops, comma and "
           "period step. "
           "Escape returns to editing.";
}

bool PlanetEditor::eventFilter(QObject* /*canvas*/, QEvent* event) {
    return isPlaying() && cockpit_.filter(*event);
}

void PlanetEditor::paintSelection(View& view) {
    if (selection_.isEmpty() && isSelecting()) paintEnds(view, worldOf(level()), withAlpha(ink::light, 0.25));
    if (nodeTool_->isChecked()) paintNodes(view, level());
    paintHighlight(view, level(), selection_, ink::selection);
}

bool PlanetEditor::isDrawing() const {
    return lastShapeTool_->isChecked();
}

Form PlanetEditor::form() {
    if (hasSelection()) return selectionForm(*this);
    if (placeTool_->isChecked() && !options.placesTrigger && planet().classes.find(options.entityClass))
        return definitionForm(*this, classUi(), options.entityClass);
    Form form = planetForm(*this);
    if (digTool_->isChecked()) form.insert(form.begin(), digSection(options));

    if (shapeTools_.back()->isChecked()) form.insert(form.begin(), freehandSection(options));
    return form;
}

std::vector<PaletteEntry> PlanetEditor::palette() const {
    return paletteOf(planet());
}

QString PlanetEditor::chosenEntry() const {
    if (placeTool_->isChecked())
        return options.placesTrigger ? triggerEntry : entryOfClass(options.entityClass);
    return isDrawing() ? infoOf(options.terrainType).name : QString();
}

void PlanetEditor::choose(const QString& entryId) {
    if (const std::optional<std::string> name = planet().classWithRole(Role::Switch);
        name && entryId == triggerEntry) {
        options.entityClass = *name;
        options.placesTrigger = true;
        return placeTool_->trigger();
    }
    for (const TerrainTypeInfo& each : terrainTypes()) {
        if (each.name == entryId) return chooseTerrainType(each.terrainType);
    }
    for (const std::string& name : planet().classes.names()) {
        if (entryOfClass(name) == entryId) return chooseClass(name);
    }
}

void PlanetEditor::chooseTerrainType(TerrainType terrainType) {
    options.terrainType = terrainType;

    // A mechanism is mostly a slab.
    if (!isDrawing()) (isMechanism(terrainType) ? shapeTools_[1] : lastShapeTool_)->trigger();
    emit paletteChanged();
    emit hintChanged();
}

void PlanetEditor::chooseClass(const std::string& name) {
    options.entityClass = name;
    options.placesTrigger = false;
    placeTool_->trigger();
}

void PlanetEditor::addClass() {
    addDefinition(*this, classSection(), "NewClass");
}

void PlanetEditor::escape() {
    if (hasSelection()) {
        selectNone();
    } else {
        selectTool_->trigger();
    }
}

}  // namespace slipway::planet
