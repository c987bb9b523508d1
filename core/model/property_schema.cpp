#include <fmt/format.h>

#include "core/base/text.h"
#include "core/model/property.h"

namespace slipway {
namespace {

using json::Draft;

Draft schemaOfOne(const Property& property) {
    Draft schema = Draft::object();
    if (property.type == Property::Type::Choice) return schema.set("enum", Draft::arrayOf(property.choices));
    if (property.type == Property::Type::Boolean) return schema.set("type", "boolean");
    if (property.shortFor)
        return schemaOfOne(property.members[*property.shortFor]).set("type", Draft::pair("number", "object"));
    if (property.type == Property::Type::Object) return schema.set("type", "object");
    if (property.type == Property::Type::Text) return schema.set("type", "string");
    if (property.type == Property::Type::Color)
        return schema.set("type", "string").set("pattern", "^#[0-9a-fA-F]{6}$");
    if (!property.choices.empty())
        return schema.set("enum", Draft::arrayOf(property.choices, Draft::spelledNumber));
    // A whole number may be written 3.0, which some validators would not take for an "integer".
    schema.set("type", "number");
    if (property.type == Property::Type::Integer) schema.set("multipleOf", Draft::spelledNumber("1.0"));
    return schema.set("minimum", property.range.least).set("maximum", property.range.most);
}

Draft schemaOfShape(const Property& property) {
    const auto listOf = [](Draft items) {
        return Draft::object().set("type", "array").set("items", std::move(items));
    };
    const auto pairOf = [&](Draft items) {
        return listOf(std::move(items)).set("minItems", 2).set("maxItems", 2);
    };
    switch (property.shape) {
        case Property::Shape::Pair: return pairOf(schemaOfOne(property));
        case Property::Shape::List: return listOf(schemaOfOne(property));
        case Property::Shape::ListOfPairs: return listOf(pairOf(schemaOfOne(property)));
        case Property::Shape::ListOfLists:
            return listOf(listOf(schemaOfOne(property)).set("minItems", property.leastItems));
        case Property::Shape::One: break;
    }
    return schemaOfOne(property);
}

std::string descriptionOf(const Property& property, bool isLenient) {
    std::vector<std::string> sentences;
    if (!property.help.empty()) sentences.push_back(property.help);
    if (!property.unit.name.empty()) sentences.push_back(fmt::format("Unit: {}.", property.unit.name));
    if (isLenient && !property.choices.empty())
        sentences.push_back(fmt::format("One of: {}.", fmt::join(property.choices, ", ")));
    return fmt::format("{}", fmt::join(sentences, " "));
}

/// Any value is valid under a Later key, so there the schema `isLenient`: it only describes.
void describeMembers(Properties properties, bool isLenient, Draft& schema) {
    Draft required = Draft::array();
    Draft members = Draft::object().onLines();
    for (const Property& property : properties) {
        const bool takesAnything = isLenient || property.presence == Property::Presence::Later;
        Draft member = takesAnything ? Draft::object() : schemaOfShape(property);
        member.setUnless("description", descriptionOf(property, takesAnything), "");
        if (!property.members.empty()) describeMembers(property.members, takesAnything, member.onLines());
        members.set(property.key, std::move(member));
        if (property.presence == Property::Presence::Required && !isLenient) required.push(property.key);
    }
    if (!schema.speaksOf("required")) schema.setUnlessEmpty("required", std::move(required));
    schema.set("properties", std::move(members));
}

}  // namespace

void describeInSchema(Properties properties, Draft& schema) {
    describeMembers(properties, false, schema);
}

}  // namespace slipway
