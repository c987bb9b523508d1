#include "core/document/requirements.h"

#include <fmt/format.h>

namespace slipway {

std::vector<const Figure*> requirableFigures(const Kind& kind) {
    std::vector<const Figure*> figures;
    for (const Figure& figure : kind.figures()) {
        if (figure.requirement) figures.push_back(&figure);
    }
    return figures;
}

std::vector<std::string> requirementKeys(Kinds kinds) {
    std::vector<std::string> keys;
    for (const Kind* kind : kinds) {
        for (const Figure* figure : requirableFigures(*kind)) keys.emplace_back(figure->requirement->key);
    }
    return keys;
}

PropertyTable<Document> requirementsTable(const Kind& kind) {
    using Row = PropertyTable<Document>::Row;
    PropertyTable<Document> limits;
    for (const Figure* figure : requirableFigures(kind)) {
        const std::string key(figure->requirement->key);
        const bool isAtMost = figure->requirement->bound == Requirement::Bound::AtMost;
        limits.add(Row::computed(
            {.key = key,
             .range = json::notNegative,
             .label = fmt::format("{} {}", figure->label, isAtMost ? "≤" : "≥"),
             .unit = figure->unit,
             .help = fmt::format("{} A design with {} raises an alert.", figure->help,
                                 isAtMost ? "more" : "less"),
             .placeholder = "any",
             .section = "Requirements"},
            [key](const Document& design) { return toValue(design.requirements.find(key)); },
            [key](Document& design, const Value& limit) {
                design.requirements.set(key, fromValue<std::optional<double>>(limit));
            }));
    }
    return {Row::group({.key = "requirements"}, limits)};
}

}  // namespace slipway
