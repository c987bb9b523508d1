
#include "core/base/text.h"
#include "widgets/airship/paint/overlays.h"

namespace slipway::airship {
namespace {

const QColor arcColor(0xff, 0xd0, 0x78);

/// Degrees. Narrower blind sectors get no label.
constexpr double leastLabelled = 8;

std::vector<std::size_t> gunsBearingOn(const AirshipStudy& study, Vec2 point) {
    std::vector<std::size_t> guns;
    for (const FieldOfFire& gun : study.armament.guns) {
        if (bears(study.plan, gun.module, point)) guns.push_back(gun.module);
    }
    return guns;
}

QString bearingText(std::size_t guns) {
    return guns == 0 ? "No gun can hit this" : toQt(countOf(guns, "gun can hit this", "guns can hit this"));
}

int mostGuns(const Armament& armament) {
    return std::max(1, std::ranges::max(armament.rose));
}

/// A band that starts on the points where coverage is measured, and is as thick at each as guns bear on it.
void paintRose(View& view, const AirshipStudy& study) {
    const Box ring = coverageRingOf(study.plan);
    const auto onRing = [&](double degrees, double outward) {
        const Vec2 point = pointOnRing(ring, degrees);
        const Vec2 offset = point - ring.center();
        const Vec2 half = ring.size() / 2;
        return point + Vec2{offset.x / half.x, offset.y / half.y} * view.pixels(outward);
    };
    const std::array<int, 360>& rose = study.armament.rose;
    const double most = mostGuns(study.armament);
    for (std::size_t first = 0, end = 0; first < rose.size(); first = end) {
        while (end < rose.size() && rose[end] == rose[first]) ++end;
        if (rose[first] == 0) continue;
        const double share = rose[first] / most;
        Polygon band;
        for (std::size_t edge = first; edge <= end; ++edge)
            band.push_back(onRing(static_cast<double>(edge) - 0.5, 0));
        for (std::size_t edge = end + 1; edge-- > first;)
            band.push_back(onRing(static_cast<double>(edge) - 0.5, 4 + 18 * share));
        view.painter.setPen(QPen(withAlpha(ink::shade, 0.5), 0));
        view.painter.setBrush(viridis(share));
        view.painter.drawPolygon(toQt(band));
    }
    for (const Arc& sector : study.armament.blindSectors()) {
        Polygon gap;
        for (int step = 0; step <= sector.width; ++step)
            gap.push_back(onRing(sector.start().degrees() + step, 2));
        view.line(gap, ink::error, 2.5, Qt::DotLine);
        if (sector.width >= leastLabelled)
            view.label(onRing(sector.center.degrees(), 20), QString("blind %1°").arg(sector.width),
                       ink::error);
    }
}

void paintArcs(View& view, const AirshipStudy& study, const Focus& focus) {
    const auto isHovered = [&](std::size_t module) {
        return focus.pointer && study.plan.ownerOf(Tile::under(focus.pointer->at)) == module;
    };
    // The more guns, the fainter each, so that the sky still shows where many overlap.
    const double alpha = std::clamp(0.4 / mostGuns(study.armament), 0.012, 0.16);
    view.isolated([&] {
        view.painter.setRenderHint(QPainter::Antialiasing, false);
        view.painter.setPen(QPen(withAlpha(arcColor, 2.5 * alpha), 0));
        view.painter.setBrush(withAlpha(arcColor, alpha));
        for (const FieldOfFire& gun : study.armament.guns) view.painter.drawPolygon(toQt(gun.outline));
    });
    for (const FieldOfFire& gun : study.armament.guns) {
        const bool isSelected =
            focus.selectedItems.size() <= 8 && std::ranges::binary_search(focus.selectedItems, gun.module);
        if (isHovered(gun.module) || isSelected) view.marks(std::array{Mark::outline(gun.outline)}, arcColor);
    }
}

void paintTarget(View& view, const AirshipStudy& study, const Focus& focus, Vec2 target) {
    const std::vector<std::size_t> guns = gunsBearingOn(study, target);
    for (const std::size_t gun : guns) {
        view.box(study.plan.modules()[gun].rect.box(), ink::fits, 0.45);
        view.line(std::array{study.plan.modules()[gun].muzzle(), target}, ink::fits, 1.5);
    }
    // Near the cursor, the read-out says the same.
    const bool isReadOut = focus.pointer && !focus.pointer->hasLeft(target);
    const std::string label = isReadOut ? "" : bearingText(guns.size()).toStdString();
    view.marks(std::array{Mark::point(target, label)}, guns.empty() ? ink::error : ink::fits);
}

}  // namespace

Overlay gunOverlay(const AirshipScene& scene) {
    const auto paint = [&scene](View& view) {
        const AirshipStudy& study = scene.study();
        if (study.plan.bounds().isEmpty()) return;
        paintArcs(view, study, scene.focus());
        paintRose(view, study);
        if (scene.gunTarget) paintTarget(view, study, scene.focus(), *scene.gunTarget);
    };
    const auto legend = [&scene] {
        return Legend{"Guns that can hit the ring",
                      viridis,
                      "0",
                      toQt(countOf(static_cast<std::size_t>(mostGuns(scene.study().armament)), "gun")),
                      {{withAlpha(arcColor, 0.6), "a gun's arc"}, {ink::error, "blind sector", Qt::DotLine}}};
    };
    const auto readOut = [&scene](Vec2 at) {
        const AirshipStudy& study = scene.study();
        const auto owner = study.plan.ownerOf(Tile::under(at));
        if (!owner) return bearingText(gunsBearingOn(study, at).size());
        const auto gun = std::ranges::find(study.armament.guns, *owner, &FieldOfFire::module);
        return gun == study.armament.guns.end()
                   ? QString()
                   : QString("%1% of its arc is clear").arg(qRound(100 * gun->openShare));
    };
    const auto extent = [&scene] { return coverageRingOf(scene.study().plan).grown(1); };
    return {.name = "Guns",
            .help =
                "Each gun's arc as the ship clips it, and a ring that shows how many guns can hit each point "
                "around it.",
            .paint = paint,
            .legend = legend,
            .readOut = readOut,
            .extent = extent};
}

}  // namespace slipway::airship
