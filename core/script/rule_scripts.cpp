#include "core/script/rule_scripts.h"

#include <cctype>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/script/lua_api.h"
#include "core/script/ordering.h"
#include "core/script/values.h"

namespace slipway::script {
namespace {

// Tables in Lua's registry.
constexpr const char* checksKey = "slipway.checks";    ///< By a rule's id.
constexpr const char* membersKey = "slipway.members";  ///< Of the design, as far as they are made.

std::optional<Severity> severityField(lua_State* lua, int table) {
    const std::optional<std::size_t> choice = choiceField(lua, table, "severity", {"error", "warning"});
    return choice ? std::optional(static_cast<Severity>(*choice)) : std::nullopt;
}

/// What a waiver calls the place at that index, whose first mark is `mark`.
std::string elementOfPlace(lua_State* lua, int place, const Mark& mark, bool hasTiles) {
    for (const char* key : {"id", "name"}) {
        if (std::string name = textField(lua, place, key).value_or(""); !name.empty()) return name;
    }
    const Vec2 corner = boundsOf(mark.points).min;
    const auto spell = [hasTiles](double number) { return decimal(hasTiles ? std::floor(number) : number); };
    return spell(corner.x) + ',' + spell(corner.y);
}

/// Replaces a table on top of the stack with one that has the same values.
void copyShallowly(lua_State* lua) {
    if (!lua_istable(lua, -1)) return;
    const auto length = static_cast<lua_Integer>(lua_rawlen(lua, -1));
    lua_createtable(lua, static_cast<int>(length), 0);
    for (lua_Integer i = 1; i <= length; ++i) {
        lua_rawgeti(lua, -2, i);
        lua_rawseti(lua, -2, i);
    }
    // A design has lists and objects, and no table that is both.
    if (length == 0) {
        for (lua_pushnil(lua); lua_next(lua, -3) != 0;) {
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, -4);
        }
    }
    lua_remove(lua, -2);
}

}  // namespace

RuleScripts::RuleScripts(std::span<const File> files, std::vector<std::string> kinds, const Job& job)
    : sandbox_(job), kinds_(std::move(kinds)) {
    sandbox_.run([this](lua_State* lua) {
        sandbox_.pushFunction([this](lua_State* state) { return declare(state); });
        lua_setglobal(lua, "rule");
    });

    for (const File& file : files) {
        try {
            sandbox_.run([&](lua_State*) { sandbox_.execute(file); });
        } catch (const Failure& failure) {
            failures_.emplace_back(file.name, failure.what());
        }
    }
}

int RuleScripts::declare(lua_State* lua) {
    if (design_) return luaL_error(lua, "a rule cannot be declared within a check");
    if (rules_.size() == limits::projectStandards)
        return luaL_error(lua, "a project can have %d rules", static_cast<int>(rules_.size()));
    luaL_checktype(lua, 1, LUA_TTABLE);
    requireKeysAmong(lua, 1, {"id", "kind", "severity", "summary", "remedy", "check"});

    const std::optional<std::size_t> kind = choiceField(lua, 1, "kind", kinds_);
    OwnRule own{{textField(lua, 1, "id").value_or(""), severityField(lua, 1).value_or(Severity::Error),
                 textField(lua, 1, "summary").value_or(""), textField(lua, 1, "remedy").value_or("")},
                kind ? kinds_[*kind] : "",
                sandbox_.place()};
    const std::string& id = own.rule.id;
    const std::string family = id.substr(0, id.find('.'));
    const auto isPlain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '.' || letter == '-' ||
               letter == '_';
    };
    if (!std::ranges::all_of(id, isPlain))
        return luaL_error(lua, "a rule's id takes only ASCII letters, digits, dots, - and _");
    if (id.empty() || family == "file" || family == "json" || std::ranges::count(kinds_, family) > 0)
        return luaL_error(lua, "a rule needs an id with a first word of your own, such as \"studio.pumps\"");

    luaL_getsubtable(lua, LUA_REGISTRYINDEX, checksKey);
    if (lua_getfield(lua, -1, id.c_str()) != LUA_TNIL)
        return luaL_error(lua, "there is a rule \"%s\" already", id.c_str());
    if (lua_getfield(lua, 1, "check") != LUA_TFUNCTION)
        return luaL_error(lua, "a rule needs a function under \"check\"");
    lua_setfield(lua, -3, id.c_str());
    rules_.push_back(std::move(own));
    return 0;
}

