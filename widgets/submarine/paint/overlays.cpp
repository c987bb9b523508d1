// The overlays that need no strength: the sea's pressure, floating, and rooms.

#include "widgets/submarine/paint/overlays.h"

#include "core/base/text.h"
#include "core/submarine/model/room_names.h"
#include "core/submarine/strength/pressure.h"
#include "widgets/submarine/paint/cutaway.h"
#include "widgets/submarine/paint/plating.h"

namespace slipway::submarine {
namespace {

/// Tiles. The arrow on a flat wall grows with the root of the depth, so that it stays in sight at any.
constexpr double arrowAtOneMeter = 0.07;
constexpr double longestArrow = 2.5;

const QColor pressureColor(0x8f, 0xd8, 0xf0);

QString kilo(double amount, const char* unit) {
    return toQt(decimal(amount / 1000, 0)) + " k" + unit;
}

/// "3.5° by the bow"
QString tiltOf(const Attitude& attitude) {
    const double trim = rounded(attitude.trim(), 1);
    return trim == 0 ? "level"
                     : toQt(decimal(std::abs(trim), 1)) + (trim > 0 ? "° by the bow" : "° by the stern");
}

/// The water that each tank holds at that share.
void paintTanks(View& view, const Submarine& boat, double fill) {
    for (const PlacedItem& part : boat.items) {
        const PartType* type = boat.types.find(part.type);
        if (!type || type->capacity == 0) continue;
        Box water = boat.rectOf(part).box().grown(-0.18);
        water.min.y = std::lerp(water.max.y, water.min.y, fill);
        view.painter.fillRect(toQt(water), withAlpha(floodColor(), 0.75));
    }
}

void paintFloating(View& view, const SubmarineStudy& study) {
    const Floating& floating = study.floating;
    const auto hovering = floating.attitude(floating.hoverFill());
    if (!hovering) return;
    paintTanks(view, *study.boat, floating.hoverFill());

    // The horizon, as the boat would see it.
    const Vec2 buoyancy = hovering->centerOfBuoyancy;
    const Vec2 down = normalized(rounded(hovering->centerOfMass - buoyancy, 9));
    const Vec2 reach = perpendicular(down) * (study.boat->size().width / 2.0);
    view.line(std::array{buoyancy - reach, buoyancy + reach}, ink::light, 1, Qt::DashLine);

    const auto paintPull = [&](Vec2 center, double direction, const QString& text, const QColor& color) {
        const Vec2 tip = center + Vec2{0, direction * view.pixels(40)};
        view.line(std::array{center, lerp(center, tip, 0.8)}, color, 3);
        view.arrow(center, tip, color, 3);
        view.label(tip, text, color, {0, direction * 12});
    };
    const Vec2 empty = floating.attitude(0)->centerOfMass;
    const Vec2 full = floating.attitude(1)->centerOfMass;
    paintPull(buoyancy, -1, "Buoyancy " + toQt(tonnes(floating.displaced.mass)), ink::selection);
    paintPull(empty, 1, "Mass " + toQt(tonnes(floating.empty.mass)), ink::warning);
    view.line(std::array{empty, full}, ink::warning, 1.5);
    view.dot(buoyancy, ink::selection, 6);
    view.dot(empty, ink::warning, 6);
    view.dot(full, ink::light, 3.5);
}

Legend floatingLegend(const Floating& floating) {
    const auto hovering = floating.attitude(floating.hoverFill());
    if (!hovering) return {};
    const QString title = floating.sinks() ? "Sinks with empty tanks"
                          : !floating.canDive()
                              ? "Floats with full tanks"
                              : QString("Hovers with tanks %1% full").arg(qRound(100 * floating.hoverFill()));
    return {.title = title,
            .keys = {{ink::light, "horizon: " + tiltOf(*hovering), Qt::DashLine},
                     {ink::warning, "mass, tanks empty"},
                     {ink::light, "mass, tanks full"}}};
}

QString weightAt(const Submarine& boat, Vec2 point) {
    const GridSelection hit = boat.at(point);
    if (!hit.tiles.empty()) return "Weighs " + toQt(tonnes(boat.materialAt(hit.tiles.front()).tileMass()));
    if (!hit.links.empty()) {
        const Strut& strut = boat.struts[hit.links.front()];
        return "Weighs " + toQt(tonnes(boat.materialNamed(strut.material).strutMass(strut.length())));
    }
    const PartType* type = hit.items.empty() ? nullptr : boat.types.find(boat.items[hit.items.front()].type);
    if (!type) return {};
    return toQt(humanized(type->name) + ": " + tonnes(type->mass) +
                (type->capacity > 0 ? ", holds " + tonnes(type->capacity) : ""));
}

}  // namespace

QString nameOfMaterial(const Material& material) {
    const QString name = toQt(humanized(material.name));
    const bool isGrade =
        !name.contains(' ') && std::ranges::any_of(name, [](QChar letter) { return letter.isDigit(); });
    return isGrade ? name.toUpper() : name;
}

QString meters(std::optional<double> depth) {
    return depth ? toQt(decimal(*depth, 0)) + " m" : "–";
}

QString ratedMeters(std::optional<double> depth) {
    return meters(depth ? std::floor(*depth) : depth);
}

void paintPressure(View& view, const Hull& hull, std::span<const Vec2> places, double depth,
                   const Flooding& flooding) {
    const double scale = std::min(arrowAtOneMeter * std::sqrt(depth), longestArrow) / pressurePerMeter;
    const std::vector<Vec2> forces = pressureForces(hull, places, 1, flooding);
    const bool hasHeads = view.camera.zoom >= zoomForPlating;
    const double head = std::min(0.4, view.pixels(7));
    QList<QLineF> lines;
    for (std::size_t node = 0; node < forces.size(); ++node) {
        const Vec2 shaft = forces[node] * scale;
        if (length(shaft) < view.pixels(1) || !view.visible.grown(2 * longestArrow).contains(places[node]))
            continue;
        const Vec2 tip = places[node] - normalized(shaft) * 0.6;
        const Vec2 back = normalized(shaft) * -std::min(head, length(shaft));
        lines.append({toQt(tip - shaft), toQt(tip)});
        if (!hasHeads) continue;
        for (const double side : {-0.55, 0.55})
            lines.append({toQt(tip), toQt(tip + back + perpendicular(back) * side)});
    }
    view.painter.setPen(
        QPen(withAlpha(pressureColor, 0.85), hasHeads ? view.pixels(1.3) : 0, Qt::SolidLine, Qt::FlatCap));
    view.painter.drawLines(lines);
}

Overlay pressureOverlay(const SubmarineScene& scene) {
    const auto forces = [&scene] {
        return pressureForces(*scene.study().hull, scene.depth, scene.study().flooding);
    };
    const auto paint = [&scene](View& view) {
        const Hull& hull = *scene.study().hull;
        paintPressure(view, hull, hull.places(), scene.depth, scene.study().flooding);
    };
    const auto legend = [&scene, forces] {
        if (scene.study().hull->rooms().empty()) return Legend();
        const Resultant net = resultantOf(*scene.study().hull, forces());
        return Legend{.title = "Pressure " + kilo(pressurePerMeter * scene.depth, "Pa"),
                      .keys = {{pressureColor, "net force " + toQt(decimal(length(net.force), 0)) + " N",
                                Qt::SolidLine},
                               {Qt::transparent, "net torque " + toQt(decimal(net.torque, 0)) + " N·m"}}};
    };
    const auto readOut = [&scene, forces](Vec2 at) {
        const auto node = scene.study().hull->nodeAt(Tile::under(at));
        const double force = node ? length(forces()[*node]) : 0;
        return force > 0 ? "The sea pushes with " + kilo(force, "N") : QString();
    };
    return {
        "Pressure", "The sea's force on each wetted wall, and the sum of them all.", true, {}, paint, legend,
        readOut};
}

Overlay floatingOverlay(const SubmarineScene& scene) {
    return {.name = "Floating",
            .help = "The centers of mass and buoyancy, the trim, and the water in the tanks when it hovers.",
            .paint = [&scene](View& view) { paintFloating(view, scene.study()); },
            .legend = [&scene] { return floatingLegend(scene.study().floating); },
            .readOut = [&scene](Vec2 at) { return weightAt(*scene.study().boat, at); }};
}

Overlay roomsOverlay(const SubmarineScene& scene) {
    const auto paint = [&scene](View& view) {
        const std::vector<Room>& rooms = scene.study().hull->rooms();
        for (Region room = 0; room < std::ssize(rooms); ++room) {
            const bool isLegible = rooms[room].bounds.size.width >= view.pixels(16);
            const bool hasPlate = isLegible && view.camera.zoom >= zoomForDetail &&
                                  namePlateIn(*scene.study().boat, scene.study().hull->map, room);
            if (isLegible && !hasPlate)
                view.label(rooms[room].middle.center(), toQt(scene.study().hull->roomNames[room]));
        }
    };
    const auto legend = [&scene] {
        return Legend{.title = toQt(countOf(scene.study().hull->rooms().size(), "room"))};
    };
    const auto readOut = [&scene](Vec2 at) {
        const Hull& hull = *scene.study().hull;
        const Region room = hull.map.at(Tile::under(at));
        if (!isRoom(room)) return QString();
        const std::optional<double> escapeMs = scene.study().crew->rooms[room].escapeMs;
        return toQt(fmt::format(
            "{}: {}, {} m², {} to a hatch", hull.roomNames[room], countOf(hull.rooms()[room].tiles, "tile"),
            decimal(hull.roomAreas(hull.places())[room], 1), escapeMs ? seconds(*escapeMs) : "no route"));
    };
    return {"Rooms", "Each room's name, its size, and its time to a hatch.", false, {}, paint, legend,
            readOut};
}

Overlay crewOverlay(const SubmarineScene& scene) {
    // Each takes a field of its own, which is kept for as long as the study is.
    static constexpr std::size_t mostLabeled = 24;
    struct Times {
        std::shared_ptr<const Crew> crew;
        std::vector<std::pair<std::size_t, std::optional<double>>> longestMs;
    };
    Overlay overlay = travelOverlay(scene, "part");
    overlay.help += " Each pump and hatch says how long the farthest crew take to it.";
    overlay.paint = [&scene, paintTravel = overlay.paint, times = std::make_shared<Times>()](View& view) {
        paintTravel(view);
        const CrewPlan& plan = scene.study().crew->plan;
        if (times->crew != scene.study().crew) {
            *times = {scene.study().crew};
            for (const std::vector<std::size_t>* parts : {&plan.hatches, &plan.pumps}) {
                for (const std::size_t part : std::span(*parts).first(std::min(parts->size(), mostLabeled)))
                    times->longestMs.emplace_back(part, plan.longestMsTo(part));
            }
        }
        for (const auto& [part, ms] : times->longestMs) {
            const Box box = scene.study().boat->itemRect(part).box();
            view.label({box.center().x, box.min.y},
                       toQt(ms ? "Longest way here: " + seconds(*ms)
                               : humanized(scene.study().boat->items[part].type) + " out of reach"),
                       ms ? ink::light : ink::error, {0, -12});
        }
    };
    return overlay;
}

}  // namespace slipway::submarine
