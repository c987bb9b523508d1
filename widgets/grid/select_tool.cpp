#include "widgets/grid/grid_tools.h"

namespace slipway {
namespace {

/// Calls `onChange` as the rectangle changes, and `onEnd` with the last.
class Marquee final : public Drag {
public:
    /// What is caught, and the rectangle if the mouse has moved.
    using Handler = std::function<void(const GridSelection&, const std::optional<TileRect>&)>;

    Marquee(GridEditor& editor, Vec2 start, Handler onChange, Handler onEnd)
        : editor_(editor),
          before_(editor.savedSelection()),
          start_(start),
          onChange_(std::move(onChange)),
          onEnd_(std::move(onEnd)) {}

    void update(const Pointer& pointer) override {
        if (area_ || pointer.hasLeft(start_))
            area_ = TileRect::spanning(Tile::under(start_), Tile::under(pointer.at));
        onChange_(caught(), area_);
    }
    void end() override { onEnd_(caught(), area_); }
    void cancel() override { editor_.restoreSelection(before_); }
    void paint(View& view) const override {
        if (area_) paintMarquee(view, *area_, ink::selection);
    }

private:
    GridSelection caught() const {
        return editor_.picked(area_ ? editor_.design().within(*area_) : editor_.design().at(start_));
    }

    GridEditor& editor_;
    std::any before_;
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
        : editor_(editor), name_(std::move(name)), start_(held), grip_(grip), onClick_(std::move(onClick)) {
        if (!onClick_) editor_.preview(moved_.emplace(held));
    }

    void update(const Pointer& pointer) override {
        Tile offset = Tile::under(pointer.at) - grip_ - start_.frame().corner;
        auto& shorter = std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x;
        if (pointer.shift()) shorter = 0;
        const bool changesMode = std::exchange(replaces_, pointer.control()) != pointer.control();
        if (std::exchange(offset_, offset) == offset && !(changesMode && moved_)) return;
        moved_ = start_.replacing(replaces_).movedTo(start_.frame().corner + offset);
        editor_.preview(*moved_);
    }

    void end() override {
        if (moved_) return editor_.commit(name_, *moved_);
        onClick_();
    }

private:
    GridEditor& editor_;
    QString name_;
    FloatingSelection start_;
    Tile grip_;
    std::function<void()> onClick_;
    Tile offset_;
    bool replaces_ = false;
    std::optional<FloatingSelection> moved_;
};

class SelectTool final : public Tool {
public:
    explicit SelectTool(GridEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return editor_.hasSelection() ? "Drag or use the arrows to move it; Shift keeps to one axis, and "
                                        "Ctrl replaces what is under it. Right-click for more."
                                      : "Click to select, or drag a box. Shift adds, Ctrl takes away, Alt "
                                        "goes behind. Right-drag picks up a stamp.";
    }

    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        const GridSelection top = editor_.design().at(pointer.at);
        const GridSelection hit = editor_.picked(top);
        if (pointer.button == Qt::RightButton) {
            return pickUpStamp(editor_, pointer, [&editor = editor_, top, hit] {
                if (!editor.selection().includes(top)) editor.select(hit);
                emit editor.menuRequested();
            });
        }
        if (pointer.alt()) {
            editor_.selectBehind(pointer);
            return nullptr;
        }

        const bool adjusts = pointer.shift() || pointer.control();
        if (!hit.isEmpty() && !adjusts) {
            // What an Alt-click has reached can be dragged by any of its tiles.
            const auto isSelected = [&](const GridSelection& thing) {
                return editor_.selection().includes(thing);
            };
            if (std::ranges::none_of(editor_.design().allAt(pointer.at), isSelected)) editor_.select(hit);
            const FloatingSelection held = editor_.floating();
            return std::make_unique<Move>(editor_, "Move", held,
                                          Tile::under(pointer.at) - held.frame().corner,
                                          [&editor = editor_, hit] { editor.select(hit); });
        }
        const auto apply = [&editor = editor_, kept = adjusts ? editor_.selection() : GridSelection(),
                            removes = pointer.control()](const GridSelection& caught,
                                                         const std::optional<TileRect>&) {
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

std::unique_ptr<Drag> pickUpStamp(GridEditor& editor, const Pointer& start,
                                  const std::function<void()>& onClick) {
    const auto show = [&editor](const GridSelection& caught, const std::optional<TileRect>& area) {
        if (area) editor.select(caught);
    };
    const auto take = [&editor, onClick](const GridSelection& caught, const std::optional<TileRect>& area) {
        if (!area && onClick) return onClick();
        editor.selectNone();
        if (!caught.isEmpty()) return editor.takeStamp(editor.design().copy(caught));
        const TileRect empty = area.value_or(TileRect()).clippedTo(editor.design().tiles());
        editor.takeEmptiness(empty.isEmpty() ? Size{1, 1} : empty.size);
    };
    return std::make_unique<Marquee>(editor, start.at, show, take);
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