int RuleScripts::raise(lua_State* lua) {
    constexpr std::size_t pointsPerAlert = limits::evidencePoints / limits::alertsOfRule;
    if (lua_type(lua, 1) == LUA_TSTRING) {
        lua_settop(lua, 2);
        lua_newtable(lua);
        lua_insert(lua, 1);
        lua_setfield(lua, 1, "at");
        lua_setfield(lua, 1, "message");
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    requireKeysAmong(lua, 1, {"message", "at", "label", "element", "severity", "value", "better"});

    Alert alert{.message = textField(lua, 1, "message").value_or(""), .number = numberField(lua, 1, "value")};
    if (alert.message.empty()) return luaL_error(lua, "an alert needs a \"message\"");
    const std::optional<std::size_t> better = choiceField(lua, 1, "better", {"higher", "lower"});
    if (better.has_value() != alert.number.has_value())
        return luaL_error(lua, "\"value\" and \"better\" go together");
    if (better) alert.better = *better == 0 ? Figure::Better::Higher : Figure::Better::Lower;

    constexpr int place = 2;
    if (lua_getfield(lua, 1, "at") != LUA_TNIL) alert.evidence = marksOf(lua, place, hasTiles_);
    if (!alert.evidence.empty()) {
        alert.evidence.front().label = textField(lua, 1, "label").value_or("");
        // Of a list of places, the first is at fault.
        const bool isList = lua_geti(lua, place, 1) == LUA_TTABLE;
        alert.element = elementOfPlace(lua, isList ? place + 1 : place, alert.evidence.front(), hasTiles_);
    }
    alert.element = textField(lua, 1, "element").value_or(alert.element);

    weightRaised_ += pointsPerAlert;
    for (const Mark& mark : alert.evidence) weightRaised_ += mark.points.size();
    if (weightRaised_ > limits::evidencePoints)
        throw Failure(sandbox_.place() + ": the scripts have raised too many alerts");
    alerts_->push_back(std::move(alert), severityField(lua, 1));
    return 0;
}

void RuleScripts::showDesign(const LazyObject& design, bool hasTiles) {
    design_ = &design;
    hasTiles_ = hasTiles;
}

/// The `__index` of a rule's design.
int RuleScripts::fetchMember(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const std::string key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    const auto member = std::ranges::find(*design_, key, &LazyMember::key);
    if (member == design_->end()) return 0;

    luaL_getsubtable(lua, LUA_REGISTRYINDEX, membersKey);
    if (lua_getfield(lua, -1, key.c_str()) == LUA_TNIL) {
        sandbox_.handOver([&] { member->push(lua); });
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -4, key.c_str());
    }
    copyShallowly(lua);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    return 1;
}

void RuleScripts::pushDesign(lua_State* lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    sandbox_.pushFunction([this](lua_State* state) { return fetchMember(state); });
    lua_setfield(lua, -2, "__index");

    sandbox_.pushFunction([this](lua_State* state) {
        luaL_checktype(state, 1, LUA_TTABLE);
        for (const auto& member : *design_) {
            lua_getfield(state, 1, member.key.c_str());
            lua_settop(state, 1);
        }
        return pairsOfOwnKeys(state);
    });
    lua_setfield(lua, -2, "__pairs");
    lua_setmetatable(lua, -2);
}

void RuleScripts::check(const OwnRule& rule, Findings& alerts) {
    SLIPWAY_EXPECT(design_);
    alerts_ = &alerts;
    sandbox_.run([&](lua_State* lua) {
        lua_getfield(lua, LUA_REGISTRYINDEX, checksKey);
        lua_getfield(lua, -1, rule.rule.id.c_str());
        pushDesign(lua);
        sandbox_.pushFunction([this](lua_State* state) { return raise(state); });
        lua_call(lua, 2, 2);
        if (lua_type(lua, -1) == LUA_TSTRING || lua_type(lua, -2) == LUA_TSTRING)
            throw Failure(rule.place + ": what a check returns is not read. Pass the message to alert");
    });
}

}  // namespace slipway::script
