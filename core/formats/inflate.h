#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace slipway {

// These give nothing unless the data is whole, and inflates to at most `most` bytes.

std::optional<std::string> fromZlibOrGzip(std::string packed, std::size_t most);
std::optional<std::string> fromZstd(std::string_view packed, std::size_t most);

}  // namespace slipway
