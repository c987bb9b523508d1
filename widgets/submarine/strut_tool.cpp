#include "widgets/submarine/strut_tool.h"

#include "core/base/text.h"
#include "core/grid/shapes.h"
#include "core/submarine/model/bracing.h"

namespace slipway::submarine {
namespace {

const Submarine& committedBoat(const Editor& editor) {
    return static_cast<const Submarine&>(*editor.session().history().current());
}

/// What a click makes: an upright strut, or with Shift a level one.
std::optional<Strut> strutAt(const Submarine& boat, const Pointer& pointer) {
    return strutThrough(boat.walls, Tile::under(pointer.at), pointer.shift() ? Tile{1, 0} : Tile{0, 1});
}

void paintProposal(View& view, const Submarine& boat, const Strut& strut, const std::string& material) {
    const bool holds = endsOnWalls(boat.walls, strut);
    const QColor color = holds ? ink::fits : ink::warning;
    view.line(std::array{strut.from.center(), strut.to.center()}, color, 2,
              holds ? Qt::SolidLine : Qt::DashLine);
    for (const Tile end : {strut.from, strut.to})
        view.dot(end.center(), boat.walls.has(end) ? ink::fits : ink::warning);
    const double meganewtons = boat.materialNamed(material).strutCapacity(strut.length()) / 1e6;
    view.labelBeside(strut.segment().bounds().grown(0.3),
                     holds ? toQt(decimal(strut.length(), 1) + " m, holds " + decimal(meganewtons, 1) + " MN")
                           : "Both ends need a wall",
                     color);
}

class StrutDrag final : public Drag {
public:
    StrutDrag(GridEditor& editor, std::string material, Vec2 start)
        : editor_(editor), material_(std::move(material)), start_(start) {}

    void update(const Pointer& pointer) override {
        const Submarine& boat = committedBoat(editor_);
        hasMoved_ = hasMoved_ || Tile::under(pointer.at) != Tile::under(start_);
        const Tile from = snappedToWall(boat.walls, start_);
        const Tile to = pointer.shift() ? straightened(from, snappedToWall(boat.walls, pointer.at))
                                        : snappedToWall(boat.walls, pointer.at);
        const std::optional<Strut> strut = hasMoved_ ? Strut{from, to} : strutAt(boat, pointer);
        if (strut && strut_ && strut->from == strut_->from && strut->to == strut_->to) return;
        strut_ = strut;
        if (!strut || !endsOnWalls(boat.walls, *strut)) return editor_.session().preview(nullptr);
        editor_.session().preview(edited(boat, [&](Submarine& copy) {
            for (const TileTransform& image : editor_.symmetry().imagesIn(boat.tiles())) {
                const Strut mirrored{image.apply(strut->from), image.apply(strut->to), material_};
                if (endsOnWalls(boat.walls, mirrored)) copy.brace(mirrored);
            }
        }));
    }

    void end() override {
        if (!strut_ || !endsOnWalls(committedBoat(editor_).walls, *strut_))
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
        if (const auto strut = strutAt(boat, *editor_.pointer()))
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
