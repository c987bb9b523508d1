#include "widgets/planet/paint/flight_art.h"

#include "core/planet/analysis/terrain.h"
#include "core/planet/model/picking.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

/// How fast the nearest stars pass, against the terrain.
constexpr double parallax = 0.25;

const QColor flameColor(0xff, 0xa9, 0x4d);

/// From 0 to 1. It stands in for chance, so that a frame looks the same each time.
double flicker(int number) {
    return std::fmod(number * 0.618034, 1.0);
}

class FlightPicture {
public:
    FlightPicture(View& view, Flight& flight, const FlightState& state)
        : view_(view), flight_(flight), course_(flight.course()), level_(*course_.level), state_(state) {}

    void paintTerrain() {
        paintFixedRock(view_, level_);
        paintEdges(view_, level_, Seams::Hidden);
        paintEnds(view_, course_.limits, setBoundsColor);
        for (std::size_t i = 0; i < level_.outlines.size(); ++i) {
            if (level_.planet.components[i].door)
                paintDoor(view_, cornersAt(level_, i, course_.doorworks.shareOpen(i, state_)));
        }
    }

    void paintSenses() {
        const Solids& terrain = flight_.terrainIn(state_);
        for (std::size_t i = 0; i < course_.posts.size(); ++i) {
            const Sentry sentry = course_.sentryAt(i, state_);
            if (state_.watches[i].isDestroyed || !view_.visible.grown(sentry.range).contains(sentry.eye))
                continue;
            const Polygon seen = terrain.view(sentry.eye, sentry.arc, sentry.range);
            const bool seesShip = course_.seesShip(i, state_);
            const QColor color = state_.silenceSeconds > 0 ? QColor(Qt::gray) : sightColor;
            fillLoops(view_, {&seen, 1}, withAlpha(color, seesShip ? 0.16 : 0.06));
            paintLoops(view_, {&seen, 1}, withAlpha(color, seesShip ? 0.5 : 0.18), 1);
        }
        view_.painter.setBrush(Qt::NoBrush);
        for (const Ring& ring : flight_.ringsAt(state_.frame)) {
            const double age = static_cast<double>(state_.frame - ring.frame + 1) / Ring::lifeFrames;
            const double radius = ring.radius * std::sqrt(age);
            view_.painter.setPen(QPen(withAlpha(hearingColor, 0.1 + 0.5 * (1 - age)), 0));
            view_.painter.drawEllipse(toQt(ring.center), radius, radius);
        }
    }

    void paintEntities() {
        const std::vector<bool> isSpent = spentEntities();
        const Finish finish = isCrowded() ? Finish::Stamped : Finish::Drawn;
        for (std::size_t i = 0; i < level_.actors.size(); ++i) {
            if (&level_.actors[i] == level_.ship() || course_.isGone(i, state_)) continue;
            Actor actor = level_.actors[i];
            if (course_.moves(i)) actor.pose = actor.pose->placed(course_.placementOf(i, state_));
            view_.isolated([&] {
                if (isSpent[i]) view_.painter.setOpacity(0.3);
                const bool isBare = state_.orb && i == course_.pedestals[*state_.heldOrb];
                if (isBare) {
                    paintClass(view_, *actor.entityClass, frameOf(actor));
                } else {
                    paintEntity(view_, actor, finish);
                }
            });
        }
        for (std::size_t i = 0; i < course_.posts.size(); ++i) {
            const Watch& watch = state_.watches[i];
            const Vec2 eye = course_.sentryAt(i, state_).eye;
            const bool seesShip = course_.seesShip(i, state_);
            if (watch.missile) paintProjectile(*watch.missile, ink::error);
            if (!watch.isDestroyed && (seesShip || watch.alertSeconds > 0) && view_.visible.contains(eye))
                view_.label(eye, seesShip ? "!" : "?", seesShip ? ink::error : hearingColor, {22, -22});
        }
        if (state_.fauna) paintSpawned(finish);
        for (const Projectile& shot : state_.shots) paintProjectile(shot, ink::light);
        paintExplosions();
    }

    void paintShip() {
        const EntityClass& look =
            level_.ship() ? *level_.ship()->entityClass : builtInClass(level_.planet.classes, Role::Ship);
        const double scale = *course_.ship.radius / drawnShipRadius;
        const Vec2 nose = state_.nose * scale;
        const Affine frame{-perpendicular(nose), nose, state_.ship.position};
        paintLinks();
        if (state_.isThrusting) paintExhaust(frame);
        paintClass(view_, look, frame);
        if (state_.outcome == Outcome::Crashed || state_.outcome == Outcome::Shot) {
            paintBlast(state_.ending.at, scale, flameColor);
            view_.dot(state_.ending.at, ink::error, 5);
        }
    }

private:
    bool isCrowded() const {
        constexpr int mostDrawn = 20;
        const auto isInView = [&](const Creature& creature) {
            return view_.visible.contains(creature.body.position);
        };
        return state_.fauna && std::ranges::count_if(state_.fauna->creatures, isInView) > mostDrawn;
    }

    std::vector<bool> spentEntities() const {
        std::vector<bool> isSpent(level_.actors.size());
        for (std::size_t i = 0; i < course_.pods.size(); ++i)
            isSpent[course_.pods[i]] = state_.podFuel[i] <= 0;
        for (std::size_t i = 0; i < course_.switches.size(); ++i)
            isSpent[course_.switches[i]] = course_.doorworks.isThrown(i, state_);
        for (std::size_t i = 0; i < course_.posts.size(); ++i) {
            if (state_.watches[i].isDestroyed) isSpent[course_.posts[i].sentry.entity] = true;
        }
        return isSpent;
    }

