#include "core/check/requirement_checks.h"

#include <fmt/format.h>

#include "core/base/expect.h"
#include "core/base/text.h"
#include "core/document/requirements.h"

namespace slipway {
namespace {

/// With as many places as tell it from `other`.
std::string spellBeside(double value, double other, Unit unit) {
    return withUnit(decimalBeside(unit.toShown(value), unit.toShown(other)), unit.shownName);
}

std::string whatItIs(const Reading& reading, double limit) {
    if (reading.size()) return "is " + spellBeside(*reading.size(), limit, reading.figure->unit);
    const std::string& why = reading.value.whyMissing;
    return why.starts_with("not ") ? "is " + why : "there is " + (why.empty() ? "none" : why);
}

}  // namespace

json::Path pathOfRequirement(const Document& design, std::string_view figure) {
    const std::string_view shortKey = design.figure(figure).shortKey();
    const bool isShort = !shortKey.empty() && !design.requirements.contains(figure);
    return {"requirements", std::string(isShort ? shortKey : figure)};
}

Alerts missedRequirements(const Document& design, const Study& study) {
    Alerts alerts;
    for (const Figure* figure : requirableFigures(design.kind())) {
        Limit limit = design.limitOn(*figure);
        const std::optional<Requirement>& usual = figure->requirement;
        if (usual && usual->advice.empty()) limit.at(usual->bound).reset();
        if (!limit.isSet()) continue;
        const Reading reading = study.read(*figure);
        if (limit.admits(reading.size())) continue;

        const Limit::Bound bound =
            Limit{.least = limit.least}.admits(reading.size()) ? Limit::Bound::AtMost : Limit::Bound::AtLeast;
        const bool isUsual = usual && usual->bound == bound;
        const double number = *limit.at(bound);
        alerts.push_back(
            {.message = fmt::format("{} must be at {} {}, but {}. {}", figure->label,
                                    bound == Limit::Bound::AtMost ? "most" : "least",
                                    spellBeside(number, reading.size().value_or(0), figure->unit),
                                    whatItIs(reading, number),
                                    isUsual ? usual->advice : "Change the design, or the requirement."),
             .element = std::string(figure->id),
             .path = pathOfRequirement(design, figure->id),
             .figure = std::string(figure->id),
             .number = reading.size(),
             .followsFrom = isUsual ? usual->followsFrom : std::vector<std::string>()});
    }
    return alerts;
}

}  // namespace slipway
