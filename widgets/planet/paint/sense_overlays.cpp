#include "core/base/text.h"
#include "widgets/planet/paint/overlays.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

/// The danger map's scale ends here.
constexpr int mostDanger = 4;

void forEachView(View& view, const Senses& senses, const std::function<void(View&, const Polygon&)>& paint) {
    forEachImage(view, senses.terrain->wrap, [&](View& image) {
        for (const Polygon& seen : senses.views) {
            if (boundsOf(seen).meets(image.visible)) paint(image, seen);
        }
    });
}

QColor dangerScale(double share) {
    return plasma(0.3 + 0.7 * share);
}

/// Each view adds one to the blue of the pixels that it covers, and those counts are then given colors.
void paintDanger(View& view, const Senses& senses) {
    QImage map(view.camera.viewport.toSize(), QImage::Format_ARGB32_Premultiplied);
    map.fill(0);
    {
        QPainter counter(&map);
        counter.setCompositionMode(QPainter::CompositionMode_Plus);
        View counting(counter, view.camera, view.art);
        forEachView(counting, senses, [](View& image, const Polygon& seen) {
            fillLoops(image, {&seen, 1}, QColor(0, 0, 1));
        });
    }
    std::array<QRgb, mostDanger + 1> colors{};
    for (int count = 1; count <= mostDanger; ++count)
        colors.at(count) =
            qPremultiply(withAlpha(dangerScale((count - 1.0) / (mostDanger - 1)), 0.55).rgba());
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(map.bits()), map.sizeInBytes() / sizeof(QRgb)))
        pixel = colors[std::min(qBlue(pixel), mostDanger)];
    view.onScreen([&] { view.painter.drawImage(QPoint(), map); });
}

void paintHearing(View& view, const Senses& senses) {
    for (const Sentry& sentry : senses.sentries) {
        if (!view.visible.grown(senses.noise).contains(sentry.eye)) continue;
        Polygon rim;
        for (int degrees = 0; degrees < 360; degrees += 3)
            rim.push_back(sentry.eye + Direction::fromDegrees(degrees).unit() * senses.noise);
        fillLoops(view, {&rim, 1}, withAlpha(hearingColor, 0.1));
        paintLoops(view, {&rim, 1}, hearingColor, 1, Qt::DashLine);
    }
}

QString sentriesThat(std::size_t count, const char* does, const char* theyDo) {
    return count == 0 ? QString("No sentry %1").arg(does)
                      : toQt(countOf(count, "sentry", "sentries")) + ' ' + (count == 1 ? does : theyDo);
}

}  // namespace

Overlay sightOverlay(const PlanetScene& scene) {
    const auto seenBy = [&scene](Vec2 point) {
        const std::size_t count = scene.study().senses->danger(point);
        return count == 0 ? QString() : sentriesThat(count, "sees this", "see this");
    };
    return {
        .name = "Sight",
        .help = "What each sentry sees, with the doors shut. Select one for handles on its range and angle.",
        .isOn = true,
        .exclusiveGroup = "sight",
        .paint =
            [&scene](View& view) {
                forEachView(view, *scene.study().senses, [](View& image, const Polygon& seen) {
                    fillLoops(image, {&seen, 1}, withAlpha(sightColor, 0.13));
                    paintLoops(image, {&seen, 1}, withAlpha(sightColor, 0.45), 1);
                });
            },
        .legend =
            [&scene] {
                if (scene.study().senses->sentries.empty()) return Legend();
                return Legend{.title = "Sight",
                              .keys = {{withAlpha(sightColor, 0.45), "A sentry sees here"}}};
            },
        .readOut = seenBy,
    };
}

Overlay hearingOverlay(const PlanetScene& scene) {
    return {
        .name = "Hearing",
        .help = "Where each sentry hears a thrusting ship, through rock too.",
        .paint =
            [&scene](View& view) {
                const Senses& senses = *scene.study().senses;
                forEachImage(view, senses.terrain->wrap, [&](View& image) { paintHearing(image, senses); });
            },
        .legend =
            [&scene] {
                const QString within = toQt(decimal(scene.study().senses->noise));
                return Legend{
                    .title = "Hearing",
                    .keys = {{hearingColor, "Thrust is heard within " + within + " u", Qt::DashLine}}};
            },
        .readOut =
            [&scene](Vec2 point) {
                const Senses& senses = *scene.study().senses;
                const auto hears = [&](const Sentry& sentry) { return senses.notice(sentry, point).hears; };
                return sentriesThat(static_cast<std::size_t>(std::ranges::count_if(senses.sentries, hears)),
                                    "hears thrust here", "hear thrust here");
            },
    };
}

Overlay dangerOverlay(const PlanetScene& scene) {
    return {
        .name = "Danger",
        .help = "How many sentries see each place, with the doors shut.",
        .exclusiveGroup = "sight",
        .legend =
            [] {
                return Legend{"Sentries that see it", dangerScale, "1",
                              QString("%1 or more").arg(mostDanger)};
            },
        .readOut =
            [&scene](Vec2 point) {
                return sentriesThat(scene.study().senses->danger(point), "sees this", "see this");
            },
        .paintBehind = [&scene](View& view) { paintDanger(view, *scene.study().senses); },
    };
}

}  // namespace slipway::planet
