#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/exchange/map.h"

namespace slipway {

/// Reads the bytes of a PNG or the like. None if they are no such picture. Throws Refusal.
using BitmapReader = std::function<std::optional<Map>(const std::string& bytes)>;

/// A Tiled map, an SVG or a bitmap, by its content and whatever its name. `readBitmap` is asked only about a
/// file that is no text. Throws Refusal, which names a format that Slipway knows and cannot read.
Map loadMap(const std::filesystem::path& file, const BitmapReader& readBitmap = {});

}  // namespace slipway
