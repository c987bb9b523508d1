
#include "core/base/text.h"
#include "widgets/airship/paint/overlays.h"
#include "widgets/paint/tile_image.h"

namespace slipway::airship {
namespace {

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

class TravelOverlay {
public:
    explicit TravelOverlay(const AirshipScene& scene) : scene_(scene) {}

    void paintTint(View& view);
    void paint(View& view);
    QString readOut(Vec2 at);
    Legend legend() {
        return follow() ? timeLegend("Time to " + toQt(study_->ship->describe(*target_)), field_->longestMs(),
                                     "no route")
                        : Legend();
    }

private:
    /// Brings the target and its field up to date, and returns whether there is a target.
    bool follow();

    const AirshipScene& scene_;
    Focus focus_;
    std::optional<RecordRef> hovered_;
    std::shared_ptr<const AirshipStudy> study_;
    std::optional<std::size_t> target_;
    bool isTargetHeld_ = false;  ///< It does not change with the mouse, so a route can start there.
    std::optional<TravelField> field_;
};

bool TravelOverlay::follow() {
    const std::shared_ptr<const AirshipStudy> study = scene_.sharedStudy();
    focus_ = scene_.focus();
    if (focus_.pointer && !focus_.isDragging) {
        if (const auto under = walkableModuleAt(*study, focus_.pointer->at)) hovered_ = under;
    }
    std::optional<std::size_t> target =
        scene_.pinnedModule ? study->ship->find(*scene_.pinnedModule) : std::nullopt;
    const std::span<const std::size_t> selected = focus_.selectedItems;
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
    if (scene_.pinnedModule == study_->ship->items.refAt(*target_))
        view.label({goal.center().x, goal.min.y}, "pinned", viridis(1), {0, -12});

    const auto paintRoute = [&](Tile start, double alpha) {
        const std::vector<Vec2> route = cornersOf(field_->routeFrom(start));
        if (route.size() < 2) return;
        view.line(route, withAlpha(ink::light, alpha), 3);
        view.dot(route.front(), ink::light, 5);
        view.arrow(route.back() + normalized(route[route.size() - 2] - route.back()) * 0.4, route.back(),
                   ink::light, 3);
    };
    if (isTargetHeld_ && focus_.pointer && !focus_.isDragging)
        paintRoute(Tile::under(focus_.pointer->at), 0.7);
    if (!scene_.routeStart) return;
    paintRoute(*scene_.routeStart, 1);
    const std::optional<double> ms = field_->msAt(*scene_.routeStart);
    view.label(scene_.routeStart->center(), ms ? toQt(seconds(*ms)) : "no route",
               ms ? ink::light : ink::error, {0, -20});
}

QString TravelOverlay::readOut(Vec2 at) {
    const Tile tile = Tile::under(at);
    if (!follow() || !study_->plan.ownerOf(tile) || focus_.isDragging) return {};
    const std::size_t under = *study_->plan.ownerOf(tile);
    const QString name = toQt(humanized(study_->ship->items[under].type));
    if (!study_->plan.isWalkable(tile)) return name + ": crew cannot stand here";
    if (under == target_ && field_->longestMs() == 0) return name + ": no route leads here";
    if (under == target_) return name + ": the farthest crew take " + toQt(seconds(field_->longestMs()));
    const std::optional<double> ms = field_->msAt(tile);
    return (ms ? toQt(seconds(*ms)) : "No route") + " to " + toQt(study_->ship->describe(*target_));
}

}  // namespace

std::optional<RecordRef> walkableModuleAt(const AirshipStudy& study, Vec2 point) {
    const auto owner = study.plan.ownerOf(Tile::under(point));
    if (!owner || !study.plan.modules()[*owner].type->moveMs) return std::nullopt;
    return study.ship->items.refAt(*owner);
}

Overlay travelOverlay(const AirshipScene& scene) {
    const auto travel = std::make_shared<TravelOverlay>(scene);
    return {
        .name = "Travel",
        .help =
            "How long crew take to get to the module under the mouse, or to one that is selected or pinned.",
        .isOn = true,
        .exclusiveGroup = tileTint,
        .paint = [travel](View& view) { travel->paint(view); },
        .legend = [travel] { return travel->legend(); },
        .readOut = [travel](Vec2 at) { return travel->readOut(at); },
        .paintBehind = [travel](View& view) { travel->paintTint(view); }};
}

}  // namespace slipway::airship
