#include "widgets/submarine/breach_tool.h"

#include "core/base/text.h"
#include "core/submarine/dive/waterways.h"
#include "widgets/paint/convert.h"
#include "widgets/paint/tile_image.h"
#include "widgets/submarine/paint/cutaway.h"

namespace slipway::submarine {
namespace {

class BreachTool final : public Tool {
public:
    BreachTool(Editor& editor, Scenario& scenario, std::function<void(Tile)> hole)
        : editor_(editor), scenario_(scenario), hole_(std::move(hole)) {}

    QString hint() const override {
        return "Click a wall to hole it, and watch the water come. Click a room to flood it at once; Shift "
               "floods several. The design is not changed.";
    }

    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (!scenario_.intact()) return nullptr;
        const RoomMap& map = scenario_.study().hull->map;
        const Tile tile = Tile::under(pointer.at);
        if (map.at(tile) == solid) {
            hole_(tile);
            return nullptr;
        }
        std::vector<Tile> breaches = scenario_.breaches();
        const bool wasFlooded =
            std::erase_if(breaches, [&](Tile other) {
                return isRoom(map.at(tile)) && isRoom(map.at(other)) &&
                       spreadFrom(map.at(other), scenario_.study().hull->openDoors).isWet(map.at(tile));
            }) > 0;
        if (!wasFlooded && !pointer.shift()) breaches.clear();
        if (!wasFlooded && isRoom(map.at(tile))) breaches.push_back(tile);
        scenario_.setBreaches(std::move(breaches));
        return nullptr;
    }

    void paint(View& view) const override {
        if (!editor_.pointer() || !scenario_.intact()) return;
        const RoomMap& map = scenario_.study().hull->map;
        const Tile under = Tile::under(editor_.pointer()->at);
        if (map.at(under) == solid && roomBehind(map, under)) {
            view.box(TileRect::of(under).box(), ink::warning, 0.3);
            view.label(under.center(),
                       toQt(fmt::format("Lets in {} m³/s",
                                        decimal(flowThrough(scenario_.hole.area, scenario_.depth())))),
                       ink::warning, {0, -26});
        }
        const Region room = map.at(under);
        if (!isRoom(room) || scenario_.study().flooding.isWet(room)) return;
        tintTiles(view, map.rooms()[room].bounds, [&](Tile tile) {
            return map.at(tile) == room ? withAlpha(floodColor(), 0.3).rgba() : noTint;
        });
    }

private:
    Editor& editor_;
    Scenario& scenario_;
    std::function<void(Tile)> hole_;
};

}  // namespace

std::unique_ptr<Tool> makeBreachTool(Editor& editor, Scenario& scenario, std::function<void(Tile)> hole) {
    return std::make_unique<BreachTool>(editor, scenario, std::move(hole));
}

Section breachSection(Editor& editor, Scenario& scenario) {
    const auto setArea = [&](double area) {
        scenario.hole.area = area;
        emit editor.selectionChanged();
        emit scenario.changed();
    };
    const auto setHeld = [&](bool isHeld) {
        scenario.hole.isHeld = isHeld;
        emit editor.selectionChanged();
        emit scenario.changed();
    };
    return {"Breach",
            {Field::number("Hole area", scenario.hole.area, Breach::areas, setArea)
                 .withUnit("m²")
                 .withHelp("0.01 m² is a hole 10 cm square."),
             Field::check("Hold it still", scenario.hole.isHeld, setHeld)
                 .withHelp("Keeps the boat level and at its depth, to see the water alone."),
             Field::note({}, "The boat starts at the depth of the slider above the canvas.")}};
}

}  // namespace slipway::submarine
