#include "core/script/values.h"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/script/lua_api.h"

namespace slipway::script {
namespace {

[[noreturn]] void refuseValue(lua_State* lua, const std::string& message) {
    lua_pushstring(lua, message.c_str());
    lua_error(lua);
    stopAt("Lua's error does not return");
}

void pushNumber(lua_State* lua, double number) {
    constexpr double mostWhole = 1e15;
    if (!std::isfinite(number)) return lua_pushnil(lua);
    if (number == std::trunc(number) && std::abs(number) < mostWhole)
        return lua_pushinteger(lua, static_cast<lua_Integer>(number));
    lua_pushnumber(lua, number);
}

void pushContainer(lua_State* lua, const json::Draft& container) {
    const bool isList = container.type() == json::Type::Array;
    const json::Draft::Deferred* deferred = container.deferred();
    const std::size_t count = deferred ? deferred->count : container.children().size();
    luaL_checkstack(lua, 3, nullptr);
    lua_createtable(lua, isList ? static_cast<int>(count) : 0, isList ? 0 : static_cast<int>(count));

    const auto add = [&](const json::Draft& child, std::size_t index) {
        if (child.presence() != json::Draft::Presence::Always) return;
        if (!isList) lua_pushlstring(lua, child.key().data(), child.key().size());
        push(lua, child);
        if (isList) return lua_rawseti(lua, -2, static_cast<lua_Integer>(index) + 1);
        lua_rawset(lua, -3);
    };
    for (std::size_t i = 0; i < count; ++i) {
        if (deferred) {
            add(deferred->make(i), i);
        } else {
            add(container.children()[i], i);
        }
    }
}

/// Takes it off the stack.
std::optional<double> popNumber(lua_State* lua, const char* name) {
    const bool isNumber = lua_type(lua, -1) == LUA_TNUMBER && std::isfinite(lua_tonumber(lua, -1));
    if (!isNumber && !lua_isnil(lua, -1)) refuseValue(lua, quote(name) + " must be a finite number");
    const std::optional<double> number = isNumber ? std::optional(lua_tonumber(lua, -1)) : std::nullopt;
    lua_pop(lua, 1);
    return number;
}

/// Reads the places of one alert.
class PlaceReader {
public:
    PlaceReader(lua_State* lua, bool hasTiles) : lua_(lua), hasTiles_(hasTiles) {}

    /// False if the value is no one place.
    bool add(int place) {
        if (!lua_istable(lua_, place)) return false;
        Sandbox::of(lua_).spend(stepsPerPoint);

        if (const std::optional<Vec2> corner = pointAt(place)) {
            const Vec2 size{numberField(lua_, place, "w").value_or(isTile(*corner) ? 1 : 0),
                            numberField(lua_, place, "h").value_or(isTile(*corner) ? 1 : 0)};
            marks.push_back(size == Vec2() ? Mark::point(*corner)
                                           : Mark::box(Box::around(*corner, inRange(*corner + size))));
        } else if (const auto from = pointUnder(place, "from"), to = pointUnder(place, "to"); from && to) {
            marks.push_back(Mark::path({middleOf(*from), middleOf(*to)}));
        } else if (std::vector<Vec2> corners = pointsUnder(place, "outline"); !corners.empty()) {
            marks.push_back(Mark::outline(std::move(corners)));
        } else if (std::vector<Vec2> points = pointsUnder(place, "points"); !points.empty()) {
            marks.push_back(Mark::path(std::move(points)));
        } else {
            return false;
        }
        return true;
    }

    std::vector<Mark> marks;

private:
    /// So that the limit on steps bounds the memory of the marks too.
    static constexpr double stepsPerPoint = 50;

    static Vec2 inRange(Vec2 point) {
        return Box{{-limits::magnitude, -limits::magnitude}, {limits::magnitude, limits::magnitude}}
            .nearestTo(point);
    }
    bool isTile(Vec2 point) const { return hasTiles_ && point == rounded(point, 0); }
    Vec2 middleOf(Vec2 point) const { return isTile(point) ? point + Vec2{0.5, 0.5} : point; }

    std::optional<double> coordinate(int table, const char* key, int index) {
        if (const std::optional<double> named = numberField(lua_, table, key)) return named;
        if (lua_geti(lua_, table, index) == LUA_TNUMBER) return popNumber(lua_, key);
        lua_pop(lua_, 1);
        return std::nullopt;
    }

