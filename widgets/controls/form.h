#pragma once

#include <QColor>
#include <QStringList>
#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/json/node.h"
#include "widgets/paint/convert.h"

namespace slipway {

/// Thrown by a field's setter for a value that it cannot take. The inspector shows why.
struct InvalidInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// For a number such as 1,500, whose comma may be a decimal one or may part thousands.
struct AmbiguousNumber : InvalidInput {
    AmbiguousNumber(QString text, double withDecimals, double withThousands)
        : InvalidInput("Write it without a comma."),
          typed(std::move(text)),
          readings{withDecimals, withThousands} {}

    QString typed;
    std::array<double, 2> readings;
};

/// A value of one item, or of many: theirs if they agree, and otherwise mixed.
template <class T>
struct Common {
    template <std::convertible_to<T> Value>
    Common(const Value& only) : value(only) {}

    /// `items` are not empty.
    template <class Items, class Get>
    Common(const Items& items, const Get& get)
        : value(get(*std::begin(items))),
          isMixed(std::any_of(std::begin(items), std::end(items),
                              [&](const auto& item) { return T(get(item)) != value; })) {}

    T value;
    bool isMixed = false;
};

struct Sketch;

/// One row of the inspector. It describes the row; the inspector makes the widgets.
struct Field {
    enum class Type { Line, Check, Choice, Button, Note, Picture };

    /// A small button at the row's end.
    struct Extra {
        QString name;
        QString icon;
        std::function<void()> run;     ///< Unset to leave it out for now.
        std::optional<QColor> swatch;  ///< In place of the icon.
    };

    template <class T>
    using Set = std::function<void(const T&)>;

    static Field text(QString label, const Common<std::string>& value, Set<std::string> set);
    static Field number(QString label, const Common<double>& value, json::Range range, Set<double> set);
    static Field integer(QString label, const Common<int>& value, json::Range range, Set<int> set);

    /// An empty line is no value.
    static Field optionalNumber(QString label, const Common<std::optional<double>>& value, json::Range range,
                                Set<std::optional<double>> set);

    static Field check(QString label, const Common<bool>& value, Set<bool> set);

    /// A value that is not among the choices is shown too.
    static Field choice(QString label, const Common<std::string>& value,
                        const std::vector<std::string>& choices, Set<std::string> set);

    static Field button(QString label, std::function<void()> run);

    /// Text to read. With no label it takes the whole row.
    static Field note(QString label, QString text);

    static Field picture(QString label, Sketch sketch);

    Field withHelp(QString text) &&;
    /// What is typed may then name that unit, or another of its sort.
    Field withUnit(QString text) &&;

    /// What an empty line means.
    Field withPlaceholder(QString text) &&;

    Type type = Type::Line;
    QString label;
    QString value;  ///< "1" or empty, for a check.
    bool isMixed = false;
    Set<QString> set;
    QStringList choices;
    QString help;
    QString unit;
    QString placeholder;
    std::vector<Extra> extras;
    std::shared_ptr<const Sketch> sketch;
};

struct Section {
    QString title;
    std::vector<Field> fields;
    bool isOfDefinition = false;  ///< It changes all things of a type, and so stands apart in a frame.
};
using Form = std::vector<Section>;

/// Of a section about so many things: "Strut", or "3 struts".
QString titleFor(std::size_t count, std::string_view singular, std::string_view plural = {});

// For fields that hold several numbers. Each may be a sum. These throw InvalidInput.
double parseNumber(const QString& text, json::Range range = {});
int parseInteger(const QString& text, json::Range range = {});
/// For a field in `unit`: "12 t" in one of kg becomes "12*1000".
QString withUnitsAsFactors(const QString& text, const QString& unit);

}  // namespace slipway
