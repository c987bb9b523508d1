#include <QTemporaryDir>

#include <fmt/format.h>

#include "core/base/save_file.h"
#include "core/check/baker.h"
#include "core/document/catalog_links.h"
#include "core/json/write.h"
#include "core/planet/autopilot/solver.h"
#include "tests/planet/flights.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

using test::coast;
using test::framesOf;

/// A planet whose scripts are files in a folder of its own. The ship floats at (0, 20).
class Menagerie {
public:
    explicit Menagerie(Planet start = test::weightless({0, 20})) : design(std::move(start)) {
        design.project = std::make_shared<const Project>(FileSource::disk());
        design.folder = folder_.path().toStdString();
    }

    /// Its body is a disc of radius 0.5 around its position.
    void define(const std::string& name, const std::string& code, std::optional<Role> base = {}) {
        saveFile(design.folder / (name + ".lua"), code);
        design.classes.define({.name = name,
                               .base = base,
                               .drawing = Drawing{{0, 0, 0.5}},
                               .art = {.folder = design.folder},
                               .script = name + ".lua"});
    }

    std::size_t add(const std::string& code, Vec2 at = {0, 30}, std::optional<Role> base = {}) {
        const std::string name = fmt::format("thing{}", ++things_);
        define(name, code, base);
        return addEntity(design, name, at);
    }

    Planet design;

private:
    QTemporaryDir folder_;
    int things_ = 0;
};

std::string onStep(const std::string& body) {
    return "return { step = function(self, world)\n" + body + "\nend }";
}

std::string endingOf(const Flight& flight) {
    return flight.course().describeEnding(flight.last());
}

/// Without their places.
QStringList printedIn(const Flight& flight) {
    QStringList lines;
    for (const Event& event : flight.events()) {
        if (event.type == "print") lines.append(QString::fromStdString(event.text).section(": ", 1));
    }
    return lines;
}

/// It keeps lists, a cycle, a function and a metatable, rolls dice, fires and spawns.
constexpr const char* busyBody = R"(
local Counter = {} Counter.__index = Counter
function Counter:add(n) self.sum = self.sum + n end
local function left(self) self.vx = -1 end
local function right(self) self.vx = 1 end
return {
  start = function(self)
    self.counter, self.trail, self.mood = setmetatable({ sum = 0 }, Counter), {}, left
    self.same, self.me = self.trail, self
  end,
  step = function(self, world)
    self.counter:add(math.random(10))
    table.insert(self.same, self.counter.sum)
    if rawlen(self.trail) > 5 then table.remove(self.me.trail, 1) end
    if math.random() < 0.05 then self.mood = self.mood == left and right or left end
    self:mood()
    for _, sum in pairs(self.trail) do world.ship:push(math.sin(sum), math.cos(sum + self.x)) end
    if world.frame % 50 == 0 then world:fire(math.random(0, 180)) world:spawn("spark", { vy = math.random() }) end
  end })";
constexpr const char* spark =
    "return { step = function(self, world) self.age = (self.age or 0) + 1 "
    "world.ship:push(0, self.vy) if self.age == 70 then world:remove() end end }";

