#include "core/check/standard.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/document/requirements.h"

namespace slipway {

Standard::Standard(const std::vector<std::string>& terms, Kinds kinds) {
    const std::vector<std::string> keys = requirementKeys(kinds);
    for (const std::string& term : terms) {
        const std::string key = term.substr(0, term.find('='));
        if (std::ranges::find(keys, key) == keys.end()) {
            throw std::runtime_error(fmt::format("{} cannot be required.{} The keys are {}.", quote(key),
                                                 suggestion(key, keys), fmt::join(keys, ", ")));
        }
        const double limit = numberIn(term.substr(std::min(key.size() + 1, term.size()))).value_or(-1);
        if (limit < 0 || limit > limits::magnitude) {
            throw std::runtime_error(
                fmt::format("{} needs a number from 0 to 1e9 with no unit, as in {}=300.", quote(term), key));
        }
        if (!limits_.try_emplace(key, limit).second)
            throw std::runtime_error(quote(key) + " is required twice. Give it once.");
    }
}

Snapshot Standard::imposedOn(const Snapshot& document) const {
    if (limits_.empty()) return document;
    return edited(*document, [&](Document& copy) {
        for (const Figure* figure : requirableFigures(copy.kind())) {
            const std::string_view key = figure->requirement->key;
            const auto limit = limits_.find(key);
            if (limit != limits_.end() && !Reading{figure, copy.limitOn(key)}.meets(limit->second))
                copy.requirements.set(key, limit->second);
        }
    });
}

std::vector<std::size_t> Standard::breachesIn(const Report& report) const {
    std::vector<std::size_t> breaches;
    for (const Figure* figure : requirableFigures(report.document->kind())) {
        const auto limit = limits_.find(figure->requirement->key);
        if (limit == limits_.end() || report.study->read(*figure).meets(limit->second)) continue;
        for (std::size_t i = 0; i < report.alerts->size(); ++i) {
            const Alert& alert = (*report.alerts)[i];
            if (!alert.waived && alert.figure == figure->id) breaches.push_back(i);
        }
    }
    return breaches;
}

std::string Standard::remarkOn(const std::set<const Kind*>& checked) const {
    const std::vector<std::string> known = requirementKeys(std::vector(checked.begin(), checked.end()));
    std::string remark;
    for (const auto& [key, limit] : limits_) {
        if (std::ranges::count(known, key) == 0)
            remark += fmt::format("; {} applies to none of them", quote(key));
    }
    return remark;
}

std::string Standard::text() const {
    std::vector<std::string> terms;
    for (const auto& [key, limit] : limits_) terms.push_back(fmt::format("{}={}", key, limit));
    return fmt::format("{}", fmt::join(terms, ", "));
}

}  // namespace slipway
