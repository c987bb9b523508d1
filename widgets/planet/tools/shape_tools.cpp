#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/palette.h"
#include "widgets/planet/tools/edit_drag.h"
#include "widgets/planet/tools/highlight.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

/// On a planet with more vertices, clipping takes longer than a frame, and waits for the release.
constexpr std::size_t mostVerticesToClipLive = 2000;

/// Pixels from its first corner within which a click closes the pen's outline.
constexpr double closingReach = 8;

Snap snapOf(const PlanetEditor& editor, const Level& level, const Pointer& pointer) {
    return editor.snappingFor(pointer).snap(level, pointer.at, pointer.pixel);
}

void paintShape(View& view, const Polygon& shape, TerrainType terrainType) {
    const QColor& color = infoOf(terrainType).color;
    fillLoops(view, {&shape, 1}, withAlpha(color, 0.12));
    paintLoops(view, {&shape, 1}, color, 1.5, Qt::DashLine);
}

void paintCursor(View& view, const PlanetEditor& editor) {
    if (editor.pointer()) paintSnap(view, snapOf(editor, editor.level(), *editor.pointer()));
}

/// As one undo step on `before`. False, with a notice of why, if it makes nothing.
bool commitShape(PlanetEditor& editor, const Planet& before, const Polygon& shape, TerrainType terrainType) {
    Planet planet = before;
    if (addShape(planet, shape, terrainType)) {
        editor.session().commit(infoOf(terrainType).command, planet.clone());
        return true;
    }
    emit editor.noticed(terrainType == TerrainType::Cave ? "There is no rock there to cut."
                                                         : "That shape encloses nothing.");
    return false;
}

QString materialHint(const PlanetEditor& editor) {
    return QString(" Material: %1 (A rock, C cave, D door).")
        .arg(infoOf(editor.options.terrainType).name.toLower());
}

/// Lays the shape that the mouse's path so far makes.
class ShapeDrag final : public Drag {
public:
    /// `before` is the planet without the shape, and `trace` has a point or more.
    using Shaper = std::function<Polygon(const Level& before, std::span<const Vec2> trace, const Pointer&)>;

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
        editor_.session().preview(
            edited(before_->planet, [&](Planet& planet) { addShape(planet, shape_, terrainType_); }));
    }

    void end() override {
        if (!shape_.empty()) commitShape(editor_, before_->planet, shape_, terrainType_);
    }

    void paint(View& view) const override {
        if (shape_.empty()) return view.line(trace_, infoOf(terrainType_).color, 1.5);
        paintShape(view, shape_, terrainType_);
        const Box box = boundsOf(shape_);
        view.label({box.center().x, box.max.y}, spellPoint(box.size()).replace(", ", " × "), ink::light,
                   {0, -16});
    }

private:
    PlanetEditor& editor_;
    std::shared_ptr<const Level> before_;
    TerrainType terrainType_;
    Shaper shaper_;
    std::vector<Vec2> trace_;
    Polygon shape_;
};

class PenTool final : public Tool {
public:
    explicit PenTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return (corners_.empty() ? "Click the first corner. Ctrl stops snapping."
                                 : "Enter or a click on the first corner closes it. Undo takes one back, and "
                                   "Escape all.") +
               materialHint(editor_);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton || closes(pointer)) {
            close();
        } else if (const Vec2 corner = next(pointer).at; corners_.empty() || corner != corners_.back()) {
            corners_.push_back(corner);
            reset();
        }
        return nullptr;
    }

    bool doubleClick(const Pointer& pointer) override {
        if (corners_.size() < 3 || next(pointer).at != corners_.back()) return corners_.empty();
        close();
        return true;
    }

    bool key(const QKeyEvent& event) override {
        if (corners_.empty()) return false;
        switch (event.key()) {
            case Qt::Key_Return:
            case Qt::Key_Enter: close(); return true;
            case Qt::Key_Backspace: undo(); return true;
            case Qt::Key_Escape:
                dropped_ = std::exchange(corners_, {});
                takenBack_.clear();
                return true;
            default: return false;
        }
    }

    void reset() override {
        takenBack_.clear();
        dropped_.clear();
    }

    void finish() override {
        if (corners_.size() >= 3) close();
    }

    QString undoName() const override {
        return !corners_.empty() ? "Corner" : dropped_.empty() ? "" : "Drop the outline";
    }
    QString redoName() const override { return takenBack_.empty() ? "" : "Corner"; }
    void undo() override {
        if (!corners_.empty()) return moveLast(corners_, takenBack_);
        corners_ = std::exchange(dropped_, {});
    }
    void redo() override { moveLast(takenBack_, corners_); }

    void paint(View& view) const override {
        const std::optional<Pointer>& pointer = editor_.pointer();
        Polygon shape = corners_;
        if (pointer && !closes(*pointer)) shape.push_back(next(*pointer).at);
        paintShape(view, shape, editor_.options.terrainType);
        const QColor& color = infoOf(editor_.options.terrainType).color;
        view.line(shape, color, 1.5);
        for (const Vec2 corner : corners_) view.dot(corner, color, 3);
        if (!pointer) return;
        if (closes(*pointer)) return view.dot(corners_.front(), ink::light, 6);
        paintSnap(view, next(*pointer));
        if (!corners_.empty()) view.label(shape.back(), spellPoint(shape.back()), ink::light, {0, -24});
    }

