#include "core/planet/model/picking.h"
#include "widgets/planet/tools/handles.h"
#include "widgets/planet/tools/highlight.h"
#include "widgets/planet/tools/moving.h"
#include "widgets/planet/tools/tools.h"

namespace slipway::planet {
namespace {

// In pixels.
constexpr double grasp = 8;
constexpr double leastEdgeWithHandle = 44;

using Catch = Selection (*)(const Level&, const Box&);

/// Selects what is in a box, or else what is `clicked`. Shift adds and Ctrl takes away.
class Marquee final : public Drag {
public:
    Marquee(PlanetEditor& editor, const Pointer& press, std::function<Selection()> clicked, Catch catchIn)
        : editor_(editor),
          press_(press),
          held_(editor.selection()),
          clicked_(std::move(clicked)),
          catchIn_(catchIn) {}

    void update(const Pointer& pointer) override {
        if (box_ || pointer.hasLeft(press_.at)) box_ = Box::around(press_.at, pointer.at);
        if (box_) apply(editor_.picked(catchIn_(editor_.level(), *box_)));
    }

    void end() override {
        if (!box_) apply(clicked_());
    }

    void cancel() override { editor_.select(held_); }

    void paint(View& view) const override {
        if (box_) view.box(*box_, ink::selection, 0.08, Qt::DashLine);
    }

private:
    void apply(const Selection& caught) {
        Selection selection = press_.shift() || press_.control() ? held_ : Selection();
        if (press_.control()) {
            selection.remove(caught);
        } else {
            selection.add(caught);
        }
        editor_.select(std::move(selection));
    }

    PlanetEditor& editor_;
    Pointer press_;
    Selection held_;
    std::function<Selection()> clicked_;
    Catch catchIn_;
    std::optional<Box> box_;
};

/// What the tools for objects and for nodes have in common.
class PickingTool : public Tool {
public:
    PickingTool(PlanetEditor& editor, Catch catchIn) : editor_(editor), catchIn_(catchIn) {}

    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

    QString hint() const override {
        const std::optional<Handle> handle =
            editor_.pointer() ? handleUnder(*editor_.pointer()) : std::nullopt;
        if (handle && !editor_.drag()) return handle->hint;
        const Selection& selection = editor_.selection();
        if (selection.size() != 1 || selection.entities.empty()) return usualHint();
        return "Drag it along the ground or into space; Shift keeps it on the ground and Ctrl off it. The "
               "arrows slide it.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        const Selection hit = thingAt(pointer);
        const auto clicked = [this, hit, pointer] { return hit.isEmpty() ? spaceAt(pointer) : hit; };
        const bool isOnSelection = hit.isEmpty()
                                       ? holdsSelectedCave(pointer)
                                       : editor_.selection().contains(hit) || holdsSelected(pointer);
        if (pointer.button == Qt::RightButton) {
            if (!isOnSelection) editor_.select(clicked());
            emit editor_.menuRequested();
            return nullptr;
        }
        if (pointer.alt()) {
            editor_.selectBehind(pointer);
            return nullptr;
        }
        if (const auto handle = handleUnder(pointer))
            return handle->start ? handle->start() : startDrag(editor_, pointer, handle->gesture);
        if ((hit.isEmpty() && !isOnSelection) || pointer.shift() || pointer.control())
            return std::make_unique<Marquee>(editor_, pointer, clicked, catchIn_);
        if (!isOnSelection) editor_.select(hit);
        Gesture move = moveSelection(editor_, pointer.at);
        if (!hit.isEmpty()) move.onClick = [&editor = editor_, hit] { editor.select(hit); };
        return startDrag(editor_, pointer, std::move(move));
    }

    void paint(View& view) const override {
        const std::optional<Pointer>& pointer = editor_.pointer();
        const std::optional<Handle> under = pointer ? handleUnder(*pointer) : std::nullopt;
        if (pointer && !under)
            paintHighlight(view, editor_.level(), thingAt(*pointer), withAlpha(ink::selection, 0.55));
        for (const Handle& handle : handles(view.pixels(1)))
            paintHandle(view, handle, under && under->at == handle.at);
    }

protected:
    virtual QString usualHint() const = 0;
    virtual Selection thingAt(const Pointer& pointer) const = 0;
    /// For a click on no thing. It may take too long to find for a mere hover.
    virtual Selection spaceAt(const Pointer& /*pointer*/) const { return {}; }
    /// Whether the selection is what an Alt-click has reached there.
    virtual bool holdsSelected(const Pointer& /*pointer*/) const { return false; }
    virtual std::vector<Handle> handles(double pixel) const { return handlesOf(editor_, pixel); }

