#include "widgets/airship/paint/duel_art.h"

#include <QPainter>
#include <QtMath>
#include <cmath>
#include <numeric>

#include "core/base/text.h"
#include "widgets/airship/paint/drill_art.h"
#include "widgets/airship/paint/ship_art.h"
#include "widgets/paint/convert.h"

namespace slipway::airship {
namespace {

constexpr double largestPicture = 3000;  // Pixels a side.
/// Pixels a tile, below which hands are dots.
constexpr double zoomForHands = 14;
constexpr double flashMs = 350;
constexpr double blastMs = 900;
const QColor flame(0xff, 0xb0, 0x3a);
const QColor smoke(0x2a, 0x24, 0x22);

QColor colorOfSide(std::size_t side) {
    return side == 0 ? ink::selection : ink::warning;
}

QColor colorOfLoad(const std::string& resource) {
    if (resource == water) return ink::selection;
    return resource == "coal" ? smoke : QColor(0xff, 0x8a, 0x4c);
}

/// A ball that grows and fades as `age` goes from 0 to 1.
void paintBurst(View& view, Vec2 at, double radius, double age, const QColor& color) {
    if (age < 0 || age >= 1) return;
    const double size = radius * (0.35 + 0.65 * std::sqrt(age));
    QRadialGradient glow(toQt(at), size);
    glow.setStops({{0, withAlpha(mixed(color, ink::light, 1 - age), 1 - age)},
                   {0.6, withAlpha(color, 0.8 * (1 - age))},
                   {1, withAlpha(color, 0)}});
    view.painter.setPen(Qt::NoPen);
    view.painter.setBrush(glow);
    view.painter.drawEllipse(toQt(at), size, size);
}

}  // namespace

DuelPainter::Condition DuelPainter::conditionOf(std::size_t side, double ms) const {
    using enum Incident::Sort;
    const Warship& ship = film_->matchup->ship(side);
    const std::size_t count = ship.combat.size();
    Condition condition{{}, std::vector<double>(count), std::vector<bool>(count)};
    for (const PlacedModule& module : ship.plan.modules()) condition.stands.push_back(module.type != nullptr);
    for (const Incident& incident : film_->outcome.ships.at(side).incidents) {
        if (incident.ms > ms) break;
        const std::size_t module = incident.module;
        switch (incident.sort) {
            case Struck:
            case Burnt: condition.damage[module] += incident.damage; break;
            case Ignited:
            case Doused:
            case BurntOut: condition.burns[module] = incident.sort == Ignited; break;
            case Destroyed:
            case BrokeOff:
                condition.stands[module] = condition.burns[module] = false;
                condition.damage[module] = ship.combat[module].hp;
                [[fallthrough]];
            case Supplied: condition.starved.erase(module); break;
            case Starved: condition.starved[module] = incident.index; break;
            case Sinking:
            case Aloft: condition.isSinking = incident.sort == Sinking; break;
            default: break;
        }
    }
    return condition;
}

// The camera's zoom changes with each frame, so the picture is made at the next of a few fixed ones.
void DuelPainter::paintModules(View& view, std::size_t side, const std::vector<bool>& modules,
                               Picture& picture) const {
    const Warship& ship = film_->matchup->ship(side);
    const double wanted = std::exp2(
        std::ceil(2 * std::log2(view.camera.zoom * view.painter.device()->devicePixelRatioF())) / 2);
    const double zoom = std::min(
        std::ceil(wanted), largestPicture / (1 + std::max(ship.frame.size.width, ship.frame.size.height)));
    if (picture.zoom != zoom || picture.modules != modules) {
        picture = {modules, zoom};
        DeckPlan plan = ship.plan;
        for (std::size_t module = 0; module < modules.size(); ++module) {
            if (modules[module]) {
                picture.box.include(plan.modules()[module].rect.clippedTo(plan.tiles()).box());
            } else {
                plan.remove(module);
            }
        }
        if (picture.box.isEmpty()) return;
        const QSize pixels(qCeil(picture.box.size().x * zoom), qCeil(picture.box.size().y * zoom));
        picture.image = {pixels, QImage::Format_ARGB32_Premultiplied};
        picture.image.fill(Qt::transparent);
        QPainter painter(&picture.image);
        View own(painter, {.viewport = pixels, .center = picture.box.center(), .zoom = zoom},
                 Art::of(*ship.ship->project));
        paintShip(own, plan);
    }
    view.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (!picture.image.isNull()) view.painter.drawImage(toQt(picture.box), picture.image);
}

void DuelPainter::paintHull(View& view, std::size_t side, const Condition& condition, double ms) {
    const Warship& ship = film_->matchup->ship(side);
    view.painter.translate(toQt(film_->placeOf(side, {}, ms)));
    view.painter.scale(side == 0 ? 1 : -1, 1);
    paintModules(view, side, condition.stands, ships_.at(side));
    for (std::size_t module = 0; module < condition.stands.size(); ++module) {
        if (!condition.stands[module] || condition.damage[module] == 0) continue;
        const Box box = ship.plan.modules()[module].rect.box();
        const double left = 1 - condition.damage[module] / ship.combat[module].hp;
        const QRectF bar(box.center().x - 0.45, box.center().y - 0.45, 0.9, std::max(0.14, view.pixels(2)));
        if (ship.plan.modules()[module].type->moveMs)
            view.painter.fillRect(toQt(box), withAlpha(smoke, 0.5 * (1 - left)));
        view.painter.fillRect(bar, ink::shade);
        view.painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * left, bar.height())),
                              left > 0.5 ? ink::fits : ink::error);
    }
}

