#include "widgets/submarine/paint/flood_art.h"

#include <cmath>

#include "core/base/text.h"
#include "core/geometry/polygon.h"
#include "core/submarine/dive/basin.h"
#include "widgets/paint/convert.h"
#include "widgets/paint/legend.h"
#include "widgets/submarine/paint/overlays.h"

namespace slipway::submarine {
namespace {

const QColor foam(0xd8, 0xf2, 0xfa);

QString flowText(double flow) {
    return toQt(decimal(flow, flow < 0.1 ? 3 : 2)) + " m³/s";
}

/// The boat as it lies, with the water level on screen.
class FloodPicture {
public:
    FloodPicture(const Cutaway& boat, const Flood& flood, const Flood::Moment& now)
        : boat_(boat),
          flood_(flood),
          now_(now),
          places_(boat.hull().places()),
          tilt_(Affine::turning(now.trim, boundsOf(places_).center())) {
        for (Vec2& place : places_) place = tilt_.ofPoint(place);
    }

    void paint(View& view) const {
        boat_.paintBent(view, places_, {}, [&] {
            for (const Flood::Water& water : now_.water) paintWater(view, water);
        });
        paintHole(view);
        for (const Flood::Water& water : now_.water) paintLabels(view, water);
    }

private:
    void paintWater(View& view, const Flood::Water& water) const {
        if (water.share <= 0) return;
        const QPainterPath room = boat_.shapeOf(water.room, places_);
        QRectF below = room.controlPointRect();
        if (water.share < 1) below.setTop(tilt_.ofPoint(now_.down() * -water.height).y);
        QPainterPath wet;
        wet.addRect(below);
        view.painter.fillPath(room.intersected(wet), withAlpha(floodColor(), 0.72));
        if (water.share >= 1) return;
        QPainterPath surface;
        surface.addRect(QRectF(below.left(), below.top(), below.width(), view.pixels(2)));
        view.painter.fillPath(room.intersected(surface), withAlpha(foam, 0.8));
    }

    /// A jet toward the middle of the room, as long as the flow is strong.
    void paintHole(View& view) const {
        const Vec2 hole = tilt_.ofPoint(flood_.breach.tile.center());
        view.dot(hole, floodColor(), 0.36 * view.camera.zoom);
        const Flood::Water& first = now_.water.front();
        const Vec2 inward = normalized(tilt_.ofPoint(boat_.hull().rooms()[first.room].centroid) - hole);
        const double reach = std::min(3.0, 1 + 2 * std::sqrt(now_.inflow));
        view.painter.setPen(Qt::NoPen);
        for (int drop = 0; now_.inflow > 1e-3 && drop < 40; ++drop) {
            const double along = std::fmod(drop * 0.618034 + now_.seconds * 1.7, 1.0);
            const double across = (std::fmod(drop * 0.414214, 1.0) - 0.5) * along * 0.5;
            view.painter.setBrush(withAlpha(mixed(foam, floodColor(), 0.7 * along), 0.9));
            view.painter.drawEllipse(
                toQt(hole + (inward * along + perpendicular(inward) * across + Vec2{0, 0.4 * along * along}) *
                                reach),
                0.1, 0.1);
        }
        view.label(hole - inward * 1.5, flowText(now_.inflow) + " in", ink::warning);
    }

    void paintLabels(View& view, const Flood::Water& water) const {
        const Hull& hull = boat_.hull();
        const std::optional<double> full = flood_.fullSeconds[water.room];
        QString text = toQt(hull.roomNames[water.room] + '\n' + decimal(100 * water.share, 0) + '%');
        if (full > now_.seconds) text += ", full in " + toQt(clockOf(std::ceil(*full - now_.seconds)));
        view.label(tilt_.ofPoint(hull.rooms()[water.room].middle.center()), text,
                   water.share > 0.99 ? ink::error : ink::light);

        const Submarine& design = *boat_.boat();
        for (std::size_t part = 0; part < design.items.size(); ++part) {
            const bool isPump = design.typeOf(part) && design.typeOf(part)->flow > 0 &&
                                hull.map.at(design.items[part].corner) == water.room;
            if (!isPump || now_.pumped <= 0) continue;
            const Vec2 at = tilt_.ofPoint(design.itemRect(part).box().center());
            const double pulse = std::fmod(now_.seconds, 1.0);
            view.painter.setBrush(Qt::NoBrush);
            view.painter.setPen(view.pen(withAlpha(ink::fits, 1 - 0.7 * pulse), 2.5));
            view.painter.drawEllipse(toQt(at), 0.55 + 0.3 * pulse, 0.55 + 0.3 * pulse);
        }
    }

    const Cutaway& boat_;
    const Flood& flood_;
    const Flood::Moment& now_;
    std::vector<Vec2> places_;
    Affine tilt_;
};

}  // namespace

void paintFlood(View& view, const Cutaway& boat, const Flood& flood, const Flood::Moment& now) {
    view.isolated([&] { paintSea(view, now.depth); });
    const Vec2 top{view.visible.center().x, view.visible.min.y + view.pixels(20)};
    const QColor color = flood.outcome == Flood::Outcome::Holds ? ink::fits
                         : flood.lostSeconds                    ? ink::error
                                                                : ink::warning;
    view.label(top, toQt(clockOf(now.seconds) + "   " + flood.prospectAt(now)), color);
    FloodPicture(boat, flood, now).paint(view);
    view.paintLabels();

    const QString trim =
        toQt(decimal(std::abs(now.trim), 1)) + (now.trim < 0 ? "° by the stern" : "° by the bow");
    const std::array legends{
        Legend{.title = "Depth " + meters(now.depth) + ", " + trim,
               .keys = {{ink::warning, "in: " + flowText(now.inflow)},
                        {ink::fits, "pumped out: " + flowText(now.pumped)},
                        {Qt::transparent, "reserve buoyancy " + toQt(tonnes(now.reserve))}}}};
    view.onScreen([&] { paintLegends(view.painter, view.viewport().adjusted(8, 8, -8, -8), legends); });
}

}  // namespace slipway::submarine
