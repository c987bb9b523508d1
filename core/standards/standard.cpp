#include "core/standards/standard.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/document/requirements.h"

namespace slipway {

Limit Standard::Term::limitOn(const Figure& figure) const {
    const bool isShortKey = figure.requirement && figure.requirement->shortKey == key;
    if (!isShortKey && (figure.id != key || sign == "=")) return {};
    if (sign.empty() != (figure.form == Figure::Form::YesOrNo)) return {};
    Limit limit;
    limit.at(sign == "="    ? figure.requirement->bound
             : sign == "<=" ? Limit::Bound::AtMost
                            : Limit::Bound::AtLeast) = number;
    return limit;
}

bool Standard::Term::appliesTo(const Kind& kind) const {
    return std::ranges::any_of(requirableFigures(kind),
                               [&](const Figure* figure) { return limitOn(*figure).isSet(); });
}

Standard::Term Standard::parse(const std::string& text, Kinds kinds) {
    Term term{text.substr(0, text.find_first_of("<>="))};
    if (const std::vector<std::string> keys = requirementKeys(kinds);
        std::ranges::count(keys, term.key) == 0) {
        const std::string meant = suggestion(term.key, keys);
        throw std::runtime_error(
            fmt::format("{} cannot be required.{}", quote(term.key),
                        meant.empty() ? fmt::format(" The keys are {}.", fmt::join(keys, ", ")) : meant));
    }
    const auto isUnderstood = [&] {
        return std::ranges::any_of(kinds, [&](const Kind* kind) { return term.appliesTo(*kind); });
    };
    const std::string rest = text.substr(term.key.size());
    if (isUnderstood()) {
        if (rest.empty() || rest == "=true") return term;
        throw std::runtime_error(fmt::format("{} takes no number. Write just {}.", quote(text), term.key));
    }

    term.sign = rest.starts_with("<=") || rest.starts_with(">=") ? rest.substr(0, 2) : "=";

    if (!isUnderstood() || !rest.starts_with(term.sign))
        throw std::runtime_error(fmt::format("{0} needs a bound and a number, as in {1}>=300 or {1}<=300.",
                                             quote(text), term.key));
    const std::optional<double> number = numberIn(rest.substr(term.sign.size()));
    if (!number || std::abs(*number) > limits::magnitude || (term.sign == "=" && *number < 0)) {
        throw std::runtime_error(
            fmt::format("{} needs a number from 0 to 1e9 with no unit, as in {}{}300. Masses are in kg, and "
                        "the crew's times in ms.",
                        quote(text), term.key, term.sign));
    }
    term.number = *number;
    return term;
}

Standard::Standard(const std::vector<std::string>& terms, Kinds kinds) {
    for (const std::string& text : terms) {
        const Term term = parse(text, kinds);
        const auto isSame = [&](const Term& other) {
            return other.key == term.key && other.sign == term.sign;
        };
        if (std::ranges::any_of(terms_, isSame))
            throw std::runtime_error(quote(term.key) + " is required twice. Give it once.");
        terms_.push_back(term);
    }
    std::ranges::stable_sort(terms_, {}, &Term::key);
}

Limit Standard::limitOn(const Figure& figure) const {
    Limit limit;
    for (const Term& term : terms_) limit = limit.tightenedBy(term.limitOn(figure));
    return limit;
}

Snapshot Standard::adoptedBy(const Snapshot& document) const {
    if (terms_.empty()) return document;
    return edited(*document, [&](Document& copy) {
        for (const Figure* figure : requirableFigures(copy.kind())) {
            const Limit own = copy.limitOn(*figure);
            if (const Limit raised = own.tightenedBy(limitOn(*figure)); raised != own)
                copy.setLimit(*figure, raised);
        }
    });
}

Snapshot Standard::imposedOn(const Snapshot& document) const {
    if (terms_.empty()) return document;
    return edited(*document, [&](Document& copy) {
        for (const Figure* figure : requirableFigures(copy.kind()))
            copy.imposed[std::string(figure->id)] = limitOn(*figure);
        copy.unedited.holds = document->unedited.holds;
    });
}

std::string Standard::remarkOn(const std::set<const Kind*>& checked) const {
    std::string remark;
    for (const Term& term : terms_) {
        if (std::ranges::none_of(checked, [&](const Kind* kind) { return term.appliesTo(*kind); }))
            remark += fmt::format("; {} applies to none of them", quote(term.key));
        const Term bounded{term.key, "<="};
        for (const Kind* kind : checked) {
            if (!term.appliesTo(*kind) && bounded.appliesTo(*kind))
                remark +=
                    fmt::format("; to hold {} to {}, write <= or >= in place of =", withArticle(kind->id),
                                quote(term.key));
        }
    }
    return remark;
}

std::string Standard::text() const {
    std::vector<std::string> terms;
    for (const Term& term : terms_)
        terms.push_back(term.sign.empty() ? term.key
                                          : fmt::format("{}{}{}", term.key, term.sign, term.number));
    return fmt::format("{}", fmt::join(terms, ", "));
}

}  // namespace slipway
