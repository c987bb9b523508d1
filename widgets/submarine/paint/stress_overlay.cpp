// How near yield each wall and strut is, and how the hull bends.

#include "core/base/text.h"
#include "core/submarine/model/pieces.h"
#include "core/submarine/strength/free_motion.h"
#include "widgets/paint/tile_image.h"
#include "widgets/submarine/paint/overlays.h"
#include "widgets/submarine/paint/plating.h"

namespace slipway::submarine {
namespace {

// In tiles.
constexpr double stripeWidth = 0.3;  ///< So narrow that the wall's material shows beside it.
constexpr double pickReach = 0.55;
constexpr double bendAtYield = 1.2;
constexpr double mostBend = 3;

const QColor yieldedInk(0x8a, 0x10, 0x10);

/// Members are the hull's beams and then its bars.
Segment segmentOfMember(const Hull& hull, std::size_t member) {
    return member < hull.beams.size() ? hull.segmentOf(hull.beams[member])
                                      : hull.segmentOf(hull.bars[member - hull.beams.size()]);
}

QString percent(double share) {
    return share < 100 ? toQt(decimal(100 * share, 0)) + "%" : "over 10 000%";
}

/// Where the weakest member yields: the middle of a strut, or the end of a beam that has the greater moment.
Vec2 weakestPlace(const SubmarineStudy& study) {
    const std::size_t member = study.elastic->weakest;
    const Triple& forces = study.elastic->forces[member];
    const double along = member >= study.hull->beams.size() ? 0.5 : std::abs(forces[1]) < std::abs(forces[2]);
    return segmentOfMember(*study.hull, member).at(along);
}

void paintStrutUsage(View& view, const Hull& hull, std::span<const Vec2> places,
                     std::span<const double> usage, double depth) {
    std::size_t member = hull.beams.size();
    for (const Bar& bar : hull.bars) {
        // Its ends keep the color of its material.
        const Segment line{places[bar.from], places[bar.to]};
        paintBar(view, {line.at(0.25), line.at(0.75)}, plasma(usage[member++] * depth));
    }
}

void paintStressFromAfar(View& view, const SubmarineStudy& study, double depth) {
    const Hull& hull = *study.hull;
    const std::vector<double>& usage = study.elastic->usage;
    std::vector<double> worst(hull.nodes.size());
    for (std::size_t beam = 0; beam < hull.beams.size(); ++beam) {
        for (const std::size_t node : {hull.beams[beam].from, hull.beams[beam].to})
            worst[node] = std::max(worst[node], usage[beam]);
    }
    tintTiles(view, hull.map.tiles(), [&](Tile tile) {
        const auto node = hull.nodeAt(tile);
        return node ? plasma(worst[*node] * depth).rgb() : noTint;
    });
    paintStrutUsage(view, hull, hull.places(), usage, depth);
}

/// Strokes across whatever is past yield, which tell that without color.
void paintYielded(View& view, const SubmarineStudy& study, double depth) {
    QList<QLineF> strokes;
    for (std::size_t member = 0; member < study.elastic->usage.size(); ++member) {
        if (study.elastic->usage[member] * depth < 1) continue;
        const Segment line = segmentOfMember(*study.hull, member);
        const Vec2 axis = normalized(line.vector());
        const Vec2 half = (perpendicular(axis) + axis * 0.6) * (stripeWidth / 2);
        const int count = qRound(2 * length(line.vector()));
        for (int i = 0; i < count; ++i) {
            const Vec2 middle = line.at((i + 0.5) / count);
            if (view.visible.contains(middle)) strokes.append({toQt(middle - half), toQt(middle + half)});
        }
    }
    view.painter.setPen(QPen(yieldedInk, 0.13, Qt::SolidLine, Qt::FlatCap));
    view.painter.drawLines(strokes);
}

void paintWeakPlaces(View& view, const SubmarineStudy& study, double depth) {
    // The dive knows better than the formulas, where it fails elsewhere.
    const Room* crushed = study.collapseDepth() ? &study.hull->rooms()[study.sounding->room] : nullptr;
    if (crushed && !crushed->bounds.box().grown(1).contains(study.weakSpot->place.at(0.5))) {
        view.label(crushed->middle.center(), "Collapses first, at " + ratedMeters(study.sounding->depth));
    } else if (study.weakSpot) {
        const Segment& span = study.weakSpot->place;
        view.line(std::array{span.from, span.to}, ink::light, 1.5, Qt::DashLine);
        view.labelBeside(span.bounds().grown(0.6),
                         toQt(capitalized(study.weakSpot->words)) + " at " +
                             (crushed ? ratedMeters(study.sounding->depth)
                                      : "about " + meters(study.collapse->crushDepth())),
                         ink::light);
    }
    const Vec2 place = weakestPlace(study);
    const double usage = depth / study.elastic->yieldDepth();
    const QColor color = study.collapse && depth > study.collapse->ratedDepth() ? ink::error : ink::warning;
    const double radius = std::max(0.8, view.pixels(10));
    view.painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {view.pen(ink::shade, 4.5), view.pen(color, 2)}) {
        view.painter.setPen(pen);
        view.painter.drawEllipse(toQt(place), radius, radius);
    }
    view.labelBeside(Box().include(place).grown(radius),
                     usage < 1 ? "Most stressed: " + percent(usage)
                               : "Yields first, at " + meters(study.elastic->yieldDepth()),
                     color);
}

void paintStress(View& view, const SubmarineStudy& study, double depth) {
    if (view.camera.zoom < zoomForPlating) {
        paintStressFromAfar(view, study, depth);
    } else {
        paintUsage(view, *study.hull, study.hull->places(), study.elastic->usage, depth);
        paintYielded(view, study, depth);
    }
    paintWeakPlaces(view, study, depth);
}

QString stressAt(const SubmarineStudy& study, double depth, Vec2 point) {
    const Hull& hull = *study.hull;
    std::optional<std::size_t> nearest;
    double least = pickReach;
    for (std::size_t member = 0; member < study.elastic->usage.size(); ++member) {
        if (const double away = segmentOfMember(hull, member).distanceTo(point); away < least) {
            least = away;
            nearest = member;
        }
    }
    if (!nearest) return {};
    const bool isWall = *nearest < hull.beams.size();
    const Material& material =
        isWall ? hull.materialOf(hull.beams[*nearest]) : *hull.bars[*nearest - hull.beams.size()].material;
    const double usage = study.elastic->usage[*nearest];
    QString text = QString("%1 %2: %3 of yield")
                       .arg(nameOfMaterial(material), isWall ? "wall" : "strut", percent(usage * depth));
    if (usage * deepestSea > 1) text += ", yields at " + meters(1 / usage);
    return text;
}

/// How the hull bends, magnified so that it shows at the depth of first yield.
struct BentShape {
    BentShape(const SubmarineStudy& study, double depth)
        : shifts(shapeOf(*study.hull, study.elastic->motion)) {
        for (Vec2& shift : shifts) {
            shift = shift * depth;
            mostShift = std::max(mostShift, length(shift));
        }
        const double shown = std::min(bendAtYield * depth / study.elastic->yieldDepth(), mostBend);
        magnification = mostShift > 0 ? shown / mostShift : 1;
    }

