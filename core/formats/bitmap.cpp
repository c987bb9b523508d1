#include "core/formats/bitmap.h"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "core/base/limits.h"

namespace slipway {
namespace {

/// As many as the largest grid has tiles.
constexpr std::size_t mostColors = std::size_t{limits::gridSide} * limits::gridSide;

/// A painting program's soft brush leaves pixels that are nearly white or nearly clear.
bool isEmpty(std::uint32_t pixel, Compression compression) {
    constexpr std::uint32_t half = 0x80;
    const std::uint32_t nearlyFull = compression == Compression::Exact ? 0xf8 : 0xc0;
    return pixel >> 24 < half ||
           std::min({pixel >> 16 & 0xff, pixel >> 8 & 0xff, pixel & 0xff}) >= nearlyFull;
}

}  // namespace

void requireBitmapSize(Size size) {
    if (size.area() <= limits::picturePixels) return;
    throw Refusal(Refusal::Cause::Limit,
                  fmt::format("{} x {} pixels are past the limit, which is as many as 4096 x 4096.",
                              size.width, size.height));
}

Map readBitmap(Size size, const std::function<std::uint32_t(Tile)>& pixelAt, Compression compression) {
    requireBitmapSize(size);
    Map map{.medium = Map::Medium::Bitmap, .pixels = Grid<std::uint32_t>(size)};
    std::unordered_map<std::uint32_t, std::uint32_t> swatches;
    for (const Tile tile : map.pixels.tiles()) {
        const std::uint32_t pixel = pixelAt(tile);
        if (isEmpty(pixel, compression)) continue;
        const auto [swatch, isNew] = swatches.try_emplace(pixel & 0xffffff, map.swatches.size());
        if (isNew) map.swatches.push_back({fmt::format("#{:06x}", swatch->first)});
        if (map.swatches.size() > mostColors)
            throw Refusal(Refusal::Cause::Limit,
                          fmt::format("The picture is past the limit of {} colors.", mostColors));
        map.pixels[tile] = swatch->second + 1;
    }
    if (map.swatches.empty())
        throw Refusal(Refusal::Cause::Shape,
                      "Every pixel is white or transparent, so there is nothing to import.");
    return map;
}

}  // namespace slipway
