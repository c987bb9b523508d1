#include "core/project/declared_property.h"

#include <algorithm>

#include "core/base/text.h"

namespace slipway {

bool DeclaredProperty::isOn(Holder holder) const {
    return std::ranges::count(holders, holder) > 0;
}

Property DeclaredProperty::described() const {
    using Plain = Property::Type;
    constexpr std::array types{Plain::Boolean, Plain::Integer, Plain::Number, Plain::Text,
                               Plain::Choice,  Plain::Color,   Plain::Text,   Plain::Text};
    Property property{.key = name,
                      .type = types.at(static_cast<std::size_t>(type)),
                      .shape = isList ? Property::Shape::List : Property::Shape::One,
                      .range = {least.value_or(-limits::magnitude), most.value_or(limits::magnitude)},
                      .label = humanized(name),
                      .help = description};
    if (type == Type::Enum) property.choices = values;
    if (type == Type::File) property.target = Property::Target::File;
    if (type == Type::Link) property.target = Property::Target::Element;
    return property;
}

Value DeclaredProperty::read(const json::Node& value) const {
    try {
        return value ? readChecked(described(), value) : Value();
    } catch (const Refusal&) {
        return {};
    }
}

std::string DeclaredProperty::misfitOf(const json::Node& value) const {
    try {
        if (value) readChecked(described(), value);
        return {};
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
}

const PropertyTable<DeclaredProperty>& declaredPropertyTable() {
    using enum Property::Type;
    using enum DeclaredProperty::Holder;
    using Declared = DeclaredProperty;
    static const PropertyTable<Declared> table{
        {{.key = "type",
          .type = Choice,
          .presence = Property::Presence::Required,
          .choices = {"bool", "int", "number", "text", "enum", "color", "file", "link"},
          .label = "Type",
          .help = "A file is a path from the file that holds it. A link names another item of the design."},
         &Declared::type},
        {{.key = "list",
          .type = Boolean,
          .label = "Is a list",
          .help = "It holds any number of values of that type."},
         &Declared::isList},
        {{.key = "values",
          .type = Text,
          .shape = Property::Shape::List,
          .label = "Values",
          .help = "Those that an enum takes."},
         &Declared::values},
        {{.key = "min", .label = "At least", .placeholder = "any"}, &Declared::least},
        {{.key = "max", .label = "At most", .placeholder = "any"}, &Declared::most},
        {{.key = "description", .type = Text, .label = "Description", .help = "The tooltip of its field."},
         &Declared::description},
        {{.key = "on",
          .type = Choice,
          .shape = Property::Shape::List,
          .choices = {Declared::holderNames.begin(), Declared::holderNames.end()},
          .label = "has it",
          .help = "What has it. Without this, every module, part and entity.",
          .usual = toValue(std::vector{Module, Part, Entity})},
         &Declared::holders},
    };
    return table;
}

std::vector<std::string> textsIn(const Value& value) {
    std::vector<std::string> texts;
    if (std::holds_alternative<std::string>(value.content)) texts = {value.text()};
    if (std::holds_alternative<Value::List>(value.content))
        texts = fromValue<std::vector<std::string>>(value);
    std::erase(texts, "");
    return texts;
}

bool changeTexts(Origin& record, const DeclaredProperty& property,
                 const std::function<std::string(const std::string&)>& change) {
    const Value before = property.read(record.valueOf(property.name));
    if (!before.isSet()) return false;
    Value after = before;
    for (Value& text : property.isList ? std::span(after.list()) : std::span(&after, 1)) {
        if (!text.text().empty()) text = {change(text.text())};
    }
    if (after != before) record.set(property.name, draftPlain(property.described(), after));
    return after != before;
}

}  // namespace slipway
