#include <map>

#include "core/base/text.h"
#include "widgets/planet/paint/flight_art.h"
#include "widgets/planet/paint/overlays.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

const QColor trailColor(0xff, 0xe0, 0x66);
const QColor towingColor(0xff, 0xa5, 0x3d);
const QColor autopilotColor(0xff, 0x8f, 0xe0);

/// Past the last frame if the orb stayed on its pedestal.
std::size_t liftFrame(const Flight& flight) {
    const auto lift = std::ranges::find(flight.events(), "orb-lifted", &Event::type);
    return lift == flight.events().end() ? flight.trail().size() : static_cast<std::size_t>(lift->frame);
}

void paintTrail(View& view, const Flight& flight, const QColor& aloneColor, const QColor& towColor,
                double width = 1.5) {
    const std::vector<Vec2>& trail = flight.trail();
    const std::size_t lift = liftFrame(flight);
    std::vector<Segment> alone;
    std::vector<Segment> towing;
    Vec2 from = trail.front();
    for (std::size_t frame = 1; frame < trail.size(); ++frame) {
        const Segment piece{from, flight.course().seenFrom(from, trail[frame])};
        if (piece.length() < view.pixels(4) && frame + 1 < trail.size()) continue;
        auto& pieces = frame > lift ? towing : alone;
        pieces.push_back(piece);
        from = trail[frame];
    }
    paintSegments(view, alone, aloneColor, width);
    paintSegments(view, towing, towColor, width > 1 ? 2 * width : width);
}

void paintLastFlight(View& view, const Flight& flight) {
    paintTrail(view, flight, withAlpha(trailColor, 0.8), towingColor);

    const FlightState& last = flight.last();
    const bool hasEnded = last.outcome != Outcome::Flying;
    const QString text = hasEnded ? toQt(humanized(nameOf(last.outcome))) : "Stopped";
    const QString label =
        QString("%1 at %2, frame %3").arg(text, toQt(spellTime(last.frame))).arg(last.frame);
    view.marks(std::array{Mark::point(hasEnded ? last.ending.at : last.ship.position, label.toStdString())},
               colorOf(last.outcome));
}

struct WreckStyle {
    const char* name;
    QColor color;
};

const WreckStyle& styleOf(Wreck::Cause cause) {
    static const std::array<WreckStyle, wreckCauseKeys.size()> styles{{{"The ship crashed", ink::warning},
                                                                       {"The orb crashed", towingColor},
                                                                       {"Shot", ink::error},
                                                                       {"Out of fuel", ink::selection},
                                                                       {"Found no way on", ink::light}}};
    return styles.at(static_cast<std::size_t>(cause));
}

/// Crosses, on a glow that adds up where there are many.
void paintWrecks(View& view, std::span<const Wreck> wrecks) {
    view.painter.setPen(Qt::NoPen);
    for (const Wreck& wreck : wrecks) {
        view.painter.setBrush(withAlpha(styleOf(wreck.cause).color, 0.1));
        view.painter.drawEllipse(toQt(wreck.at), view.pixels(11), view.pixels(11));
    }
    for (const Wreck& wreck : wrecks) {
        const Vec2 arm{view.pixels(3), view.pixels(3)};
        paintSegments(view,
                      std::array{Segment{wreck.at - arm, wreck.at + arm},
                                 Segment{wreck.at - perpendicular(arm), wreck.at + perpendicular(arm)}},
                      styleOf(wreck.cause).color, 1.5);
    }
}

/// A key for each cause that there is, with its count.
void addKeys(Legend& legend, std::span<const Wreck> wrecks, bool hasCounts) {
    std::map<Wreck::Cause, int> counts;
    for (const Wreck& wreck : wrecks) ++counts[wreck.cause];
    for (const auto& [cause, count] : counts)
        legend.keys.push_back({styleOf(cause).color,
                               styleOf(cause).name + (hasCounts ? QString(": %1").arg(count) : QString())});
}