    PlanetEditor& editor_;

private:
    bool holdsSelectedCave(const Pointer& pointer) const {
        return std::ranges::any_of(editor_.selection().caves,
                                   [&](const Polygon& cave) { return contains(cave, pointer.at); });
    }

    std::optional<Handle> handleUnder(const Pointer& pointer) const {
        for (Handle& handle : handles(pointer.pixel)) {
            if (distance(handle.at, pointer.at) <= grasp * pointer.pixel) return std::move(handle);
        }
        return std::nullopt;
    }

    Catch catchIn_;
};

class SelectTool final : public PickingTool {
public:
    explicit SelectTool(PlanetEditor& editor) : PickingTool(editor, objectsIn) {}

    bool doubleClick(const Pointer& pointer) override {
        if (thingAt(pointer).components.empty()) return false;
        editor_.selectNone();
        editor_.editNodes();
        return true;
    }

private:
    QString usualHint() const override {
        return editor_.hasSelection()
                   ? "Drag to move; Shift keeps to one axis and Ctrl stops snapping. Double-click edits the "
                     "nodes. Right-click for more."
                   : "Click rock, a cave or an entity, or drag a box. Shift adds, Ctrl takes away, Alt goes "
                     "behind. Double-click edits nodes. P and R draw.";
    }

    Selection thingAt(const Pointer& pointer) const override {
        return editor_.picked(objectAt(editor_.level(), pointer.at, grasp * pointer.pixel));
    }

    Selection spaceAt(const Pointer& pointer) const override {
        const std::vector<Selection> caves = cavesAt(editor_.level(), pointer.at);
        return caves.empty() ? Selection() : editor_.picked(caves.front());
    }

    bool holdsSelected(const Pointer& pointer) const override {
        return std::ranges::count(objectsAt(editor_.level(), pointer.at, grasp * pointer.pixel),
                                  editor_.selection()) > 0;
    }
};

class NodeTool final : public PickingTool {
public:
    explicit NodeTool(PlanetEditor& editor) : PickingTool(editor, verticesIn) {}

    bool doubleClick(const Pointer& pointer) override {
        const Selection hit = thingAt(pointer);
        if (hit.edges.empty()) return false;
        const EdgeRef edge = *hit.edges.begin();
        const EdgeSpot spot{edge, editor_.level().segment(edge)->nearestFraction(pointer.at)};
        insertVertex(editor_, editor_.snappingFor(pointer).along(editor_.level(), spot, pointer.pixel));
        return true;
    }

private:
    QString usualHint() const override {
        return editor_.hasSelection()
                   ? "Drag to move; Shift keeps to one axis and Ctrl stops snapping. A vertex dropped on "
                     "another is welded. Right-click for more."
                   : "Drag a vertex, an edge or a point, or drag a box. Shift adds and Ctrl takes away. "
                     "Double-click an edge to insert a vertex.";
    }

    Selection thingAt(const Pointer& pointer) const override {
        return nodeAt(editor_.level(), pointer.at, grasp * pointer.pixel);
    }

    /// The edge under the mouse gets one in its middle.
    std::vector<Handle> handles(double pixel) const override {
        std::vector<Handle> all = handlesOf(editor_, pixel);
        if (!editor_.pointer() || editor_.pointer()->modifiers != Qt::NoModifier) return all;
        for (const EdgeRef edge : thingAt(*editor_.pointer()).edges) {
            const Segment segment = *editor_.level().segment(edge);
            if (segment.length() < leastEdgeWithHandle * pixel) continue;
            all.push_back({segment.at(0.5), Handle::Look::Plus, "Click or drag to insert a vertex.",
                           pullVertex(editor_, {edge, 0.5})});
        }
        return all;
    }
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(PlanetEditor& editor) {
    return std::make_unique<SelectTool>(editor);
}

std::unique_ptr<Tool> makeNodeTool(PlanetEditor& editor) {
    return std::make_unique<NodeTool>(editor);
}

}  // namespace slipway::planet
