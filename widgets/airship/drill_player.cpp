#include "widgets/airship/drill_player.h"

#include <QPainterPath>

#include "widgets/controls/progress.h"

namespace slipway::airship {
namespace {

constexpr double framesPerSecond = 50;
constexpr double msPerFrame = 1000 / framesPerSecond;
constexpr double longestMs = 3'600'000;
constexpr int mostHandsDrawn = 4;

const QColor coat(0x1f, 0x3f, 0x8a);
const QColor skin(0xf3, 0xcf, 0xa8);

/// One hand, whose feet are on the floor of the tile around `at`. `stride` runs from -1 to 1.
void paintHand(View& view, Vec2 at, double stride, bool hasWater) {
    QPainter& painter = view.painter;
    painter.save();
    painter.translate(toQt(at + Vec2{0, 0.4}));
    const double size = std::max(1.0, view.pixels(20));
    painter.scale(size, size);
    const QList<QLineF> limbs{{0, -0.26, 0.05 + 0.11 * stride, 0},
                              {0, -0.26, -0.05 - 0.11 * stride, 0},
                              {0, -0.46, -0.13 * stride, -0.28}};
    for (const bool isOutline : {true, false}) {
        const double edge = isOutline ? 0.06 : 0;
        painter.setPen(QPen(isOutline ? ink::light : coat, 0.08 + edge, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(limbs);
        painter.setPen(QPen(isOutline ? ink::light : coat, 0.17 + edge, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(0, -0.44, 0, -0.28));
    }
    painter.setPen(QPen(coat, 0.025));
    painter.setBrush(skin);
    painter.drawEllipse(QPointF(0, -0.61), 0.095, 0.095);
    painter.setBrush(ink::selection);
    if (hasWater) painter.drawPolygon(QPolygonF({{0.1, -0.34}, {0.32, -0.34}, {0.28, -0.14}, {0.14, -0.14}}));
    painter.restore();
}

void paintFire(View& view, Tile tile, double ms) {
    for (const auto& [scale, color] :
         {std::pair(1.0, QColor(0xe8, 0x4a, 0x1c)), std::pair(0.62, QColor(0xff, 0xd2, 0x4a))}) {
        const double sway = 0.1 * std::sin(ms / 90 + 3 * scale);
        QPainterPath flame({0, 0});
        flame.cubicTo(-0.6, -0.05, -0.42, -0.5, -0.25, -0.7 + sway);
        flame.quadTo(-0.18, -0.5, sway, -1.15);
        flame.quadTo(0.18, -0.6, 0.28, -0.75 - sway);
        flame.cubicTo(0.45, -0.5, 0.6, -0.05, 0, 0);
        view.painter.fillPath(
            QTransform::fromTranslate(tile.x + 0.5, tile.y + 0.92).scale(scale, scale).map(flame), color);
    }
}

}  // namespace

class DrillPlayer::FireTool final : public Tool {
public:
    explicit FireTool(DrillPlayer& player) : player_(player) {}

    QString hint() const override {
        return "Click a tile of the ship to set it on fire. The design is not changed.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        const auto& ship = static_cast<const Airship&>(*player_.editor_.session().document());
        if (ship.at(pointer.at).isEmpty()) return nullptr;
        player_.run("Starting a fire", [&](const AirshipStudy& study, const Job&) {
            return startFire(study, Tile::under(pointer.at));
        });
        return nullptr;
    }

    void paint(View& view) const override {
        if (const auto& pointer = player_.editor_.pointer()) paintFire(view, Tile::under(pointer->at), 0);
    }

private:
    DrillPlayer& player_;
};

DrillPlayer::DrillPlayer(Editor& editor) : editor_(editor), bar_(new PlaybackBar) {
    QObject::connect(bar_, &PlaybackBar::frameChanged, &editor, [this] {
        if (drill_)
            bar_->setCaption(QString("%1 of %2 s")
                                 .arg(nowMs() / 1000, 0, 'f', 1)
                                 .arg(drill_->durationMs() / 1000, 0, 'f', 1));
    });
    QObject::connect(bar_, &PlaybackBar::activeChanged, &editor, [this](bool isActive) {
        if (!isActive) drill_.reset();
    });
}

std::unique_ptr<Tool> DrillPlayer::makeFireTool() {
    return std::make_unique<FireTool>(*this);
}

void DrillPlayer::callBattleStations() {
    run("Calling battle stations", airship::callBattleStations);
}

void DrillPlayer::run(const QString& title,
                      const std::function<Drill(const AirshipStudy&, const Job&)>& plan) {
    const auto ship = std::static_pointer_cast<const Airship>(editor_.session().document());
    Drill drill;
    if (!runWithProgress(title, [&](const Job& job) { drill = plan(AirshipStudy(ship, job), job); })) return;
    if (drill.parties.empty()) return emit editor_.noticed(toQt(drill.result));
    unmanned_.clear();
    for (const std::size_t station : drill.unmanned) unmanned_.push_back(ship->itemRect(station).box());
    drill_ = std::move(drill);
    bar_->start(static_cast<int>(std::ceil(std::min(drill_->durationMs(), longestMs) / msPerFrame)),
                framesPerSecond);
}

double DrillPlayer::nowMs() const {
    return std::min(bar_->frame() * msPerFrame, drill_->durationMs());
}

void DrillPlayer::paint(View& view) const {
    if (!drill_) return;
    const double now = nowMs();
    const bool isPutOut = now >= drill_->parties.front().arrivalMs();
    if (drill_->fire && !isPutOut) paintFire(view, *drill_->fire, now);
    for (const Box& station : unmanned_)
        view.marks(std::array{Mark::box(station, "short of hands")}, ink::error);

    for (const Party& party : drill_->parties) {
        std::vector<Vec2> ahead{party.positionAt(now)};
        for (const Party::Waypoint& waypoint : party.route) {
            if (waypoint.ms > now) ahead.push_back(waypoint.tile.center());
        }
        view.line(ahead, withAlpha(ink::light, 0.6), 1.5, Qt::DotLine);
    }
    for (const Party& party : drill_->parties) {
        const bool hasArrived = now >= party.arrivalMs();
        const int hands = std::min(party.hands, mostHandsDrawn);
        for (int hand = 0; hand < hands; ++hand) {
            const Vec2 aside{0.26 * (hand - (hands - 1) / 2.0), 0};
            paintHand(view, party.positionAt(now) + aside, hasArrived ? 0 : std::sin(now / 70 + 2 * hand),
                      party.waterMs && now >= *party.waterMs && !hasArrived);
        }
        if (hasArrived)
            view.label(party.route.back().tile.center() - Vec2{0, 0.5}, toQt(seconds(party.arrivalMs())),
                       ink::fits, {0, -8});
    }
    if (drill_->fire ? isPutOut : now >= drill_->durationMs()) {
        view.label({view.visible.center().x, view.visible.min.y + view.pixels(24)}, toQt(drill_->result));
    }
}

}  // namespace slipway::airship
