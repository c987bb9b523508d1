#pragma once

#include <QString>
#include <string_view>

namespace slipway {

enum class LineBreaks { Escaped, Kept };

/// With the characters that a terminal would obey, or that XML cannot hold, spelled out as escapes.
QString printable(std::string_view text, LineBreaks lineBreaks = LineBreaks::Escaped);

}  // namespace slipway
