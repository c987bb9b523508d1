#include "widgets/airship/paint/ship_art.h"

#include <unordered_map>

#include "widgets/airship/paint/module_art.h"
#include "widgets/paint/sprites.h"
#include "widgets/paint/tile_image.h"

namespace slipway::airship {
namespace {

// Pixels a tile, below which a drawing would not be seen.
constexpr double zoomForArt = 4;
constexpr double zoomForJoinery = 9;
constexpr std::size_t fewTiles = 5000;  // Their drawings cost little, and go on to half of that.

constexpr double tintOverPictures = 0.5;  // Its opacity there.

// In tiles.
constexpr double wall = 0.09;
constexpr double lintel = 0.26;
constexpr double narrowLadder = 0.45;

const QColor timber(0x45, 0x2b, 0x18);
const QColor brass(0xf0, 0xc0, 0x58);

/// The strip along one side of a tile, from `from` to `to` of that side's length.
QRectF strip(Tile tile, Side side, double thickness, double from = 0, double to = 1) {
    const double across = side == Side::Left || side == Side::Up ? 0 : 1 - thickness;
    return isHorizontal(side) ? QRectF(tile.x + across, tile.y + from, thickness, to - from)
                              : QRectF(tile.x + from, tile.y + across, to - from, thickness);
}

class ShipPainter {
public:
    ShipPainter(View& view, const DeckPlan& plan) : view_(view), plan_(plan) {}

    void paint(const ShipTint& tint) {
        if (view_.camera.zoom < (plan_.tiles().size.area() <= fewTiles ? zoomForArt / 2 : zoomForArt)) {
            tintTiles(view_, plan_.bounds(),
                      [&](Tile tile) { return plan_.ownerOf(tile) ? lookAt(tile).fromAfar : noTint; });
            return tint.paint();
        }
        tintTiles(view_, plan_.bounds(), [&](Tile tile) {
            return plan_.isWalkable(tile) ? lookAt(tile).room
                   : plan_.ownerOf(tile)  ? lookAt(tile).casing
                                          : noTint;
        });
        findVisible();

        paintKnown(pictured_);
        view_.isolated([&] {
            if (tint.isOverPictures) view_.painter.setOpacity(view_.painter.opacity() * tintOverPictures);
            tint.paint();
        });
        paintKnown(drawn_);
        paintUnknown();
        if (view_.camera.zoom < zoomForJoinery) return;
        for (const Tile tile : visibleTiles(view_, plan_.bounds())) {
            if (plan_.isWalkable(tile) && !lookAt(tile).isOutdoors) addJoinery(tile);
        }
        paintJoinery();
    }

private:
    const Look& lookOf(const ModuleType* type) { return type == lastType_ ? *lastLook_ : lookUp(type); }
    [[gnu::noinline]] const Look& lookUp(const ModuleType* type) {
        const auto known = looks_.find(lastType_ = type);
        return *(lastLook_ =
                     known != looks_.end() ? &known->second : &(looks_[type] = Look::of(*type, view_.art)));
    }
    const PlacedModule& moduleAt(Tile tile) const { return plan_.modules()[*plan_.ownerOf(tile)]; }
    const Look& lookAt(Tile tile) { return lookOf(moduleAt(tile).type); }
    bool isPassage(Tile tile) {
        return lookAt(tile).drawing == u"corridor" || lookAt(tile).drawing == u"ladder";
    }

    void findVisible() {
        const auto add = [&](const PlacedModule& module) {
            if (module.type)
                (module.type->art.isFile() && lookOf(module.type).picture ? pictured_ : drawn_)
                    .push_back(&module);
        };
        // Each at its first visible tile, so that the cost follows what is visible.
        const TileRect visible = visibleTiles(view_, plan_.bounds());
        for (const Tile tile : visible) {
            const auto owner = plan_.ownerOf(tile);
            if (!owner) continue;
            const Tile corner = plan_.modules()[*owner].rect.corner;
            if (tile == Tile{std::max(corner.x, visible.corner.x), std::max(corner.y, visible.corner.y)} &&
                !std::ranges::binary_search(plan_.strays(), *owner))
                add(plan_.modules()[*owner]);
        }
        for (const std::size_t stray : plan_.strays()) {
            if (const PlacedModule& module = plan_.modules()[stray]; module.rect.box().meets(view_.visible))
                add(module);
        }
    }

