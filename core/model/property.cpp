#include "core/model/property.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway {
namespace {

using json::Draft;
using Presence = Property::Presence;
using Shape = Property::Shape;
using Type = Property::Type;

Value readInteger(const Property& property, const json::Node& node) {
    const int number = node.integer(property.range);
    const std::span choices(property.choices);
    if (!choices.empty() && std::ranges::count(choices, std::to_string(number)) == 0)
        node.refuse(fmt::format("{} must be {} or {}, not {}.", quote(property.key),
                                fmt::join(choices.first(choices.size() - 1), ", "), choices.back(), number));
    return toValue(number);
}

Value readOne(const Property& property, const json::Node& node);

Value readMembers(const Property& property, const json::Node& object) {
    Value::List values;
    if (property.shortFor && !object.is(json::Type::Object)) {
        values.resize(property.members.size());
        values[*property.shortFor] = readOne(property.members[*property.shortFor], object);
        return {std::move(values)};
    }
    for (const Property& member : property.members) {
        values.push_back(readValue(member, object));
        if (!values.back().isSet()) values.back() = member.usual;
    }
    return {std::move(values)};
}

Value readOne(const Property& property, const json::Node& node) {
    switch (property.type) {
        case Type::Boolean: return {node.boolean()};
        case Type::Integer: return readInteger(property, node);
        case Type::Number: return {node.number(property.range)};
        case Type::Choice: return toValue(node.choice({property.choices.begin(), property.choices.end()}));
        case Type::Object: return readMembers(property, node);
        case Type::Color:
            if (!isColor(node.text())) node.refuse(quote(property.key) + " must be written \"#rrggbb\".");
            break;
        case Type::Text: break;
    }
    return {node.text()};
}

Value readShaped(const Property& property, Shape shape, const json::Node& node) {
    if (shape == Shape::One) return readOne(property, node);
    if (shape == Shape::Pair) {
        const auto [first, second] = node.pair();
        return {Value::List{readOne(property, first), readOne(property, second)}};
    }
    const Shape ofItems = shape == Shape::List          ? Shape::One
                          : shape == Shape::ListOfPairs ? Shape::Pair
                                                        : Shape::List;
    return {node.readEach([&](const json::Node& item) { return readShaped(property, ofItems, item); })};
}

/// Empty unless `node` stands under a Later key and does not fit it.
std::string reasonOfMisfit(const Property& property, const json::Node& node) {
    try {
        if (node && property.presence == Presence::Later) readChecked(property, node);
        return {};
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
}

void draftMembers(const Property& property, const Value& value, bool isUsual, json::Node origin,
                  Draft& object) {
    if (property.shortFor && !origin.is(json::Type::Object) &&
        std::ranges::count_if(value.list(), &Value::isSet) == 1 && value.list()[*property.shortFor].isSet()) {
        object.set(property.key,
                   draftPlain(property.members[*property.shortFor], value.list()[*property.shortFor]));
        return;
    }
    if (!origin.is(json::Type::Object)) origin = {};
    Draft members = Draft::object();
    for (std::size_t i = 0; i < property.members.size(); ++i)
        draftValue(property.members[i], value.list()[i], property.members[i].usual, origin, members);
    if (isUsual && isEmptied(members, origin)) {
        object.remove(property.key);
    } else {
        object.setUnlessUsual(property.key, std::move(members), isUsual);
    }
}

}  // namespace

bool isEmptied(const Draft& draft, const json::Node& origin) {
    const auto isRemoved = [&](const json::Node& member) {
        const auto child = std::ranges::find(draft.children(), member.key(), &Draft::key);
        return child != draft.children().end() && child->presence() == Draft::Presence::Never;
    };
    return draft.isEmpty() && origin.childCount() > 0 && std::ranges::all_of(origin.members(), isRemoved);
}

bool isColor(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

Value readChecked(const Property& property, const json::Node& node) {
    if (property.require) property.require(node);
    Value value = readShaped(property, property.shape, node);
    if (const std::string reason = property.objection ? property.objection(value) : ""; !reason.empty())
        node.refuse(reason);
    return value;
}

Draft draftPlain(const Property& property, const Value& value) {
    if (std::holds_alternative<Value::List>(value.content))
        return Draft::arrayOf(value.list(), [&](const Value& item) { return draftPlain(property, item); });
    if (property.type == Type::Choice) return property.choices.at(fromValue<std::size_t>(value));
    if (property.type == Type::Boolean) return value.boolean();
    return std::holds_alternative<double>(value.content) ? Draft(value.number()) : Draft(value.text());
}

Draft draftInFull(const Property& property, const Value& value) {
    if (!value.isSet()) return {};
    if (property.type != Type::Object) return draftPlain(property, value);
    Draft object = Draft::object();
    for (std::size_t i = 0; i < property.members.size(); ++i)
        object.set(property.members[i].key, draftInFull(property.members[i], value.list()[i]));
    return object;
}

Value readValue(const Property& property, const json::Node& object) {
    const json::Node node =
        property.presence == Presence::Required ? object.get(property.key) : object.find(property.key);
    return node && reasonOfMisfit(property, node).empty() ? readChecked(property, node) : Value();
}

void draftValue(const Property& property, const Value& value, const Value& usual, const json::Node& origin,
                Draft& object) {
    const bool isUsual = value == usual && property.presence != Presence::Required;
    const bool mayMisfit = property.presence == Presence::Later && (isUsual || !value.isSet());
    if (mayMisfit && !reasonOfMisfit(property, origin.find(property.key)).empty()) return;
    if (!value.isSet()) {
        object.remove(property.key);
    } else if (property.type == Type::Object) {
        draftMembers(property, value, isUsual, origin.find(property.key), object);
    } else {
        object.setUnlessUsual(property.key, draftPlain(property, value), isUsual);
    }
}

void addMisfits(Properties properties, const json::Node& object, const json::Path& path,
                std::vector<Misfit>& misfits) {
    for (const Property& property : properties) {
        if (property.presence != Presence::Later && property.members.empty()) continue;
        const json::Node node = object.find(property.key);
        if (!node) continue;
        json::Path further = path;
        further.emplace_back(property.key);
        if (std::string reason = reasonOfMisfit(property, node); !reason.empty()) {
            misfits.push_back({std::move(further), std::move(reason)});
        } else if (node.is(json::Type::Object)) {
            addMisfits(property.members, node, further, misfits);
        }
    }
}

}  // namespace slipway
