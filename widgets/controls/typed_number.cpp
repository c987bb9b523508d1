// How the numbers that are typed into fields are read.

#include <QLocale>
#include <QRegularExpression>
#include <cmath>
#include <numbers>

#include "core/base/text.h"
#include "widgets/controls/form.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

std::optional<double> localNumber(const QString& text, const QLocale& locale) {
    bool isNumber = false;
    const double value = locale.toDouble(text, &isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// A point is a decimal one, as the inspector shows it. So is a comma, wherever it cannot part thousands.
double typedNumber(const QString& text) {
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
    const bool mayHaveThousands = text.contains(thousands);
    const QLocale locale(text.contains(',') && !mayHaveThousands ? QLocale::German : QLocale::English);
    const std::optional<double> value = localNumber(text, locale);
    if (!value) throw InvalidInput("This must be a number.");
    if (const auto other = localNumber(text, QLocale::German); other && mayHaveThousands)
        throw AmbiguousNumber(text, *other, *value);
    return *value;
}

/// Adds, subtracts, multiplies and divides, with brackets.
class Sum {
public:
    explicit Sum(const QString& text) : text_(text) {
        text_.replace(u'−', '-').replace(u'×', '*').replace(u'÷', '/');
    }

    double value() {
        constexpr qsizetype longest = 200;
        const double result = text_.size() <= longest ? terms() : NAN;
        if (!std::isfinite(result) || !text_.mid(at_).trimmed().isEmpty())
            throw InvalidInput("This must be a number, or a sum such as 2 * (3 + 4).");
        // So that 0.1 + 0.2 is saved as 0.3.
        return numbers_ == 1 ? result : QString::number(result, 'g', 13).toDouble();
    }

private:
    bool take(char sign) {
        while (at_ < text_.size() && text_[at_].isSpace()) ++at_;
        const bool isNext = at_ < text_.size() && text_[at_] == sign;
        at_ += isNext ? 1 : 0;
        return isNext;
    }

    double terms() {
        for (double sum = factors();;) {
            const bool adds = take('+');
            if (!adds && !take('-')) return sum;
            sum += adds ? factors() : -factors();
        }
    }

    double factors() {
        for (double product = operand();;) {
            const bool multiplies = take('*');
            if (!multiplies && !take('/')) return product;
            product = multiplies ? product * operand() : product / operand();
        }
    }

    double operand() {
        if (take('-')) return -operand();
        if (take('+')) return operand();
        if (take('(')) {
            const double inner = terms();
            return take(')') ? inner : NAN;
        }
        static const QRegularExpression digits(R"(\G[\d.,]+([eE][-+]?\d+)?)");
        const QString number = digits.match(text_, at_).captured();
        at_ += number.size();
        ++numbers_;
        return number.isEmpty() ? NAN : typedNumber(number);
    }

    QString text_;
    qsizetype at_ = 0;
    int numbers_ = 0;
};

struct KnownUnit {
    const char* name;
    const char* base;
    double size;  ///< In the base.
};

constexpr std::array<KnownUnit, 24> knownUnits{{{"ms", "s", 1e-3},    {"s", "s", 1},
                                                {"min", "s", 60},     {"g", "kg", 1e-3},
                                                {"kg", "kg", 1},      {"t", "kg", 1e3},
                                                {"mm", "m", 1e-3},    {"cm", "m", 1e-2},
                                                {"m", "m", 1},        {"km", "m", 1e3},
                                                {"ft", "m", 0.3048},  {"Pa", "Pa", 1},
                                                {"kPa", "Pa", 1e3},   {"bar", "Pa", 1e5},
                                                {"MPa", "Pa", 1e6},   {"GPa", "Pa", 1e9},
                                                {"N", "N", 1},        {"kN", "N", 1e3},
                                                {"MN", "N", 1e6},     {"°", "°", 1},
                                                {"deg", "°", 1},      {"rad", "°", 180 / std::numbers::pi},
                                                {"tile", "tiles", 1}, {"tiles", "tiles", 1}}};

/// How many of `unit` one of `typed` is.
double factorOf(const QString& typed, const QString& unit) {
    const auto find = [](const QString& name) {
        return std::ranges::find_if(knownUnits, [&](const KnownUnit& known) {
            return name.compare(QString(known.name), Qt::CaseInsensitive) == 0;
        });
    };
    if (typed == unit) return 1;
    if (find(typed) == knownUnits.end() || find(unit) == knownUnits.end() ||
        QString(find(typed)->base) != find(unit)->base)
        throw InvalidInput(QString("This is in %1, and \"%2\" cannot be turned into that.")
                               .arg(unit, typed.left(20))
                               .toStdString());
    return find(typed)->size / find(unit)->size;
}

}  // namespace

double parseNumber(const QString& text, json::Range range) {
    const double value = Sum(text).value();
    if (value < range.least) throw InvalidInput("This must be at least " + decimal(range.least, 6) + ".");
    if (value > range.most) throw InvalidInput("This must be at most " + decimal(range.most, 6) + ".");
    return value;
}

int parseInteger(const QString& text, json::Range range) {
    const double value = parseNumber(text, range);
    if (value != std::trunc(value)) throw InvalidInput("This must be a whole number.");
    return static_cast<int>(value);
}

QString withUnitsAsFactors(const QString& text, const QString& unit) {
    const QRegularExpression afterNumber(R"((?<=[\d.)])(?![eE][-+]?\d)\s*()" +
                                         QRegularExpression::escape(unit) + R"((?!\p{L})|[\p{L}°%]+))");
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : afterNumber.globalMatch(text)) {
        const double factor = factorOf(match.captured(1), unit);
        plain +=
            text.mid(copied, match.capturedStart() - copied) + (factor == 1 ? "" : '*' + spellNumber(factor));
        copied = match.capturedEnd();
    }
    return plain + text.mid(copied);
}

}  // namespace slipway