void DuelPainter::paintCrew(View& view, std::size_t side, const Condition& condition, double ms) const {
    const Warship& ship = film_->matchup->ship(side);
    const std::vector<Track>& tracks = film_->footage.tracks.at(side);
    for (std::size_t hand = 0; hand < tracks.size(); ++hand) {
        const std::optional<Track::Moment> moment = tracks[hand].at(ms);
        if (!moment || !condition.stands[*ship.plan.ownerOf(Tile::under(moment->place))]) continue;
        const Vec2 at =
            film_->placeOf(side, moment->place + Vec2{0.24 * (static_cast<double>(hand % 3) - 1), 0}, ms);
        if (!view.visible.grown(1).contains(at)) continue;
        const QColor load = moment->load ? colorOfLoad(ship.resources[*moment->load]) : QColor();
        if (view.camera.zoom < zoomForHands) {
            view.dot(at + Vec2{0, 0.15}, load.isValid() ? load : ink::light,
                     std::max(1.2, view.camera.zoom / 6));
        } else {
            paintHand(view, at, moment->isWalking ? std::sin(ms / 70 + static_cast<double>(hand)) : 0, load);
        }
        if (moment->isQueued) view.dot(at - Vec2{0, 0.45}, ink::error, std::max(1.5, view.camera.zoom / 10));
    }
}

void DuelPainter::paintTroubles(View& view, std::size_t side, const Condition& condition, double ms) const {
    const Warship& ship = film_->matchup->ship(side);
    const auto middleOf = [&](std::size_t module) {
        return film_->placeOf(side, ship.plan.modules()[module].center(), ms);
    };
    for (std::size_t module = 0; module < condition.burns.size(); ++module) {
        if (condition.burns[module])
            paintFire(view, middleOf(module), ms + 100 * static_cast<double>(module));
    }
    for (const auto& [module, resource] : condition.starved) {
        if (view.camera.zoom < zoomForHands) {
            view.box(Box::around(middleOf(module), middleOf(module)).grown(0.7), ink::warning, 0,
                     Qt::DotLine);
        } else {
            view.label(middleOf(module), "no " + toQt(ship.resources[resource]), ink::warning,
                       {0, -10 - view.camera.zoom / 2});
        }
    }
    for (const Incident& incident : film_->outcome.ships.at(side).incidents) {
        const double age = (ms - incident.ms) / blastMs;
        if (incident.sort == Incident::Sort::BlewUp)
            paintBurst(view, middleOf(incident.module), 4, age, flame);
        if (incident.sort == Incident::Sort::Destroyed)
            paintBurst(view, middleOf(incident.module),
                       length(ship.plan.modules()[incident.module].rect.box().size()) * 0.8, age, smoke);
    }
}

void DuelPainter::paintDebris(View& view, double ms) {
    for (std::size_t index = 0; index < film_->debris.size(); ++index) {
        const Debris& piece = film_->debris[index];
        const double tick = (ms - piece.startMs) / tickMs;
        if (tick < 0 || tick + 1 >= static_cast<double>(piece.poses.size())) {
            debris_.erase(index);
            continue;
        }
        const Debris::Pose& from = piece.poses[static_cast<std::size_t>(tick)];
        const Debris::Pose& to = piece.poses[static_cast<std::size_t>(tick) + 1];
        const double share = tick - std::floor(tick);
        std::vector<bool> modules(film_->matchup->ship(piece.side).combat.size());
        for (const std::size_t module : piece.modules) modules[module] = true;
        view.isolated([&] {
            view.painter.setOpacity(std::min(1.0, (piece.startMs + Debris::lastsMs - ms) / 1000));
            view.painter.translate(toQt(film_->placeOf(0, lerp(from.shift, to.shift, share), ms)));
            view.painter.rotate(qRadiansToDegrees(std::lerp(from.radians, to.radians, share)));
            view.painter.scale(piece.side == 0 ? 1 : -1, 1);
            paintModules(view, piece.side, modules, debris_[index]);
        });
    }
}