private:
    static void moveLast(Polygon& from, Polygon& to) {
        to.push_back(from.back());
        from.pop_back();
    }

    /// With Shift, level with the last corner or plumb with it.
    Snap next(const Pointer& pointer) const {
        const Snap snap = snapOf(editor_, editor_.level(), pointer);
        if (!pointer.shift() || corners_.empty()) return snap;
        const Vec2 last = corners_.back();
        const Vec2 travel = pointer.at - last;
        return {std::abs(travel.x) > std::abs(travel.y) ? Vec2{snap.at.x, last.y} : Vec2{last.x, snap.at.y}};
    }

    bool closes(const Pointer& pointer) const {
        return corners_.size() >= 3 &&
               (distance(pointer.at, corners_.front()) <= closingReach * pointer.pixel ||
                next(pointer).at == corners_.front());
    }

    void close() {
        if (corners_.size() < 3)
            return emit editor_.noticed("An outline needs three corners. Escape drops it.");
        if (!commitShape(editor_, editor_.planet(), corners_, editor_.options.terrainType)) return;
        corners_.clear();
        takenBack_.clear();
        emit editor_.hintChanged();
    }

    PlanetEditor& editor_;
    Polygon corners_;
    Polygon takenBack_;
    Polygon dropped_;  ///< By Escape.
};

class RectangleTool final : public Tool {
public:
    explicit RectangleTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Drag from corner to corner. Shift makes a square, and Ctrl stops snapping." +
               materialHint(editor_);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton) return nullptr;
        const auto box = [&editor = editor_, from = snapOf(editor_, editor_.level(), pointer).at](
                             const Level& before, std::span<const Vec2>, const Pointer& now) {
            Vec2 to = snapOf(editor, before, now).at;
            if (now.shift()) to.y = from.y + std::copysign(to.x - from.x, to.y - from.y);
            return to.x == from.x || to.y == from.y ? Polygon() : cornersOf(Box::around(from, to));
        };
        return std::make_unique<ShapeDrag>(editor_, editor_.options.terrainType, box);
    }

    void paint(View& view) const override { paintCursor(view, editor_); }

private:
    PlanetEditor& editor_;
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
            return outlineOfTrace(trace, tolerance);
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
        if (event.key() != Qt::Key_BracketLeft && event.key() != Qt::Key_BracketRight) return false;
        const double step = editor_.options.snapping.step;
        double& width = editor_.options.tunnelWidth;
        width = std::max(step, rounded(width + (event.key() == Qt::Key_BracketLeft ? -step : step), 4));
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

std::unique_ptr<Tool> makePenTool(PlanetEditor& editor) {
    return std::make_unique<PenTool>(editor);
}

std::unique_ptr<Tool> makeRectangleTool(PlanetEditor& editor) {
    return std::make_unique<RectangleTool>(editor);
}

std::unique_ptr<Tool> makeFreehandTool(PlanetEditor& editor) {
    return std::make_unique<FreehandTool>(editor);
}

std::unique_ptr<Tool> makeDigTool(PlanetEditor& editor) {
    return std::make_unique<DigTool>(editor);
}

}  // namespace slipway::planet
