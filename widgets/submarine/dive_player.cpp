#include "widgets/submarine/dive_player.h"

#include <QBoxLayout>

#include "core/geometry/direction.h"
#include "widgets/controls/progress.h"
#include "widgets/submarine/paint/overlays.h"
#include "widgets/submarine/paint/plating.h"

namespace slipway::submarine {
namespace {

constexpr double momentsPerSecond = 36;

// What counts as yielded: a kink of so many degrees, and a strut whose length has changed by this share.
constexpr double leastKink = 2;
constexpr double leastStrain = 0.01;

const QColor yielded(0xe0, 0x20, 0x20);

}  // namespace

DivePlayer::DivePlayer(Editor& editor)
    : editor_(editor),
      bar_(new PlaybackBar),
      plot_(new DivePlot([this](int moment) { bar_->seek(moment); })),
      footer_(new QWidget) {
    auto* column = new QVBoxLayout(footer_);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(plot_);
    column->addWidget(bar_);
    QObject::connect(bar_, &PlaybackBar::frameChanged, &editor, [this](int frame) {
        if (!bar_->isActive()) return;
        plot_->setMoment(frame);
        bar_->setCaption("Depth " + meters(moment().depth));
    });
    QObject::connect(bar_, &PlaybackBar::activeChanged, &editor, [this](bool isActive) {
        plot_->plot(isActive ? &*dive_ : nullptr);
        if (!isActive) dive_.reset();
    });
}

void DivePlayer::start() {
    bar_->stop();
    auto boat = std::make_unique<const Cutaway>(
        std::static_pointer_cast<const Submarine>(editor_.session().document()));
    std::optional<Dive> dive;
    if (!runWithProgress("Diving", [&](const Job& job) { dive = simulateDive(boat->hull(), job); })) return;
    if (!dive) {
        return emit editor_.noticed(
            boat->hull().rooms().empty()
                ? "No room is dry, so the sea has nothing to crush."
                : "The strength of the hull cannot be worked out, so it cannot be dived.");
    }
    boat_ = std::move(boat);
    dive_ = std::move(dive);
    bar_->start(static_cast<int>(dive_->moments.size()) - 1, momentsPerSecond);
    // Later, once the plot has taken its share of the canvas.
    QTimer::singleShot(0, &editor_,
                       [this] { emit editor_.frameRequested(boundsOf(boat_->hull().places())); });
}

void DivePlayer::paint(View& view, Layers layers) const {
    const Dive::Moment& now = moment();
    const Hull& hull = boat_->hull();
    std::vector legends{Legend{.title = "Depth " + meters(now.depth), .keys = {{yielded, "has yielded"}}}};
    boat_->paintBent(view, now.places, now.flooding);
    if (layers.pressure) paintPressure(view, hull, now.places, now.depth, now.flooding);
    if (layers.stress && now.usage) {
        paintUsage(view, hull, now.places, *now.usage, now.depth);
        legends.push_back(usageLegend(now.depth));
    }
    paintYieldedStruts(view);
    if (view.camera.zoom >= zoomForPlating) paintHinges(view);
    paintFates(view);
    view.paintLabels();
    view.onScreen([&] { paintLegends(view.painter, view.viewport().adjusted(8, 8, -8, -8), legends); });
}

void DivePlayer::paintHinges(View& view) const {
    const Hull& hull = boat_->hull();
    const std::vector<Vec2>& places = moment().places;
    std::vector<std::optional<double>> turnAt(places.size());  // Of the first beam that meets there.
    for (const Beam& beam : hull.beams) {
        const double turn = Direction::of(hull.segmentOf(beam).vector())
                                .turnTo(Direction::of(places[beam.to] - places[beam.from]));
        for (const std::size_t node : {beam.from, beam.to}) {
            if (!turnAt[node]) turnAt[node] = turn;
            if (std::abs(turn - *turnAt[node]) > leastKink)
                view.dot(places[node], yielded, 0.26 * view.camera.zoom);
        }
    }
}

void DivePlayer::paintYieldedStruts(View& view) const {
    const std::vector<Vec2>& places = moment().places;
    for (const Bar& bar : boat_->hull().bars) {
        const Segment line{places[bar.from], places[bar.to]};
        const double strain = length(line.vector()) / length(boat_->hull().segmentOf(bar).vector()) - 1;
        if (std::abs(strain) > leastStrain) paintStrut(view, line, yielded);
    }
}

void DivePlayer::paintFates(View& view) const {
    const Dive::Moment& now = moment();
    for (const Dive::Failure& failure : dive_->failures) {
        const Room& room = boat_->hull().rooms()[failure.room];
        const QString name = nameOfRoom(failure.room);
        if (now.flooding.isWet(failure.room)) {
            view.label(room.middle.center(), name + ": " + meters(failure.depth), ink::error);
        } else if (now.depth >= failure.depth && now.shares[failure.room] <= givesWayAt) {
            view.label(room.middle.center(), name + ": " + meters(failure.depth) + "\nbent, still dry",
                       ink::warning);
        } else if (room.bounds.size.width >= view.pixels(16)) {
            view.label(room.middle.center(), name);
        }
    }
}

}  // namespace slipway::submarine
