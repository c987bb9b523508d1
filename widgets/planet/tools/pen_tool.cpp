#include <QKeyEvent>

#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/palette.h"
#include "widgets/planet/tools/highlight.h"
#include "widgets/planet/tools/laying_shapes.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

/// Pixels from its first corner within which a click closes the pen's outline.
constexpr double closingReach = 8;

class PenTool final : public Tool {
public:
    explicit PenTool(PlanetEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return (corners_.empty() ? "Click the first corner, or drag it for a curve. Ctrl stops snapping."
                                 : "Enter or a click on the first corner closes it. Undo takes one back, and "
                                   "Escape all.") +
               materialHint(editor_);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton || closes(pointer)) {
            close();
        } else if (const Vec2 corner = next(pointer).at; corners_.empty() || corner != corners_.back().at) {
            corners_.push_back({corner});
            reset();
            return std::make_unique<Pull>(*this, pointer.at);
        }
        return nullptr;
    }

    bool doubleClick(const Pointer& pointer) override {
        if (corners_.size() < 3 || next(pointer).at != corners_.back().at) return corners_.empty();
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
        if (encloses()) close();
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
        std::vector<Knot> knots = corners_;
        if (pointer && !closes(*pointer) && !editor_.drag()) knots.push_back({next(*pointer).at});
        const Polygon shape = outlineThrough(knots);
        paintShape(view, shape, editor_.options.terrainType);
        const QColor& color = infoOf(editor_.options.terrainType).color;
        if (!knots.empty())
            view.line(std::span(shape.begin(), std::ranges::find(shape, knots.back().at) + 1), color, 1.5);
        for (const Knot& corner : corners_) {
            view.line(std::array{corner.at - corner.pull, corner.at + corner.pull},
                      withAlpha(ink::light, 0.6), 1);
            view.dot(corner.at, color, 3);
        }
        if (!pointer || editor_.drag()) return;
        if (closes(*pointer)) return view.dot(corners_.front().at, ink::light, 6);
        paintSnap(view, next(*pointer));
        if (!corners_.empty()) view.label(knots.back().at, spellPoint(knots.back().at), ink::light, {0, -24});
    }

private:
    /// Draws the handle out of the last corner.
    struct Pull final : Drag {
        Pull(PenTool& owner, Vec2 start) : pen(owner), press(start) {}
        void update(const Pointer& pointer) override {
            constexpr double shakiestClick = 8;  // Pixels.
            if (!pen.corners_.empty())
                pen.corners_.back().pull =
                    distance(pointer.at, press) > shakiestClick * pointer.pixel ? pointer.at - press : Vec2();
        }
        void cancel() override {
            if (!pen.corners_.empty()) pen.corners_.back().pull = {};
        }
        void paint(View& view) const override { pen.paint(view); }

        PenTool& pen;
        Vec2 press;
    };

    /// Two are enough if they curve.
    bool encloses() const { return corners_.size() >= 2 && outlineThrough(corners_).size() >= 3; }

    static void moveLast(std::vector<Knot>& from, std::vector<Knot>& to) {
        to.push_back(from.back());
        from.pop_back();
    }

    /// With Shift, level with the last corner or plumb with it.
    Snap next(const Pointer& pointer) const {
        const Snap snap = snapOf(editor_, editor_.level(), pointer);
        if (!pointer.shift() || corners_.empty()) return snap;
        const Vec2 last = corners_.back().at;
        const Vec2 travel = pointer.at - last;
        return {std::abs(travel.x) > std::abs(travel.y) ? Vec2{snap.at.x, last.y} : Vec2{last.x, snap.at.y}};
    }

    bool closes(const Pointer& pointer) const {
        return encloses() && (distance(pointer.at, corners_.front().at) <= closingReach * pointer.pixel ||
                              next(pointer).at == corners_.front().at);
    }

    void close() {
        if (!encloses()) return emit editor_.noticed("An outline needs three corners. Escape drops it.");
        if (!commitShape(editor_, editor_.planet(), std::array{outlineThrough(corners_)},
                         editor_.options.terrainType))
            return;
        corners_.clear();
        takenBack_.clear();
        emit editor_.hintChanged();
    }

    PlanetEditor& editor_;
    std::vector<Knot> corners_;
    std::vector<Knot> takenBack_;
    std::vector<Knot> dropped_;  ///< By Escape.
};

}  // namespace

std::unique_ptr<Tool> makePenTool(PlanetEditor& editor) {
    return std::make_unique<PenTool>(editor);
}

}  // namespace slipway::planet