    void paintProjectile(const Projectile& projectile, const QColor& color) {
        const Body& body = projectile.body;
        paintSegments(view_, std::array{Segment{body.position - body.velocity * 0.06, body.position}},
                      withAlpha(color, 0.5), 2);
        view_.dot(body.position, color, 3.5);
    }

    /// The beam, the tether with the orb, and the hose to a fuel pod.
    void paintLinks() {
        const Vec2 ship = state_.ship.position;
        if (state_.drainedPod) {
            const std::size_t pod = course_.pods[*state_.drainedPod];
            view_.line(std::array{ship, course_.seenFrom(ship, course_.focusOf(pod, state_))},
                       colorOf(*level_.actors[pod].entityClass), 2, Qt::DotLine);
        }
        if (state_.heldOrb) {
            const std::size_t pedestal = course_.pedestals[*state_.heldOrb];
            const Vec2 orb =
                state_.orb ? state_.orb->position : course_.seenFrom(ship, course_.focusOf(pedestal, state_));
            const QColor color = colorOf(*level_.actors[pedestal].entityClass);
            view_.line(std::array{ship, orb}, color, 1.5, state_.orb ? Qt::SolidLine : Qt::DashLine);
            paintOrb(view_, orb, color);
        } else if (state_.isBeaming) {
            view_.painter.setPen(view_.pen(withAlpha(ink::fits, 0.6), 1, Qt::DashLine));
            view_.painter.setBrush(withAlpha(ink::fits, 0.08));
            view_.painter.drawEllipse(toQt(ship), *course_.ship.reach, *course_.ship.reach);
        }
    }

    void paintExhaust(const Affine& frame) {
        const double reach = 0.7 + 0.45 * flicker(state_.frame);
        view_.painter.setPen(Qt::NoPen);
        for (const double size : {1.0, 0.5}) {
            view_.painter.setBrush(size == 1 ? withAlpha(flameColor, 0.85) : ink::light);
            view_.painter.drawPolygon(
                toQt(std::array{frame.ofPoint({-0.16 * size, -0.26}), frame.ofPoint({0.16 * size, -0.26}),
                                frame.ofPoint({0, -0.26 - reach * size})}));
        }
        for (int spark = 0; spark < 6; ++spark) {
            const double age = std::fmod(state_.frame / 14.0 + spark / 6.0, 1.0);
            view_.painter.setBrush(withAlpha(flameColor, 1 - age));
            const Vec2 at = frame.ofPoint({(flicker(spark) - 0.5) * 0.9 * age, -0.7 - 1.3 * age});
            view_.painter.drawEllipse(toQt(at), view_.pixels(1.5), view_.pixels(1.5));
        }
    }

    void paintSpawned(Finish finish) {
        for (const Creature& creature :
             std::span(state_.fauna->creatures).subspan(course_.bestiary.natives.size())) {
            const Breed& breed = course_.bestiary.breeds[creature.breed];
            const Vec2 up = creature.facing.unit();
            const Vec2 foot = creature.body.position - Affine{-perpendicular(up), up}.ofVector(breed.middle);
            if (!creature.isGone) paintEntity(view_, standIn(breed.look, {foot, up}, false), finish);
        }
        for (const CreatureMissile& missile : state_.fauna->missiles)
            paintProjectile(missile.projectile, ink::error);
    }

    void paintExplosions() {
        constexpr int lifeFrames = 24;
        for (const Event& event : flight_.eventsIn(state_.frame - lifeFrames, state_.frame)) {
            if (event.type != "entity-exploded" && event.type != "turret-destroyed") continue;
            const double age = static_cast<double>(state_.frame - event.frame) / lifeFrames;
            paintBlast(event.at, 0.6 + 1.2 * age, withAlpha(flameColor, 1 - age));
        }
    }

    void paintBlast(Vec2 at, double scale, const QColor& color) {
        std::vector<Segment> rays;
        for (int ray = 0; ray < 18; ++ray) {
            const Vec2 way = Direction::fromDegrees(20 * ray + 12 * flicker(ray)).unit() * scale;
            rays.push_back({at + way * 0.35, at + way * (0.7 + 0.9 * flicker(3 * ray + 1))});
        }
        paintSegments(view_, rays, color, 2);
    }

    View& view_;
    Flight& flight_;
    const Course& course_;
    const Level& level_;
    const FlightState& state_;
};

}  // namespace

void paintFlight(View& view, Flight& flight, const FlightState& state) {
    const Vec2 flown = view.camera.center + Vec2{state.shiftedByWrap, 0};
    paintSky(view, QPointF(-flown.x, flown.y) * view.camera.zoom * parallax);
    // Layer by layer, so that no image's rock covers what reaches across the seam.
    for (const auto layer : {&FlightPicture::paintSenses, &FlightPicture::paintTerrain,
                             &FlightPicture::paintEntities, &FlightPicture::paintShip}) {
        forEachImage(view, flight.course().wrap, [&](View& image) {
            FlightPicture picture(image, flight, state);
            (picture.*layer)();
        });
    }
}

QColor colorOf(Outcome outcome) {
    if (outcome == Outcome::Flying) return ink::selection;
    return outcome == Outcome::Escaped ? ink::fits : ink::error;
}

}  // namespace slipway::planet
