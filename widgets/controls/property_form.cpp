#include "widgets/controls/property_form.h"

#include <QMenu>
#include <QRegularExpression>

#include "core/base/text.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "widgets/controls/dialogs.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using Shape = Property::Shape;
using Type = Property::Type;

QString spellOne(const Property& property, const Value& value) {
    if (property.type == Type::Boolean && property.shape == Shape::One) return value.boolean() ? "1" : "";
    if (property.type == Type::Boolean) return value.boolean() ? "yes" : "no";
    if (property.type == Type::Choice) return toQt(property.choices.at(fromValue<std::size_t>(value)));
    return std::holds_alternative<double>(value.content) ? spellNumber(property.unit.toShown(value.number()))
                                                         : toQt(value.text());
}

QString spell(const Property& property, Shape shape, const Value& value) {
    if (!value.isSet()) return {};
    if (shape == Shape::One) return spellOne(property, value);
    QStringList parts;
    for (const Value& item : value.list()) {
        const bool isFlat = shape == Shape::List || shape == Shape::Pair;
        parts.append(property.type == Type::Text ? spellListEntry(item.text())
                                                 : spell(property, isFlat ? Shape::One : Shape::List, item));
        if (!isFlat) parts.back().replace(", ", shape == Shape::ListOfPairs ? "," : " ");
    }
    if (parts.isEmpty() && !property.usual.isSet() && property.type != Type::Text) return "none";
    return parts.join(shape == Shape::ListOfLists ? "; " : shape == Shape::ListOfPairs ? " " : ", ");
}

Value parseOne(const Property& property, const QString& text) {
    const Unit unit = property.unit;
    switch (property.type) {
        case Type::Boolean:
            if (text != "yes" && text != "no") throw InvalidInput("Write yes or no for each.");
            return {text == "yes"};
        case Type::Integer: return toValue(parseInteger(text, property.range));
        case Type::Number:
            return {unit.fromShown(
                parseNumber(text, {unit.toShown(property.range.least), unit.toShown(property.range.most)}))};
        case Type::Choice:
            return toValue(std::ranges::find(property.choices, text.toStdString()) -
                           property.choices.begin());
        case Type::Color:
            if (!isColor(text.toStdString())) throw InvalidInput("Write a color as #rrggbb.");
            break;
        default: break;
    }
    return {text.toStdString()};
}

Value::List parseList(const Property& property, const QString& text, const char* separators) {
    Value::List items;
    for (const QString& part : text.split(QRegularExpression(separators))) {
        if (!part.trimmed().isEmpty()) items.push_back(parseOne(property, part.trimmed()));
    }
    return items;
}

/// Commas part them. One in quotes is read as JSON is.
Value::List parseTexts(const QString& text) {
    static const QRegularExpression entry(R"re(\s*("(?:[^"\\]|\\.)*")\s*(?=,|$)|[^,]+)re");
    Value::List items;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        const QString plain = match.captured().trimmed();
        if (match.hasCaptured(1)) {
            items.emplace_back().content = json::parse(match.captured(1).toStdString()).text();
        } else if (plain.startsWith('"')) {
            throw InvalidInput("An entry that starts with a quote must end with one.");
        } else if (!plain.isEmpty()) {
            items.emplace_back().content = plain.toStdString();
        }
    }
    return items;
}

Value parseShaped(const Property& property, const QString& text) {
    if (property.shape == Shape::One) return parseOne(property, text);
    if (property.type == Type::Text) return {parseTexts(text)};
    Value::List items;
    if (text.trimmed().toLower() == "none") return {items};
    if (text.trimmed().toLower() == "all") return {};
    if (property.shape == Shape::ListOfLists) {
        for (const QString& part : text.split(';')) {
            if (!part.trimmed().isEmpty()) items.push_back({parseList(property, part, "\\s")});
        }
        return {items};
    }
    const Value::List numbers = parseList(property, text, "[\\s,;]");
    if (property.shape == Shape::Pair && numbers.size() != 2)
        throw InvalidInput("Write two numbers, such as 2, 1.5");
    if (property.shape != Shape::ListOfPairs) return {numbers};
    if (numbers.size() % 2 != 0) throw InvalidInput("Write each pair as x,y. For example: 0,1 1,1");
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        items.push_back({Value::List{numbers[i], numbers[i + 1]}});
    return {items};
}

Value parse(const Property& property, const QString& text) {
    if (property.type == Type::Boolean && property.shape == Shape::One) return {!text.isEmpty()};
    const bool isPlaceholderChosen = !property.choices.empty() && text == toQt(property.placeholder);
    const bool isCleared = !property.usual.isSet() && text.trimmed().isEmpty();
    return isPlaceholderChosen || isCleared ? property.usual : parseShaped(property, text);
}

/// One property of the things that a form shows.
struct Shown {
    /// A member of this object, or an item of this pair.
    Shown part(std::size_t index, Property described) const {
        Shown inner{std::move(described),
                    {},
                    [index, outer = change](const QString& step, const std::function<void(Value&)>& edit) {
                        outer(step, [&](Value& value) { edit(value.list()[index]); });
                    }};
        for (const Value& value : values) inner.values.push_back(value.list()[index]);
        return inner;
    }

    QString step() const { return "Change " + toQt(property.label).toLower(); }

    Property property;
    std::vector<Value> values;
    ChangeEach<Value> change;
};

Task<> pickColor(Field field, Shape shape, QColor initial) {
    const std::optional<QColor> color = co_await askForColor(field.label, initial);
    const bool adds = shape == Shape::List && !field.isMixed && field.value.startsWith('#');
    if (color) field.set((adds ? field.value + ", " : "") + color->name());
}

