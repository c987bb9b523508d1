#include "widgets/submarine/ui.h"

#include "core/submarine/kind.h"
#include "widgets/submarine/damage_study.h"
#include "widgets/submarine/definition_form.h"
#include "widgets/submarine/paint/part_art.h"
#include "widgets/submarine/paint/plating.h"
#include "widgets/submarine/paint/trial_charts.h"
#include "widgets/submarine/submarine_editor.h"

namespace slipway::submarine {
namespace {

void paintWallTile(View& view, const Document& design, const std::string& material) {
    const Material& known = static_cast<const Submarine&>(design).materialNamed(material);
    if (const auto picture = view.art.find(known.art))
        return view.art.paint(view.painter, *picture, {0, 0, 1, 1});
    const QColor color = colorOf(known, view.art);
    view.painter.fillRect(QRectF(0, 0, 1, 1), color.darker());
    view.painter.fillRect(QRectF(0.06, 0.06, 0.88, 0.88), color);
}

std::optional<Chart> chartOfDive(const Report& report, const Job& job) {
    const auto& study = static_cast<const SubmarineStudy&>(*report.study);
    if (!study.sounding || study.sounding->hasGivenUp()) return std::nullopt;
    try {
        const Dive dive =
            simulateDive(study, {.hasPicture = false, .mostWork = diveEffortOf(Trials::Brief)}, job);
        return Chart{toQt("The dive: the depth that the hull bears, against the area that each room loses in "
                          "its turn. " +
                          dive.whyUnfinished),
                     [chart = TrialChart(dive, *study.hull)](QPainter& painter, QSizeF size) {
                         chart.paint(painter, size, themeColors(Theme::Light));
                     }};
    } catch (const CannotTry&) {
        return std::nullopt;  // Only a full trial gets that far, and the figures say what it found.
    }
}

std::optional<ReportTable> tableOfDamage(const Report& report) {
    const auto& study = static_cast<const SubmarineStudy&>(*report.study);
    if (study.hull->rooms().empty()) return std::nullopt;
    ReportTable table{"Damage study", damageHeadings()};
    for (std::size_t room = 0; study.damage && room < study.damage->size(); ++room)
        table.rows.push_back(damageCells(*study.hull, room, (*study.damage)[room]));
    table.note =
        study.damage
            ? "With each room flooded, along with any that open doors lead to, and the tanks blown. " +
                  std::string(whatSurvives)
            : "Not studied in a quick check, nor for so large a hull. Require "
              "survivesFlooding, or run the full trials.";
    return table;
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
        .definitions = {materialUi(), partTypeUi()},
        .paintTile = paintWallTile,
        .paintItem =
            [](View& view, const Document& design, const std::string& type) {
                paintPart(view, static_cast<const Submarine&>(design), {type});
            },
        .reportPictures = {{"Rooms, and the centers of mass and buoyancy", {"Floating", "Rooms"}},
                           {"How near yield each wall and strut is", {"Stress"}}},
        .chart = chartOfDive,
        .table = tableOfDamage,
    };
}

}  // namespace slipway::submarine