class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void aPushIsAnAccelerationAndSelfHasTheProperties() {
        Menagerie planet;
        const std::size_t fan = planet.add(
            "return { properties = { wind = 9, share = 0.5 }, step = function(self, world) "
            "world.ship:push(self.wind, self.more.up * self.share) end }");
        planet.design.entities.edit(fan).origin.set("wind", 2);
        planet.design.entities.edit(fan).origin.set("more", json::Draft::object().set("up", -1));
        const Body ship = coast(planet.design, 120).last().ship;
        COMPARE_NEAR(ship.velocity.x, 2 * 2, 1e-4);
        COMPARE_NEAR(ship.velocity.y, -0.5 * 2, 1e-4);
        COMPARE_NEAR(ship.position.x, 2 * 2 * 2 / 2.0, 0.04);
    }

    void eachHookComesWhenItShould() {
        Menagerie planet;
        planet.add(R"(return {
            start = function(self, world) print("start", world.frame, self.x, self.y, self.angle) end,
            heard = function(self, world, noise) if not self.has then print("heard", noise.y // 1) end self.has = true end,
            shot = function(self, world) print("shot", world.frame) end,
            touched = function(self, world) print("touched", math.floor(world:distance() + 0.5)) end })",
                   {0, 27.5});
        const Flight flight = test::fly(
            planet.design,
            R"({"frames": 200, "inputs": [{"frame": 0, "fire": true}, {"frame": 1}, {"frame": 60, "thrust": true}]})");
        // The shot leaves at y = 20.5 in frame 1, and covers 6.5 u at 14 u/s in 28 frames. Hooks hear of it
        // in the next.
        QCOMPARE(printedIn(flight),
                 QStringList({"start 1 0.0 27.5 90.0", "heard 20", "shot 30", "touched 1"}));
    }

    void itSensesTerrainDoorsAndOthers() {
        Menagerie planet;
        makeDoor(planet.design, addComponent(planet.design, test::rectangle({-2, 24}, {2, 25}), "gate"));
        planet.design.entities.edit(planet.add("return {}", {3, 34})).id = "friend";
        planet.add(onStep(R"(world:open("gate")
            if world.frame == 1 or world.frame == 61 then
              local other = world:near(6)[1]
              print(world:sees(), world:solid(0, 24.5), world:door("gate"), world:bearing(), other.id, other.distance)
            end)"));
        QCOMPARE(printedIn(coast(planet.design, 61)),
                 QStringList({"false true 0.0 270.0 friend 5", "true false 1.0 270.0 friend 5"}));
    }

    void aNoiseTurnsSentriesAndWakesOthers() {
        Menagerie planet;
        addEntity(planet.design, "Turret", Vec2{30, 30});
        planet.add("return { heard = function(self, world, at) print(at.x) end }", {28, 28});
        planet.add("return { start = function(self, world) world:noise(6) end }", {25, 30});
        const Flight flight = coast(planet.design, 60);
        QCOMPARE(printedIn(flight), QStringList("25"));
        COMPARE_NEAR(flight.last().watches[0].facing.degrees(), 180, 1e-9);
    }

    void aMissileOrAScriptEndsTheFlight() {
        Menagerie gun;
        gun.add(onStep("if world.missiles == 0 then world:fire(world:aim(10), 10) end"));
        const Flight shot = coast(gun.design, 100);
        QCOMPARE(shot.last().outcome, Outcome::Shot);
        QCOMPARE(shot.lastFrame(), 57);  // 9.5 u at 10 u/s.
        QCOMPARE(framesOf(shot, "entity-fired").size(), 1U);

        Menagerie judge;
        judge.add(onStep("if world.time >= 1 then world:win('Time is up.') end"));
        QCOMPARE(coast(judge.design, 100).last().outcome, Outcome::Escaped);
        QCOMPARE(endingOf(coast(judge.design, 100)), "Time is up.");
    }

    void aScriptMovesASentryAndDecidesWhatAShotDoes() {
        Menagerie planet;
        planet.add(R"(return { start = function(self) self.x, self.angle = 0, 90 end,
            shot = function(self, world) self.hits = (self.hits or 0) + 1 if self.hits == 2 then world:explode() end end })",
                   {40, 25}, Role::Turret);
        const Flight flight =
            test::fly(planet.design, R"({"frames": 90, "inputs": [{"frame": 0, "fire": true}]})");
        QCOMPARE(framesOf(flight, "entity-shot").size(), 2U);
        QCOMPARE(framesOf(flight, "entity-exploded").size(), 1U);
        QVERIFY(flight.last().watches[0].isDestroyed);
    }

    void anyFrameCanBeFlownOnFromByAnyEngine() {
        Menagerie planet;
        planet.define("spark", spark);
        for (const double x : {-20, 20}) planet.add(busyBody, {x, 60});
        Flight flight = coast(planet.design, 300);
        QCOMPARE(endingOf(flight), "");
        QCOMPARE(flight.last().fauna->creatures.size(), 2U + 4U);
        const std::string whole = json::write(flight.summary());

        for (const int frame : {250, 1, 130}) {
            FlightState state = flight.at(frame);
            Engine other(flight.course(), 0, Dynamics::Solver::Box2d);
            while (state.frame < 300) other.advance(state, {});
            QVERIFY(state.ship.position == flight.last().ship.position);
        }
        flight.cutTo(77);
        while (flight.lastFrame() < 300) flight.fly({});
        QCOMPARE(json::write(flight.summary()), whole);
        QVERIFY(json::write(test::fly(planet.design, R"({"frames": 300, "seed": 1})").summary()) != whole);
    }

    void aFailureNamesItsPlace_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string& code, const char* message) {
            QTest::newRow(message) << QString::fromStdString(code) << message;
        };
        row(onStep("self.nothing.here = 1"), ":2: attempt to index a nil value (field 'nothing')");
        row(onStep("while true do pcall(error) end"), ":2: it has passed the limit of 2 million steps");
        row(onStep("x ="), ":3: unexpected symbol near 'end'");
        row("return 3", ": it must return a table of hooks");
        row("return { setp = print }", ": \"setp\" is not known here");
        row("return { properties = { way = {} } }", ": \"properties\" must be a table");
        row("return { step = 1 }", ": the hook \"step\" must be a function");
        row(onStep("count = 1"), ":2: \"count\" cannot be set from a hook");
        row(onStep("math.count = 1"), ":2: \"count\" cannot be set from a hook. Make it local");
        row("local n = 0\n" + onStep("n = n + 1"), ":2: a hook has changed \"n\"");
        row("local seen = { {} }\n" + onStep("seen[1][world.frame] = true"), ": a hook has changed \"seen\"");
        row("shared = {}\n" + onStep("setmetatable(shared, {})"), ": a hook has changed \"shared\"");
        row("local word = ('a b'):gmatch('%a')\n" + onStep("word()"), ": \"word\" is an iterator");
        row(onStep("getmetatable('').x = 1"), ":2: attempt to index a boolean value");
        row(onStep("rawset(math, 'x', 1)"), ":2: attempt to call a nil value (global 'rawset')");
        row(onStep("self.f = function() end"), ": self cannot keep the function under \"f\"");
        row(onStep("self.prey = world.ship"), ": self cannot keep the world or the ship, under \"prey\"");
        row(onStep("local m = {} setmetatable(self, m) m.__gc = print"), ": a metatable cannot have __gc");
        row(onStep("self[{}] = 1"), ": self cannot keep a key that is a table");
        row(onStep("self.log = ('x'):rep(70000)"), ": self cannot keep more than 64 KiB");
        row(onStep("self.next = { self.next }"), ": self cannot keep tables that lie more than 50 deep");
        row(onStep("self.vx = 0 / 0"), ": self.vx must be a number");
        row(onStep("world.ship:push(1 / 0, 0)"), ":2: bad argument #1 to 'push'");
        row(onStep("world.ship.push(1, 0)"), ":2: call it with a colon");
        row(onStep("world.ship.x = 1"), ":2: world.ship can only be read");
        row(onStep("print(world.tiem)"), ":2: world has no \"tiem\". Was \"time\" meant?");
        row(onStep("world:open('gate')"), ":2: no door has the id \"gate\"");
        row(onStep("world:spawn('Turret')"), ":2: there is no class \"Turret\" with a script");
        row(onStep("world:spawn('thing1')"), ":2: 1000 spawned entities can live at once");
        row(onStep("for i = 1, 2000 do world:fire(90) end"), ":2: 1000 missiles can fly at once");
        row(onStep("world['w' .. 'in'](world)"), ":2: call it as :win(");
        row(onStep("io.open('x')"), ":2: attempt to index a nil value (global 'io')");
        row("math.random()", ":1: math.random goes by the flight's seed");
    }

    void aFailureNamesItsPlace() {
        QFETCH(const QString, code);
        QFETCH(const QString, message);
        Menagerie planet;
        planet.add(code.toStdString());
        const Flight flight = coast(planet.design, 100);
        QCOMPARE(flight.last().outcome, Outcome::Failed);
        QVERIFY2(endingOf(flight).starts_with("thing1.lua" + message.toStdString()),
                 endingOf(flight).c_str());
        QCOMPARE(flight.wholeReplay().frames, 100);
    }

    void aCheckFindsAScriptThatDoesNotLoadOrFailsInFlight() {
        Menagerie missing(test::flatPlanet());
        missing.add("return {}");
        std::filesystem::remove(missing.design.folder / "thing1.lua");
        QCOMPARE(test::alertsOf(missing.design.clone(), "planet.script").size(), 1U);

        Menagerie late(test::flatPlanet());
        late.add(onStep("if world.ship.hasOrb then error('late') end"));
        QCOMPARE(test::allAlerts(late.design.clone()), "");
        const Report report = Analysis::run(late.design.clone(), {}, {}, TrialOrder::forErrors({}));
        QCOMPARE(report.alerts->size(), 1U);
        QVERIFY(report.alerts->front().isError());
        QVERIFY(report.alerts->front().message.ends_with("thing1.lua:2: late."));
    }

    void aBusyScriptUsesUpTheSearchsEffortSooner() {
        Menagerie planet(test::flatPlanet());
        planet.add(onStep("for i = 1, 1000000 do end"));
        const Solution solution = solve(test::studyOf(planet.design), {.measuresDifficulty = false});
        QCOMPARE(solution.verdict, Solution::Verdict::Unknown);
        QVERIFY(!solution.failure && solution.framesSearched < 2000000);
    }

    void aRuleDefersOnlyToAScriptThatCouldProveItWrong() {
        const auto withScript = [](Menagerie& planet, const std::string& body) {
            planet.design.entities.edit(0).settings.thrust = 2.5;
            planet.add(onStep(body));
            return test::alertsOf(planet.design.clone(), "planet.weak-thrust").at(0).severity;
        };
        Menagerie idle(test::flatPlanet());
        QCOMPARE(
            withScript(idle, "self.push = 'a:push\\'' .. [=[ ]] :push ]=] -- world:win()\n--[[\n:push ]]"),
            Severity::Error);
        Menagerie lifted(test::flatPlanet());
        QCOMPARE(withScript(lifted, "local up = 3 - -1.5 world.ship : --[[ so ]] push(0, up - 3)"),
                 Severity::Warning);
        QVERIFY(solve(test::studyOf(lifted.design), {.measuresDifficulty = false}).isWon());
    }

    void theSaucerRoamsAcrossTheSeamAndAimsOneMissileInFour() {
        Planet design = test::livingSample("NightWatch");
        design.entities.edit(0).settings.radius = 0.001;
        int fired = 0;
        int aimed = 0;
        bool hasCrossed = false;
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Flight flight(std::make_shared<Level>(design), {.frames = 900, .seed = seed});
            for (int frame = 1; frame <= flight.lastFrame(); ++frame) {
                const Fauna& fauna = *flight.at(frame).fauna;
                QVERIFY(fauna.missiles.size() <= 1);
                hasCrossed = hasCrossed || fauna.creatures[0].body.position.x < -27;
            }
            for (const int frame : framesOf(flight, "entity-fired")) {
                const FlightState& state = flight.at(frame);
                if (state.fauna->missiles.empty()) continue;
                const Body& missile = state.fauna->missiles[0].projectile.body;
                const Vec2 toShip =
                    flight.course().seenFrom(missile.position, state.ship.position) - missile.position;
                ++fired;
                aimed += dot(normalized(toShip), normalized(missile.velocity)) > 1 - 1e-9 ? 1 : 0;
            }
        }
        QVERIFY(hasCrossed);
        QVERIFY(fired > 300);
        COMPARE_NEAR(aimed, fired / 4.0, 3 * std::sqrt(fired * 3 / 16.0));
    }

    void eachLivingSampleIsSoundAndIsWonByItsReplayAndByTheAutopilot() {
        const std::vector<Snapshot> samples = moreSamplesOf(kind());
        QCOMPARE(samples.size(), 4U);
        for (const Snapshot& sample : samples) {
            const auto& design = dynamic_cast<const Planet&>(*sample);
            QCOMPARE(test::allAlerts(sample), "");
            QCOMPARE(test::schemaErrors(kind(), sample->text()), "");
            QCOMPARE(test::schemaErrors("baked", bakedText(Analysis::run(sample))), "");
            QCOMPARE(
                Flight(std::make_shared<Level>(design), sampleReplay(sample->title()).value()).last().outcome,
                Outcome::Escaped);

            const Solution alone = solve(test::studyOf(design), {.measuresDifficulty = false});
            QVERIFY2(alone.isWon(), alone.reason.c_str());
            const Solution together =
                solve(test::studyOf(design), {.threads = 2, .measuresDifficulty = false});
            QCOMPARE(textOf(together.flight->replay()), textOf(alone.flight->replay()));
        }
    }

    void aScriptsPathFollowsTheDesignAndAnyOtherValueIsTheUsers() {
        Menagerie planet;
        planet.add("return {}");
        planet.design.classes.define(
            {.name = "Fan", .art = {.folder = planet.design.folder}, .script = "builtin:fan.lua"});
        const std::string moved = textFor(planet.design, planet.design.folder / "levels" / "a.json");
        QVERIFY(moved.find(R"("../thing1.lua")") != std::string::npos);
        QVERIFY(moved.find(R"("builtin:fan.lua")") != std::string::npos);
        QCOMPARE(assetsOf(planet.design), std::vector{planet.design.folder / "thing1.lua"});

        for (const char* own : {R"("patrol")", "7", R"({"file": "a.lua"})"}) {
            const std::string text =
                QString::fromStdString(moved).replace(R"("../thing1.lua")", own).toStdString();
            const auto design = test::readPlanet(text);
            QCOMPARE(design->text(), text);
            QCOMPARE(coast(*design, 10).last().outcome, Outcome::Flying);
        }
    }

    void aFrozenFlightResumesExactlyOrSaysThatItCannot() {
        Planet design = test::livingSample("Crosswind");
        const Replay win = sampleReplay("Crosswind").value();
        Flight whole(std::make_shared<Level>(design), win);
        const Replay frozen = readReplay(json::parse(textOf(whole.frozenIn(win.frames / 2))));
        Flight resumed(std::make_shared<Level>(design), frozen);
        QVERIFY(resumed.isAsFrozen(frozen));
        while (resumed.canGoOn()) resumed.fly(win.controlsAt(resumed.lastFrame()));
        QCOMPARE(json::write(resumed.summary()), json::write(whole.summary()));

        design.entities.edit(5).attachment.reset();
        design.entities.edit(5).position = {50, 50};
        QVERIFY(!Flight(std::make_shared<Level>(design), frozen).isAsFrozen(frozen));
    }
};

}  // namespace

SLIPWAY_SUITE(ScriptsTest);

}  // namespace slipway::planet

#include "scripts_test.moc"
