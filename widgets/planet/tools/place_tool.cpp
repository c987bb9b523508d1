#include "core/planet/model/picking.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/tools/moving.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

class PlaceTool final : public Tool {
public:
    explicit PlaceTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        if (editor_.options.placesTrigger)
            return "Click to place a trigger area. It takes the nearest door that has no switch, and Select "
                   "sizes it.";
        return QString(
                   "Click to place the %1. An edge nearby catches it; Shift always does, and Ctrl never. "
                   "Right-click picks up a class.")
            .arg(toQt(editor_.options.entityClass).left(30));
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            for (const std::size_t entity : objectAt(editor_.level(), pointer.at, 4 * pointer.pixel).entities)
                editor_.chooseClass(editor_.planet().entities[entity].subclassName);
            return nullptr;
        }
        const auto add = [this, level = editor_.sharedLevel(), chosen = chosenClass()](Planet& planet,
                                                                                       const Pointer& at) {
            const std::size_t entity = addEntity(planet, chosen.name, placeUnder(*level, at, chosen));
            if (editor_.options.placesTrigger) planet.entities.edit(entity).triggerArea = usualTriggerArea;
            if (chosen.role() == Role::Switch) linkNearestDoor(planet, entity);
            return Feedback();
        };
        const QString name =
            "Place " +
            (editor_.options.placesTrigger ? "a trigger area" : toQt(editor_.options.entityClass).left(30));
        const auto addAtPress = [this, name, add, pointer] {
            editor_.edit(name, [&](Planet& planet) { add(planet, pointer); });
        };
        return startDrag(editor_, pointer, {name, add, addAtPress});
    }

    void paint(View& view) const override {
        if (!editor_.pointer()) return;
        const Pointer& pointer = *editor_.pointer();
        const EntityClass chosen = chosenClass();
        const Location place = placeUnder(editor_.level(), pointer, chosen);
        const auto* spot = std::get_if<EdgeSpot>(&place);
        Actor ghost = standIn(chosen, spot ? *editor_.level().pose(*spot) : Pose{std::get<Vec2>(place)},
                              spot != nullptr);
        if (editor_.options.placesTrigger) ghost.triggerArea = usualTriggerArea;
        view.isolated([&] {
            view.painter.setOpacity(0.7);
            paintEntity(view, ghost);
        });
        if (spot) view.dot(ghost.pose->position, ink::fits, 3);
    }

private:
    Location placeUnder(const Level& level, const Pointer& pointer, const EntityClass& chosen) const {
        const Snapping snapping = editor_.snappingFor(pointer);
        return editor_.options.placesTrigger ? snapping.point(pointer.at, pointer.pixel)
                                             : locationUnder(level, snapping, pointer, chosen.role());
    }

    EntityClass chosenClass() const {
        return resolveClass(editor_.planet().classes, editor_.options.entityClass);
    }

    PlanetEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makePlaceTool(PlanetEditor& editor) {
    return std::make_unique<PlaceTool>(editor);
}

}  // namespace slipway::planet
