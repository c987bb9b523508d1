#include "core/base/text.h"
#include "core/planet/edit/snapping.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/paint/overlays.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

const QColor seenColor = ink::error;
const QColor heardColor(0xc9, 0xa7, 0xff);

QString spellNotice(const Notice& notice) {
    return QString("%1, aims %2°")
        .arg(!notice.hears ? "sees"
             : notice.sees ? "sees and hears"
                           : "hears",
             toQt(decimal(notice.bearing.degrees(), 1)));
}

/// Each line runs to the image of the ship that its sentry notices, which may be across the seam.
void paintNotices(View& view, const Senses& senses, Vec2 ship) {
    for (const Sentry& sentry : senses.sentries) {
        const Notice notice = senses.notice(sentry, ship);
        if (!notice.sees && !notice.hears) continue;
        const QColor& color = notice.sees ? seenColor : heardColor;
        view.line(std::array{sentry.eye, notice.target}, color, 1.5,
                  notice.sees ? Qt::SolidLine : Qt::DashLine);
        view.arrow(sentry.eye, sentry.eye + notice.bearing.unit() * view.pixels(30), color, 2.5);
        view.label(sentry.eye, spellNotice(notice), color, {0, notice.bearing.unit().y > 0 ? 22.0 : -22.0});
    }
}

void paintProbe(View& view, const PlanetStudy& study, Vec2 at) {
    const Senses& senses = *study.senses;
    EntityClass ship = builtInClass(study.level->planet.classes, Role::Ship);
    ship.settings = study.level->shipSettings();
    ship.color = ink::light.name().toStdString();
    const auto hears = [&](const Sentry& sentry) { return senses.notice(sentry, at).hears; };
    view.label(at,
               QString("%1: seen by %2, heard by %3")
                   .arg(spellPoint(at))
                   .arg(senses.danger(at))
                   .arg(std::ranges::count_if(senses.sentries, hears)),
               ink::light, {0, -30});
    forEachImage(view, senses.terrain->wrap, [&](View& image) {
        paintNotices(image, senses, at);
        paintEntity(image, standIn(ship, {at}, false));
    });
}

}  // namespace

Overlay probeOverlay(const PlanetScene& scene) {
    const auto position = [&scene]() -> std::optional<Vec2> {
        const std::optional<Pointer> pointer = scene.focus().pointer;
        if (scene.probe || !pointer) return scene.probe;
        return Snapping::none().point(pointer->at, pointer->pixel);
    };
    return {
        .name = "Probe",
        .help = "Who sees and hears a thrusting ship, and where they aim. The Probe tool puts it down.",
        .paint =
            [&scene, position](View& view) {
                if (const std::optional<Vec2> at = position()) paintProbe(view, scene.study(), *at);
            },
        .legend =
            [] {
                return Legend{.title = "Probe",
                              .keys = {{seenColor, "Sees it", Qt::SolidLine},
                                       {heardColor, "Only hears it", Qt::DashLine}}};
            },
        .readOut =
            [&scene, position](Vec2 point) {
                const std::optional<Vec2> at = position();
                const std::optional<Pointer> pointer = scene.focus().pointer;
                if (!at || !pointer || distance(*at, point) > 16 * pointer->pixel) return QString();
                QStringList lines;
                for (const Sentry& sentry : scene.study().senses->sentries) {
                    const Notice notice = scene.study().senses->notice(sentry, *at);
                    if (notice.sees || notice.hears)
                        lines.append(toQt(capitalized(scene.study().level->describe(sentry.entity))) + ' ' +
                                     spellNotice(notice));
                }
                return lines.join('\n');
            },
    };
}

}  // namespace slipway::planet
