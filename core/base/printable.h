#pragma once

#include <string>
#include <string_view>

namespace slipway {

enum class LineBreaks { Escaped, Kept };

/// With the characters that a terminal would obey, or that XML cannot hold, spelled out as escapes.
std::string printable(std::string_view text, LineBreaks lineBreaks = LineBreaks::Escaped);

}  // namespace slipway
