#include "core/results/sheet.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/name_index.h"
#include "core/base/printable.h"
#include "core/base/text.h"
#include "core/system/paths.h"

namespace slipway {

namespace {

std::vector<std::string> idsOfFigures(Kinds kinds) {
    std::vector<std::string> ids;
    for (const Kind* kind : kinds) {
        for (const Figure& figure : kind->figures()) {
            if (std::ranges::count(ids, figure.id) == 0) ids.emplace_back(figure.id);
        }
    }
    return ids;
}

/// Empty for a figure that has no value, so that a column of numbers holds nothing else.
std::string cellOf(const Reading& reading) {
    if (reading.value.number && reading.figure->form == Figure::Form::Number)
        return fmt::format("{}", *reading.value.number + 0.0);
    return reading.value.whyMissing.empty() ? csvCell(reading.words()) : "";
}

}  // namespace

std::string csvCell(std::string_view text) {
    constexpr std::u32string_view formulaSigns = U"=+-@＝＋－＠";
    // A spreadsheet that parts cells at another sign, as at ";" in much of Europe, would start one there.
    constexpr std::u32string_view separators = U",;|";
    constexpr std::u32string_view passedOver = U" \"\u00a0\u3000";
    std::u32string cell;
    std::size_t start = 0;  // Of what may be read as a cell, while that has only blanks.
    for (const char32_t symbol : toCodePoints(printable(text))) {
        if (start != std::u32string::npos && formulaSigns.find(symbol) != std::u32string_view::npos)
            cell.insert(start, 1, U'\'');
        cell.append(symbol == U'"' ? 2 : 1, symbol);
        if (passedOver.find(symbol) == std::u32string_view::npos) start = std::u32string::npos;
        if (separators.find(symbol) != std::u32string_view::npos) start = cell.size();
    }
    return cell.find_first_of(U"\",;") == std::u32string::npos ? toUtf8(cell) : '"' + toUtf8(cell) + '"';
}

std::string csvLine(const std::vector<std::string>& cells) {
    return fmt::format("{}\r\n", fmt::join(cells, ","));
}

FigureSheet::FigureSheet(Kinds kinds) : ids_(idsOfFigures(kinds)) {}

FigureSheet::FigureSheet(Kinds kinds, std::vector<std::string> ids) : ids_(std::move(ids)) {
    const std::vector<std::string> known = idsOfFigures(kinds);
    for (const std::string& id : ids_) {
        if (std::ranges::count(known, id) == 0)
            throw std::runtime_error(
                fmt::format("There is no figure {}.{}", quote(id), suggestion(id, known)));
    }
}

FigureSheet::Row FigureSheet::rowOf(const CheckedFile& file) {
    Row row{slashed(file.path), file.sortName()};
    row.totals.add(file);
    if (!file.report.document) return row;
    row.name = file.report.document->title();
    row.figures = file.report.study->readings(Figure::Listing::OnRequest);
    return row;
}

std::string FigureSheet::heading() const {
    std::vector<std::string> cells{"path", "kind", "name", "result", "errors", "warnings"};
    cells.insert(cells.end(), ids_.begin(), ids_.end());
    return csvLine(cells);
}

std::string FigureSheet::line(const Row& row) const {
    std::vector<std::string> cells{csvCell(row.path),
                                   std::string(row.kind),
                                   csvCell(row.name),
                                   std::string(nameOf(row.totals.worst)),
                                   std::to_string(row.totals.errors),
                                   std::to_string(row.totals.warnings)};
    for (const std::string& id : ids_) {
        const auto reading =
            std::ranges::find(row.figures, id, [](const Reading& each) { return each.figure->id; });
        cells.push_back(reading == row.figures.end() ? "" : cellOf(*reading));
    }
    return csvLine(cells);
}

}  // namespace slipway
