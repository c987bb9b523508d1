#include "widgets/airship/paint/overlays.h"

#include <map>

#include "core/base/text.h"
#include "widgets/paint/sprites.h"
#include "widgets/paint/tile_image.h"

namespace slipway::airship {
namespace {

/// Each resource has its own dashes, and its own lane so that routes do not hide each other.
struct RouteStyle {
    QColor color;
    Qt::PenStyle dashes;
    double lane;  ///< Tiles.
};

/// Of the resources that the ship needs. Water is always blue, and the others take the styles in turn.
std::map<std::string, RouteStyle> routeStylesOf(const AirshipStudy& study) {
    static const std::array<RouteStyle, 4> inTurn{{{QColor(0xff, 0x8a, 0x4c), Qt::SolidLine, 0},
                                                   {QColor(0xf5, 0xf0, 0xe0), Qt::DashLine, 0.2},
                                                   {QColor(0xe3, 0x9b, 0xd0), Qt::DashDotLine, -0.1},
                                                   {QColor(0xb5, 0xe8, 0x6b), Qt::DashDotDotLine, 0.1}}};
    std::map<std::string, RouteStyle> styles;
    for (const Supply& supply : study.logistics.supplies())
        styles.try_emplace(supply.resource, RouteStyle{QColor(0x56, 0xc4, 0xff), Qt::DotLine, -0.2});
    std::size_t turn = 0;
    for (auto& [resource, style] : styles) {
        if (resource != water) style = inTurn[turn++ % inTurn.size()];
    }
    return styles;
}

double longestFireMs(const AirshipStudy& study) {
    return study.logistics.toWater().longestMs();
}

void paintSupplies(View& view, const AirshipStudy& study) {
    const std::map<std::string, RouteStyle> styles = routeStylesOf(study);
    for (const Supply& supply : study.logistics.supplies()) {
        if (!supply.ms) continue;
        std::vector<Vec2> route = study.logistics.routes().ownCornersOf(supply.route);
        if (!boundsOf(route).meets(view.visible)) continue;
        const auto& [color, dashes, lane] = styles.at(supply.resource);
        const bool reachesStore = route.back() == study.logistics.routes().endOf(supply.route).center();
        for (Vec2& corner : route) corner += {lane, lane};
        if (view.camera.zoom < zoomForDetail) {
            view.painter.setPen(QPen(color, 0));
            view.painter.drawPolyline(toQt(route));
            continue;
        }
        view.line(route, color, 2.5, dashes);
        if (reachesStore) view.dot(route.back(), color, 4.5);
    }
    if (view.camera.zoom < zoomForDetail) return;
    const std::optional<double> limit = study.ship->required("supplyMs");
    for (const Supply& supply : study.logistics.supplies()) {
        const bool isBad = !supply.isWithin(limit);
        const QString text = supply.ms ? toQt(seconds(*supply.ms)) : "no " + toQt(supply.resource);
        const Box box = study.plan.modules()[supply.module].rect.box();
        view.label({box.center().x, box.min.y}, isBad ? text + " !" : text,
                   isBad ? ink::error : styles.at(supply.resource).color, {0, -10});
    }
}

void paintBalance(View& view, const Totals& totals) {
    const double arm = view.pixels(44);
    const auto paintCenter = [&](const std::optional<Vec2>& center, double direction, const QString& text,
                                 const QColor& color) {
        if (!center) return;
        const Vec2 tip = *center + Vec2{0, direction * arm};
        view.line(std::array{*center, lerp(*center, tip, 0.8)}, color, 3);
        view.arrow(*center, tip, color, 3);
        view.dot(*center, color, 6);
        view.label(tip, text, color, {0, direction * 13});
    };
    if (totals.centerOfMass && totals.centerOfLift) {
        view.line(std::array{*totals.centerOfLift, Vec2{totals.centerOfLift->x, totals.centerOfMass->y},
                             *totals.centerOfMass},
                  ink::light, 1, Qt::DashLine);
    }
    paintCenter(totals.centerOfLift, -1, "lift " + toQt(decimal(totals.lift)), ink::selection);
    paintCenter(totals.centerOfMass, 1, "mass " + toQt(decimal(totals.mass)), ink::warning);
}

}  // namespace

Overlay supplyOverlay(const AirshipScene& scene) {
    const auto legend = [&scene] {
        Legend result{"Supply routes, in seconds"};
        for (const auto& [resource, style] : routeStylesOf(scene.study())) {
            if (result.keys.size() < 8) result.keys.push_back({style.color, toQt(resource), style.dashes});
        }
        return result;
    };
    const auto readOut = [&scene](Vec2 at) {
        const AirshipStudy& study = scene.study();
        const auto owner = study.plan.ownerOf(Tile::under(at));
        QStringList lines;
        for (const Supply& supply : study.logistics.supplies()) {
            if (supply.module == owner)
                lines.append(toQt(capitalized(supply.resource) + ": " +
                                  (supply.ms ? seconds(*supply.ms) : "no route")));
        }
        return lines.join('\n');
    };
    return {"Supply",
            "The route and time from each module to the nearest store of what it needs.",
            false,
            tileTint,
            [&scene](View& view) { paintSupplies(view, scene.study()); },
            legend,
            readOut};
}

Overlay fireOverlay(const AirshipScene& scene) {
    const auto paintRooms = [&scene](View& view) {
        const AirshipStudy& study = scene.study();
        const TimeTint tint(longestFireMs(study));
        tintTiles(view, study.plan.bounds(), [&](Tile tile) {
            return study.plan.isWalkable(tile) ? tint(study.logistics.fireMs(tile)) : noTint;
        });
    };
    const auto paint = [&scene](View& view) {
        const AirshipStudy& study = scene.study();
        const TimeTint tint(longestFireMs(study));
        tintTiles(view, study.plan.bounds(), [&](Tile tile) {
            const bool isSolid = study.plan.ownerOf(tile) && !study.plan.isWalkable(tile);
            const std::optional<double> ms = isSolid ? study.logistics.fireMs(tile) : std::nullopt;
            return ms ? withAlpha(tint(ms), 0.55).rgba() : noTint;
        });
        paintFlow(view, study.plan, study.logistics.toWater());
        if (const auto worst = study.logistics.worstForFire(); worst && study.logistics.fireMs(*worst)) {
            view.marks(std::array{Mark::box(TileRect::of(*worst).box(),
                                            "slowest: " + seconds(*study.logistics.fireMs(*worst)))},
                       ink::light);
        }
    };
    const auto readOut = [&scene](Vec2 at) -> QString {
        if (!scene.study().plan.ownerOf(Tile::under(at))) return {};
        const std::optional<double> ms = scene.study().logistics.fireMs(Tile::under(at));
        return ms ? "Water gets here in " + toQt(seconds(*ms)) : "Water cannot get here";
    };
    return {
        "Fire",  "How long water takes from the nearest fire point to each tile.",
        false,   tileTint,
        paint,   [&scene] { return timeLegend("Fire response", longestFireMs(scene.study()), "no water"); },
        readOut, paintRooms};
}

Overlay trafficOverlay(const AirshipScene& scene) {
    const auto paintRooms = [&scene](View& view) {
        const Logistics& logistics = scene.study().logistics;
        tintTiles(view, scene.study().plan.bounds(), [&](Tile tile) {
            const double load = logistics.traffic()[tile];
            return load > 0 ? withAlpha(plasma(load / logistics.mostTraffic()), tintAlpha).rgba() : noTint;
        });
    };
    const auto paint = [&scene](View& view) {
        const AirshipStudy& study = scene.study();
        if (view.camera.zoom < 1.5 * zoomForDetail) return;
        QFont font = view.painter.font();
        font.setPixelSize(view.painter.fontInfo().pixelSize());
        const QString key = QString("traffic %1 %2 ").arg(font.pixelSize()).arg(view.camera.zoom);
        Sprites sprites(view);
        for (const Tile tile : visibleTiles(view, study.plan.bounds())) {
            if (study.logistics.traffic()[tile] == 0) continue;
            const QString count = QString::number(study.logistics.traffic()[tile], 'f', 0);
            // Twice as wide as its tile, for a long number.
            const Box place{tile.corner() - Vec2{0.5, 0}, tile.corner() + Vec2{1.5, 1}};
            sprites.paint(key + count, place, {2, 1}, {}, [&](QPainter& painter) {
                const QRectF pixels(0, 0, 2 * view.camera.zoom, view.camera.zoom);
                painter.scale(view.pixels(1), view.pixels(1));
                painter.setFont(font);
                painter.setPen(ink::shade);
                painter.drawText(pixels.translated(1, 1), Qt::AlignCenter, count);
                painter.setPen(ink::light);
                painter.drawText(pixels, Qt::AlignCenter, count);
            });
        }
    };
    const auto readOut = [&scene](Vec2 at) {
        const double load = scene.study().logistics.traffic().valueOr(Tile::under(at), 0);
        return load > 0 ? "Routes through here: " + toQt(decimal(load)) : QString();
    };
    return {"Traffic",
            "Where routes crowd: one for each supply, and one for each crew member on the way from a berth "
            "to a station.",
            false,
            tileTint,
            paint,
            [&scene] {
                return Legend{"Traffic", plasma, "0",
                              toQt(decimal(scene.study().logistics.mostTraffic())) + " routes"};
            },
            readOut,
            paintRooms};
}

Overlay criticalOverlay(const AirshipScene& scene) {
    static const QColor color(0xff, 0x4f, 0x8b);
    const auto paint = [&scene](View& view) {
        const AirshipStudy& study = scene.study();
        QList<QRectF> rects;
        for (const std::size_t module : study.critical) {
            if (const Box box = study.plan.modules()[module].rect.box(); box.meets(view.visible))
                rects.append(toQt(box.grown(-0.06)));
        }
        view.painter.setRenderHint(QPainter::Antialiasing, false);
        view.painter.setPen(view.pen(color, view.camera.zoom < zoomForDetail ? 0 : 2));
        view.painter.setBrush(withAlpha(color, 0.35));
        view.painter.drawRects(rects);
        for (const QRectF& rect : rects) view.painter.drawLine(rect.bottomLeft(), rect.topRight());
    };
    const auto readOut = [&scene](Vec2 at) {
        const auto owner = scene.study().plan.ownerOf(Tile::under(at));
        return QString(owner && std::ranges::binary_search(scene.study().critical, *owner)
                           ? "Its loss cuts the ship in two"
                           : "");
    };
    return {"Critical",
            "The modules whose loss cuts the crew's route between two others.",
            false,
            tileTint,
            paint,
            [&scene] {
                return Legend{.title = toQt(countOf(scene.study().critical.size(), "critical module")),
                              .keys = {{color, "its loss cuts a route"}}};
            },
            readOut};
}

Overlay balanceOverlay(const AirshipScene& scene) {
    const auto readOut = [&scene](Vec2 at) {
        const DeckPlan& plan = scene.study().plan;
        const auto owner = plan.ownerOf(Tile::under(at));
        return owner ? QString("Mass %1, lift %2")
                           .arg(plan.modules()[*owner].type->mass)
                           .arg(plan.modules()[*owner].type->lift)
                     : QString();
    };
    return {"Balance",
            "The centers of mass and of lift. A level ship has one above the other.",
            false,
            {},
            [&scene](View& view) { paintBalance(view, scene.study().totals); },
            [] {
                return Legend{
                    .title = "Balance",
                    .keys = {{ink::selection, "↑ center of lift"}, {ink::warning, "↓ center of mass"}}};
            },
            readOut};
}

}  // namespace slipway::airship
