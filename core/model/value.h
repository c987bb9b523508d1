#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

namespace slipway {

/// What a property holds: nothing, one value, or a list. That of an object lists its members, in their order.
struct Value {
    using List = std::vector<Value>;

    bool operator==(const Value&) const = default;
    bool isSet() const { return !std::holds_alternative<std::monostate>(content); }
    bool boolean() const { return std::get<bool>(content); }
    double number() const { return std::get<double>(content); }
    const std::string& text() const { return std::get<std::string>(content); }
    const List& list() const { return std::get<List>(content); }
    List& list() { return std::get<List>(content); }

    std::variant<std::monostate, bool, double, std::string, List> content;
};

// Between values and the members of records. An enumerator is its number, and anything with an x and a y is a
// list of the two.

template <class T>
concept PointLike = requires(T point) {
    point.x + point.y;
};
template <class T>
concept OptionalLike = requires(T optional) {
    optional.has_value();
};

template <class T>
Value toValue(const T& member) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
        return {member};
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        return {static_cast<double>(member)};
    } else if constexpr (OptionalLike<T>) {
        return member ? toValue(*member) : Value();
    } else if constexpr (PointLike<T>) {
        return {Value::List{toValue(member.x), toValue(member.y)}};
    } else {
        Value::List list;
        list.reserve(member.size());
        for (const auto& item : member) list.push_back(toValue(item));
        return {std::move(list)};
    }
}

template <class T>
T fromValue(const Value& value) {
    if (!value.isSet()) return T();
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
        return std::get<T>(value.content);
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(static_cast<int>(value.number()));
    } else if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<T>(value.number());
    } else if constexpr (OptionalLike<T>) {
        return fromValue<typename T::value_type>(value);
    } else if constexpr (PointLike<T>) {
        return {fromValue<decltype(T::x)>(value.list()[0]), fromValue<decltype(T::y)>(value.list()[1])};
    } else {
        T list;
        list.reserve(value.list().size());
        for (const Value& item : value.list()) list.push_back(fromValue<typename T::value_type>(item));
        return list;
    }
}

}  // namespace slipway
