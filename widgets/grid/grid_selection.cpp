// The members of GridEditor that change the selection, and what is selected.
#include <numeric>

#include "core/base/text.h"
#include "core/grid/grid_format.h"
#include "core/project/catalog.h"
#include "widgets/grid/grid_editor.h"
#include "widgets/grid/grid_tools.h"
#include "widgets/organize/commands.h"

namespace slipway {
namespace {

constexpr int longNudge = 5;

}  // namespace

void GridEditor::select(GridSelection selection) {
    selectedIn_ = session().document();
    if (selection == selection_) return;
    selection_ = std::move(selection);
    if (float_ && (selection_.isEmpty() || !selection_.includes({.tiles = float_->things.selection().tiles})))
        float_.reset();
    emit selectionChanged();
}

FloatingSelection GridEditor::floating() const {
    const auto current = std::static_pointer_cast<const GridDesign>(session().history().current());
    if (!float_) return FloatingSelection::lifted(current, selection_);
    const bool isAsItWas =
        float_->step == session().history().index() && float_->things.selection() == selection_;
    return isAsItWas ? float_->things : float_->things.liftedAgain(current, selection_);
}

void GridEditor::preview(const FloatingSelection& floating) {
    session().preview(floating.design());
    select(floating.selection());
}

void GridEditor::commit(const QString& name, const FloatingSelection& floating) {
    session().commit(name, floating.design());
    select(floating.selection());
    float_ = {floating, session().history().index()};
}

std::any GridEditor::savedSelection() const {
    return SavedSelection{selection_, float_};
}

void GridEditor::restoreSelection(const std::any& saved) {
    SavedSelection state = saved.has_value() ? std::any_cast<SavedSelection>(saved) : SavedSelection();
    select(std::move(state.selection));
    float_ = std::move(state.floating);
}

void GridEditor::deleteSelection() {
    session().commit("Delete", floating().deleted());
    selectNone();
}

void GridEditor::cutSelection() {
    session().commit("Cut", floating().cut());
    selectNone();
}

void GridEditor::paste(const Snapshot& piece, PasteAt place) {
    const auto things = std::static_pointer_cast<const GridDesign>(piece);
    if (things->everything().isEmpty()) return emit noticed("There is nothing in what was copied.");
    selectTool_->trigger();
    const auto before = std::static_pointer_cast<const GridDesign>(session().document());
    const FloatingSelection pasted = place == PasteAt::Origin
                                         ? FloatingSelection::pasted(before, things)
                                         : FloatingSelection::pastedOnGrid(before, things);
    if (place == PasteAt::Pointer) return carry(carryPasted(*this, carried_.emplace(pasted)));
    commit("Paste", pasted);
}

void GridEditor::nudge(Vec2 direction, bool isLong) {
    const FloatingSelection held = floating();
    commit("Nudge", held.movedTo(held.frame().corner + Tile::under(direction * (isLong ? longNudge : 1))));
}

std::vector<Field> GridEditor::positionFields() {
    const Tile corner = design().boundsOf(selection_).corner;
    const auto axis = [&](const char* label, int Tile::*member) {
        const auto set = [this, corner, member](int value) {
            Tile target = corner;
            target.*member = value;
            commit("Move", floating().movedTo(target));
        };
        return Field::integer(label, corner.*member, tileCoordinateRange, set)
            .withHelp("Of the top left tile of all that is selected.");
    };
    return {axis("X", &Tile::x), axis("Y", &Tile::y)};
}

Field GridEditor::idField() {
    const auto rename = [this, items = selection_.items](const std::string& id) {
        if (items.size() > 1 && !id.empty()) throw InvalidInput("An id names one thing. Select just that.");
        session().edit<GridDesign>("Change id", [&](GridDesign& design) {
            for (const std::size_t item : items) {
                if (!design.renameItem(item, id)) throw InvalidInput("Something else has that id.");
            }
        });
    };
    return Field::text("Id", {selection_.items, [this](std::size_t item) { return design().items[item].id; }},
                       rename)
        .withHelp("A name for it in alerts and waivers.");
}

void GridEditor::keepFootingIn(Field& typeField) {
    typeField.set = [this](const QString& type) { replaceType(*this, selection_.items, type.toStdString()); };
}

GridSelection GridEditor::picked(const GridSelection& things) const {
    const GridSelection free = design().unguarded(things);
    const Markup& markup = design().markup;
    return markup.groups.empty()
               ? free
               : design().unguarded(design().selectionOf(markup.withGroups(design().membersOf(free))));
}

void GridEditor::selectThings(const Members& things) {
    selectTool_->trigger();
    select(design().unguarded(design().selectionOf(things)));
}

void GridEditor::selectBehind(const Pointer& pointer) {
    std::vector<GridSelection> stack = design().allAt(pointer.at);
    std::erase_if(stack, [&](const GridSelection& thing) { return design().unguarded(thing).isEmpty(); });
    if (stack.empty()) return;
    selectTool_->trigger();
    select(nextBehind(stack, selection_, picked(stack.front()) == stack.front()));
}

Vec2 GridEditor::snapped(const Pointer& pointer) const {
    return pointer.control() ? pointer.at : rounded(pointer.at * 2, 0) / 2;
}

OutlineBranch GridEditor::branchOf(const QString& title, std::size_t count,
                                   const std::function<GridSelection(std::size_t)>& thingAt) const {
    const auto shown = std::static_pointer_cast<const GridDesign>(session().document());
    return {.title = title,
            .count = count,
            .bounds = [=](std::size_t row) { return shown->boundsOf(thingAt(row)).box(); },
            .things = [=](std::size_t row) { return shown->membersOf(thingAt(row)); }};
}

std::vector<OutlineBranch> GridEditor::outline() {
    const auto shown = std::static_pointer_cast<const GridDesign>(session().document());
    // The rare types first, or the corridors would bury them.
    std::map<std::string_view, std::size_t> counts;
    for (const PlacedItem& item : shown->items) ++counts[item.type];
    const auto order = std::make_shared<std::vector<std::size_t>>(shown->items.size());
    std::iota(order->begin(), order->end(), 0);
    std::ranges::stable_sort(*order, {}, [&](std::size_t item) {
        const std::string_view type = shown->items[item].type;
        return std::pair(counts[type], type);
    });

    OutlineBranch items =
        branchOf(toQt(humanized(shown->kind().itemsKey)), order->size(),
                 [order](std::size_t row) { return GridSelection{.items = {(*order)[row]}}; });
    items.caption = [shown, order](std::size_t row) {
        const PlacedItem& item = shown->items[(*order)[row]];
        return toQt((item.id.empty() ? humanized(item.type) : item.id + ", " + spaced(item.type)) + ' ' +
                    nameOf(item.corner));
    };
    items.name = [shown, order](std::size_t row) { return toQt(shown->items[(*order)[row]].id); };
    items.rename = [this, order](std::size_t row, const std::string& id) {
        bool isRenamed = false;
        session().edit<GridDesign>("Change id",
                                   [&](GridDesign& copy) { isRenamed = copy.renameItem((*order)[row], id); });
        return isRenamed;
    };
    return {items};
}

}  // namespace slipway
