#include "core/json/layout.h"

#include <tuple>
#include <utility>

namespace slipway::json {
namespace {

constexpr auto npos = std::string_view::npos;

/// Splits before the first line break outside a comment. Without one, all of it is the second part.
std::pair<std::string_view, std::string_view> splitAtLineEnd(std::string_view blanks) {
    for (std::size_t i = 0; i < blanks.size();) {
        if (blanks[i] == '\n' || blanks[i] == '\r') return {blanks.substr(0, i), blanks.substr(i)};
        i = blanks[i] == '/' ? skipComment(blanks, i) : i + 1;
    }
    return {{}, blanks};
}

}  // namespace

bool hasComment(std::string_view blanks) {
    return blanks.find('/') != npos;
}

Layout::Layout(const Node& container) : slots(container.childCount()) {
    const std::string_view text = container.source().text;
    const Span whole = container.entry().value;
    const auto gapBefore = [&](std::size_t index, std::uint32_t from) {
        return Span{from, index < slots.size() ? container.child(index).entry().key.begin : whole.end - 1}.in(
            text);
    };
    const auto leadOf = [&](std::size_t index) -> std::string_view& {
        return index < slots.size() ? slots[index].lead : tail;
    };

    std::tie(head, leadOf(0)) = splitAtLineEnd(gapBefore(0, whole.begin + 1));
    for (std::size_t i = 0; i < slots.size(); ++i) {
        std::string_view gap = gapBefore(i + 1, container.child(i).entry().value.end);
        const std::size_t comma = skipBlanks(gap, 0);
        hasTrailingComma = comma < gap.size();
        if (hasTrailingComma) {
            slots[i].beforeComma = gap.substr(0, comma);
            gap.remove_prefix(comma + 1);
        }
        std::tie(slots[i].trail, leadOf(i + 1)) = splitAtLineEnd(gap);
    }
}

std::string Layout::freshLead(bool isFirst, std::string_view lineEnd) const {
    const std::string_view model = slots.empty() ? tail : isFirst ? slots.front().lead : slots.back().lead;
    if (const std::size_t lineBreak = model.find_last_of("\r\n"); lineBreak != npos) {
        const std::string_view line = model.substr(lineBreak + 1);
        return std::string(lineEnd).append(line.substr(0, line.find_first_not_of(" \t")));
    }
    const bool hasModel = isFirst || slots.size() > 1;
    return hasModel && !hasComment(model) ? std::string(model) : " ";
}

}  // namespace slipway::json
