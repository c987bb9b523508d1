#include "widgets/airship/paint/module_art.h"

#include <algorithm>

#include "core/airship/model/placed_module.h"
#include "widgets/paint/sprites.h"

namespace slipway::airship {
namespace {

const QString artFolder = "airship/art/";
constexpr double artPixelsPerTile = 32;

/// Stands for a gun that is drawn from its type's own muzzle and direction.
constexpr std::string_view aimedGun = "gun";

constexpr std::array outdoorArt{"deck", "lookout", "sail", "flak_gun", "top_turret", "belly_turret"};
constexpr std::array repeatingArt{"armor", "structure", "keel", "corridor", "deck", "ladder"};

constexpr QRgb planking = qRgb(0xc9, 0xa3, 0x6e);
constexpr QRgb passagePlanking = qRgb(0xa8, 0x83, 0x55);
const QColor iron(0x35, 0x3b, 0x44);

bool isAmong(const auto& names, const QString& name) {
    return std::ranges::any_of(names, [&](const char* other) { return name == other; });
}

std::string_view guessArt(const ModuleType& type) {
    if (type.weapon) return aimedGun;
    if (type.isBridge) return "bridge";
    if (type.lift > 0) return type.moveMs ? "lift_chamber" : "envelope";
    if (type.thrust > 0) return type.needs.empty() ? "sail" : "propeller";
    if (!type.moveMs) return type.mass >= 8 * static_cast<double>(type.size.area()) ? "armor" : "structure";
    if (type.isSupplierOf("coal")) return "coal_store";
    if (type.isSupplierOf("ammo")) return "ammo_store";
    if (type.isSupplierOf(water)) return "fire_point";
    if (!type.supplies.empty()) return "store";
    if (type.berths > 0) return "quarters";
    return type.crew == 0 && type.moveMs <= 500 ? "corridor" : "room";
}

void paintPlanks(QPainter& painter, const ModuleType& type) {
    if (type.size.area() > 400) return;
    PlacedModule::of(&type, {}).forEachWalkableTile([&](Tile tile) {
        for (const double seam : {0.125, 0.375, 0.625, 0.875})
            painter.fillRect(QRectF(tile.x + seam, tile.y, 0.025, 1), QColor(30, 15, 5, 28));
        painter.fillRect(QRectF(tile.x, tile.y, 1, 0.2), QColor(60, 35, 15, 40));
    });
}

void paintAimedGun(QPainter& painter, const ModuleType& type) {
    const Weapon& weapon = type.weapon.value_or(Weapon{.muzzle = {1.0 * type.size.width, 0.5}});
    const double reach =
        0.6 * std::min<double>(std::max(type.size.width, type.size.height), type.size.height * 1.6);
    const Vec2 pivot = weapon.muzzle - Direction::fromDegrees(weapon.direction).unit() * reach;
    const double floor = type.size.height - 0.08;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x7a, 0x4f, 0x2b));
    painter.drawPolygon(QPolygonF({toQt(pivot), {pivot.x + 0.35, floor}, {pivot.x - 0.35, floor}}));
    painter.setPen(QPen(iron, 0.24, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(toQt(pivot), toQt(weapon.muzzle));
    painter.setPen(QPen(iron, 0.08));
    painter.setBrush(QColor(0xd9, 0xa4, 0x41));
    painter.drawEllipse(toQt(pivot), 0.14, 0.14);
}

}  // namespace

Look Look::of(const ModuleType& type, Art& art) {
    if (const auto picture = art.find(type.art))
        return {
            .picture = picture, .spriteKey = picture->key, .isOutdoors = true, .fromAfar = picture->average};
    const std::string& named = type.art.name;
    const bool isKnown = named == aimedGun || (!named.empty() && !type.art.isFile() &&
                                               !art.sizeOf(artFolder + toQt(named)).isEmpty());
    Look look{.drawing = toQt(isKnown ? named : guessArt(type))};
    look.isOutdoors = !type.moveMs || isAmong(outdoorArt, look.drawing);
    if (!look.isOutdoors) {
        look.room = isAmong(repeatingArt, look.drawing) ? passagePlanking : planking;
        // A drawing of the module's own size fills the rest with a propeller, a barrel or the like.
        const QSizeF natural = art.sizeOf(artFolder + look.drawing) / artPixelsPerTile;
        if (natural != QSizeF(type.size.width, type.size.height)) look.casing = iron.lighter(150).rgb();
    }
    look.fromAfar = look.drawing == "envelope" ? qRgb(0xe8, 0xd8, 0xb0)
                    : type.weapon              ? iron.rgb()
                    : !type.moveMs             ? qRgb(0x63, 0x50, 0x3e)
                    : type.size.area() == 1    ? passagePlanking
                                               : planking;
    const Weapon weapon = type.weapon.value_or(Weapon());
    std::size_t shape = qHashMulti(0, weapon.muzzle.x, weapon.muzzle.y, weapon.direction, type.size.width,
                                   type.size.height, type.moveMs.has_value(), type.walkable.has_value());
    for (const Tile tile : type.walkable.value_or(std::vector<Tile>()))
        shape = qHashMulti(shape, tile.x, tile.y);
    look.spriteKey = look.drawing + QString::number(shape, 36);
    return look;
}

std::vector<std::string> artNames(const Project& project) {
    std::vector<std::string> names = Art::of(project).namesIn(artFolder);
    names.emplace(std::ranges::lower_bound(names, aimedGun), aimedGun);
    return names;
}

void paintModule(QPainter& painter, const ModuleType& type, const Look& look, Art& art) {
    const QRectF whole(0, 0, type.size.width, type.size.height);
    if (look.picture) return art.paint(painter, *look.picture, whole);
    const QString drawing = artFolder + look.drawing;
    const QSizeF natural = art.sizeOf(drawing) / artPixelsPerTile;
    const bool repeats = isAmong(repeatingArt, look.drawing);
    if (!look.isOutdoors) paintPlanks(painter, type);

    if (natural.isEmpty()) return paintAimedGun(painter, type);
    if (repeats && type.size.area() <= 400) {
        for (const Tile tile : TileRect{{}, type.size})
            art.paint(painter, drawing, toQt(TileRect::of(tile).box()));
        return;
    }
    // Furniture keeps its shape and stands on the floor. What is outdoors is the module, and fills it.
    QRectF place({}, look.isOutdoors ? whole.size() : natural.scaled(whole.size(), Qt::KeepAspectRatio));
    place.moveBottomLeft({(whole.width() - place.width()) / 2, whole.bottom()});
    art.paint(painter, drawing, place);
}

}  // namespace slipway::airship