Field::Extra colorButton(const Field& field, Shape shape) {
    const QColor shown =
        field.isMixed ? QColor() : QColor((field.value.isEmpty() ? field.placeholder : field.value).right(7));
    return {"Pick " + field.label.toLower(),
            {},
            [field, shape, shown] { pickColor(field, shape, shown); },
            shown};
}

Field::Extra suggestionsButton(const Field& field, const std::vector<std::string>& suggestions) {
    const auto offer = [set = field.set, suggestions] {
        auto* menu = new QMenu(dialogParent());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const std::string& each : suggestions)
            menu->addAction(toQt(each), [set, each] { set(toQt(each)); });
        menu->popup(QCursor::pos());
    };
    return {"Choose a " + field.label.toLower(), "icons/list", offer};
}

Field fieldOf(const Shown& shown) {
    const Property& property = shown.property;
    const Common<std::string> text(shown.values, [&](const Value& value) {
        return spell(property, property.shape, value).toStdString();
    });
    Field field = Field::text(
        toQt(property.label), text,
        [property, change = shown.change, step = shown.step()](const std::string& typed) {
            change(step, [parsed = parse(property, toQt(typed))](Value& value) { value = parsed; });
        });
    field.placeholder = toQt(property.placeholder);
    if (property.type == Type::Boolean && property.shape == Shape::One) field.type = Field::Type::Check;
    if (property.type == Type::Color) field.extras.push_back(colorButton(field, property.shape));
    if (!property.suggestions.empty()) field.extras.push_back(suggestionsButton(field, property.suggestions));
    if (!property.choices.empty()) {
        field.type = Field::Type::Choice;
        if (field.value.isEmpty()) field.value = field.placeholder;
        if (!field.placeholder.isEmpty()) field.choices.append(field.placeholder);
        for (const std::string& choice : property.choices) field.choices.append(toQt(choice));
        if (!field.choices.contains(field.value)) field.choices.prepend(field.value);
    }
    return field;
}

/// For one of the choices in a list of them. The property's label follows the choice.
Field checkOfChoice(const Shown& shown, std::size_t index) {
    const Value choice = toValue(index);
    const auto has = [&](const Value& list) {
        return list.isSet() && std::ranges::count(list.list(), choice) > 0;
    };
    const QString label = toQt(humanized(shown.property.choices[index]) + ' ' + shown.property.label);
    return Field::check(label, {shown.values, has}, [label, choice, change = shown.change](bool isOn) {
        change("Change " + label.toLower(), [&](Value& list) {
            if (!list.isSet()) list = {Value::List()};
            std::erase(list.list(), choice);
            if (isOn) list.list().push_back(choice);
        });
    });
}

/// For an object that may be absent. A new one has the usual value of each member.
Field checkOfPresence(const Shown& shown) {
    Value::List members;
    for (const Property& member : shown.property.members) members.push_back(member.usual);
    return Field::check(
        toQt(shown.property.label), {shown.values, std::mem_fn(&Value::isSet)},
        [members, change = shown.change, step = "Change " + toQt(shown.property.key)](bool isOn) {
            change(step, [&](Value& value) {
                if (value.isSet() != isOn) value = isOn ? Value{members} : Value();
            });
        });
}

std::vector<Field> fieldsOf(const Shown& shown) {
    const Property& property = shown.property;
    if (property.type == Type::Object) return {checkOfPresence(shown)};
    std::vector<Field> fields;
    if (property.shape == Shape::Pair && property.presence == Property::Presence::Required) {
        for (const char* axis : {" x", " y"}) {
            Property coordinate = property;
            coordinate.shape = Shape::One;
            coordinate.label += axis;
            fields.push_back(fieldOf(shown.part(fields.size(), coordinate)));
        }
    } else if (property.shape == Shape::List && property.type == Type::Choice) {
        for (std::size_t i = 0; i < property.choices.size(); ++i) fields.push_back(checkOfChoice(shown, i));
    } else {
        fields.push_back(fieldOf(shown));
    }
    return fields;
}

void addShown(Form& form, QString title, const std::string& path, Shown shown, const AdjustProperty& adjust) {
    if (adjust) adjust(path, shown.property);
    const Property& property = shown.property;
    if (!property.section.empty()) title = toQt(property.section);
    if (property.objection) {
        shown.change = [objection = property.objection, change = shown.change](
                           const QString& step, const std::function<void(Value&)>& edit) {
            change(step, [&](Value& value) {
                edit(value);
                if (const std::string reason = value.isSet() ? objection(value) : ""; !reason.empty())
                    throw InvalidInput(reason);
            });
        };
    }
    for (Field& field : property.label.empty() ? std::vector<Field>() : fieldsOf(shown))
        sectionOf(form, title)
            .fields.push_back(
                std::move(field).withHelp(toQt(property.help)).withUnit(toQt(property.unit.shownName)));
    if (!std::ranges::all_of(shown.values, &Value::isSet)) return;
    for (std::size_t i = 0; i < property.members.size(); ++i)
        addShown(form, title, path + '.' + property.members[i].key, shown.part(i, property.members[i]),
                 adjust);
}

}  // namespace

void addFields(Form& form, const QString& title, const Property& property, const std::vector<Value>& values,
               const ChangeEach<Value>& change, const AdjustProperty& adjust) {
    addShown(form, title, property.key, {property, values, change}, adjust);
}

Section& sectionOf(Form& form, const QString& title) {
    const auto found = std::ranges::find(form, title, &Section::title);
    return found != form.end() ? *found : form.emplace_back(Section{title});
}

QString spellListEntry(const std::string& text) {
    static const QRegularExpression needsQuotes(R"(^$|^["\s]|\s$|[,\n\t])");
    return toQt(toQt(text).contains(needsQuotes) ? json::stringLiteral(text) : text);
}

}  // namespace slipway
