#include "core/document/standard.h"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway {

Standard::Standard(const std::vector<std::string>& terms, Kinds kinds) {
    const std::vector<std::string> keys = criterionKeys(kinds);
    for (const std::string& term : terms) {
        const std::string key = term.substr(0, term.find('='));
        if (std::ranges::find(keys, key) == keys.end()) {
            throw std::runtime_error(fmt::format("{} cannot be required.{} The keys are {}.", quote(key),
                                                 suggestion(key, keys), fmt::join(keys, ", ")));
        }
        const std::string_view number = std::string_view(term).substr(std::min(key.size() + 1, term.size()));
        double limit = 0;
        const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), limit);
        const bool isInRange = limit >= 0 && limit <= limits::magnitude;
        if (error != std::errc() || end != number.data() + number.size() || !isInRange) {
            throw std::runtime_error(
                fmt::format("{} needs a number from 0 to 1e9 with no unit, as in {}=300.", quote(term), key));
        }
        limits_[key] = limit;
    }
}

Snapshot Standard::imposedOn(const Snapshot& document) const {
    return edited(*document, [&](Document& copy) {
        for (const Criterion& criterion : copy.kind().criteria()) {
            const auto limit = limits_.find(criterion.key);
            if (limit != limits_.end() && !criterion.isMet(copy.limitOn(criterion.key), limit->second))
                copy.setLimit(criterion.key, limit->second);
        }
    });
}

bool Standard::isMissedBy(const Report& report) const {
    return std::ranges::any_of(report.document->kind().criteria(), [&](const Criterion& criterion) {
        const auto limit = limits_.find(criterion.key);
        const auto breachesIt = [&](const Alert& alert) {
            return !alert.waived && alert.rule->id == criterion.rule &&
                   (!criterion.sharesRule || alert.element == criterion.key);
        };
        return limit != limits_.end() &&
               !criterion.isMet(report.study->achieved(criterion.key), limit->second) &&
               std::ranges::any_of(*report.alerts, breachesIt);
    });
}

std::string Standard::text() const {
    std::vector<std::string> terms;
    for (const auto& [key, limit] : limits_) terms.push_back(fmt::format("{}={}", key, limit));
    return fmt::format("{}", fmt::join(terms, ", "));
}

std::vector<std::string> criterionKeys(Kinds kinds) {
    std::vector<std::string> keys;
    for (const Kind* kind : kinds) {
        for (const Criterion& criterion : kind->criteria()) keys.emplace_back(criterion.key);
    }
    return keys;
}

}  // namespace slipway
