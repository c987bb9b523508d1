#include "widgets/planet/flight/cockpit.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QRandomGenerator>
#include <QToolButton>

#include "core/base/read_file.h"
#include "core/json/parse.h"
#include "core/planet/analysis/terrain.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/dialogs.h"
#include "widgets/planet/flight/picture.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

/// How much the camera shows, in radii of the ship.
constexpr double viewSpan = 44;

/// The camera looks where the ship will be in so many seconds.
constexpr double lookAhead = 0.3;

constexpr const char* replayFilter = "Replays (*.replay.json);;All files (*)";

/// A slip of the finger onto a tool's letter must not end the flight.
bool isStrayLetter(const QKeyEvent& event, const PlaybackBar& bar) {
    const auto isItsKey = [&](const QAction* action) {
        return action->shortcut() == QKeySequence(event.key());
    };
    return event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z &&
           std::ranges::none_of(bar.transport(), isItsKey);
}

}  // namespace

Cockpit::Cockpit(PlanetEditor& editor)
    : editor_(editor),
      bar_(new PlaybackBar([this](int wanted) { return record(wanted); })),
      drag_(new QComboBox) {
    drag_->setAccessibleName("Drag model");
    drag_->setToolTip("Fly again with another drag model. The planet keeps its own.");
    drag_->setFocusPolicy(Qt::TabFocus);
    drag_->addItem("Drag: the ship's");
    for (const std::string_view name : dragModelNames) drag_->addItem("Drag: " + toQt(name));
    const auto flyAgain = [this] { fly(flight_->replay().start); };
    QObject::connect(drag_, &QComboBox::activated, bar_, flyAgain);
    bar_->addControl(drag_);
    bar_->addControl(makeButton(
        makeAction(bar_, {"Fly again", "Start over from the same place.", {}, "icons/restart"}, flyAgain)));
    bar_->addControl(makeButton(makeAction(
        bar_, {"Save the replay", "Keep this flight in a file.", {}, "icons/save"}, [this] { save(); })));
    QObject::connect(bar_, &PlaybackBar::frameChanged, bar_, [this](int frame) { show(frame); });
}

std::vector<Cockpit::Command> Cockpit::commands() {
    const auto nextDrag = [this] {
        drag_->setCurrentIndex((drag_->currentIndex() + 1) % drag_->count());
        fly(bar_->isActive() ? flight_->replay().start : std::nullopt);
    };
    const auto watchLast = [this] {
        if (flight_) {
            watch(Replay(flight_->replay()));
        } else {
            emit editor_.noticed("Nothing has been flown yet. F5 flies.");
        }
    };
    const auto watchSample = [this] {
        const std::optional<Replay> replay = sampleReplay(editor_.planet().title());
        if (replay) {
            watch(*replay);
        } else {
            emit editor_.noticed("Only the sample planets come with a flight.");
        }
    };
    return {
        {{"Fly", "Fly the planet from the Ship.", Qt::Key_F5, "icons/fly"}, [this] { fly(std::nullopt); }},
        {{"Fly from the cursor", "Start where the mouse is.", Qt::SHIFT | Qt::Key_F5},
         [this] { flyFromCursor(); }},
        {{"Fly with the next drag model", "Compare how they feel. The planet keeps its own.", Qt::Key_F6},
         nextDrag},
        {{"Replay the last flight", "Fly it again on the planet as it is now.", Qt::Key_F7}, watchLast},
        {{"Watch the sample's flight", "Each sample comes with a flight that wins it."}, watchSample},
        {{"Open a replay…", "Watch a saved flight on this planet."}, [this] { watchFile(); }},
        {{"Save the replay…", "Keep the last flight, for \"slipway fly\" or to watch again."},
         [this] { save(); }},
    };
}

bool Cockpit::begin(const Replay& replay) {
    std::unique_ptr<Flight> flight;
    try {
        const auto level = editor_.sharedLevel();
        if (!runWithProgress("Flying the replay",
                             [&](const Job& job) { flight = std::make_unique<Flight>(level, replay, job); }))
            return false;
    } catch (const CannotFly& cause) {
        emit editor_.noticed(toQt(cause.what()));
        return false;
    }
    bar_->seek(0);
    flight_ = std::move(flight);
    keys_.releaseAll();
    drag_->setCurrentIndex(replay.drag ? static_cast<int>(*replay.drag) + 1 : 0);
    bar_->start(flight_->last().frame, framesPerSecond);
    return true;
}

