#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSlider>

#include <SDL.h>

#include "tests/designer/designer.h"
#include "tests/planet/flights.h"
#include "widgets/devices/speaker.h"
#include "widgets/devices/volume_control.h"
#include "widgets/planet/planet_editor.h"
#include "widgets/planet/tools/handles.h"

namespace slipway::planet {
namespace {

using test::Designer;

PlanetEditor& livingEditor(const Designer& designer) {
    return dynamic_cast<PlanetEditor&>(designer.page().editor());
}

const FlightState& shownState(const Designer& designer) {
    return livingEditor(designer).planetScene().lastFlight->at(livingEditor(designer).player().frame());
}

std::string windOf(const std::string& push) {
    return "return { step = function(self, world)\nworld.ship:push(" + push + ", 0)\nend }\n";
}

/// A second into a flight with no gravity, in a wind of 2 u/s².
void flyInWind(Designer& designer) {
    Planet design = test::weightless({0, 20});
    design.classes.define({.name = "Fan", .script = "fan.lua"});
    addEntity(design, "Fan", Vec2{0, 5});
    designer.write("a.json", design.text());
    designer.write("fan.lua", windOf("2"));
    designer.open("a.json");
    designer.keys({"F5"});
    livingEditor(designer).player().seek(60);
}

Vec2 handleThat(const Designer& designer, const QString& hint) {
    for (const Handle& handle :
         handlesOf(livingEditor(designer), 1 / designer.page().canvas().camera().zoom)) {
        if (handle.hint.contains(hint)) return handle.at;
    }
    throw std::runtime_error("No handle says " + hint.toStdString());
}

class LivingTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedScriptIsFlownToTheSameFrameAndAFailurePauses() {
        Designer designer;
        flyInWind(designer);
        const Player& player = livingEditor(designer).player();
        COMPARE_NEAR(shownState(designer).ship.velocity.x, 2, 1e-4);

        designer.write("fan.lua", windOf("-3.0"));
        QTRY_VERIFY(shownState(designer).ship.velocity.x < 0);
        QCOMPARE(player.frame(), 60);
        COMPARE_NEAR(shownState(designer).ship.velocity.x, -3, 1e-4);

        designer.write("fan.lua", windOf("world.frame < 20 and 1 or nil"));
        QTRY_COMPARE(shownState(designer).outcome, Outcome::Failed);
        QCOMPARE(player.frame(), 20);
        QVERIFY(!player.isPlaying());

        designer.command("Edit the script");
        auto& text = designer.find<QPlainTextEdit>("Script");
        QCOMPARE(text.textCursor().blockNumber() + 1, 2);
        QTest::keyClicks(&text, "world.ship:push(5, 0)");
        text.window()->close();
        QCOMPARE(designer.read("fan.lua"), windOf("5"));
        QTRY_COMPARE(player.frame(), 60);
        COMPARE_NEAR(shownState(designer).ship.velocity.x, 5, 1e-4);
        QVERIFY(!designer.session().isModified());
    }

    void theScriptEditorLosesNeitherItsTextNorAnothersSave() {
        Designer designer;
        flyInWind(designer);
        designer.write("fan.lua", "\xEF\xBB\xBFreturn {}\r\n");
        designer.command("Edit the script");
        auto& text = designer.find<QPlainTextEdit>("Script");
        QTest::keyClicks(&text, "mine = 1 ");
        designer.write("fan.lua", "\xEF\xBB\xBFreturn { }\r\n");
        for (QWidget* window : {text.window(), text.window(), static_cast<QWidget*>(&designer.window)})
            QVERIFY(!window->close());
        QCOMPARE(designer.read("fan.lua"), "\xEF\xBB\xBFreturn { }\r\n");
        designer.find<QAbstractButton>("Keep mine").click();
        QCOMPARE(designer.read("fan.lua"), "\xEF\xBB\xBFmine = 1 return {}\r\n");
    }

    void aLoopRepeatsItsStretchThroughASaveUntilAKeyTakesOver() {
        Designer designer;
        flyInWind(designer);
        Player& player = livingEditor(designer).player();
        designer.keys({"V"});
        player.seek(50);
        designer.keys({"V"});
        std::vector<int> frames;
        const QObject listener;
        connect(&player, &Player::frameChanged, &listener, [&](int frame) { frames.push_back(frame); });
        designer.write("fan.lua", windOf("-3.0"));
        QTRY_VERIFY(shownState(designer).ship.velocity.x < 0);
        const auto rounds = std::ranges::count(frames, 60);
        QTRY_VERIFY(std::ranges::count(frames, 60) > rounds + 1);
        QVERIFY(std::ranges::min(frames) >= 50 && std::ranges::max(frames) == 60);
        designer.keys({"Up"});
        QTRY_VERIFY(player.frame() > 60);
    }

