#include "core/exchange/own_keys.h"

#include <cmath>
#include <limits>

#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway {
namespace {

MapProperty::Type typeOfNumber(const json::Node& number) {
    constexpr std::size_t digitsOfDouble = 15;
    const bool isWhole = number.spelling().find_first_of(".eE") == std::string_view::npos;
    if (!isWhole) return MapProperty::Type::Real;
    if (std::abs(number.unboundedNumber()) <= std::numeric_limits<std::int32_t>::max())
        return MapProperty::Type::Whole;
    return number.spelling().size() <= digitsOfDouble ? MapProperty::Type::Real : MapProperty::Type::Json;
}

}  // namespace

MapProperty propertyOf(const json::Node& value) {
    if (value.is(json::Type::String)) return {value.text()};
    if (value.is(json::Type::Boolean)) return MapProperty::of(value.boolean());
    if (value.is(json::Type::Number)) return {std::string(value.spelling()), typeOfNumber(value)};
    std::string text = json::writeStrict(value);
    text.pop_back();  // Its line end.
    return {std::move(text), MapProperty::Type::Json};
}

MapProperties propertiesOf(const std::vector<json::Node>& members) {
    MapProperties properties;
    for (const json::Node& member : members) properties.emplace(member.key(), propertyOf(member));
    return properties;
}

json::Draft draftOf(const MapProperty& property) {
    if (property.type == MapProperty::Type::Text) return property.text;
    try {
        return json::Draft::copyOf(json::parse(property.text));
    } catch (const Refusal&) {
        return property.text;
    }
}

std::vector<json::Node> membersOf(const MapProperties& properties,
                                  const std::function<bool(std::string_view)>& isReserved) {
    json::Draft object = json::Draft::object();
    for (const auto& [key, property] : properties) {
        if (!isReserved || !isReserved(key)) object.set(key, draftOf(property));
    }
    return object.isEmpty() ? std::vector<json::Node>() : json::nodeOf(object).members();
}

json::Node originWith(json::Draft record, const std::vector<json::Node>& members) {
    return members.empty() ? json::Node() : json::nodeOf(record.adopt(members));
}

}  // namespace slipway