void Cockpit::fly(std::optional<Vec2> start) {
    bar_->setPlaying(false);
    Replay fresh{.seed = QRandomGenerator::global()->bounded(1'000'000U),
                 .planet = editor_.planet().title(),
                 .start = start};
    if (drag_->currentIndex() > 0) fresh.drag = static_cast<DragModel>(drag_->currentIndex() - 1);
    if (!begin(fresh)) return;
    hasPilot_ = true;
    bar_->setPlaying(false);  // Until the pilot has a hand on the keys.
}

void Cockpit::flyFromCursor() {
    if (!editor_.pointer())
        return emit editor_.noticed("Point at the place to start from, and press Shift+F5.");
    const Vec2 start = rounded(editor_.pointer()->at, 2);
    if (!fits(*terrainOf(editor_.level()), start, *editor_.level().shipSettings().radius))
        return emit editor_.noticed("The ship does not fit there.");
    fly(start);
}

void Cockpit::watch(const Replay& replay) {
    bar_->setPlaying(false);
    if (begin(replay)) hasPilot_ = false;
}

void Cockpit::watchFile() {
    const QString path = QFileDialog::getOpenFileName(QApplication::activeWindow(), "Open a replay",
                                                      startFolder(&editor_.session()), replayFilter);
    if (path.isEmpty()) return;
    try {
        watch(readReplay(json::parse(readFile(toPath(path)))));
    } catch (const Refusal& refusal) {
        complain("Cannot open the replay",
                 QString("%1 is no replay that can be flown.\n\n%2")
                     .arg(QFileInfo(path).fileName(), toQt(refusal.withPosition())));
    }
}

void Cockpit::save() {
    if (!flight_) return emit editor_.noticed("Nothing has been flown yet. F5 flies.");
    bar_->setPlaying(false);
    const Session& session = editor_.session();
    const auto output = askWhereToSave({"Save the replay", stemFor(session), ".replay.json", replayFilter},
                                       session.outputs(), {.sort = FileSort::Replay});
    if (!output) return;
    attempt("Cannot save the replay", [&] {
        session.outputs().write(*output, textOf(flight_->replay()));
        emit editor_.noticed("Saved " + fromPath(output->path.filename()));
        return true;
    });
}

int Cockpit::record(int wantedFrame) {
    while (hasPilot_ && flight_->last().frame < wantedFrame && flight_->canGoOn()) flight_->fly(keys_.take());
    return flight_->last().frame;
}

void Cockpit::takeControls() {
    flight_->cutTo(bar_->frame());
    bar_->setLastFrame(bar_->frame());
    hasPilot_ = true;
    if (!bar_->isPlaying()) bar_->setPlaying(true);
}

void Cockpit::show(int frame) {
    if (!bar_->isActive()) return;
    const Body& ship = flight_->at(frame).ship;
    const double span = viewSpan * *flight_->course().ship.radius;
    const Vec2 ahead = normalized(ship.velocity) * std::min(length(ship.velocity) * lookAhead, span / 4);
    bar_->setCaption(QString("%1, frame %2").arg(spellTime(frame)).arg(frame));
    emit editor_.followRequested(ship.position + ahead, span);
}

QString Cockpit::prompt(const FlightState& state) const {
    if (state.outcome != Outcome::Flying) return "J rewinds, F5 flies again, and Escape returns to editing.";
    if (bar_->isPlaying()) return {};
    return state.frame == 0 ? "Any flight key starts."
                            : "K goes on. A flight key takes the controls from here.";
}

void Cockpit::paint(View& view) {
    const FlightState& state = flight_->at(bar_->frame());
    view.isolated([&] { paintFlight(view, flight_->course(), state); });
    view.paintLabels();
    paintInstruments(view, flight_->course(), state, prompt(state));
}

bool Cockpit::filter(QEvent& event) {
    const QEvent::Type type = event.type();
    if (type == QEvent::FocusOut || type == QEvent::Hide) {
        // The keys' releases will go elsewhere.
        keys_.releaseAll();
        if (hasPilot_) bar_->setPlaying(false);
    }
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;

    const auto& key = static_cast<const QKeyEvent&>(event);
    const bool steers = FlightKeys::steers(key.key());
    if (type == QEvent::KeyRelease && !key.isAutoRepeat()) keys_.release(key.key());
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return false;
    if (!steers && !isStrayLetter(key, *bar_)) return false;
    if (steers && type == QEvent::KeyPress && !key.isAutoRepeat()) {
        keys_.press(key.key());
        takeControls();
    }
    event.accept();
    return true;
}

}  // namespace slipway::planet
