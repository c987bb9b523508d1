// The members of PlanetEditor that change the selection, and what is selected.

#include "core/base/text.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/model/picking.h"
#include "widgets/planet/planet_editor.h"
#include "widgets/planet/tools/moving.h"

namespace slipway::planet {
namespace {

constexpr double longNudge = 5;
constexpr double nearPixels = 8;

}  // namespace

void PlanetEditor::select(Selection selection) {
    if (selection == selection_) return;
    selection_ = std::move(selection);
    planetScene().doorPreview.reset();
    emit selectionChanged();
}

void PlanetEditor::pick(const Selection& selection) {
    const bool hasNodes =
        selection.size() > selection.components.size() + selection.entities.size() + selection.caves.size();
    // Putting the pen down may close an outline, which is an edit.
    const std::shared_ptr<const Level> before = level_;
    (hasNodes ? nodeTool_ : selectTool_)->trigger();
    select(before == level_ ? selection : selection.carriedOver(before->planet, *level_));
}

void PlanetEditor::selectAll() {
    tool().finish();
    const Selection all = Selection::everything(planet()).unguarded(level());
    pick(nodeTool_->isChecked() ? Selection{.vertices = all.allVertices(level())} : all);
}

void PlanetEditor::deleteSelection() {
    const bool fillsCaves = !selection_.caves.empty();
    const std::size_t meantToStay = planet().components.size() - selection_.components.size();
    edit("Delete", [&](Planet& planet) { erase(planet, selection_); });
    selectNone();
    if (const std::size_t collapsed = meantToStay - planet().components.size(); collapsed > 0 && !fillsCaves)
        emit noticed(toQt(countOf(collapsed, "component")) +
                     " went too, with fewer than three corners left. Undo restores everything.");
}

void PlanetEditor::cutSelection() {
    const Snapshot before = session().document();
    edit("Cut", [&](Planet& planet) { cutOut(planet, selection_); });
    if (session().document() != before) return selectNone();
    emit noticed("Only whole components and entities can be cut. Delete removes corners and points.");
}

void PlanetEditor::restoreSelection(const std::any& saved) {
    select(saved.has_value() ? std::any_cast<Selection>(saved) : Selection());
}

void PlanetEditor::nudge(Vec2 direction, bool isLong) {
    const Vec2 offset = direction * (options.snapping.step * (isLong ? longNudge : 1));
    Selection after;
    edit("Nudge", [&](Planet& planet) { after = planet::nudge(planet, selection_, offset); });
    select(after);
}

Snapshot PlanetEditor::copySelection() const {
    return extract(level(), selection_).clone();
}

void PlanetEditor::paste(const Snapshot& piece, PasteAt place) {
    const Level clip(static_cast<const Planet&>(*piece));
    const bool hasTerrain = !clip.outlines.empty() || !clip.planet.caves.empty();
    if (!hasTerrain && clip.actors.empty())
        return emit noticed("Only whole components and entities can be pasted.");
    const std::optional<Pointer>& mouse = lastPointer();
    const bool isAtPointer = place == PasteAt::Pointer && mouse && !clip.extent().isEmpty();
    Selection added;
    edit("Paste", [&](Planet& planet) {
        if (place == PasteAt::Origin) {
            added = planet::paste(planet, clip.planet, {});
        } else if (!isAtPointer) {
            added = pasteBeside(planet, clip.planet);
        } else if (!hasTerrain && clip.actors.size() == 1) {
            // One entity is put down as the Place tool would, and takes along the point that it was cut from.
            added = planet::paste(planet, clip.planet, {});
            placeEntity(planet, *added.entities.begin(),
                        locationUnder(level(), options.snapping, {mouse->at, mouse->pixel},
                                      clip.actors.front().role));
        } else {
            added = planet::paste(planet, clip.planet,
                                  options.snapping.point(mouse->at - clip.extent().center(), mouse->pixel));
        }
    });
    pick(added);
}

Selection PlanetEditor::picked(const Selection& things) const {
    Selection all = things.withWholeRocks(level());
    if (!planet().markup.groups.empty())
        all.add(Selection::of(planet(), planet().markup.withGroups(all.members(planet()))));
    return all.withWholeRocks(level()).unguarded(level());
}

void PlanetEditor::selectThings(const Members& things) {
    pick(Selection::of(planet(), things).unguarded(level()));
}

void PlanetEditor::selectAlike() {
    std::set<std::string_view> classes;
    for (const std::size_t entity : selection_.entities)
        classes.insert(planet().entities[entity].subclassName);
    std::set<bool> areDoors;
    for (const std::size_t component : selection_.components)
        areDoors.insert(planet().components[component].door.has_value());
    Selection all = Selection::everything(planet());
    std::erase_if(all.entities, [&](std::size_t entity) {
        return !classes.contains(planet().entities[entity].subclassName);
    });
    std::erase_if(all.components, [&](std::size_t component) {
        return !areDoors.contains(planet().components[component].door.has_value());
    });
    select(all.unguarded(level()));
}

void PlanetEditor::selectBehind(const Pointer& pointer) {
    std::vector<Selection> stack = objectsAt(level(), pointer.at, nearPixels * pointer.pixel);
    std::ranges::move(cavesAt(level(), pointer.at), std::back_inserter(stack));
    for (Selection& thing : stack) thing = thing.unguarded(level());
    std::erase(stack, Selection());
    if (!stack.empty()) pick(nextBehind(stack, selection_, picked(stack.front()) == stack.front()));
}

void PlanetEditor::takeAsStamp(const Snapshot& piece) {
    const auto taken = std::make_shared<const Level>(static_cast<const Planet&>(*piece));
    stampTool_->trigger();
    if (!taken->extent().isEmpty()) stamp = taken;
    emit hintChanged();
}

}  // namespace slipway::planet
