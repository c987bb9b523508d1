#pragma once

#include <cstdint>
#include <functional>

#include "core/exchange/map.h"

namespace slipway {

/// Throws Refusal for a picture that has too many pixels to be read.
void requireBitmapSize(Size size);

/// Compression that is not exact leaves a white background gray around each shape.
enum class Compression { Exact, Lossy };

/// `pixelAt` gives 0xAARRGGBB. What is nearly white or mostly clear is empty. Throws Refusal if all is.
Map readBitmap(Size size, const std::function<std::uint32_t(Tile)>& pixelAt,
               Compression compression = Compression::Exact);

}  // namespace slipway