void paintSolution(View& view, const Solution& solution, bool isStale) {
    if (!solution.flight) return;
    const QColor color = mixed(skyColor, autopilotColor, isStale ? 0.5 : 0.85);
    // During a drag it is a hairline, which is many times quicker to paint.
    forEachImage(view, solution.flight->course().wrap,
                 [&](View& image) { paintTrail(image, *solution.flight, color, color, isStale ? 1 : 1.5); });
    if (isStale) return;
    paintWrecks(view, solution.wrecks);

    const std::vector<Vec2>& trail = solution.flight->trail();
    if (!solution.isWon()) {
        view.dot(trail.back(), autopilotColor);
        if (view.visible.contains(trail.back()))
            view.label(trail.back(), QString("Got %1% of the way").arg(std::floor(100 * solution.progress)),
                       ink::warning, {0, -40});
        return;
    }
    // A win ends high above the terrain, so its label goes where it is last in view, and clear of any notice.
    const Box clear = view.visible.grown(-view.pixels(48));
    const auto last =
        std::find_if(trail.rbegin(), trail.rend(), [&](Vec2 point) { return clear.contains(point); });
    if (last != trail.rend())
        view.label(*last, toQt(solution.headline()), autopilotColor,
                   {view.painter.fontMetrics().horizontalAdvance(toQt(solution.headline())) / 2.0 + 18, 0});
}

std::vector<Legend::Key> keysOfTrail(const QColor& alone, const QColor& towing) {
    return {{alone, "Alone", Qt::SolidLine},
            {.color = towing, .text = "With the orb", .line = Qt::SolidLine, .width = 4}};
}

}  // namespace

Overlay autopilotOverlay(const PlanetScene& scene) {
    return {
        .name = "Autopilot",
        .help =
            "The flight that wins, which F9 plays. Without one: the flight that got furthest, and where the "
            "others end.",
        .isOn = true,
        .paint =
            [&scene](View& view) {
                if (scene.solution()) paintSolution(view, *scene.solution(), scene.isSolutionStale);
            },
        .legend =
            [&scene] {
                const Solution* solution = scene.solution();
                if (!solution || !solution->flight) return Legend();
                Legend legend{.title = "Autopilot", .keys = keysOfTrail(autopilotColor, autopilotColor)};
                addKeys(legend, solution->wrecks, false);
                return legend;
            },
        .showsTrial = true,
    };
}

Overlay lossesOverlay(const PlanetScene& scene) {
    const auto difficulty = [&scene] {
        return scene.solution() && scene.solution()->difficulty ? &*scene.solution()->difficulty : nullptr;
    };
    return {
        .name = "Losses",
        .help =
            "Where the flights of the model player end. It has a person's reaction time and unsteady hands.",
        .paint =
            [=, &scene](View& view) {
                view.painter.setOpacity(scene.isSolutionStale ? 0.3 : 1);
                if (difficulty()) paintWrecks(view, difficulty()->wrecks);
            },
        .legend =
            [=, &scene] {
                if (!difficulty())
                    return Legend{scene.solution() && !scene.solution()->isWon()
                                      ? "Losses: not measured without a win"
                                      : "Losses: not measured"};
                Legend legend{QString("Model player: %1 of %2 flights lost")
                                  .arg(difficulty()->wrecks.size())
                                  .arg(difficulty()->flights)};
                addKeys(legend, difficulty()->wrecks, true);
                return legend;
            },
        .showsTrial = true,
    };
}

Overlay lastFlightOverlay(const PlanetScene& scene) {
    // The autopilot's has an overlay of its own.
    const auto hasFlight = [&scene] { return scene.lastFlight && !scene.lastFlight->replay().isByAutopilot; };
    return {
        .name = "Last flight",
        .help = "The trail of the last test flight, and where it ended. F5 flies.",
        .isOn = true,
        .paint =
            [=, &scene](View& view) {
                if (hasFlight()) paintLastFlight(view, *scene.lastFlight);
            },
        .legend =
            [=] {
                if (!hasFlight()) return Legend();
                return Legend{.title = "Last flight", .keys = keysOfTrail(trailColor, towingColor)};
            },
    };
}

}  // namespace slipway::planet
