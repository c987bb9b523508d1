#include "widgets/submarine/strut_tool.h"

#include "core/base/text.h"
#include "core/grid/shapes.h"
#include "core/submarine/submarine.h"

namespace slipway::submarine {
namespace {

/// Tiles. How near a wall an end must come to snap to it.
constexpr double snapReach = 1.3;

const Submarine& committedBoat(const Editor& editor) {
    return static_cast<const Submarine&>(*editor.session().history().current());
}

Tile snapped(const Submarine& boat, Vec2 point) {
    const auto distanceTo = [&](Tile tile) { return distance(tile.center(), point); };
    const std::vector<Tile> near = boat.walls.within(TileRect::of(Tile::under(point)).grown(1));
    const Tile nearest = near.empty() ? Tile::under(point) : std::ranges::min(near, {}, distanceTo);
    return distanceTo(nearest) <= snapReach ? nearest : Tile::under(point);
}

/// What a click makes: an upright strut from wall to wall, or with Shift a level one. On a wall, it starts
/// there.
std::optional<Strut> strutThrough(const Submarine& boat, const Pointer& pointer) {
    const Tile start = Tile::under(pointer.at);
    const auto wallFrom = [&](Tile step) -> std::optional<Tile> {
        for (Tile tile = start + step; boat.size().contains(tile); tile = tile + step) {
            if (boat.walls.has(tile)) return tile;
        }
        return std::nullopt;
    };
    const Tile step = pointer.shift() ? Tile{1, 0} : Tile{0, 1};
    const auto before = wallFrom(Tile{} - step);
    const auto after = wallFrom(step);
    if (!boat.walls.has(start)) return before && after ? std::optional(Strut{*before, *after}) : std::nullopt;
    if (after && *after != start + step) return Strut{start, *after};
    if (before && *before != start - step) return Strut{*before, start};
    return std::nullopt;
}

bool endsOnWalls(const Submarine& boat, const Strut& strut) {
    return boat.walls.has(strut.from) && boat.walls.has(strut.to) && strut.from != strut.to;
}

void paintProposal(View& view, const Submarine& boat, const Strut& strut, const std::string& material) {
    const bool holds = endsOnWalls(boat, strut);
    const QColor color = holds ? ink::fits : ink::warning;
    view.line(std::array{strut.from.center(), strut.to.center()}, color, 2,
              holds ? Qt::SolidLine : Qt::DashLine);
    for (const Tile end : {strut.from, strut.to})
        view.dot(end.center(), boat.walls.has(end) ? ink::fits : ink::warning);
    const double meganewtons = boat.materialNamed(material).strutCapacity(strut.length()) / 1e6;
    view.label(strut.segment().at(0.5),
               holds ? toQt(decimal(strut.length(), 1) + " m, holds " + decimal(meganewtons, 1) + " MN")
                     : "Both ends need a wall",
               color, {0, -18});
}

class StrutDrag final : public Drag {
public:
    StrutDrag(GridEditor& editor, std::string material, Vec2 start)
        : editor_(editor), material_(std::move(material)), start_(start) {}

    void update(const Pointer& pointer) override {
        const Submarine& boat = committedBoat(editor_);
        hasMoved_ = hasMoved_ || Tile::under(pointer.at) != Tile::under(start_);
        const Tile from = snapped(boat, start_);
        const Tile to =
            pointer.shift() ? straightened(from, snapped(boat, pointer.at)) : snapped(boat, pointer.at);
        const std::optional<Strut> strut = hasMoved_ ? Strut{from, to} : strutThrough(boat, pointer);
        if (strut && strut_ && strut->from == strut_->from && strut->to == strut_->to) return;
        strut_ = strut;
        if (!strut || !endsOnWalls(boat, *strut)) return editor_.session().preview(nullptr);
        editor_.session().preview(edited(boat, [&](Submarine& copy) {
            for (const TileTransform& image : editor_.symmetry().imagesIn(boat.tiles())) {
                const Strut mirrored{image.apply(strut->from), image.apply(strut->to), material_};
                if (endsOnWalls(boat, mirrored)) copy.brace(mirrored);
            }
        }));
    }

    void end() override {
        if (!strut_ || !endsOnWalls(committedBoat(editor_), *strut_))
            return emit editor_.noticed("A strut needs a wall at each end.");
        editor_.session().commit("Draw strut", editor_.session().document());
    }

    void paint(View& view) const override {
        if (strut_) paintProposal(view, committedBoat(editor_), *strut_, material_);
    }

private:
    GridEditor& editor_;
    std::string material_;
    Vec2 start_;
    bool hasMoved_ = false;
    std::optional<Strut> strut_;
};

class StrutTool final : public Tool {
public:
    StrutTool(GridEditor& editor, const std::string& material) : editor_(editor), material_(material) {}

    QString hint() const override {
        return "Click in a room for an upright " + toQt(spaced(material_)) +
               " strut, with Shift for a level one. Or drag from wall to wall.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        editor_.selectNone();
        if (pointer.button != Qt::LeftButton) return nullptr;
        return std::make_unique<StrutDrag>(editor_, material_, pointer.at);
    }

    void paint(View& view) const override {
        if (!editor_.pointer()) return;
        const Submarine& boat = committedBoat(editor_);
        if (const auto strut = strutThrough(boat, *editor_.pointer()))
            paintProposal(view, boat, *strut, material_);
    }

private:
    GridEditor& editor_;
    const std::string& material_;
};

}  // namespace

std::unique_ptr<Tool> makeStrutTool(GridEditor& editor, const std::string& material) {
    return std::make_unique<StrutTool>(editor, material);
}

}  // namespace slipway::submarine
