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

Layout::Layout(Node container) : container_(std::move(container)) {
    const Gap last = gapBefore(container_.childCount());
    nextGap_ = gapBefore(0);
    head = nextGap_.lineRest;
    tail = last.lead;
    hasTrailingComma = last.hasComma;
}

Layout::Gap Layout::gapBefore(std::size_t index) const {
    const std::uint32_t begin =
        index == 0 ? container_.valueSpan().begin + 1 : container_.child(index - 1).valueSpan().end;
    const std::uint32_t end = index == container_.childCount() ? container_.valueSpan().end - 1
                                                               : container_.child(index).keySpan().begin;
    std::string_view blanks = Span{begin, end}.in(container_.source().text);
    Gap gap;
    if (const std::size_t comma = skipBlanks(blanks, 0); comma < blanks.size()) {
        gap = {true, blanks.substr(0, comma)};
        blanks.remove_prefix(comma + 1);
    }
    std::tie(gap.lineRest, gap.lead) = splitAtLineEnd(blanks);
    return gap;
}

Layout::Slot Layout::slot(std::size_t index) const {
    const std::string_view lead = index == nextIndex_ ? nextGap_.lead : gapBefore(index).lead;
    nextIndex_ = index + 1;
    nextGap_ = gapBefore(nextIndex_);
    return {lead, nextGap_.beforeComma, nextGap_.lineRest};
}

std::string Layout::freshLead(bool isFirst, std::string_view lineEnd) const {
    const std::size_t count = container_.childCount();
    const std::string_view model = gapBefore(isFirst || count == 0 ? 0 : count - 1).lead;
    if (const std::size_t lineBreak = model.find_last_of("\r\n"); lineBreak != npos) {
        const std::string_view line = model.substr(lineBreak + 1);
        return std::string(lineEnd).append(line.substr(0, line.find_first_not_of(" \t")));
    }
    const bool hasModel = isFirst || count > 1;
    return hasModel && !hasComment(model) ? std::string(model) : " ";
}

}  // namespace slipway::json
