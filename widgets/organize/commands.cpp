#include "widgets/organize/commands.h"

#include <QInputDialog>

#include "core/base/text.h"
#include "core/document/catalog_section.h"
#include "core/document/grouping.h"
#include "core/document/kind.h"
#include "widgets/controls/dialogs.h"
#include "widgets/editor/notes.h"
#include "widgets/organize/drawing_aids.h"

namespace slipway {
namespace {

using Needs = SharedCommand::Needs;

Task<> askToReplaceType(Editor& editor) {
    const Snapshot design = editor.session().document();
    const Members things = editor.selectedThings();
    std::vector<std::size_t> items;
    for (std::size_t item = 0; item < design->itemCount(); ++item) {
        if (things.has(design->refOfItem(item))) items.push_back(item);
    }
    const CatalogSection& types = design->typeSection();
    if (items.empty())
        co_return emit editor.noticed(QString("Select some %1 first.").arg(design->kind().itemsKey));
    QStringList names;
    for (const std::string& name : types.names(*design)) names.append(toQt(name));
    names.sort(Qt::CaseInsensitive);

    QInputDialog dialog(dialogParent());
    dialog.setWindowTitle("Replace the " + toQt(types.shortNoun()));
    dialog.setLabelText(QString("What the %1 selected become. Each keeps its footing.").arg(items.size()));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(names);
    dialog.setTextValue(toQt(design->typeOfItem(items.front())));
    const bool isAccepted = co_await ask(dialog);
    if (isAccepted && editor.session().document() == design && names.contains(dialog.textValue()))
        replaceType(editor, items, dialog.textValue().toStdString());
}

void groupSelection(Editor& editor, PrefabShelf& /*shelf*/) {
    const Members things = editor.selectedThings();
    editMarkup(editor, "Group", [&](Document& design) {
        emit editor.noticed(
            QString("They are now “%1”. Alt-click selects one of them, and the outline renames it.")
                .arg(toQt(addGroup(design, "Group", things).name)));
    });
}

void ungroupSelection(Editor& editor, PrefabShelf& /*shelf*/) {
    const Members things = editor.selectedThings();
    const Snapshot before = editor.session().document();
    editMarkup(editor, "Ungroup", [&](Document& design) { ungroup(design, things); });
    if (editor.session().document() == before) emit editor.noticed("None of this is in a group.");
}

SharedCommand guarding(const ActionInfo& info, Members Markup::*set) {
    return {info, Needs::Things,
            [set](Editor& editor, PrefabShelf&) { setGuarded(editor, set, editor.selectedThings(), true); },
            true};
}

SharedCommand releasing(const ActionInfo& info, Members Markup::*set) {
    return {info, Needs::Nothing, [set, step = info.text](Editor& editor, PrefabShelf&) {
                const Members things = editor.session().document()->markup.*set;
                editMarkup(editor, step, [&](Document& design) { design.markup.*set = {}; });
                editor.selectThings(things);
            }};
}

}  // namespace

void setGuarded(Editor& editor, Members Markup::*set, const Members& things, bool isGuarded) {
    const bool locks = set == &Markup::locked;
    const QString step = isGuarded ? (locks ? "Lock" : "Hide") : (locks ? "Unlock" : "Show");
    editMarkup(editor, step, [&](Document& design) {
        Members whole = design.kind().handling().wholeOf(design, things);
        whole.caves.clear();
        if (isGuarded) return (design.markup.*set).add(whole);
        (design.markup.*set).remove(whole);
    });
    if (isGuarded) editor.selectNone();
    if (isGuarded && locks && !editor.session().document()->markup.isBlocked)
        emit editor.noticed(
            "Locked: the mouse and the tools now pass it by. Organize → Unlock all frees it.");
}

void replaceType(Editor& editor, const std::vector<std::size_t>& items, const std::string& type) {
    editor.session().edit<Document>("Replace with " + toQt(spaced(type)), [&](Document& design) {
        design.kind().handling().retype(design, items, type);
    });
}

const std::vector<SharedCommand>& selectingCommands() {
    static const std::vector<SharedCommand> commands{
        {{"Select all of this type",
          "All that is of a type, a class or a material that is selected.",
          {"Ctrl+Shift+T"}},
         Needs::Things,
         [](Editor& editor, PrefabShelf&) { editor.selectAlike(); },
         true},
        {{"Select what is behind", "The next of the things under the mouse. Alt-click does the same."},
         Needs::Nothing,
         [](Editor& editor, PrefabShelf&) {
             if (editor.lastPointer()) editor.selectBehind(*editor.lastPointer());
         },
         true},
        {{"Replace the type…", "Give all that is selected another type. Each keeps its footing.", {"Ctrl+H"}},
         Needs::Things,
         [](Editor& editor, PrefabShelf&) { askToReplaceType(editor); },
         true}};
    return commands;
}

const std::vector<SharedCommand>& organizingCommands() {
    static const std::vector<SharedCommand> commands{
        {{"Group", "A click then selects all of it.", {"Ctrl+Shift+G"}}, Needs::Things, groupSelection, true},
        {{"Ungroup", "A copy of a prefab then no longer follows it.", {"Ctrl+Shift+U"}},
         Needs::Things,
         ungroupSelection,
         true},
        guarding({"Lock the selection", "The mouse and the tools then pass it by.", {"Ctrl+Shift+L"}},
                 &Markup::locked),
        guarding({"Hide the selection", "It still counts in every figure and check.", {"Ctrl+Shift+H"}},
                 &Markup::hidden),
        releasing({"Unlock all", "The outline unlocks one thing at a time."}, &Markup::locked),
        releasing({"Show all", "The outline shows one thing at a time."}, &Markup::hidden),
        {},
        {{"Save as a prefab…",
          "Keep the selection in the project, to place copies that can be updated from it."},
         Needs::Things,
         [](Editor&, PrefabShelf& shelf) { shelf.saveSelection(); },
         true},
        {{"Update the copies", "Make anew those that are out of date, and those that are selected."},
         Needs::Nothing,
         [](Editor&, PrefabShelf& shelf) { shelf.updateCopies(); }},
        {{"Update the copies in all designs…", "Those of this kind that are saved in the project."},
         Needs::Nothing,
         [](Editor&, PrefabShelf& shelf) { shelf.updateCopiesEverywhere(); }},
        {},
        {{"Add a note…", "Pin some words where the mouse last was.", {"Shift+N"}},
         Needs::Nothing,
         [](Editor& editor, PrefabShelf&) {
             addNote(editor,
                     editor.lastPointer() ? editor.lastPointer()->at : editor.scene().bounds().center());
         },
         true},
        {{"Ruler", "Drag to measure a length and an angle.", Qt::Key_U},
         Needs::Nothing,
         [](Editor& editor, PrefabShelf&) { takeRuler(editor); }},
        {{"Picture to trace…", "Lay a PNG or an SVG under the design."},
         Needs::Nothing,
         [](Editor& editor, PrefabShelf&) { choosePictureToTrace(editor); }},
        {{"Remove the picture to trace", "Its file stays."},
         Needs::Nothing,
         [](Editor& editor, PrefabShelf&) {
             editMarkup(editor, "Remove the picture",
                        [](Document& design) { design.markup.tracing.reset(); });
         }}};
    return commands;
}

}  // namespace slipway
