#include <set>

#include "core/grid/shapes.h"
#include "widgets/grid/grid_tools.h"

namespace slipway {
namespace {

/// Where the stamp's top left goes when the mouse is on `tile`.
Tile cornerFor(const GridDesign& stamp, Tile tile) {
    return tile - stamp.size().middle();
}

InTheWay inTheWayOf(StrokeShape stroke, Qt::KeyboardModifiers modifiers) {
    return modifiers.testFlag(Qt::ControlModifier) || stroke == StrokeShape::Fill ? InTheWay::Replace
                                                                                  : InTheWay::Skip;
}

Tile clamped(Tile tile, const TileRect& area) {
    return {std::clamp(tile.x, area.corner.x, area.last().x),
            std::clamp(tile.y, area.corner.y, area.last().y)};
}

bool erases(const GridEditor& editor, StrokeShape stroke) {
    return stroke == StrokeShape::Eraser || editor.emptiness();
}

/// The tiles that one touch of the brush erases, or puts a stamp of one tile on.
TileRect tipOf(const GridEditor& editor, StrokeShape stroke, Tile at) {
    Size size{editor.brushSize(), editor.brushSize()};
    if (stroke != StrokeShape::Eraser && editor.emptiness() && editor.emptiness()->area() > 1)
        size = *editor.emptiness();
    if (stroke == StrokeShape::Fill || (!erases(editor, stroke) && editor.stamp()->size().area() > 1))
        size = {1, 1};
    return {at - size.middle(), size};
}

/// The stamp side by side, wherever all of it lies in the area around `start`.
std::vector<Tile> fillCorners(const GridDesign& design, Size stamp, Tile start) {
    std::vector<Tile> area = design.fillArea(start);
    std::ranges::sort(area);
    std::vector<Tile> corners;
    for (const Tile corner : area) {
        if ((corner.x - start.x) % stamp.width != 0 || (corner.y - start.y) % stamp.height != 0) continue;
        if (!anyTile({corner, stamp}, [&](Tile tile) { return !std::ranges::binary_search(area, tile); }))
            corners.push_back(corner);
    }
    return corners;
}

/// Each update draws the whole stroke on the design as it was before, so it can shrink as well as grow.
class StrokeDrag final : public Drag {
public:
    /// `lastEnd` is where the stroke before ended, and gets this one's end.
    StrokeDrag(GridEditor& editor, StrokeShape stroke, Tile start, std::optional<Tile>& lastEnd)
        : editor_(editor),
          before_(std::static_pointer_cast<const GridDesign>(editor.session().document())),
          stroke_(stroke),
          start_(reachable(start)),
          end_(start_),
          lastEnd_(lastEnd) {}

    void update(const Pointer& pointer) override {
        const Tile tile = reachable(Tile::under(pointer.at));
        if (modifiers_ == pointer.modifiers && tile == end_) return;
        modifiers_ = pointer.modifiers;
        for (const Tile passed : lineTiles(std::exchange(end_, tile), tile)) {
            if (visited_.insert(passed).second) trail_.push_back(passed);
        }
        const InTheWay inTheWay = inTheWayOf(stroke_, pointer.modifiers);
        editor_.session().preview(
            edited(*before_, [&](GridDesign& design) { draw(design, tilesFor(pointer), inTheWay); }));
    }

    void end() override {
        lastEnd_ = end_;
        Session& session = editor_.session();
        const Snapshot before = session.history().current();
        if (erases(editor_, stroke_)) return session.commit("Erase", session.document());
        session.commit((stroke_ == StrokeShape::Fill ? "Fill with " : "Draw ") + editor_.stampName(),
                       session.document());
        if (session.document() != before) return;
        const Fit fit = before_->fit(*editor_.stamp(), cornerFor(*editor_.stamp(), start_),
                                     inTheWayOf(stroke_, *modifiers_));
        if (fit.quality == Fit::Quality::Blocked) emit editor_.noticed(toQt(fit.reason) + ".");
    }

    void paint(View& view) const override {
        if (stroke_ == StrokeShape::Rectangle || stroke_ == StrokeShape::Ellipse)
            paintMarquee(view, frame(), withAlpha(ink::light, 0.6));
        if (erases(editor_, stroke_)) view.box(tipOf(editor_, stroke_, end_).box(), ink::error, 0.25);
    }

private:
    bool isFreehand() const { return stroke_ == StrokeShape::Brush || stroke_ == StrokeShape::Eraser; }

    /// Shapes stay on the grid, and so stay closed. A freehand stroke may leave it.
    Tile reachable(Tile tile) const {
        return clamped(tile, before_->tiles().grown(
                                 isFreehand() || stroke_ == StrokeShape::Fill ? limits::gridSide : 0));
    }

    TileRect frame() const {
        return TileRect::spanning(start_,
                                  modifiers_->testFlag(Qt::ShiftModifier) ? squared(start_, end_) : end_);
    }

    std::vector<Tile> tilesFor(const Pointer& pointer) const {
        if (stroke_ == StrokeShape::Rectangle || stroke_ == StrokeShape::Ellipse) {
            const std::vector<Tile> outline =
                stroke_ == StrokeShape::Ellipse ? ellipseTiles(frame()) : rectangleTiles(frame());
            return erases(editor_, stroke_) ? withInside(outline) : outline;
        }
        if (stroke_ == StrokeShape::Line)
            return lineTiles(start_, pointer.shift() ? straightened(start_, end_) : end_);
        if (!pointer.shift()) return trail_;
        return lineTiles(trail_.size() == 1 ? lastEnd_.value_or(start_) : start_, end_);
    }

