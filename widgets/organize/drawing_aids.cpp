#include "widgets/organize/drawing_aids.h"

#include <QKeyEvent>

#include "core/base/text.h"
#include "core/document/markup_format.h"
#include "core/geometry/direction.h"
#include "core/project/paths.h"
#include "core/project/picture_file.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/property_form.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/editor/notes.h"
#include "widgets/editor/passing_tool.h"
#include "widgets/paint/art.h"
#include "widgets/paint/tracing.h"

namespace slipway {
namespace {

class Ruler final : public PassingTool, public std::enable_shared_from_this<Ruler> {
public:
    using PassingTool::PassingTool;

    QString hint() const override {
        return line_ ? reading() + ". Drag to measure again. Escape puts the ruler away."
                     : "Drag to measure. Ctrl stops snapping, and Escape puts the ruler away.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        line_ = {editor_.snapped(pointer), editor_.snapped(pointer)};
        return std::make_unique<Pull>(shared_from_this());
    }

    void paint(View& view) const override {
        if (editor_.pointer()) view.dot(editor_.snapped(*editor_.pointer()), ink::light, 3);
        if (!line_) return;
        view.line(std::array{line_->from, Vec2{line_->to.x, line_->from.y}, line_->to},
                  withAlpha(ink::light, 0.6), 1, Qt::DashLine);
        view.line(std::array{line_->from, line_->to}, ink::warning, 2);
        for (const Vec2 end : {line_->from, line_->to}) view.dot(end, ink::warning);
        view.marks(std::array{Mark::path({line_->from, line_->to}, reading().toStdString())}, ink::warning);
    }

private:
    struct Pull final : Drag {
        explicit Pull(std::shared_ptr<Ruler> held) : ruler(std::move(held)) {}
        void update(const Pointer& pointer) override { ruler->line_->to = ruler->editor_.snapped(pointer); }
        void paint(View& view) const override { ruler->paint(view); }

        std::shared_ptr<Ruler> ruler;
    };

    QString reading() const {
        const Vec2 span = line_->vector();
        const Vec2 size{std::abs(span.x), std::abs(span.y)};
        return toQt(decimal(length(span)) + " long, " + decimal(size.x) + " × " + decimal(size.y) + ", " +
                    decimal(Direction::of(size).degrees(), 1) + "° from level");
    }

    std::optional<Segment> line_;
};

class TracingDrag final : public Drag {
public:
    TracingDrag(Editor& editor, const Pointer& press)
        : editor_(editor), box_(boxOfTracing(*editor.session().document())), grip_(press.at) {
        for (const Vec2 corner : cornersOf(box_)) {
            if (distance(corner, grip_) < 12 * press.pixel) pivot_ = box_.center() * 2 - corner;
        }
    }

    void update(const Pointer& pointer) override {
        editor_.session().preview(edited(*editor_.session().history().current(), [&](Document& design) {
            Tracing& tracing = *design.markup.tracing;
            const double scale =
                pivot_ ? std::max(distance(pointer.at, *pivot_) / distance(grip_, *pivot_), 0.01) : 1;
            tracing.center = rounded(
                pivot_ ? lerp(*pivot_, tracing.center, scale) : tracing.center + pointer.at - grip_, 2);
            tracing.width = std::max(rounded(tracing.width * scale, 2), 0.01);
        }));
    }

    void end() override {
        editor_.session().commit(pivot_ ? "Size the picture" : "Move the picture",
                                 editor_.session().document());
        placePictureToTrace(editor_);
    }

private:
    Editor& editor_;
    Box box_;
    Vec2 grip_;
    std::optional<Vec2> pivot_;  ///< Opposite the corner that is held.
};

class TracingTool final : public PassingTool {
public:
    using PassingTool::PassingTool;

    QString hint() const override {
        return "Drag the picture to move it, or a corner to size it. Escape goes back to drawing.";
    }
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }
    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        return std::make_unique<TracingDrag>(editor_, pointer);
    }

    void paint(View& view) const override {
        const Box box = boxOfTracing(*editor_.session().document());
        view.box(box, ink::selection);
        for (const Vec2 corner : cornersOf(box)) view.dot(corner, ink::selection, 6);
    }
};

}  // namespace

void takeRuler(Editor& editor) {
    editor.borrowTool(std::make_shared<Ruler>(editor));
}

void placePictureToTrace(Editor& editor) {
    if (editor.session().document()->markup.tracing) editor.borrowTool(std::make_shared<TracingTool>(editor));
}

Task<> choosePictureToTrace(Editor& editor) {
    if (!canKeepMarkup(editor)) co_return;
    const std::filesystem::path file =
        co_await askForPath("Picture to trace", startFolder(&editor.session()), "Pictures (*.png *.svg)");
    if (file.empty()) co_return;
    const Snapshot shown = editor.session().document();
    const Artwork art{.name = file.string()};
    if (!Art::of(*shown->project).find(art))
        co_return co_await complain("Picture to trace",
                                    "That is no picture to trace. " + toQt(problemOf(art, *shown->project)));
    const Box room = editor.scene().bounds();
    editMarkup(editor, "Picture to trace", [&](Document& design) {
        std::optional<Tracing>& tracing = design.markup.tracing;
        if (!tracing)
            tracing = {.center = rounded(room.center(), 1),
                       .width = std::max(std::round(room.size().x), 1.0)};
        tracing->file = linkTo(file, design.folder);
    });
    placePictureToTrace(editor);
}

void addTracingSection(Form& form, Editor& editor) {
    const std::optional<Tracing>& tracing = editor.session().document()->markup.tracing;
    if (!tracing) return;
    const QString title = "Picture to trace";
    const auto change = [&editor](const QString& step, const std::function<void(Tracing&)>& edit) {
        editMarkup(editor, step, [&](Document& design) { edit(*design.markup.tracing); });
    };
    Form own;
    addFields(own, title, tracingTable(), {&*tracing}, change);
    own.back().fields.push_back(Field::button("Move or size the picture", [&editor] {
        placePictureToTrace(editor);
        emit editor.canvasFocusRequested();
    }));
    form.insert(form.begin() + (form.empty() ? 0 : 1), own.back());
}

}  // namespace slipway
