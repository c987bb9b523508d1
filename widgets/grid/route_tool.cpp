#include <QKeyEvent>

#include "widgets/grid/grid_tools.h"
#include "widgets/paint/travel_overlay.h"

namespace slipway {
namespace {

class RouteTool final : public Tool {
public:
    RouteTool(Editor& editor, CrewedScene& scene, QString noun)
        : editor_(editor), scene_(scene), noun_(std::move(noun)) {}

    QString hint() const override {
        return scene_.pinnedItem ? "Click a tile to keep the route from there. Shift-click pins another " +
                                       noun_ + "; right-click or Escape unpins."
                                 : "Click a " + noun_ + " to pin it as the crew's destination.";
    }

    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (!scene_.hasStudy()) return nullptr;
        editor_.selectNone();
        if (pointer.button == Qt::RightButton) {
            unpin();
        } else if (scene_.pinnedItem && !pointer.shift()) {
            scene_.routeStart = Tile::under(pointer.at);
        } else {
            scene_.pinnedItem = scene_.destinationAt(pointer.at);
        }
        return nullptr;
    }

    bool key(const QKeyEvent& event) override { return event.key() == Qt::Key_Escape && unpin(); }

private:
    bool unpin() {
        scene_.routeStart.reset();
        return std::exchange(scene_.pinnedItem, std::nullopt).has_value();
    }

    Editor& editor_;
    CrewedScene& scene_;
    QString noun_;
};

}  // namespace

std::unique_ptr<Tool> makeRouteTool(Editor& editor, CrewedScene& scene, const QString& noun) {
    return std::make_unique<RouteTool>(editor, scene, noun);
}

}  // namespace slipway
