#pragma once

#include <filesystem>
#include <string_view>

#include "core/json/node.h"

namespace slipway {

// The files of other editors that Slipway cannot read. Their refusals say what they are, and how to go on.

bool isGzip(std::string_view bytes);
[[noreturn]] void refuseBarotrauma();

void refuseIfForeign(std::string_view bytes, const std::filesystem::path& file);
void refuseIfForeign(const json::Node& root);

}  // namespace slipway
