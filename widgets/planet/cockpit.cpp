#include "widgets/planet/cockpit.h"

#include <QComboBox>
#include <QRandomGenerator>
#include <QToolButton>

#include "core/base/read_file.h"
#include "core/json/parse.h"
#include "core/planet/analysis/terrain.h"
#include "core/planet/autopilot/proof_file.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/keys/key_places.h"
#include "widgets/planet/planet_editor.h"
#include "widgets/planet/scripting.h"

namespace slipway::planet {
namespace {

/// How much the camera shows, in radii of the ship.
constexpr double viewSpan = 44;

/// The camera looks where the ship will be in so many seconds.
constexpr double lookAhead = 0.3;

constexpr const char* replayFilter = "Replays (*.replay.json);;All files (*)";

/// A slip of the finger onto a tool's letter must not end the flight.
bool isStrayLetter(const QKeyEvent& event, const Player& player) {
    const auto isItsKey = [&](const QAction* action) {
        return action->shortcut() == QKeySequence(meantKey(event));
    };
    return meantKey(event) >= Qt::Key_A && meantKey(event) <= Qt::Key_Z &&
           std::ranges::none_of(player.transport(), isItsKey);
}

}  // namespace

Cockpit::Cockpit(PlanetEditor& editor)
    : editor_(editor),
      player_(editor.player()),
      drag_(new QComboBox),
      flight_(editor.planetScene().lastFlight) {
    player_.setRecorder([this](int wanted) { record(wanted); });
    drag_->setAccessibleName("Drag model");
    drag_->setToolTip("Fly again with another drag model. The planet keeps its own.");
    drag_->setFocusPolicy(Qt::TabFocus);
    drag_->addItem("Drag: the ship's");
    for (const std::string_view name : dragModelNames) drag_->addItem("Drag: " + toQt(name));

    QObject::connect(drag_, &QComboBox::activated, &player_, [this] { fly(begun_); });
    player_.addControl(drag_);
    player_.addControl(
        makeButton(makeAction(&player_, {"Fly again", "Start over from the same place.", {}, "icons/restart"},
                              [this] { flyAgain(); })));
    player_.addControl(
        makeButton(makeAction(&player_, {"Save the replay", "Keep this flight in a file.", {}, "icons/save"},
                              [this] { save(Keeping::Replay); })));
    QObject::connect(&player_, &Player::frameChanged, &player_, [this](int frame) { follow(frame); });

    player_.followsProject = true;
    QObject::connect(&editor.session(), &Session::documentChanged, &player_, [this] {
        if (player_.isActive()) flyUnderNewFiles();
    });

    padTimer_.setInterval(8);
    QObject::connect(&padTimer_, &QTimer::timeout, &player_, [this] { followGamepad(); });
    QObject::connect(&player_, &Player::trialChanged, &padTimer_,
                     [this] { player_.isActive() ? padTimer_.start() : padTimer_.stop(); });
}

std::vector<Cockpit::Command> Cockpit::commands() {
    const auto nextDrag = [this] {
        drag_->setCurrentIndex((drag_->currentIndex() + 1) % drag_->count());
        fly(player_.isActive() ? begun_ : Replay());
    };
    const auto watchLast = [this] {
        if (flight_) {
            begin(flight_->replay(), Pilot::Recording);
        } else {
            emit editor_.noticed("Nothing has been flown yet. F5 flies.");
        }
    };
    const auto watchSample = [this] {
        const std::optional<Replay> replay = sampleReplay(editor_.planet().title());
        if (replay) {
            begin(*replay, Pilot::Recording);
        } else {
            emit editor_.noticed("Only the sample planets come with a flight.");
        }
    };
    return {
        {{"Fly", "Fly the planet from the Ship. In a flight, start over.", Qt::Key_F5, "icons/fly"},
         [this] { player_.isActive() ? flyAgain() : fly({}); }},
        {{"Fly from the cursor", "Start where the mouse is.", Qt::SHIFT | Qt::Key_F5},
         [this] { flyFromCursor(); }},
        {{"Fly with the next drag model", "Compare how they feel. The planet keeps its own.", Qt::Key_F6},
         nextDrag},
        {{"Replay the last flight", "Fly it again on the planet as it is now.", Qt::Key_F7}, watchLast},
        {{"Watch the sample's winning flight", "Each sample comes with a flight that wins it."}, watchSample},
        {{"Open a replay…", "Watch a saved flight on this planet."}, [this] { watchFile(); }},
        {{"Save the replay…", "Keep the last flight, for \"slipway fly\" or to watch again."},
         [this] { save(Keeping::Replay); }},
        {{"Freeze the flight…",
          "Keep it in a file as far as the moment that is shown, to go on from there another time."},
         [this] { save(Keeping::Frozen); }},
        {{"Resume a frozen flight…", "Go on from where one was frozen."}, [this] { watchFile(); }},
        {{"Edit the script",
          "That which has failed, or is selected, or is nearest to the ship. The flight follows each save."},
         [this] { editLikeliestScript(editor_); }},
    };
}

Task<> Cockpit::begin(Replay replay, Pilot pilot, std::optional<int> pausedAt) {
    const Player::MakeTrial flyReplay = [replay, level = editor_.sharedLevel()](const Job& job) {
        return std::make_shared<Flight>(level, replay, job);
    };
    const bool hasBegun = co_await player_.play("Flying the replay", flyReplay);
    if (!hasBegun) co_return;
    flight_ = std::static_pointer_cast<Flight>(player_.trial());
    keys_.releaseAll();
    drag_->setCurrentIndex(replay.drag ? static_cast<int>(*replay.drag) + 1 : 0);
    hasPilot_ = pilot == Pilot::Designer || !replay.frozenAs.empty();
    if (hasPilot_) player_.setPlaying(false);  // Until a flight key is pressed.
    begun_ = replay;
    pausedAt_ = pausedAt;
    wantedFrame_ = replay.frames;
    if (pausedAt) player_.seek(*pausedAt);
    if (!flight_->isAsFrozen(replay))
        emit editor_.noticed(
            "The planet or a script has changed since this flight was frozen, and the same keys now lead "
            "elsewhere.");
}

Task<> Cockpit::flyUnderNewFiles() {
    const std::shared_ptr<Flight> before = flight_;
    const bool hasEndedEarly =
        player_.frame() == before->lastFrame() && before->wholeReplay().frames > before->lastFrame();
    if (!hasEndedEarly) wantedFrame_ = player_.frame();
    const bool goesOn = player_.isPlaying() ||
                        (player_.isLooping() && before->at(player_.frame()).outcome == Outcome::Failed);
    player_.setPlaying(false);

    const auto flyAnew = [replay = before->wholeReplay(), level = editor_.planetScene().sharedLevel()](
                             const Job& job) { return std::make_shared<Flight>(level, replay, job); };
    std::optional<std::shared_ptr<Flight>> flown;
    try {
        flown = co_await resultWithProgress("Flying it again", flyAnew);
    } catch (const CannotTry& cause) {
        emit editor_.noticed(toQt(cause.what()));
    }
    if (player_.trial() != before) co_return;
    if (!flown) co_return player_.stop();
    flight_ = *flown;
    player_.replace(flight_, wantedFrame_);
    if (goesOn) player_.setPlaying(true);
}

void Cockpit::followGamepad() {
    const bool isOurs = player_.isVisible() && player_.isActiveWindow();
    const PadState before = std::exchange(pad_, (isOurs ? readGamepad() : std::nullopt).value_or(PadState()));
    const auto isPressed = [&](PadState::Button button) {
        return pad_.holds(button) && !before.holds(button);
    };
    if (keys_.holdOnPad(pad_)) takeControls();
    if (isPressed(PadState::Button::Start)) player_.setPlaying(!player_.isPlaying());
    if (isPressed(PadState::Button::Back)) player_.rewind();
    if (isPressed(PadState::Button::North)) flyAgain();
}

void Cockpit::fly(const Replay& like) {
    Replay fresh{.seed = QRandomGenerator::global()->bounded(1'000'000U),
                 .planet = editor_.planet().title(),
                 .start = like.start,
                 .doorsOpen = like.doorsOpen,
                 .orbInTow = like.orbInTow};
    if (drag_->currentIndex() > 0) fresh.drag = static_cast<DragModel>(drag_->currentIndex() - 1);
    begin(fresh, Pilot::Designer);
}

void Cockpit::flyFromCursor() {
    if (!editor_.pointer())
        return emit editor_.noticed("Point at the place to start from, and press Shift+F5.");
    practiceFrom(editor_.pointer()->at);
}

void Cockpit::flyAgain() {
    if (pausedAt_) return practiceFrom(begun_, *pausedAt_);
    fly(begun_);
}

void Cockpit::practiceFrom(Vec2 start) {
    const ToolOptions& options = editor_.options;
    const Level& level = editor_.level();
    const auto stateOf = [&](std::size_t door) {
        return options.startsWithDoorsOpen && level.openerOf(door) ? DoorState::Open : DoorState::Shut;
    };
    start = rounded(start, 2);
    if (!fits(*terrainOf(level, stateOf), start, *level.shipSettings().radius))
        return emit editor_.noticed("The ship does not fit there.");
    fly({.start = start, .doorsOpen = options.startsWithDoorsOpen, .orbInTow = options.startsWithOrb});
}

void Cockpit::practiceFrom(const Replay& recording, int frame) {
    begin(recording, Pilot::Recording, frame);
}

Task<> Cockpit::watchFile() {
    const std::filesystem::path path =
        co_await askForPath("Open a replay", startFolder(&editor_.session()), replayFilter);
    if (path.empty()) co_return;
    try {
        const Replay replay = readReplay(json::parse(readFile(path)));
        begin(replay, Pilot::Recording,
              replay.frozenAs.empty() ? std::nullopt : std::optional(replay.frames));
    } catch (const Refusal& refusal) {
        complain("Cannot open the replay", QString("%1 is not a replay that can be flown.\n\n%2")
                                               .arg(fromPath(path.filename()), toQt(refusal.withPosition())));
    }
}

Task<> Cockpit::save(Keeping keeping) {
    const bool freezes = keeping == Keeping::Frozen;
    if (!flight_) co_return emit editor_.noticed("Nothing has been flown yet. F5 flies.");
    player_.setPlaying(false);
    const Session& session = editor_.session();
    const int frame = player_.isActive() ? player_.frame() : flight_->lastFrame();
    if (freezes && flight_->at(frame).outcome != Outcome::Flying)
        co_return emit editor_.noticed("This flight is over. Rewind to a moment that it can go on from.");
    const std::string text = textOf(freezes ? flight_->frozenIn(frame) : flight_->replay());
    const SaveQuestion question{freezes ? "Freeze the flight" : "Save the replay",
                                stemFor(session) + (freezes ? "-frozen" : ""),
                                {{replayFilter, ".replay.json", {.sort = FileSort::Replay}}}};
    const std::optional<Output> output = co_await askWhereToSave(question, session.outputs());
    if (!output) co_return;
    try {
        session.outputs().write(*output, text);
        emit editor_.noticed("Saved " + fromPath(output->path.filename()));
        if (isSameFile(output->path, proofPathFor(session.path()))) editor_.session().checkAgain();
    } catch (const std::exception&) {
        complainOfFailure("Cannot save the replay");
    }
}

void Cockpit::record(int wantedFrame) {
    while (hasPilot_ && flight_->lastFrame() < wantedFrame && flight_->canGoOn()) flight_->fly(keys_.take());
}

void Cockpit::takeControls() {
    player_.endLoop();
    flight_->cutTo(player_.frame());
    player_.followLength();
    hasPilot_ = true;
    if (!player_.isPlaying()) player_.setPlaying(true);
}

void Cockpit::follow(int frame) {
    auto& flight = static_cast<Flight&>(*player_.trial());
    if (flight.at(frame).outcome == Outcome::Failed && player_.isPlaying()) return player_.setPlaying(false);
    const Body& ship = flight.at(frame).ship;
    const double span = viewSpan * *flight.course().ship.radius;
    const Vec2 ahead = normalized(ship.velocity) * std::min(length(ship.velocity) * lookAhead, span / 4);
    emit editor_.followRequested(ship.position + ahead, span);
}

bool Cockpit::filter(QEvent& event) {
    const QEvent::Type type = event.type();
    if (type == QEvent::FocusOut || type == QEvent::Hide) {
        // The keys' releases will go elsewhere.
        keys_.releaseAll();
        if (hasPilot_ && !player_.isLooping()) player_.setPlaying(false);
    }
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;

    const auto& key = static_cast<const QKeyEvent&>(event);
    // W, A, S and D count by their places too, which AZERTY calls Z, Q, S and D.
    const int used = FlightKeys::steers(keyByPlace(key)) ? keyByPlace(key) : key.key();
    const bool steers = FlightKeys::steers(used);
    if (type == QEvent::KeyRelease && !key.isAutoRepeat()) keys_.release(used);
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return false;
    if (!steers && !isStrayLetter(key, player_)) return false;
    if (steers && type == QEvent::KeyPress && !key.isAutoRepeat()) {
        keys_.press(used);
        takeControls();
    }
    event.accept();
    return true;
}

}  // namespace slipway::planet
