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

class Move final : public Drag {
public:
    Move(GridEditor& editor, Vec2 start)
        : editor_(editor),
          before_(std::static_pointer_cast<const GridDesign>(editor.session().document())),
          held_(editor.selection()),
          frame_(before_->boundsOf(held_)),
          start_(start) {}

    void update(const Pointer& pointer) override {
        Tile offset = Tile::under(pointer.at) - Tile::under(start_);
        if (pointer.shift()) (std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x) = 0;
        if (std::exchange(offset_, offset) == offset) return;
        hasMoved_ = true;
        GridSelection moved;
        editor_.session().preview(edited(*before_, [&](GridDesign& design) {
            moved = design.transformWithin(held_, {frame_, {}, frame_.corner + offset});
        }));
        editor_.select(moved);
    }

    void end() override {
        hasMoved_ ? editor_.session().commit("Move", editor_.session().document())
                  : editor_.select(before_->at(start_));
    }

    void cancel() override { editor_.select(held_); }

private:
    GridEditor& editor_;
    GridEditor::Stamp before_;
    GridSelection held_;
    TileRect frame_;
    Vec2 start_;
    Tile offset_;
    bool hasMoved_ = false;
};

class SelectTool final : public Tool {
public:
    explicit SelectTool(GridEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return editor_.hasSelection() ? "Drag or use the arrows to move the selection; Shift keeps to one "
                                        "axis. X and Y flip it, Delete removes it, Escape lets go."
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
            return std::make_unique<Move>(editor_, pointer.at);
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

void paintMarquee(View& view, const TileRect& area, const QColor& color) {
    view.box(area.box(), color, 0.08, Qt::DashLine);
    view.label({area.box().center().x, area.box().min.y},
               QString("%1 × %2").arg(area.size.width).arg(area.size.height), ink::light, {0, -14});
}

}  // namespace slipway
