#pragma once

#include <string_view>

#include "core/json/source.h"

namespace slipway::json {

/// Where the parser gave up.
struct ParseFailure {
    std::size_t lastGoodEnd = 0;  ///< The offset past the last token that it took.
    std::size_t read = 0;         ///< How many bytes it had read.
    std::string_view parserMessage;
};

/// Says what was mistyped, in the words of someone who edits the file by hand.
Refusal explainSyntaxError(const Source& source, const ParseFailure& failure);

}  // namespace slipway::json
