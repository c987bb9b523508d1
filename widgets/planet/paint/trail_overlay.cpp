#include "core/base/text.h"
#include "widgets/planet/paint/flight_art.h"
#include "widgets/planet/paint/overlays.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

const QColor trailColor(0xff, 0xe0, 0x66);
const QColor towingColor(0x6e, 0xe7, 0xc8);

/// Past the last frame if the orb stayed on its pedestal.
std::size_t liftFrame(const Flight& flight) {
    const auto lift = std::ranges::find(flight.events(), "orb-lifted", &Event::type);
    return lift == flight.events().end() ? flight.trail().size() : static_cast<std::size_t>(lift->frame);
}

void paintTrail(View& view, const Flight& flight) {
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
    paintSegments(view, alone, withAlpha(trailColor, 0.8), 1.5);
    paintSegments(view, towing, towingColor, 3);

    const FlightState& last = flight.last();
    const bool hasEnded = last.outcome != Outcome::Flying;
    const QString text = hasEnded ? toQt(humanized(nameOf(last.outcome))) : "Stopped";
    const QString label =
        QString("%1 at %2, frame %3").arg(text, toQt(spellTime(last.frame))).arg(last.frame);
    view.marks(std::array{Mark::point(hasEnded ? last.endedAt : last.ship.position, label.toStdString())},
               colorOf(last.outcome));
}

}  // namespace

Overlay lastFlightOverlay(const PlanetScene& scene) {
    return {
        .name = "Last flight",
        .help = "The trail of the last test flight, and where it ended. F5 flies.",
        .isOn = true,
        .paint =
            [&scene](View& view) {
                if (scene.lastFlight) paintTrail(view, *scene.lastFlight);
            },
        .legend =
            [&scene] {
                if (!scene.lastFlight) return Legend();
                return Legend{.title = "Last flight",
                              .keys = {{trailColor, "Thin: the ship alone", Qt::SolidLine},
                                       {towingColor, "Thick: with the orb", Qt::SolidLine}}};
            },
    };
}

}  // namespace slipway::planet
