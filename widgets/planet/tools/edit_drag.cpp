#include "widgets/planet/tools/edit_drag.h"

#include "core/planet/edit/placing.h"
#include "widgets/planet/tools/highlight.h"

namespace slipway::planet {
namespace {

class EditDrag final : public Drag {
public:
    EditDrag(PlanetEditor& editor, const Pointer& press, Gesture gesture)
        : editor_(editor),
          before_(editor.sharedLevel()),
          held_(editor.selection()),
          gesture_(std::move(gesture)),
          last_(press) {}

    void update(const Pointer& pointer) override {
        const bool isNew = feedback_ ? pointer.at != last_.at || pointer.modifiers != last_.modifiers
                                     : pointer.hasLeft(last_.at);
        if (!isNew) return;
        last_ = pointer;
        editor_.session().preview(
            edited(before_->planet, [&](Planet& planet) { feedback_ = gesture_.edit(planet, pointer); }));
        editor_.select(feedback_->selection ? *feedback_->selection
                                            : held_.carriedOver(before_->planet, editor_.level()));
    }

    void end() override {
        if (feedback_) return editor_.session().commit(gesture_.name, editor_.session().document());
        if (gesture_.onClick) gesture_.onClick();
    }

    void paint(View& view) const override {
        if (!feedback_) return;
        if (feedback_->snap) paintSnap(view, *feedback_->snap);
        view.label(last_.at, feedback_->label, ink::light, {0, -28});
    }

private:
    PlanetEditor& editor_;
    std::shared_ptr<const Level> before_;  ///< Also keeps alive what the gesture refers to.
    Selection held_;
    Gesture gesture_;
    Pointer last_;
    std::optional<Feedback> feedback_;
};

}  // namespace

std::unique_ptr<Drag> startDrag(PlanetEditor& editor, const Pointer& press, Gesture gesture) {
    return std::make_unique<EditDrag>(editor, press, std::move(gesture));
}

}  // namespace slipway::planet