    void paintKnown(const std::vector<const PlacedModule*>& modules) {
        Sprites sprites(view_);
        for (const PlacedModule* module : modules) {
            const Look& look = lookOf(module->type);
            sprites.paint(look.spriteKey, module->rect, {0, module->flip},
                          [&](QPainter& painter) { paintModule(painter, *module->type, look, view_.art); });
        }
    }

    void paintUnknown() {
        for (const std::size_t stray : plan_.strays()) {
            const PlacedModule& module = plan_.modules()[stray];
            if (!module.type) view_.unknown(module.rect.box());
        }
    }

    void addJoinery(Tile tile) {
        for (const Side side : allSides) {
            const Tile next = tile + offsetOf(side);
            const bool isWithin = plan_.ownerOf(next) == plan_.ownerOf(tile);
            if (isWithin) {
                // A room's upper floor is a light gallery.
                if (side == Side::Down) walls_.append(strip(tile, side, wall / 3));
            } else if (plan_.canStep(tile, side)) {
                addWayThrough(tile, side);
            } else {
                walls_.append(strip(tile, side, wall));
                const bool isNamed = isHorizontal(side) || moduleAt(tile).type->doors[indexOf(side)];
                if (isNamed && plan_.opensToward(tile, side))
                    doors_.append(strip(tile, side, wall, 0.28, isHorizontal(side) ? 1 - wall : 0.72));
            }
        }
    }

    void addWayThrough(Tile tile, Side side) {
        if (isHorizontal(side)) {
            if (isPassage(tile) && isPassage(tile + offsetOf(side))) return;
            walls_.append(strip(tile, side, wall, 0, lintel));
            doors_.append(strip(tile, side, wall / 3, lintel, 1 - wall));
            return;
        }
        walls_ << strip(tile, side, wall, 0, 0.25) << strip(tile, side, wall, 0.75, 1);
        if (side == Side::Up && lookAt(tile).drawing != u"ladder") ladders_.push_back(tile);
    }

    /// In a room of one tile it stands at the back, so that what the room holds can be seen.
    Box ladderOn(Tile tile) {
        if (isPassage(tile) || moduleAt(tile).rect.size.area() > 1) return TileRect::of(tile).box();
        const Vec2 corner = tile.corner() + Vec2{moduleAt(tile).flip ? 1 - narrowLadder : 0, 0};
        return {corner, corner + Vec2{narrowLadder, 1}};
    }

    void paintJoinery() {
        Sprites sprites(view_);
        for (const Tile tile : ladders_) {
            sprites.paint(QStringLiteral("rungs"), ladderOn(tile), {1, 1}, {}, [this](QPainter& painter) {
                view_.art.paint(painter, "airship/art/ladder", {0, 0, 1, 1});
            });
        }
        sprites.fill(walls_, timber);
        sprites.fill(doors_, brass);
    }

    View& view_;
    const DeckPlan& plan_;
    std::unordered_map<const ModuleType*, Look> looks_;
    const ModuleType* lastType_ = nullptr;  ///< Neighboring tiles mostly have the same.
    const Look* lastLook_ = nullptr;
    // Those in view: with a picture of the user's, and with a built-in drawing.
    std::vector<const PlacedModule*> pictured_;
    std::vector<const PlacedModule*> drawn_;
    QList<QRectF> walls_;
    QList<QRectF> doors_;
    std::vector<Tile> ladders_;
};

}  // namespace

bool hasPictures(const Airship& ship, Art& art) {
    return std::ranges::any_of(ship.typesInUse(), [&](const std::string& name) {
        const ModuleType* type = ship.types.find(name);
        return type && type->art.isFile() && art.find(type->art);
    });
}

void paintShip(View& view, const DeckPlan& plan, const ShipTint& tint) {
    ShipPainter(view, plan).paint(tint);
}

}  // namespace slipway::airship
