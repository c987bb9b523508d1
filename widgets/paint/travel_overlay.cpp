#include "widgets/paint/travel_overlay.h"

#include <array>

#include "core/base/text.h"
#include "widgets/paint/color_scale.h"
#include "widgets/paint/convert.h"
#include "widgets/paint/sprites.h"
#include "widgets/paint/tile_image.h"

namespace slipway {
namespace {

const std::array<QRgb, 256>& timeTints() {
    static const auto tints = [] {
        std::array<QRgb, 256> table;
        for (std::size_t i = 0; i < table.size(); ++i)
            table[i] = withAlpha(viridis(1 - static_cast<double>(i) / 255), tintAlpha).rgba();
        return table;
    }();
    return tints;
}

class TravelOverlay {
public:
    explicit TravelOverlay(const CrewedScene& scene) : scene_(scene) {}

    void paintTint(View& view);
    void paint(View& view);
    QString readOut(Vec2 at);
    Legend legend() {
        return follow() ? timeLegend("Time to " + toQt(design().describe(*target_)), field_->longestMs(),
                                     "no route")
                        : Legend();
    }

private:
    const GridDesign& design() const { return scene_.studiedDesign(); }
    const Walkways& ways() const { return scene_.walkways(); }

    /// Brings the target and its field up to date, and returns whether there is a target.
    bool follow();
    /// What has no route then gets only its crosses, since much has none for a moment.
    bool isBuilding() const { return !scene_.pinnedItem && (focus_.isDragging || focus_.isPlacing); }
    bool isJoined(std::size_t item, std::size_t usual);

