#include "widgets/airship/travel_overlay.h"

#include "core/base/text.h"
#include "widgets/airship/paint/overlays.h"
#include "widgets/paint/tile_image.h"

namespace slipway::airship {
namespace {

std::optional<RecordRef> walkableModuleAt(const AirshipStudy& study, Vec2 point) {
    const auto owner = study.plan.ownerOf(Tile::under(point));
    if (!owner || !study.plan.modules()[*owner].type->moveMs) return std::nullopt;
    return study.ship->items.refAt(*owner);
}

/// The bridge, or else any module that crew can enter.
std::optional<std::size_t> firstTarget(const DeckPlan& plan) {
    std::optional<std::size_t> first;
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        const ModuleType* type = plan.modules()[module].type;
        if (type && type->moveMs && type->isBridge) return module;
        if (type && type->moveMs && !first) first = module;
    }
    return first;
}

}  // namespace

class TravelOverlay::RouteTool final : public Tool {
public:
    explicit RouteTool(TravelOverlay& overlay) : overlay_(overlay) {}

    QString hint() const override {
        return overlay_.pinned_ ? "Click a tile to keep the route from there. Shift-click pins another "
                                  "module; right-click or Escape unpins."
                                : "Click a module to pin it as the crew's destination.";
    }

    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (!overlay_.editor_.session().report().study) return nullptr;
        overlay_.editor_.selectNone();
        if (pointer.button == Qt::RightButton) {
            unpin();
        } else if (overlay_.pinned_ && !pointer.shift()) {
            overlay_.start_ = Tile::under(pointer.at);
        } else {
            overlay_.pinned_ = walkableModuleAt(studyOf(overlay_.editor_.session()), pointer.at);
        }
        return nullptr;
    }

    bool key(const QKeyEvent& event) override { return event.key() == Qt::Key_Escape && unpin(); }

private:
    bool unpin() {
        overlay_.start_.reset();
        return std::exchange(overlay_.pinned_, std::nullopt).has_value();
    }

    TravelOverlay& overlay_;
};

std::unique_ptr<Tool> TravelOverlay::makeTool() {
    return std::make_unique<RouteTool>(*this);
}

Overlay TravelOverlay::overlay() {
    const auto legend = [this] {
        return follow() ? timeLegend("Time to " + toQt(study_->ship->describe(*target_)), field_->longestMs(),
                                     "no route")
                        : Legend();
    };
    return {"Travel",
            "How long crew take to get to the module under the mouse, or to one that is selected or pinned.",
            true,
            tileTint,
            [this](View& view) { paint(view); },
            legend,
            [this](Vec2 at) { return readOut(at); },
            [this](View& view) { paintTint(view); }};
}

bool TravelOverlay::follow() {
    const auto study = std::static_pointer_cast<const AirshipStudy>(editor_.session().report().study);
    if (editor_.pointer() && !editor_.drag()) {
        if (const auto under = walkableModuleAt(*study, editor_.pointer()->at)) hovered_ = under;
    }
    std::optional<std::size_t> target = pinned_ ? study->ship->find(*pinned_) : std::nullopt;
    const std::vector<std::size_t>& selected = editor_.selection().items;
    if (!target && selected.size() == 1 && selected.front() < study->ship->items.size() &&
        !study->plan.walkableTilesOf(selected.front()).empty()) {
        target = selected.front();
    }
    isTargetHeld_ = target.has_value();
    if (!target && hovered_) target = study->ship->find(*hovered_);
    if (!target) target = firstTarget(study->plan);

    if (target && (study != study_ || target != target_)) field_ = study->plan.fieldTo(*target);
    study_ = study;
    target_ = target;
    return target.has_value();
}

void TravelOverlay::paintTint(View& view) {
    if (!follow()) return;
    const DeckPlan& plan = study_->plan;
    tintTiles(view, plan.bounds(), [&](Tile tile) {
        return plan.isWalkable(tile) ? timeTint(field_->msAt(tile), field_->longestMs()) : noTint;
    });
}

void TravelOverlay::paint(View& view) {
    if (!follow()) return;
    const DeckPlan& plan = study_->plan;
    paintFlow(view, plan, *field_);
    const Box goal = plan.modules()[*target_].rect.box();
    view.box(goal, viridis(1));
    if (pinned_ == study_->ship->items.refAt(*target_))
        view.label({goal.center().x, goal.min.y}, "pinned", viridis(1), {0, -12});

    const auto paintRoute = [&](Tile start, double alpha) {
        const std::vector<Vec2> route = cornersOf(field_->routeFrom(start));
        if (route.size() < 2) return;
        view.line(route, withAlpha(ink::light, alpha), 3);
        view.dot(route.front(), ink::light, 5);
        view.arrow(route.back() + normalized(route[route.size() - 2] - route.back()) * 0.4, route.back(),
                   ink::light, 3);
    };
    if (isTargetHeld_ && editor_.pointer() && !editor_.drag())
        paintRoute(Tile::under(editor_.pointer()->at), 0.7);
    if (!start_) return;
    paintRoute(*start_, 1);
    const std::optional<double> ms = field_->msAt(*start_);
    view.label(start_->center(), ms ? toQt(seconds(*ms)) : "no route", ms ? ink::light : ink::error,
               {0, -20});
}

QString TravelOverlay::readOut(Vec2 at) {
    const Tile tile = Tile::under(at);
    if (!follow() || !study_->plan.ownerOf(tile) || editor_.drag()) return {};
    const std::size_t under = *study_->plan.ownerOf(tile);
    const QString name = toQt(humanized(study_->ship->items[under].type));
    if (!study_->plan.isWalkable(tile)) return name + ": crew cannot stand here";
    if (under == target_ && field_->longestMs() == 0) return name + ": no route leads here";
    if (under == target_) return name + ": the farthest crew take " + toQt(seconds(field_->longestMs()));
    const std::optional<double> ms = field_->msAt(tile);
    return (ms ? toQt(seconds(*ms)) : "No route") + " to " + toQt(study_->ship->describe(*target_));
}

}  // namespace slipway::airship
