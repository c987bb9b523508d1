// What the functions of `world` do.

#include <map>

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/planet/flight/script_values.h"
#include "core/planet/flight/script_world.h"
#include "core/script/library.h"
#include "core/script/lua_api.h"
#include "core/script/packing.h"
#include "core/script/values.h"

namespace slipway::planet {
namespace {

constexpr std::size_t mostEvents = 100'000;
constexpr std::size_t longestMessage = 300;
constexpr int framesBetweenRingsOfCreature = 12;
constexpr double stepsOfLook = 50;

std::string shortened(const std::string& text) {
    const std::u32string letters = toCodePoints(text);
    return letters.size() > longestMessage ? toUtf8(letters.substr(0, longestMessage)) + "…"
                                           : toUtf8(letters);
}

}  // namespace

int ScriptWorld::print(lua_State* lua) {
    // It is worked out even where nobody reads it, since a `__tostring` may do anything.
    const std::string line = script::printedLine(lua);
    if (step_ && step_->log) note("print", creature_->body.position, shortened(line));
    return 0;
}

Vec2 ScriptWorld::place(lua_State* lua) const {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self_);
    const std::optional<double> x = bodyField(lua, lua_gettop(lua), "x");
    const std::optional<double> y = bodyField(lua, lua_gettop(lua), "y");
    if (!x || !y) luaL_error(lua, "self.x and self.y must be numbers, and within a billion");
    lua_pop(lua, 1);
    return {x.value_or(0), y.value_or(0)};
}

Vec2 ScriptWorld::target(lua_State* lua, int index) const {
    Vec2 point = step_->state.ship.position;
    if (lua_istable(lua, index)) {
        const std::optional<double> x = bodyField(lua, index, "x");
        const std::optional<double> y = bodyField(lua, index, "y");
        luaL_argcheck(lua, x && y, index, "it needs the numbers x and y");
        point = {x.value_or(0), y.value_or(0)};
    } else if (!lua_isnone(lua, index) && !lua_isuserdata(lua, index)) {
        point = {numberArgument(lua, index), numberArgument(lua, index + 1)};
    }
    return step_->course.seenFrom(place(lua), point);
}

void ScriptWorld::note(std::string_view type, Vec2 at, std::string text) {
    if (!step_->log || step_->log->events.size() > mostEvents) return;
    std::vector<Event>& events = step_->log->events;
    events.push_back(
        {step_->state.frame, type, at, step_->course.bestiary.entityOf(creature_->serial), std::move(text)});
    if (events.size() > mostEvents)
        events.push_back({step_->state.frame, "print", at, {}, "No more events of scripts are listed."});
}

void ScriptWorld::require(lua_State* lua, bool Powers::*power, const char* name) const {
    if (!(step_->course.bestiary.breeds[creature_->breed].script->powers.*power))
        luaL_error(lua, "call it as :%s(…) in the script, so that the rules can see it", name);
}

std::size_t ScriptWorld::doorNamed(lua_State* lua) const {
    const std::string id = luaL_checkstring(lua, 2);
    const std::vector<Doorworks::Works>& doors = step_->course.doorworks.doors();
    const auto idOf = [&](const Doorworks::Works& door) -> const std::string& {
        return step_->course.level->planet.components[door.component].id;
    };
    sandbox_.spend(static_cast<double>(doors.size()));
    const auto found = std::ranges::find(doors, id, idOf);
    if (found == doors.end()) {
        std::vector<std::string> ids;
        std::ranges::transform(doors, std::back_inserter(ids), idOf);
        std::string advice = suggestion(id, ids);
        if (advice.empty() && !ids.empty()) advice = " The id of one is " + quote(ids.front()) + '.';
        luaL_error(lua, "no door has the id %s.%s", quote(id).c_str(), advice.c_str());
    }
    return static_cast<std::size_t>(found - doors.begin());
}

int ScriptWorld::distanceTo(lua_State* lua) {
    return pushNumber(lua, distance(place(lua), target(lua, 2)));
}

