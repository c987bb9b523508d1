#pragma once

#include <optional>
#include <string>

namespace slipway {

/// Padding and white space are skipped. None if the text is no base64.
std::optional<std::string> fromBase64(std::string text);

}  // namespace slipway
