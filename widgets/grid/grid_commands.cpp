// The members of GridEditor that list its tools and commands.

#include "widgets/catalog/shared_changes.h"
#include "widgets/grid/grid_editor.h"
#include "widgets/grid/grid_tools.h"

namespace slipway {

void GridEditor::addTools() {
    selectTool_ =
        addTool({"Select", "Pick and move things.", Qt::Key_S, "icons/select"}, makeSelectTool(*this));
    const auto addStroke = [this](const ActionInfo& info, StrokeShape stroke) {
        return addTool(info, makeStrokeTool(*this, stroke));
    };
    drawingTools_ = {
        addStroke({"Brush", "Put down what is chosen in the palette.", Qt::Key_B, "icons/brush"},
                  StrokeShape::Brush),
        addStroke({"Line", "Draw a straight line of it.", Qt::Key_L, "icons/line"}, StrokeShape::Line),
        addStroke({"Rectangle", "Draw the outline of a rectangle.", Qt::Key_P, "icons/rectangle"},
                  StrokeShape::Rectangle),
        addStroke({"Ellipse", "Draw the outline of an ellipse.", Qt::Key_C, "icons/ellipse"},
                  StrokeShape::Ellipse),
        addStroke({"Fill", "Fill an area of identical tiles.", Qt::Key_F, "icons/fill"}, StrokeShape::Fill),
    };
    eraser_ = addStroke({"Eraser", "Remove whatever it passes over.", Qt::Key_E, "icons/eraser"},
                        StrokeShape::Eraser);
    addTool({"Stretch", "Drag to insert or delete columns or rows. Decks, walls and struts are continued.",
             Qt::Key_I},
            makeStretchTool(*this));
}

void GridEditor::addCommands() {
    const auto addOrienting = [this](const ActionInfo& info, Orientation orientation) {
        selectionCommands_.append(addCommand(
            info, [this, name = info.text, orientation] { orient(name, orientation); },
            /*worksWhileCarrying=*/true));
    };
    const QString target = "The stamp while you draw, and otherwise the selection.";
    addOrienting({"Flip left to right", target, Qt::Key_X, "icons/flip-x"}, mirrorLeftRight);
    addOrienting({"Flip top to bottom", target, Qt::Key_Y, "icons/flip-y"}, mirrorTopBottom);
    if (design().canTurn()) {
        addOrienting({"Rotate clockwise", target, Qt::Key_Z, "icons/rotate"}, turnClockwise);
        addOrienting({"Rotate counterclockwise", target, Qt::SHIFT | Qt::Key_Z}, turnCounterclockwise);
    }
    addSeparator();
    const auto addSymmetry = [this](const ActionInfo& info, bool Symmetry::*axis) {
        addCommand(info, [this, axis] { symmetry_.*axis = !(symmetry_.*axis); })->setCheckable(true);
    };
    addSymmetry({"Draw symmetrically, left and right", "Mirror each stroke in the grid's middle.",
                 Qt::SHIFT | Qt::Key_X, "icons/symmetry-x"},
                &Symmetry::leftRight);
    addSymmetry({"Draw symmetrically, top and bottom", "Mirror each stroke in the grid's middle.",
                 Qt::SHIFT | Qt::Key_Y, "icons/symmetry-y"},
                &Symmetry::topBottom);
    addSeparator();
    addCommand({"Larger brush",
                "For the eraser, and for stamps of one tile.",
                Qt::CTRL | Qt::Key_BracketRight,
                {},
                "Brush"},
               [this] { setBrushSize(brushSize_ + 1); });
    addCommand({"Smaller brush",
                "For the eraser, and for stamps of one tile.",
                Qt::CTRL | Qt::Key_BracketLeft,
                {},
                "Brush"},
               [this] { setBrushSize(brushSize_ - 1); });
    addCommand({"Draw with emptiness",
                "Erase with a line, a shape or a fill. Picking up an empty area does the same.",
                Qt::SHIFT | Qt::Key_E,
                {},
                "Brush"},
               [this] {
                   takeEmptiness({1, 1});
               });
    addCommand({"Duplicate", "Pick up a copy of the selection as a stamp.", Qt::CTRL | Qt::Key_D}, [this] {
        if (!hasSelection()) return emit noticed("Select something to duplicate.");
        takeAsStamp(design().copy(selection_));
    });
    selectionCommands_.append(commands().back());
    selectionCommands_.append(addCommand(
        {"Replace what is under it", "Remove what the selection overlaps. Ctrl does that during a drag."},
        [this] {
            if (hasSelection()) commit("Replace", floating().replacing(true));
        }));
    addCommand({"New types from pictures…",
                "Each PNG or SVG becomes a type. You can also drop them on the palette."},
               [this] { addTypesFromPictures(*this, {}); });
    addCommand(
        {"Save as a stamp…", "Keep the selection, or the stamp in hand, in the palette of every design."},
        [this] { saveStamp(); });
    addCommand({"Delete the saved stamp", "Take the chosen stamp out of the palette."},
               [this] { forgetStamp(); });
    addSeparator();
    addRowCommands();
    addCommand({"Resize the grid…", "Add or remove rows and columns on any side.", Qt::CTRL | Qt::Key_R},
               [this] { resize(); });
    addCommand({"Crop", "Shrink the grid to the selection, or else to all that is drawn."}, [this] {
        const TileRect frame = design()
                                   .boundsOf(hasSelection() ? selection_ : design().everything())
                                   .clippedTo(design().tiles());
        if (frame.isEmpty()) {
            emit noticed("There is nothing to crop to.");
        } else {
            reframe("Crop", frame);
        }
    });
    addSeparator();
}

void GridEditor::addRowCommands() {
    const auto add = [this](const char* text, const char* help, Axis axis, bool inserts) {
        selectionCommands_.append(addCommand({text, help, {}, {}, "Columns and rows"}, [=, this] {
            if (!hasSelection())
                return emit noticed("Select something in them first, or drag with the Stretch tool.");
            const TileRect span = design().boundsOf(selection_).clippedTo(design().tiles());
            const int end = span.last().*axis.along + 1;
            const int count = end - span.corner.*axis.along;
            bool isDone = false;
            const Snapshot result = edited(design(), [&](GridDesign& copy) {
                isDone = copy.stretch(axis, end, inserts ? count : -count);
            });
            if (!isDone) return emit noticed(whyNotStretched);
            session().replace(text, result);
        }));
    };
    add("Insert columns", "To the right of the selection, as many as it is wide.", columnAxis, true);
    add("Insert rows", "Under the selection, as many as it is high.", rowAxis, true);
    add("Delete columns", "Those of the selection, and close the gap.", columnAxis, false);
    add("Delete rows", "Those of the selection, and close the gap.", rowAxis, false);
}

}  // namespace slipway
