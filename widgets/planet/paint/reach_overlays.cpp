#include "core/base/text.h"
#include "widgets/planet/paint/overlays.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

const QColor routeColor = ink::fits;
const QColor gapColor = ink::light;
const QColor wayOutColor(0x8f, 0xd3, 0xff);
const QColor reachedColor(0x4c, 0xb8, 0xe0);
const QColor cutOffColor = ink::warning;

void paintGap(View& view, const Segment& gap, const QColor& color) {
    view.arrow(gap.at(0.5), gap.from, color);
    view.arrow(gap.at(0.5), gap.to, color);
    view.labelBeside(gap.bounds().grown(view.pixels(3)), "gap " + toQt(decimal(gap.length())), color);
}

void paintRoute(View& view, const Route& route) {
    constexpr double arrowSpacing = 110;  // Pixels.
    view.line(route.points, routeColor, 1.5);
    double ahead = arrowSpacing / 2;
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        const Segment leg{route.points[i - 1], route.points[i]};
        ahead -= leg.length() * view.camera.zoom;
        if (ahead > 0 || !view.visible.contains(leg.at(0.5))) continue;
        ahead = arrowSpacing;
        view.arrow(leg.at(0.5), leg.at(0.5) + normalized(leg.vector()) * view.pixels(9), routeColor, 2);
    }
    if (route.narrowestGap) paintGap(view, *route.narrowestGap, gapColor);
}

/// The way to an orb that the ship cannot take, and what stops it.
void paintAttempt(View& view, const Blockage& blockage) {
    const Route& attempt = blockage.attempt;
    view.line(attempt.points, ink::error, 1.5, Qt::DashLine);
    if (attempt.narrowestGap && !attempt.squeezes.empty()) paintGap(view, *attempt.narrowestGap, ink::error);
}

bool holds(const std::vector<Polygon>& loops, Vec2 point) {
    return std::ranges::count_if(loops, [&](const Polygon& loop) { return contains(loop, point); }) % 2 == 1;
}

/// Beyond its seams, the room of a planet that wraps is that of the next copy.
void paintFreeSpace(View& view, const FreeSpace& room, const std::optional<Wrap>& wrap) {
    if (wrap) {
        view.painter.setClipRect(
            toQt(Box{{wrap->left, view.visible.min.y}, {wrap->right(), view.visible.max.y}}));
    }
    fillLoops(view, room.reached, withAlpha(reachedColor, 0.2));
    fillLoops(view, room.cutOff, {withAlpha(cutOffColor, 0.7), Qt::FDiagPattern});
    paintLoops(view, room.cutOff, cutOffColor, 1);
}

}  // namespace

Overlay routeOverlay(const PlanetScene& scene) {
    const auto blockedOrbs = [&scene] {
        std::vector<const Blockage*> blocked;
        for (const Blockage& blockage : scene.reach().blockages) {
            if (blockage.losesLevel) blocked.push_back(&blockage);
        }
        return blocked;
    };
    return {
        .name = "Route",
        .help =
            "The way from the start to the orb, by way of switches, with its narrowest gap, and the way out.",
        .isOn = true,
        .paint =
            [=, &scene](View& view) {
                forEachImage(view, scene.level().wrap(), [&](View& image) {
                    if (scene.reach().wayOut)
                        image.line(scene.reach().wayOut->points, wayOutColor, 1.5, Qt::DotLine);
                    if (scene.reach().route) paintRoute(image, *scene.reach().route);
                    for (const Blockage* blockage : blockedOrbs()) paintAttempt(image, *blockage);
                });
            },
        .legend =
            [=, &scene] {
                Legend legend;
                if (scene.reach().route) legend.keys.push_back({routeColor, "To the orb", Qt::SolidLine});
                if (scene.reach().wayOut) legend.keys.push_back({wayOutColor, "Out with it", Qt::DotLine});
                if (!blockedOrbs().empty()) legend.keys.push_back({ink::error, "Blocked", Qt::DashLine});
                if (!legend.keys.empty()) legend.title = "Route (gap in u)";
                return legend;
            },
    };
}

Overlay reachOverlay(const PlanetScene& scene) {
    return {
        .name = "Reach",
        .help = "Where the center of the ship fits, with every door open whose switch it can hit.",
        .paint =
            [&scene](View& view) {
                const std::optional<Wrap> wrap = scene.level().wrap();
                forEachImage(view, wrap,
                             [&](View& image) { paintFreeSpace(image, scene.reach().freeSpace, wrap); });
            },
        .legend =
            [&scene] {
                if (scene.reach().status == Reach::Status::TooIntricate) return Legend{"Reach: not checked"};
                if (scene.reach().status != Reach::Status::Known)
                    return Legend{"Reach: not known without a free ship"};
                return Legend{.title = "Reach",
                              .keys = {{withAlpha(reachedColor, 0.5), "The ship gets here"},
                                       {cutOffColor, "It fits, but is cut off", Qt::DashLine}}};
            },
        .readOut = [&scene](Vec2 point) -> QString {
            if (scene.reach().status != Reach::Status::Known) return {};
            const Solids& terrain = *scene.study().terrain;
            const Vec2 home = terrain.wrap ? terrain.wrap->inside(point) : point;
            const double clearance = terrain.clearance(point);
            const QString wall =
                std::isfinite(clearance) ? ", " + toQt(decimal(clearance)) + " u from a wall" : "";
            if (holds(scene.reach().freeSpace.reached, home)) return "The ship gets here" + wall;
            if (holds(scene.reach().freeSpace.cutOff, home)) return "The ship fits, but is cut off" + wall;
            if (!scene.reach().limits.contains(point)) return "Beyond the end of the world";
            return terrain.isSolid(point) ? "" : "Too tight for the ship" + wall;
        },
    };
}

}  // namespace slipway::planet