    const CrewedScene& scene_;
    Focus focus_;
    std::optional<RecordRef> hovered_;
    std::shared_ptr<const Study> study_;
    std::optional<std::size_t> target_;
    bool isTargetHeld_ = false;  ///< It does not change with the mouse, so a route can start there.
    std::optional<TravelField> field_;
    std::vector<bool> isJoined_;  ///< By tile, to the usual destination. Empty until it is asked for.
};

bool TravelOverlay::isJoined(std::size_t item, std::size_t usual) {
    const Grid<WalkGrid::Cell>& cells = ways().cells();
    if (isJoined_.empty()) {
        const TravelField field = ways().fieldTo(usual);
        for (const Tile tile : cells.tiles()) isJoined_.push_back(field.msAt(tile).has_value());
    }
    return std::ranges::any_of(ways().walkableTilesOf(item),
                               [&](Tile tile) { return isJoined_[cells.indexOf(tile)]; });
}

bool TravelOverlay::follow() {
    const std::shared_ptr<const Study> study = scene_.anyStudy();
    if (study != study_) isJoined_.clear();
    focus_ = scene_.focus();
    if (focus_.pointer && !focus_.isDragging && !focus_.isPlacing) {
        if (const auto under = scene_.destinationAt(focus_.pointer->at)) hovered_ = under;
    }
    std::optional<std::size_t> target = scene_.pinnedItem ? design().find(*scene_.pinnedItem) : std::nullopt;
    const std::span<const std::size_t> selected = focus_.selectedItems;
    if (!target && selected.size() == 1 && selected.front() < design().items.size() &&
        !ways().walkableTilesOf(selected.front()).empty()) {
        target = selected.front();
    }
    isTargetHeld_ = target.has_value();
    if (!target && hovered_) target = design().find(*hovered_);
    if (!target) target = ways().usualDestination();

    // What is being put down is often not joined to the rest yet, and no route would lead to it.
    const std::optional<std::size_t> usual = ways().usualDestination();
    if (usual && target != usual && isBuilding() && !isJoined(*target, *usual)) target = usual;
    if (target && (study != study_ || target != target_)) field_ = ways().fieldTo(*target);
    study_ = study;
    target_ = target;
    return target.has_value();
}

void TravelOverlay::paintTint(View& view) {
    if (!follow()) return;
    const TimeTint tint(field_->longestMs());
    const Walkways& plan = ways();
    const bool tintsAll = !isBuilding();
    tintTiles(view, plan.walkedArea(), [&, &field = *field_](Tile tile) {
        const std::optional<double> ms = field.msAt(tile);
        return ms || (tintsAll && plan.isWalkable(tile)) ? tint(ms) : noTint;
    });
}

void TravelOverlay::paint(View& view) {
    if (!follow()) return;
    paintFlow(view, ways(), *field_);
    const Box goal = design().itemRect(*target_).box();
    view.box(goal, viridis(1));
    if (scene_.pinnedItem == design().items.refAt(*target_))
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
    if (!follow() || focus_.isDragging) return {};
    const std::optional<std::size_t> under = ways().itemAt(tile);
    const QString name = under ? toQt(humanized(design().items[*under].type)) : QString();
    if (under == target_)
        return name + (field_->longestMs() == 0
                           ? ": no route leads here"
                           : ": the farthest crew take " + toQt(seconds(field_->longestMs())));
    if (!ways().isWalkable(tile)) return under ? name + ": crew cannot stand here" : QString();
    const std::optional<double> ms = field_->msAt(tile);
    return (ms ? toQt(seconds(*ms)) : "No route") + " to " + toQt(design().describe(*target_));
}

}  // namespace

std::optional<RecordRef> CrewedScene::destinationAt(Vec2 point) const {
    const std::optional<std::size_t> item = walkways().itemAt(Tile::under(point));
    if (!item || walkways().walkableTilesOf(*item).empty()) return std::nullopt;
    return studiedDesign().items.refAt(*item);
}

Overlay travelOverlay(const CrewedScene& scene, const QString& noun) {
    const auto travel = std::make_shared<TravelOverlay>(scene);
    return {.name = "Travel",
            .help = "How long crew take to get to the " + noun +
                    " under the mouse, or to one that is selected or pinned.",
            .exclusiveGroup = tileTint,
            .paint = [travel](View& view) { travel->paint(view); },
            .legend = [travel] { return travel->legend(); },
            .readOut = [travel](Vec2 at) { return travel->readOut(at); },
            .paintBehind = [travel](View& view) { travel->paintTint(view); }};
}

TimeTint::TimeTint(double longestMs) : tints_(timeTints()), stepsPerMs_(255 / std::max(longestMs, 1.0)) {}

Legend timeLegend(QString title, double longestMs, const QString& withoutRoute) {
    return {std::move(title),
            [](double share) { return viridis(1 - share); },
            "0 s",
            toQt(seconds(longestMs)),
            {{QColor::fromRgba(TimeTint::noRoute).lighter(200), "× " + withoutRoute}}};
}

void paintFlow(View& view, const Walkways& ways, const TravelField& field) {
    if (view.camera.zoom < zoomForDetail) return;
    const auto stroke = [](const QList<QLineF>& lines) {
        return [lines](QPainter& painter) {
            painter.setPen(QPen(withAlpha(ink::shade, 0.5), 0.12, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(lines);
            painter.setPen(QPen(ink::light, 0.06, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(lines);
        };
    };
    const std::function<void(QPainter&)> arrow = stroke({{0.45, 0.39, 0.57, 0.5}, {0.45, 0.61, 0.57, 0.5}});
    const std::function<void(QPainter&)> cross = stroke({{0.41, 0.41, 0.59, 0.59}, {0.41, 0.59, 0.59, 0.41}});
    constexpr std::array<int, 4> quarterTurns{2, 0, 3, 1};  // By Side.
    Sprites sprites(view);
    for (const Tile tile : visibleTiles(view, ways.walkedArea())) {
        if (const auto step = field.stepAt(tile)) {
            sprites.paint(QStringLiteral("flow"), TileRect::of(tile), {quarterTurns[indexOf(*step)]}, arrow);
        } else if (ways.isWalkable(tile) && !field.msAt(tile)) {
            sprites.paint(QStringLiteral("no flow"), TileRect::of(tile), {}, cross);
        }
    }
}

}  // namespace slipway