    std::vector<Vec2> shifts;  ///< m, for each node.
    double mostShift = 0;
    double magnification = 1;
};

void paintBentShape(View& view, const SubmarineStudy& study, double depth) {
    const Hull& hull = *study.hull;
    const BentShape shape(study, depth);
    std::vector<Vec2> places = hull.places();
    for (std::size_t node = 0; node < places.size(); ++node)
        places[node] += shape.shifts[node] * shape.magnification;
    for (const Bar& bar : hull.bars) view.line(std::array{places[bar.from], places[bar.to]}, ink::fits, 1.5);
    const WallStroke stroke(view, hull, places);
    stroke.paint(view.pixels(5), [](auto, auto) { return ink::shade; });
    stroke.paint(view.pixels(2.5), [](auto, auto) { return ink::fits; });
}

Legend legendOf(const SubmarineStudy& study, double depth) {
    Legend legend = usageLegend(depth);
    if (!study.collapse || depth < study.elastic->yieldDepth()) return legend;
    const bool holds = depth < study.collapseDepth().value_or(study.collapse->crushDepth());
    legend.keys = {{.color = plasma(1),
                    .text = holds ? "yields, but the hull holds" : "yields",
                    .hatching = yieldedInk}};
    return legend;
}

QString millimeters(double length) {
    return toQt(decimal(1000 * length, 1)) + " mm";
}

}  // namespace

void paintUsage(View& view, const Hull& hull, std::span<const Vec2> places, std::span<const double> usage,
                double depth) {
    WallStroke(view, hull, places).paint(stripeWidth, [&](std::optional<std::size_t> beam, auto) {
        return plasma(beam ? usage[*beam] * depth : 0);
    });
    paintStrutUsage(view, hull, places, usage, depth);
}

Legend usageLegend(double depth) {
    return {"Stress at " + meters(depth), plasma, "0", "100% of yield"};
}

Overlay stressOverlay(const SubmarineScene& scene) {
    return {
        .name = "Stress",
        .help = "How near yield each wall and strut is at the slider's depth, and where the hull fails.",
        .isOn = true,
        .paint =
            [&scene](View& view) {
                if (const auto* study = scene.stressed()) paintStress(view, *study, scene.depth);
                scene.cutaway().paintDoors(view);
            },
        .legend = [&scene] { return scene.stressed() ? legendOf(*scene.stressed(), scene.depth) : Legend(); },
        .readOut =
            [&scene](Vec2 at) {
                const auto* study = scene.stressed();
                return study ? stressAt(*study, scene.depth, at) : QString();
            }};
}

Overlay bentShapeOverlay(const SubmarineScene& scene) {
    const auto legend = [&scene] {
        if (!scene.stressed()) return Legend();
        const BentShape shape(*scene.stressed(), scene.depth);
        return Legend{
            .title = "Bent shape, ×" + toQt(decimal(shape.magnification, shape.magnification < 10 ? 1 : 0)),
            .keys = {{ink::fits, "at most " + millimeters(shape.mostShift), Qt::SolidLine}}};
    };
    const auto readOut = [&scene](Vec2 at) {
        const auto* study = scene.stressed();
        const auto node = study ? study->hull->nodeAt(Tile::under(at)) : std::nullopt;
        return node ? "Moves " + millimeters(length(BentShape(*study, scene.depth).shifts[*node]))
                    : QString();
    };
    return {.name = "Bent shape",
            .help = "How the hull bends at the slider's depth, much exaggerated.",
            .paint =
                [&scene](View& view) {
                    if (const auto* study = scene.stressed()) paintBentShape(view, *study, scene.depth);
                },
            .legend = legend,
            .readOut = readOut};
}

}  // namespace slipway::submarine
