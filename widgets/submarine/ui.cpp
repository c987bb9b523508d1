#include "widgets/submarine/ui.h"

#include "core/submarine/kind.h"
#include "widgets/submarine/paint/dive_chart.h"
#include "widgets/submarine/paint/plating.h"
#include "widgets/submarine/submarine_editor.h"

namespace slipway::submarine {
namespace {

void paintWallTile(View& view, const Document& design, const std::string& material) {
    const QColor color = colorOf(static_cast<const Submarine&>(design).materialNamed(material));
    view.painter.fillRect(QRectF(0, 0, 1, 1), color.darker());
    view.painter.fillRect(QRectF(0.06, 0.06, 0.88, 0.88), color);
}

std::optional<Chart> chartOfDive(const Report& report, const Job& job) {
    const std::optional<Dive> dive =
        simulateDive(*static_cast<const SubmarineStudy&>(*report.study).hull, job);
    if (!dive) return std::nullopt;
    return Chart{"The dive: each room's area against depth", [dive](QPainter& painter, QSizeF size) {
                     DiveChart(*dive, size, painter.fontMetrics(), themeColors(Theme::Light)).paint(painter);
                 }};
}

}  // namespace

KindUi ui() {
    return {
        .kind = &kind(),
        .blurb = "Know how deep a hull goes and where it fails, then watch it dive.",
        .makeScene = [](const Snapshot& design) -> std::unique_ptr<Scene> {
            return std::make_unique<SubmarineScene>(design);
        },
        .makeEditor = [](Session& session) -> std::unique_ptr<Editor> {
            return std::make_unique<SubmarineEditor>(session);
        },
        .paintTile = paintWallTile,
        .reportPictures = {{"Rooms, and the centers of mass and buoyancy", {"Floating", "Rooms"}},
                           {"How near yield each wall and strut is", {"Stress"}}},
        .chart = chartOfDive,
    };
}

}  // namespace slipway::submarine
