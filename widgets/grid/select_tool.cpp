#include "widgets/grid/grid_tools.h"

namespace slipway {
namespace {

/// Calls `onChange` as the rectangle changes, and `onEnd` with what is in it.
class Marquee final : public Drag {
public:
    using Handler = std::function<void(const GridSelection&)>;

    Marquee(const GridEditor& editor, Vec2 start, Handler onChange, Handler onEnd)
        : editor_(editor), start_(start), onChange_(std::move(onChange)), onEnd_(std::move(onEnd)) {}

    void update(const Pointer& pointer) override {
        if (area_ || pointer.hasLeft(start_))
            area_ = TileRect::spanning(Tile::under(start_), Tile::under(pointer.at));
        onChange_(caught());
    }
    void end() override { onEnd_(caught()); }
    void cancel() override { onChange_({}); }
    void paint(View& view) const override {
        if (area_) paintMarquee(view, *area_, ink::selection);
    }

private:
    GridSelection caught() const {
        return area_ ? editor_.design().within(*area_) : editor_.design().at(start_);
    }

    const GridEditor& editor_;
    Vec2 start_;
    std::optional<TileRect> area_;
    Handler onChange_;
    Handler onEnd_;
};

/// Moves a floating selection, which the mouse holds by the tile `grip` from its top left.
class Move final : public Drag {
public:
    /// `onClick` is for a press that moves nothing. Without it, the selection is shown and put down even so.
    Move(GridEditor& editor, QString name, const FloatingSelection& held, Tile grip,
         std::function<void()> onClick = {})
        : editor_(editor),
          name_(std::move(name)),
          selectionBefore_(editor.savedSelection()),
          start_(held),
          grip_(grip),
          onClick_(std::move(onClick)) {
        if (!onClick_) editor_.preview(moved_.emplace(held));
    }

    void update(const Pointer& pointer) override {
        Tile offset = Tile::under(pointer.at) - grip_ - start_.frame().corner;
        auto& shorter = std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x;
        if (pointer.shift()) shorter = 0;
        if (std::exchange(offset_, offset) == offset) return;
        moved_ = start_.movedTo(start_.frame().corner + offset);
        editor_.preview(*moved_);
    }

    void end() override {
        if (moved_) return editor_.commit(name_, *moved_);
        onClick_();
    }

    void cancel() override { editor_.restoreSelection(selectionBefore_); }

private:
    GridEditor& editor_;
    QString name_;
    std::any selectionBefore_;
    FloatingSelection start_;
    Tile grip_;
    std::function<void()> onClick_;
    Tile offset_;
    std::optional<FloatingSelection> moved_;
};

class SelectTool final : public Tool {
public:
    explicit SelectTool(GridEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return editor_.hasSelection() ? "Drag or use the arrows to move the selection; Shift keeps to one "
                                        "axis. X and Y flip it, Delete removes it, Escape puts it down."
                                      : "Click to select, or drag a box. Shift adds and Ctrl takes away. "
                                        "Right-drag picks up a stamp.";
    }

    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) return pickUpStamp(editor_, pointer);
        const GridSelection hit = editor_.design().at(pointer.at);
        const bool adjusts = pointer.shift() || pointer.control();
        if (!hit.isEmpty() && !adjusts) {
            if (!editor_.selection().includes(hit)) editor_.select(hit);
            const FloatingSelection held = editor_.floating();
            return std::make_unique<Move>(editor_, "Move", held,
                                          Tile::under(pointer.at) - held.frame().corner,
                                          [&editor = editor_, hit] { editor.select(hit); });
        }
        const auto apply = [&editor = editor_, kept = adjusts ? editor_.selection() : GridSelection(),
                            removes = pointer.control()](const GridSelection& caught) {
            editor.select(removes ? kept.without(caught) : kept.with(caught));
        };
        return std::make_unique<Marquee>(editor_, pointer.at, apply, apply);
    }

private:
    GridEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(GridEditor& editor) {
    return std::make_unique<SelectTool>(editor);
}

std::unique_ptr<Drag> pickUpStamp(GridEditor& editor, const Pointer& start) {
    return std::make_unique<Marquee>(
        editor, start.at, [&editor](const GridSelection& caught) { editor.select(caught); },
        [&editor](const GridSelection& caught) {
            editor.selectNone();
            if (!caught.isEmpty()) editor.takeStamp(editor.design().copy(caught));
        });
}

std::unique_ptr<Drag> carryPasted(GridEditor& editor, const FloatingSelection& pasted) {
    return std::make_unique<Move>(editor, "Paste", pasted, pasted.frame().size.middle());
}

void paintMarquee(View& view, const TileRect& area, const QColor& color) {
    view.box(area.box(), color, 0.08, Qt::DashLine);
    view.label({area.box().center().x, area.box().min.y},
               QString("%1 × %2").arg(area.size.width).arg(area.size.height), ink::light, {0, -14});
}

}  // namespace slipway
