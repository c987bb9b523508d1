#include "widgets/controls/form.h"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "widgets/controls/sketch.h"
#include "widgets/paint/convert.h"

namespace slipway {
QString titleFor(std::size_t count, std::string_view singular, std::string_view plural) {
    return toQt(count == 1 ? capitalized(std::string(singular)) : countOf(count, singular, plural));
}

Field Field::text(QString label, const Common<std::string>& value, Set<std::string> set) {
    return {Type::Line, std::move(label), toQt(value.value), value.isMixed,
            [set = std::move(set)](const QString& text) { set(text.toStdString()); }};
}

Field Field::number(QString label, const Common<double>& value, json::Range range, Set<double> set) {
    return {Type::Line, std::move(label), spellNumber(value.value), value.isMixed,
            [range, set = std::move(set)](const QString& text) { set(parseNumber(text, range)); }};
}

Field Field::integer(QString label, const Common<int>& value, json::Range range, Set<int> set) {
    return {Type::Line, std::move(label), QString::number(value.value), value.isMixed,
            [range, set = std::move(set)](const QString& text) { set(parseInteger(text, range)); }};
}

Field Field::optionalNumber(QString label, const Common<std::optional<double>>& value, json::Range range,
                            Set<std::optional<double>> set) {
    return {Type::Line, std::move(label), value.value ? spellNumber(*value.value) : QString(), value.isMixed,
            [range, set = std::move(set)](const QString& text) {
                set(text.trimmed().isEmpty() ? std::nullopt : std::optional(parseNumber(text, range)));
            }};
}

Field Field::check(QString label, const Common<bool>& value, Set<bool> set) {
    return {Type::Check, std::move(label), value.value ? "1" : "", value.isMixed,
            [set = std::move(set)](const QString& text) { set(!text.isEmpty()); }};
}

Field Field::choice(QString label, const Common<std::string>& value, const std::vector<std::string>& choices,
                    Set<std::string> set) {
    Field field = text(std::move(label), value, std::move(set));
    field.type = Type::Choice;
    for (const std::string& choice : choices) field.choices.append(toQt(choice));
    if (!field.choices.contains(field.value)) field.choices.prepend(field.value);
    return field;
}

Field Field::button(QString label, std::function<void()> run) {
    return {.type = Type::Button, .label = std::move(label), .set = [run = std::move(run)](const QString&) {
                run();
            }};
}

Field Field::note(QString label, QString text) {
    return {Type::Note, std::move(label), std::move(text)};
}

Field Field::picture(QString label, Sketch sketch) {
    return {.type = Type::Picture,
            .label = std::move(label),
            .sketch = std::make_shared<const Sketch>(std::move(sketch))};
}

Field Field::withHelp(QString text) && {
    help = std::move(text);
    return std::move(*this);
}

Field Field::withUnit(QString text) && {
    unit = std::move(text);
    if (type == Type::Line && !unit.isEmpty())
        set = [inner = set, own = unit](const QString& typed) { inner(withUnitsAsFactors(typed, own)); };
    return std::move(*this);
}

Field Field::withPlaceholder(QString text) && {
    placeholder = std::move(text);
    return std::move(*this);
}

}  // namespace slipway
