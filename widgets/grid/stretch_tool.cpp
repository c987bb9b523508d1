#include "core/base/text.h"
#include "widgets/grid/grid_tools.h"

namespace slipway {
namespace {

/// The corner of tiles that is nearest, on the grid.
Tile nearestCorner(const GridDesign& design, Vec2 point) {
    return Tile::under(design.tiles().box().nearestTo(point) + Tile().center());
}

/// Across the whole grid, from one line between tiles to another.
Box bandAcross(const GridDesign& design, Axis axis, int from, int to) {
    return Box::around(axis.tile(from).corner(),
                       axis.tile(to, design.tiles().last().*axis.across + 1).corner());
}

class StretchDrag final : public Drag {
public:
    StretchDrag(GridEditor& editor, Vec2 start)
        : editor_(editor),
          before_(std::static_pointer_cast<const GridDesign>(editor.session().document())),
          start_(start),
          corner_(nearestCorner(*before_, start)) {}

    void update(const Pointer& pointer) override {
        const Vec2 travel = pointer.at - start_;
        const Axis axis = std::abs(travel.x) >= std::abs(travel.y) ? columnAxis : rowAxis;
        const int count = std::max(Tile::under(travel + Tile().center()).*axis.along, -(corner_.*axis.along));
        if (axis == axis_ && count == count_) return;
        axis_ = axis;
        count_ = count;
        const Snapshot result = edited(*before_, [&](GridDesign& design) {
            isRefused_ = count != 0 && !design.stretch(axis, corner_.*axis.along, count);
        });
        editor_.session().preview(result);
    }

    void end() override {
        if (isRefused_) return emit editor_.noticed(whyNotStretched);
        editor_.session().commit(caption(), editor_.session().document());
    }

    void paint(View& view) const override {
        const int cut = corner_.*axis_.along;
        const Box band = bandAcross(*before_, axis_, cut + std::min(count_, 0), cut + count_);
        const QColor color = isRefused_ || count_ < 0 ? ink::error : ink::fits;
        view.box(band, color, 0.12, Qt::DashLine);
        if (count_ != 0) view.label(band.nearestTo(start_), caption(), color, {0, -28});
    }

private:
    QString caption() const {
        return (count_ > 0 ? "Insert " : "Delete ") + toQt(countOf(static_cast<std::size_t>(std::abs(count_)),
                                                                   axis_ == columnAxis ? "column" : "row"));
    }

    GridEditor& editor_;
    GridEditor::Stamp before_;
    Vec2 start_;
    Tile corner_;
    Axis axis_ = columnAxis;
    int count_ = 0;
    bool isRefused_ = false;
};

class StretchTool final : public Tool {
public:
    explicit StretchTool(GridEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Drag right or down from a line between tiles to insert columns or rows there. Drag left or "
               "up to delete them.";
    }
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        editor_.selectNone();
        return pointer.button == Qt::LeftButton ? std::make_unique<StretchDrag>(editor_, pointer.at)
                                                : nullptr;
    }

    void paint(View& view) const override {
        if (!editor_.pointer()) return;
        const Tile corner = nearestCorner(editor_.design(), editor_.pointer()->at);
        for (const Axis axis : {columnAxis, rowAxis}) {
            const Box line = bandAcross(editor_.design(), axis, corner.*axis.along, corner.*axis.along);
            view.line(std::array{line.min, line.max}, ink::light, 1, Qt::DashLine);
        }
    }

private:
    GridEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makeStretchTool(GridEditor& editor) {
    return std::make_unique<StretchTool>(editor);
}

}  // namespace slipway
