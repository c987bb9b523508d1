#include "widgets/airship/tools.h"

#include <QKeyEvent>

#include "widgets/airship/paint/drill_art.h"
#include "widgets/airship/paint/overlays.h"

namespace slipway::airship {
namespace {

class ProbeTool final : public Tool {
public:
    explicit ProbeTool(std::optional<Vec2>& probe) : probe_(probe) {}

    QString hint() const override {
        return "Click or drag to place a target: the guns that can hit it light up. Right-click or Escape "
               "removes it.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        probe_.reset();
        return pointer.button == Qt::LeftButton ? std::make_unique<Carry>(probe_) : nullptr;
    }

    bool key(const QKeyEvent& event) override {
        return event.key() == Qt::Key_Escape && std::exchange(probe_, std::nullopt);
    }

private:
    struct Carry final : Drag {
        explicit Carry(std::optional<Vec2>& carried) : probe(carried) {}
        void update(const Pointer& pointer) override { probe = pointer.at; }
        std::optional<Vec2>& probe;
    };

    std::optional<Vec2>& probe_;
};

class FireTool final : public Tool {
public:
    explicit FireTool(AirshipEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Click a tile of the ship to set it on fire. The design is not changed.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (editor_.ship().at(pointer.at).isEmpty()) return nullptr;
        editor_.runDrill("Starting a fire",
                         [tile = Tile::under(pointer.at)](const AirshipStudy& study, const Job&) {
                             return startFire(study, tile);
                         });
        return nullptr;
    }

    void paint(View& view) const override {
        if (const auto& pointer = editor_.pointer()) paintFire(view, Tile::under(pointer->at).center(), 0);
    }

private:
    AirshipEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makeGunProbeTool(AirshipEditor& editor) {
    return std::make_unique<ProbeTool>(editor.shipScene().gunTarget);
}

std::unique_ptr<Tool> makeFireTool(AirshipEditor& editor) {
    return std::make_unique<FireTool>(editor);
}

}  // namespace slipway::airship