    void aFrozenFlightGoesOnFromItsFrame() {
        Designer designer;
        flyInWind(designer);
        livingEditor(designer).player().seek(45);
        const Vec2 place = shownState(designer).ship.position;
        designer.expectFileDialog("ice.replay.json");
        designer.command("Freeze the flight…");
        designer.keys({"Escape"});
        designer.expectFileDialog("ice.replay.json");
        designer.command("Resume a frozen flight…");
        QVERIFY(!livingEditor(designer).player().isPlaying());
        QCOMPARE(shownState(designer).frame, 45);
        QVERIFY(shownState(designer).ship.position == place);
        designer.keys({"K"});
        QTRY_VERIFY(shownState(designer).frame > 45);
    }

    void aClassGetsAScriptFromTheInspector() {
        Designer designer;
        designer.find<QAbstractButton>("More planets…").click();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        menu->actions().at(1)->trigger();
        menu->close();
        designer.settle();
        designer.saveAs("mines.json");
        designer.click({1, -6});
        designer.fill("blast", "3.5");
        QCOMPARE(designer.model<Planet>().entities[4].origin.valueOf("blast").number(), 3.5);
        designer.choose("Mine");
        designer.expectFileDialog("mine.lua");
        designer.push("Edit the script");
        QCOMPARE(designer.model<Planet>().classes.find("Mine")->script, "mine.lua");
        QCOMPARE(designer.find<QPlainTextEdit>("Script").toPlainText().toStdString(),
                 designer.read("mine.lua"));
        QVERIFY(designer.read("mine.lua").find("blowUp") != std::string::npos);
        QCOMPARE(designer.alerts(), QStringList());
    }

    void mechanismsAreDrawnShapedAndPreviewedWithTheMouse() {
        Designer designer;
        designer.write("a.json", test::cavePlanet(4).text());
        designer.open("a.json");
        designer.keys({"R"});
        designer.choose("Trap door");
        designer.drag({-2, -2}, {2, -1});
        designer.choose("Trigger area");
        designer.click({0, 2});
        const auto door = [&] { return *designer.model<Planet>().components[1].door; };
        QCOMPARE(door().switchId, "trigger");
        QCOMPARE(designer.alerts(), QStringList());

        designer.keys({"S"});
        designer.click({0, 2.2});
        designer.drag(handleThat(designer, "trigger area"), {-3, -2});
        QVERIFY(designer.model<Planet>().entities[2].triggerArea == (Vec2{6, 8}));

        designer.keys({"Escape"});
        designer.click({1, -1.5});
        designer.drag(handleThat(designer, "swings"), {-2, 2});
        QCOMPARE(std::fmod(door().mechanism.hinge->degrees + 360, 360), 90);
        const std::size_t steps = designer.session().history().steps().size();
        const QImage before = designer.picture();
        const Vec2 knob = handleThat(designer, "any moment");
        designer.drag(knob, knob + Vec2{80 / designer.page().canvas().camera().zoom, 0});
        COMPARE_NEAR(livingEditor(designer).planetScene().doorPreview->frame, 3 * 60, 4);
        const QPoint inSwungDoor = designer.page().canvas().camera().toScreen({-2.2, 1}).toPoint();
        QVERIFY(designer.picture().pixel(inSwungDoor) != before.pixel(inSwungDoor));
        QCOMPARE(designer.session().history().steps().size(), steps);

        designer.fill("Motion", "Slides");
        designer.fill("Then", "Runs on a timer");
        designer.drag(handleThat(designer, "bend"), {3, 1.5});
        QVERIFY(door().mechanism == (Mechanism{.timer = DoorTimer(), .path = {{3, 3}}}));
        designer.click(handleThat(designer, "corner of the path"));
        QVERIFY(door().mechanism.path.empty());
    }

    void volumeAndMuteAreRemembered() {
        Designer designer;
        flyInWind(designer);
        designer.find<QAbstractButton>("Sound").click();
        designer.find<QSlider>("Volume").setValue(35);
        QApplication::activePopupWidget()->close();
        designer.command("Mute");

        const VolumeControl atNextStart;
        QCOMPARE(test::named<QSlider>(atNextStart, "Volume").value(), 35);
        QVERIFY(atNextStart.muteAction()->isChecked());
        QCOMPARE(QSettings().value("sound/volume").toInt(), 35);
    }

    void aGamepadFliesTheShip() {
        Designer designer;
        flyInWind(designer);
        QTRY_VERIFY(Speaker::instance().isSettled());
        QCOMPARE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                     SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(device);
        const auto unplug = qScopeGuard([&] { SDL_JoystickDetachVirtual(device); });
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 3000);  // A worn stick, at rest.
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        QTRY_VERIFY(shownState(designer).isThrusting);
        QCOMPARE(shownState(designer).heading.degrees(), 90);

        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX * 6 / 10);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 1);
        const auto lastControls = [&] {
            return livingEditor(designer).lastFlight()->replay().inputs.back().controls;
        };
        QTRY_VERIFY(lastControls() == (Controls{.thrust = true, .turn = -0.5, .fire = true}));
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
        QTRY_VERIFY(!livingEditor(designer).player().isPlaying());
    }
};

}  // namespace

SLIPWAY_SUITE(LivingTest);

}  // namespace slipway::planet

#include "living_test.moc"