    std::vector<Tile> widened(const std::vector<Tile>& tiles) const {
        Grid<char> isTaken(before_->size());
        std::vector<Tile> wide;
        for (const Tile middle : tiles) {
            for (const Tile tile : tipOf(editor_, stroke_, middle).clippedTo(before_->tiles())) {
                if (std::exchange(isTaken[tile], 1) == 0) wide.push_back(tile);
            }
        }
        return wide;
    }

    void draw(GridDesign& design, std::vector<Tile> tiles, InTheWay inTheWay) const {
        if (tipOf(editor_, stroke_, {}).size.area() > 1) tiles = widened(tiles);
        if (erases(editor_, stroke_))
            return editor_.symmetry().eraseAt(design,
                                              stroke_ == StrokeShape::Fill ? design.fillArea(end_) : tiles);
        const GridDesign& stamp = *editor_.stamp();
        for (Tile& tile : tiles) tile = cornerFor(stamp, tile);
        if (stroke_ == StrokeShape::Fill) tiles = fillCorners(design, stamp.size(), end_);
        editor_.symmetry().stamp(design, stamp, tiles, inTheWay);
    }

    GridEditor& editor_;
    GridEditor::Stamp before_;
    StrokeShape stroke_;
    Tile start_;
    Tile end_;
    std::optional<Tile>& lastEnd_;
    std::optional<Qt::KeyboardModifiers> modifiers_;
    std::vector<Tile> trail_;
    std::set<Tile> visited_;
};

class StrokeTool final : public Tool {
public:
    StrokeTool(GridEditor& editor, StrokeShape stroke) : editor_(editor), stroke_(stroke) {}

    QString hint() const override {
        if (lacksStamp())
            return "There is nothing to draw with yet. Drop pictures on the palette, or make a type in the "
                   "Design menu.";
        const QString turns = editor_.design().canTurn() ? " X and Y flip, Z rotates." : " X flips.";
        const QString pick = " Right-drag picks up a stamp.";
        const QString what = editor_.emptiness() ? "emptiness" : editor_.stampName();
        switch (stroke_) {
            case StrokeShape::Brush:
                return "Click or drag to put down the " + what + ". Shift draws a line, Ctrl replaces." +
                       turns + pick;
            case StrokeShape::Line:
                return "Drag a line of " + what + ". Shift keeps it level, upright or diagonal." + pick;
            case StrokeShape::Rectangle:
                return "Drag a rectangle of " + what + ". Shift makes it square." + pick;
            case StrokeShape::Ellipse:
                return "Drag an ellipse of " + what + ". Shift makes it a circle." + pick;
            case StrokeShape::Fill: return "Click an area to fill it with " + what + "." + pick;
            case StrokeShape::Eraser: break;
        }
        return "Click or drag to erase. Shift erases along a line.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        editor_.selectNone();
        if (pointer.button == Qt::RightButton) return pickUpStamp(editor_, pointer);
        if (lacksStamp()) return nullptr;
        return std::make_unique<StrokeDrag>(editor_, stroke_, Tile::under(pointer.at), lastEnd_);
    }

    void reset() override { lastEnd_.reset(); }

    void paint(View& view) const override {
        if (!editor_.pointer() || lacksStamp()) return;
        const Tile tile = Tile::under(editor_.pointer()->at);
        const GridDesign& design = editor_.design();
        for (const TileTransform& image : editor_.symmetry().imagesIn(design.tiles())) {
            if (erases(editor_, stroke_)) {
                const TileRect hit = design.boundsOf(design.at(image.apply(tile).center()));
                view.box(hit.united(image.apply(tipOf(editor_, stroke_, tile))).box(), ink::error, 0.25);
                continue;
            }
            if (const TileRect tip = tipOf(editor_, stroke_, tile); tip.size.area() > 1)
                view.box(image.apply(tip).box(), ink::fits, 0.12);
            const TileRect place{cornerFor(*editor_.stamp(), tile), editor_.stamp()->size()};
            paintGhost(view, editor_.stamp()->oriented(image.orientation), image.apply(place),
                       image.orientation == Orientation());
        }
    }

private:
    bool lacksStamp() const { return !erases(editor_, stroke_) && !editor_.stamp(); }

    void paintGhost(View& view, const GridEditor::Stamp& stamp, const TileRect& place, bool saysWhy) const {
        const Fit fit =
            editor_.design().fit(*stamp, place.corner, inTheWayOf(stroke_, editor_.pointer()->modifiers));
        const Box box = place.box();
        // Right after a click the mouse is on what it has just put down, which is no news.
        if (fit.quality == Fit::Quality::Blocked && lastEnd_ == Tile::under(editor_.pointer()->at))
            return view.box(box, ink::light);
        editor_.paintGhost(view, stamp, place.corner);
        const bool isBlocked = fit.quality == Fit::Quality::Blocked;
        const QColor color = isBlocked                               ? ink::error
                             : fit.quality == Fit::Quality::Doubtful ? ink::warning
                                                                     : ink::fits;
        view.box(box, color, isBlocked ? 0.3 : 0.12,
                 fit.quality == Fit::Quality::Doubtful ? Qt::DashLine : Qt::SolidLine);
        if (isBlocked) view.line(std::array{box.min, box.max}, color, 1.5);
        if (saysWhy) view.labelBeside(box, toQt(fit.reason), color);
    }

    GridEditor& editor_;
    StrokeShape stroke_;
    std::optional<Tile> lastEnd_;
};

}  // namespace

std::unique_ptr<Tool> makeStrokeTool(GridEditor& editor, StrokeShape stroke) {
    return std::make_unique<StrokeTool>(editor, stroke);
}

}  // namespace slipway
