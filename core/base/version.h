#pragma once

#include <string_view>

namespace slipway {

std::string_view programVersion();

}  // namespace slipway