int ScriptWorld::bearingOf(lua_State* lua) {
    return pushNumber(lua, Direction::of(target(lua, 2) - place(lua)).degrees());
}

int ScriptWorld::aim(lua_State* lua) {
    const Body& ship = step_->state.ship;
    const Vec2 from = place(lua);
    return pushNumber(lua, leadOnShip(step_->course.seenFrom(from, ship.position) - from, ship.velocity,
                                      sizeArgument(lua, 2))
                               .degrees());
}

int ScriptWorld::sees(lua_State* lua) {
    sandbox_.spend(stepsOfLook);
    return pushBoolean(lua, !step_->course.walls.blocks({place(lua), target(lua, 2)}, step_->state));
}

int ScriptWorld::isSolid(lua_State* lua) {
    sandbox_.spend(stepsOfLook);
    return pushBoolean(
        lua, step_->course.walls.isSolid(lua_isnone(lua, 2) ? place(lua) : target(lua, 2), step_->state));
}

int ScriptWorld::near(lua_State* lua) {
    const Course& course = step_->course;
    const double range = numberArgument(lua, 2);
    const Vec2 from = place(lua);
    std::multimap<double, const Creature*> found;
    for (const Creature& other : step_->state.fauna->creatures) {
        const double away = distance(from, course.seenFrom(from, other.body.position));
        if (&other != creature_ && !other.isGone && away <= range) found.emplace(away, &other);
    }
    sandbox_.spend(static_cast<double>(step_->state.fauna->creatures.size() + 20 * found.size()));

    lua_createtable(lua, static_cast<int>(found.size()), 0);
    for (lua_Integer index = 0; const auto& [away, other] : found) {
        const Vec2 at = course.seenFrom(from, other->body.position);
        json::Draft record = json::Draft::object()
                                 .set("class", course.bestiary.breeds[other->breed].look.name)
                                 .set("x", at.x)
                                 .set("y", at.y)
                                 .set("distance", away);
        if (const std::optional<std::size_t> entity = course.bestiary.entityOf(other->serial))
            record.setUnless("id", course.level->planet.entities[*entity].id, "");
        script::push(lua, record);
        lua_rawseti(lua, -2, ++index);
    }
    return 1;
}

int ScriptWorld::doorShare(lua_State* lua) {
    return pushNumber(lua, step_->course.doorworks.shareOfWay(doorNamed(lua), step_->state));
}

int ScriptWorld::pushShip(lua_State* lua) {
    require(lua, &Powers::pushes, "push");
    step_->push += Vec2{numberArgument(lua, 2), numberArgument(lua, 3)};
    return 0;
}

int ScriptWorld::fire(lua_State* lua) {
    const Settings& usual = step_->course.level->planet.usual(Role::Turret);
    const Vec2 way = Direction::fromDegrees(numberArgument(lua, 2)).unit();
    const double speed = lua_isnoneornil(lua, 3) ? *usual.missileSpeed : sizeArgument(lua, 3);
    const double seconds = lua_isnoneornil(lua, 4) ? *usual.missileLife : sizeArgument(lua, 4);
    std::vector<CreatureMissile>& missiles = step_->state.fauna->missiles;
    if (missiles.size() == mostMissiles)
        return luaL_error(lua, "%d missiles can fly at once", static_cast<int>(mostMissiles));
    missiles.push_back({{{place(lua), way * speed}, seconds}, creature_->serial, creature_->breed});
    note("entity-fired", place(lua));
    return 0;
}

