#include "widgets/airship/arrange_tool.h"

#include <QKeyEvent>

#include <fmt/format.h>

#include "core/airship/analysis/deck_plan.h"
#include "core/base/text.h"
#include "core/model/snapshot.h"
#include "widgets/airship/paint/ship_art.h"
#include "widgets/editor/apply_fix.h"
#include "widgets/editor/passing_tool.h"
#include "widgets/paint/convert.h"

namespace slipway::airship {
namespace {

class GhostTool final : public PassingTool {
public:
    GhostTool(Editor& editor, Arrangement arrangement)
        : PassingTool(editor), arrangement_(std::move(arrangement)), ghost_(*arrangement_.ship) {
        const std::vector<std::size_t>& added = arrangement_.added;
        for (std::size_t module = 0; module < ghost_.modules().size() - added.size(); ++module)
            ghost_.remove(module);
    }

    QString hint() const override {
        const std::string errors = !arrangement_.errors.empty()
                                       ? "It leaves " + countOf(arrangement_.errors.size(), "error")
                                       : "It leaves no error";
        return toQt(arrangement_.summary + ' ' + errors) +
               ". Enter or a click takes it, and Escape drops it.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::LeftButton) take();
        editor_.borrowTool(nullptr);
        return nullptr;
    }

    bool key(const QKeyEvent& event) override {
        if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) return PassingTool::key(event);
        take();
        return true;
    }

    void paint(View& view) const override {
        view.takeLabels();
        view.painter.fillRect(toQt(view.visible), withAlpha(ink::shade, 0.45));
        for (const TileRect& rect : arrangement_.removed) {
            view.painter.fillRect(toQt(rect.box()), ink::shade);
            view.box(rect.box().grown(-0.15), ink::error, 0, Qt::DotLine);
        }
        view.isolated([&] {
            view.painter.setOpacity(0.85);
            paintShip(view, ghost_);
        });
        for (const std::size_t module : arrangement_.added)
            view.box(ghost_.modules()[module].rect.box(),
                     std::ranges::binary_search(arrangement_.outside, module) ? ink::warning : ink::fits,
                     0.1);
        paintEffects(view);
    }

    bool coversDesign() const override { return true; }

    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

private:
    void paintEffects(View& view) const {
        if (arrangement_.effects.empty()) return;
        const QString text = toQt(fmt::format("{}", fmt::join(arrangement_.effects, "\n")));
        QRectF plate({}, view.painter.fontMetrics().size(0, text) + QSize(16, 10));
        plate.moveBottomRight(view.viewport().bottomRight() - QPointF(8, 8));
        view.onScreen([&] {
            paintPlate(view.painter, plate);
            view.painter.setPen(ink::light);
            view.painter.drawText(plate.adjusted(8, 5, 0, 0), text);
        });
    }

    void take() { editor_.session().replace("Arrange", arrangement_.ship); }

    Arrangement arrangement_;
    DeckPlan ghost_;
};

}  // namespace

Task<> offerArrangement(Editor& editor, Arranging how) {
    editor.player().stop();
    const auto work = [ship = std::static_pointer_cast<const Airship>(editor.session().document()),
                       how](const Job& job) { return Arrangement(ship, how, job); };
    std::optional<Arrangement> arrangement = co_await fixWithProgress(editor, "Arranging", work);
    if (!arrangement) co_return;
    if (arrangement->changesNothing()) {
        emit editor.noticed(
            arrangement->errors.empty()
                ? "There is nothing to lay. Arrange joins and supplies the rooms that you place."
                : "There is nothing to lay that would help. The alerts say what is in the way.");
        co_return;
    }
    emit editor.canvasFocusRequested();
    editor.borrowTool(std::make_shared<GhostTool>(editor, std::move(*arrangement)));
}

}  // namespace slipway::airship