void DuelPainter::paintShots(View& view, double ms) const {
    for (const Footage::Shot& shot : film_->footage.shots) {
        if (ms < shot.firedMs || ms > shot.endMs + flashMs) continue;
        const Vec2 muzzle = film_->placeOf(shot.side, shot.muzzle, ms);
        const Vec2 end = film_->placeOf(1 - shot.side, shot.end, ms);
        paintBurst(view, muzzle, 1.2, (ms - shot.firedMs) / flashMs, flame);
        if (shot.hits) paintBurst(view, end, 1.4, (ms - shot.endMs) / flashMs, flame);
        if (ms >= shot.endMs) continue;
        const auto flownAt = [&](double then) {
            return lerp(muzzle, end, std::max(0.0, then - shot.firedMs) / (shot.endMs - shot.firedMs));
        };
        view.painter.setPen(view.pen(withAlpha(ink::light, 0.6), 1.5));
        view.painter.drawLine(toQt(flownAt(ms - 90)), toQt(flownAt(ms)));
        view.dot(flownAt(ms), flame, 2.5);
    }
}

void DuelPainter::paintGauge(View& view, std::size_t side, const Condition& condition, double ms) const {
    const Warship& ship = film_->matchup->ship(side);
    const double left =
        ship.hitPoints > 0
            ? 1 - std::accumulate(condition.damage.begin(), condition.damage.end(), 0.0) / ship.hitPoints
            : 0;
    const auto guns = std::ranges::count_if(ship.posts, [&](const Warship::Post& post) {
        return post.type->weapon && condition.stands[post.module];
    });
    const QFontMetrics metrics = view.painter.fontMetrics();
    const double width = std::min(300.0, view.viewport().width() / 2 - 16);
    const QRectF plate(side == 0 ? 8 : view.viewport().width() - 8 - width, 8, width, metrics.height() + 18);
    const QRectF inner = plate.adjusted(8, 4, -8, -6);
    const double fallen =
        film_->footage.fallen[static_cast<std::size_t>(std::min(ms, film_->outcome.ms) / tickMs)].at(side);
    const QString state =
        toQt(countOf(static_cast<std::size_t>(guns), "gun")) +
        (condition.isSinking ? QString(", %1% fallen").arg(qRound(100 * std::min(fallen, 1.0))) : "");
    view.keepClear(plate);
    view.onScreen([&] {
        paintPlate(view.painter, plate);
        view.painter.setPen(colorOfSide(side));
        view.painter.drawText(
            inner, Qt::AlignLeft,
            metrics.elidedText(toQt(film_->matchup->nameOf(side)), Qt::ElideMiddle,
                               qRound(inner.width()) - metrics.horizontalAdvance(state) - 8));
        view.painter.setPen(condition.isSinking ? ink::error : ink::light);
        view.painter.drawText(inner, Qt::AlignRight, state);
        view.painter.fillRect(QRectF(inner.left(), inner.bottom() - 4, inner.width(), 4),
                              withAlpha(ink::light, 0.2));
        view.painter.fillRect(QRectF(inner.left(), inner.bottom() - 4, inner.width() * left, 4),
                              colorOfSide(side));
    });
}

void DuelPainter::paint(View& view, double ms) {
    const Outcome& outcome = film_->outcome;
    const std::array conditions{conditionOf(0, ms), conditionOf(1, ms)};
    for (const std::size_t side : {0U, 1U}) {
        if (ms >= outcome.ms && outcome.ships.at(side).hasFallen()) continue;  // It is among the debris.
        view.isolated([&] { paintHull(view, side, conditions.at(side), ms); });
        paintCrew(view, side, conditions.at(side), std::min(ms, outcome.ms));
        paintTroubles(view, side, conditions.at(side), ms);
        if (const Box& left = ships_.at(side).box; !left.isEmpty())
            view.label(film_->placeOf(side, {left.center().x, left.max.y}, ms), sideNamesInDuel.at(side),
                       colorOfSide(side), {0, 14});
    }
    paintDebris(view, ms);
    paintShots(view, ms);
    for (const std::size_t side : {0U, 1U}) paintGauge(view, side, conditions.at(side), ms);
    if (ms >= outcome.ms)
        view.label({view.visible.center().x, view.visible.min.y + view.pixels(68)}, toQt(film_->result()));
}

}  // namespace slipway::airship
