#include "widgets/keys/key_places.h"
#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/palette.h"
#include "widgets/planet/tools/edit_drag.h"
#include "widgets/planet/tools/highlight.h"
#include "widgets/planet/tools/laying_shapes.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

/// On a planet with more vertices, clipping takes longer than a frame, and waits for the release.
constexpr std::size_t mostVerticesToClipLive = 2000;

void paintCursor(View& view, const PlanetEditor& editor) {
    if (editor.pointer()) paintSnap(view, snapOf(editor, editor.level(), *editor.pointer()));
}

/// Lays the shape that the mouse's path so far makes.
class ShapeDrag final : public Drag {
public:
    /// `before` is the planet without the shape, and `trace` has a point or more.
    using Shaper =
        std::function<std::vector<Polygon>(const Level& before, std::span<const Vec2> trace, const Pointer&)>;

    ShapeDrag(PlanetEditor& editor, TerrainType terrainType, Shaper shaper)
        : editor_(editor),
          before_(editor.sharedLevel()),
          terrainType_(terrainType),
          shaper_(std::move(shaper)) {}

    void update(const Pointer& pointer) override {
        if (trace_.empty() || trace_.back() != pointer.at) trace_.push_back(pointer.at);
        if (std::exchange(shape_, shaper_(*before_, trace_, pointer)) == shape_) return;
        const bool clips = terrainType_ == TerrainType::Cave || terrainType_ == TerrainType::MoreRock;
        if (clips && before_->planet.vertices.size() > mostVerticesToClipLive) return;
        editor_.session().preview(edited(before_->planet, [&](Planet& planet) {
            for (const Polygon& piece : shape_) addShape(planet, piece, terrainType_);
        }));
    }

    void end() override {
        if (!shape_.empty()) commitShape(editor_, before_->planet, shape_, terrainType_);
    }

    void paint(View& view) const override {
        if (shape_.empty()) return view.line(trace_, infoOf(terrainType_).color, 1.5);
        Box box;
        for (const Polygon& piece : shape_) {
            paintShape(view, piece, terrainType_);
            box.include(boundsOf(piece));
        }
        view.label({box.center().x, box.max.y}, spellPoint(box.size()).replace(", ", " × "), ink::light,
                   {0, -16});
    }

private:
    PlanetEditor& editor_;
    std::shared_ptr<const Level> before_;
    TerrainType terrainType_;
    Shaper shaper_;
    std::vector<Vec2> trace_;
    std::vector<Polygon> shape_;  ///< In pieces, if it has a hole.
};

/// For a shape that fills a box.
class BoxTool final : public Tool {
public:
    BoxTool(PlanetEditor& editor, Polygon (*shapeIn)(const Box&)) : editor_(editor), shapeIn_(shapeIn) {}

    QString hint() const override {
        return "Drag from corner to corner. Shift makes it as high as wide, and Ctrl stops snapping." +
               materialHint(editor_);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton) return nullptr;
        const auto box = [&editor = editor_, shapeIn = shapeIn_,
                          from = snapOf(editor_, editor_.level(), pointer).at](
                             const Level& before, std::span<const Vec2>, const Pointer& now) {
            Vec2 to = snapOf(editor, before, now).at;
            if (now.shift()) to.y = from.y + std::copysign(to.x - from.x, to.y - from.y);
            return to.x == from.x || to.y == from.y ? std::vector<Polygon>()
                                                    : std::vector<Polygon>{shapeIn(Box::around(from, to))};
        };
        return std::make_unique<ShapeDrag>(editor_, editor_.options.terrainType, box);
    }

    void paint(View& view) const override { paintCursor(view, editor_); }

private:
    PlanetEditor& editor_;
    Polygon (*shapeIn_)(const Box&);
};

class FreehandTool final : public Tool {
public:
    explicit FreehandTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Drag around the shape. The inspector sets how much it is simplified." + materialHint(editor_);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton) return nullptr;
        const auto outline = [tolerance = editor_.options.smoothing * pointer.pixel](
                                 const Level&, std::span<const Vec2> trace, const Pointer&) {
            const Polygon loop = outlineOfTrace(trace, tolerance);
            return loop.empty() ? std::vector<Polygon>() : std::vector<Polygon>{loop};
        };
        return std::make_unique<ShapeDrag>(editor_, editor_.options.terrainType, outline);
    }

private:
    PlanetEditor& editor_;
};

class DigTool final : public Tool {
public:
    explicit DigTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return QString("Drag to dig a tunnel %1 wide; Shift digs straight. [ and ] change the width.")
            .arg(spellNumber(editor_.options.tunnelWidth));
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton) return nullptr;
        const auto tunnel = [width = editor_.options.tunnelWidth](const Level&, std::span<const Vec2> trace,
                                                                  const Pointer& now) {
            const std::array ends{trace.front(), trace.back()};
            return tunnelAlong(now.shift() ? ends : trace, width);
        };
        return std::make_unique<ShapeDrag>(editor_, TerrainType::Cave, tunnel);
    }

    bool key(const QKeyEvent& event) override {
        const int key = meantKey(event);
        if (key != Qt::Key_BracketLeft && key != Qt::Key_BracketRight) return false;
        const double step = editor_.options.snapping.step;
        double& width = editor_.options.tunnelWidth;
        width = std::max(step, rounded(width + (key == Qt::Key_BracketLeft ? -step : step), 4));
        emit editor_.selectionChanged();
        return true;
    }

    void paint(View& view) const override {
        if (!editor_.pointer()) return;
        const double radius = editor_.options.tunnelWidth / 2;
        view.painter.setPen(view.pen(infoOf(TerrainType::Cave).color, 1.5));
        view.painter.setBrush(Qt::NoBrush);
        view.painter.drawEllipse(toQt(editor_.pointer()->at), radius, radius);
    }

private:
    PlanetEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makeRectangleTool(PlanetEditor& editor) {
    return std::make_unique<BoxTool>(editor, cornersOf);
}

std::unique_ptr<Tool> makeEllipseTool(PlanetEditor& editor) {
    return std::make_unique<BoxTool>(editor, ellipseIn);
}

std::unique_ptr<Tool> makeFreehandTool(PlanetEditor& editor) {
    return std::make_unique<FreehandTool>(editor);
}

std::unique_ptr<Tool> makeDigTool(PlanetEditor& editor) {
    return std::make_unique<DigTool>(editor);
}

}  // namespace slipway::planet