int ScriptWorld::spawn(lua_State* lua) {
    require(lua, &Powers::spawns, "spawn");
    const Bestiary& bestiary = step_->course.bestiary;
    Fauna& fauna = *step_->state.fauna;
    const std::string name = luaL_checkstring(lua, 2);
    const std::optional<std::uint32_t> breed = bestiary.breedNamed(name);
    if (!breed) return luaL_error(lua, "there is no class %s with a script", quote(name).c_str());
    if (bestiary.breeds[*breed].look.role() != Role::Scenery)
        return luaL_error(lua, "%s is based on a built-in class, and so cannot be spawned",
                          quote(name).c_str());
    if (fauna.creatures.size() - bestiary.natives.size() + newborn.size() >= mostSpawned)
        return luaL_error(lua, "%d spawned entities can live at once. Remove those that are done",
                          static_cast<int>(mostSpawned));
    const LoadedScript& loaded = scripts_[*breed];
    if (!loaded.sealed) return luaL_error(lua, "%s", loaded.failure.c_str());

    constexpr int given = 3;
    constexpr int self = 4;
    if (!lua_isnoneornil(lua, given)) luaL_checktype(lua, given, LUA_TTABLE);
    lua_settop(lua, given);
    Creature child{.serial = fauna.nextSerial++,
                   .breed = *breed,
                   .body = {place(lua)},
                   .facing = Direction::fromDegrees(90)};
    script::push(lua, bestiary.breeds[*breed].properties);
    showBody(lua, self, child);
    for (lua_pushnil(lua); lua_istable(lua, given) && lua_next(lua, given) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, self);
    }
    takeBody(lua, self, child, sandbox_.place());
    script::pack(lua, self, *loaded.sealed, child.memory);
    note("entity-spawned", child.body.position, name);
    newborn.push_back(std::move(child));
    return 0;
}

int ScriptWorld::makeNoise(lua_State* lua) {
    const double radius = sizeArgument(lua, 2);
    const Vec2 at = place(lua);
    FlightState& state = step_->state;
    sandbox_.spend(static_cast<double>(state.watches.size() + state.fauna->creatures.size()));
    alertSentries(*step_, at, radius);
    alertCreatures(*step_, at, radius, creature_);
    if (state.frame - creature_->ringFrame < framesBetweenRingsOfCreature) return 0;
    creature_->ringFrame = state.frame;
    if (step_->log) step_->log->rings.push_back({at, radius, state.frame});
    return 0;
}

int ScriptWorld::order(lua_State* lua, DoorRun::Order order) {
    require(lua, &Powers::worksDoors, order == DoorRun::Order::Open ? "open" : "close");
    const std::size_t door = doorNamed(lua);
    DoorRun& run = step_->state.doors[door];
    if (step_->course.doorworks.doors()[door].closesAgain()) run.clock = 0;
    if (std::exchange(run.order, order) != order) step_->state.areDoorsAtRest = false;
    return 0;
}

int ScriptWorld::remove(lua_State* lua, bool explodes) {
    const Course& course = step_->course;
    if (const std::optional<std::size_t> entity = course.bestiary.entityOf(creature_->serial)) {
        const Role role = course.level->actors[*entity].role;
        if (role == Role::Ship || role == Role::Pedestal)
            return luaL_error(lua, "a Ship or a Pedestal cannot be removed");
        if (const std::optional<std::size_t> post = course.postOf(*entity))
            step_->state.watches[*post].isDestroyed = true;
    }
    if (!std::exchange(creature_->isGone, true) && explodes) note("entity-exploded", place(lua));
    return 0;
}

int ScriptWorld::finish(lua_State* lua, bool isWin) {
    if (isWin) require(lua, &Powers::wins, "win");
    constexpr std::array<const char*, 4> losses{"crashed", "shot", "lost", nullptr};
    constexpr std::array outcomes{Outcome::Crashed, Outcome::Shot, Outcome::Lost};
    const std::string message = luaL_optstring(lua, 2, isWin ? "The flight is won." : "The flight is lost.");
    const Outcome outcome =
        isWin
            ? Outcome::Escaped
            : outcomes.at(static_cast<std::size_t>(luaL_checkoption(lua, 3, losses.front(), losses.data())));
    step_->end(outcome, {.at = step_->state.ship.position,
                         .shooter = step_->course.bestiary.entityOf(creature_->serial),
                         .message = std::make_shared<const std::string>(shortened(message))});
    return 0;
}

}  // namespace slipway::planet
