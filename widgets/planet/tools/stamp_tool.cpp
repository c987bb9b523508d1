#include "core/planet/edit/clipboard.h"
#include "widgets/keys/key_places.h"
#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/tools/edit_drag.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

class StampTool final : public Tool {
public:
    explicit StampTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return editor_.stamp
                   ? "Click to put down the stamp. X and Y flip it, Z turns it, and Ctrl stops snapping."
                   : "Select rock, a cave or entities before you take this tool, or choose a prefab in the "
                     "palette.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton || !editor_.stamp) return nullptr;
        const auto put = [this, stamp = editor_.stamp](Planet& planet, const Pointer& at) {
            paste(planet, stamp->planet, offsetFor(at));
            return Feedback();
        };
        const auto putAtPress = [this, put, pointer] {
            editor_.edit("Stamp", [&](Planet& planet) { put(planet, pointer); });
        };
        return startDrag(editor_, pointer, {"Stamp", put, putAtPress});
    }

    bool key(const QKeyEvent& event) override {
        const int key = meantKey(event);
        if (!editor_.stamp || (key != Qt::Key_X && key != Qt::Key_Y && key != Qt::Key_Z)) return false;
        const double degrees = event.modifiers().testFlag(Qt::ShiftModifier) ? 90 : -90;
        const Affine turn = key == Qt::Key_Z
                                ? Affine::turning(degrees, {})
                                : Affine::scaling(key == Qt::Key_X ? Vec2{-1, 1} : Vec2{1, -1}, {});
        editor_.stamp = std::make_shared<const Level>(transformedPiece(editor_.stamp->planet, turn));
        return true;
    }

    void paint(View& view) const override {
        if (!editor_.pointer() || !editor_.stamp) return;
        Camera shifted = view.camera;
        shifted.center -= offsetFor(*editor_.pointer());
        view.onScreen([&] {
            View ghost(view.painter, shifted, view.art);
            fillLoops(ghost, editor_.stamp->planet.caves, withAlpha(skyColor, 0.6));
            paintLoops(ghost, editor_.stamp->planet.caves, ink::error, 1.5, Qt::DashLine);
            paintSurface(ghost, *editor_.stamp);
        });
    }

private:
    Vec2 offsetFor(const Pointer& pointer) const {
        return editor_.snappingFor(pointer).point(pointer.at - editor_.stamp->extent().center(),
                                                  pointer.pixel);
    }

    PlanetEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makeStampTool(PlanetEditor& editor) {
    return std::make_unique<StampTool>(editor);
}

}  // namespace slipway::planet
