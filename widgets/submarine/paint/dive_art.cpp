#include "widgets/submarine/paint/dive_art.h"

#include "core/geometry/direction.h"
#include "widgets/submarine/paint/overlays.h"
#include "widgets/submarine/paint/plating.h"

namespace slipway::submarine {
namespace {

// What counts as yielded: a kink of so many degrees, and a strut whose length has changed by this share.
constexpr double leastKink = 2;
constexpr double leastStrain = 0.01;

constexpr double leastShownLoss = 0.02;

const QColor yielded(0xe0, 0x20, 0x20);

void paintHinges(View& view, const Hull& hull, std::span<const Vec2> places) {
    std::vector<std::optional<double>> turnAt(places.size());  // Of the first beam that meets there.
    for (const Beam& beam : hull.beams) {
        const double turn = Direction::of(hull.segmentOf(beam).vector())
                                .turnTo(Direction::of(places[beam.to] - places[beam.from]));
        for (const std::size_t node : {beam.from, beam.to}) {
            if (!turnAt[node]) turnAt[node] = turn;
            if (std::abs(turn - *turnAt[node]) > leastKink)
                view.dot(places[node], yielded, 0.26 * view.camera.zoom);
        }
    }
}

void paintYieldedStruts(View& view, const Hull& hull, std::span<const Vec2> places) {
    for (const Bar& bar : hull.bars) {
        const Segment line{places[bar.from], places[bar.to]};
        const double strain = length(line.vector()) / length(hull.segmentOf(bar).vector()) - 1;
        if (std::abs(strain) > leastStrain) paintStrut(view, line, yielded);
    }
}

void paintFates(View& view, const Cutaway& boat, const Dive& dive, const Dive::Moment& now) {
    for (std::size_t index = 0; index < dive.failures.size(); ++index) {
        const Dive::Failure& failure = dive.failures[index];
        const QString name = toQt(boat.hull().roomNames[failure.room]);
        const QPointF middle = boat.shapeOf(failure.room, now.places).controlPointRect().center();
        const Vec2 at{middle.x(), middle.y()};
        if (now.flooding.isWet(failure.room)) {
            view.label(at, name + ": " + ratedMeters(failure.depth), ink::error);
        } else if (index == now.failure && now.lost >= leastShownLoss) {
            view.label(at, name + '\n' + toQt(decimal(100 * now.lost, 0)) + "% lost", ink::warning);
        } else if (boat.hull().rooms()[failure.room].bounds.size.width >= view.pixels(16)) {
            view.label(at, name);
        }
    }
}

}  // namespace

void paintDive(View& view, const Cutaway& boat, const Dive& dive, const Dive::Moment& now,
               DiveLayers layers) {
    view.isolated([&] { paintSea(view, now.depth); });
    const Hull& hull = boat.hull();
    std::vector legends{
        Legend{.title = "Depth " + ratedMeters(now.depth), .keys = {{yielded, "has yielded"}}}};
    boat.paintBent(view, now.places, now.flooding);
    if (layers.pressure) paintPressure(view, hull, now.places, now.depth, now.flooding);
    if (layers.stress && now.usage) {
        paintUsage(view, hull, now.places, *now.usage, now.load);
        legends.push_back(usageLegend(now.load));
        legends.back().title = "Stress, as it bears " + meters(now.load);
    }
    paintYieldedStruts(view, hull, now.places);
    if (view.camera.zoom >= zoomForPlating) paintHinges(view, hull, now.places);
    paintFates(view, boat, dive, now);
    view.paintLabels();
    view.onScreen([&] { paintLegends(view.painter, view.viewport().adjusted(8, 8, -8, -8), legends); });
}

}  // namespace slipway::submarine