    std::optional<Vec2> pointAt(int table) {
        if (!lua_istable(lua_, table)) return std::nullopt;
        const std::optional<double> x = coordinate(table, "x", 1);
        const std::optional<double> y = coordinate(table, "y", 2);
        return x && y ? std::optional(inRange({*x, *y})) : std::nullopt;
    }

    std::optional<Vec2> pointUnder(int table, const char* key) {
        lua_getfield(lua_, table, key);
        const std::optional<Vec2> point = pointAt(lua_gettop(lua_));
        lua_pop(lua_, 1);
        return point;
    }

    std::vector<Vec2> pointsUnder(int table, const char* key) {
        const int list = lua_gettop(lua_) + 1;
        std::vector<Vec2> points;
        for (lua_getfield(lua_, table, key); lua_istable(lua_, list); lua_settop(lua_, list)) {
            Sandbox::of(lua_).spend(stepsPerPoint);
            lua_geti(lua_, list, std::ssize(points) + 1);
            const std::optional<Vec2> point = pointAt(list + 1);
            if (!point) break;
            points.push_back(middleOf(*point));
        }
        lua_settop(lua_, list - 1);
        return points;
    }

    lua_State* lua_;
    bool hasTiles_;
};

}  // namespace

void push(lua_State* lua, const json::Draft& value) {
    switch (value.type()) {
        case json::Type::Null: return lua_pushnil(lua);
        case json::Type::Boolean: return lua_pushboolean(lua, value.number() != 0 ? 1 : 0);
        case json::Type::Number: return pushNumber(lua, value.number());
        case json::Type::String: lua_pushlstring(lua, value.text().data(), value.text().size()); return;
        default: return pushContainer(lua, value);
    }
}

std::optional<std::string> textField(lua_State* lua, int table, const char* key) {
    constexpr std::size_t longest = 1000;
    std::optional<std::string> text;
    if (lua_getfield(lua, table, key) != LUA_TNIL) {
        if (!lua_isstring(lua, -1)) refuseValue(lua, quote(key) + " must be a text");
        const std::u32string letters = toCodePoints(lua_tostring(lua, -1));
        text = letters.size() > longest ? toUtf8(letters.substr(0, longest)) + "…" : toUtf8(letters);
    }
    lua_pop(lua, 1);
    return text;
}

std::optional<double> numberField(lua_State* lua, int table, const char* key) {
    lua_getfield(lua, table, key);
    return popNumber(lua, key);
}

std::optional<std::size_t> choiceField(lua_State* lua, int table, const char* key,
                                       const std::vector<std::string>& choices) {
    const std::optional<std::string> text = textField(lua, table, key);
    if (!text) return std::nullopt;
    const auto found = std::ranges::find(choices, *text);
    if (found == choices.end())
        refuseValue(lua, fmt::format("{} must be one of {}, but is {}", quote(key), fmt::join(choices, ", "),
                                     quote(*text)));
    return static_cast<std::size_t>(found - choices.begin());
}

void requireKeysAmong(lua_State* lua, int table, const std::vector<std::string>& keys) {
    std::optional<std::string> stray;  // The least, so that it is the same one every time.
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        const std::string key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (std::ranges::count(keys, key) == 0) stray = std::min(stray.value_or(key), key);
    }
    if (!stray) return;
    refuseValue(lua,
                fmt::format("{} is not known here. The keys are {}",
                            stray->empty() ? "a value with no key" : quote(*stray), fmt::join(keys, ", ")));
}

std::vector<Mark> marksOf(lua_State* lua, int place, bool hasTiles) {
    PlaceReader reader(lua, hasTiles);
    if (reader.add(place)) return reader.marks;

    const int item = lua_gettop(lua) + 1;
    bool isList = lua_istable(lua, place);
    for (lua_Integer i = 1; isList && lua_geti(lua, place, i) != LUA_TNIL; ++i, lua_pop(lua, 1))
        isList = reader.add(item);
    if (!isList) refuseValue(lua, "\"at\" must be a record of the design, a point, or a list of those");
    lua_settop(lua, item - 1);
    return reader.marks;
}

}  // namespace slipway::script
