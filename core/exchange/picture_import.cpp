#include "core/exchange/picture_import.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/exchange/tile_import.h"
#include "core/geometry/tracing.h"

namespace slipway {
namespace {

/// Rows of solid pixels. Past this many, a picture is a photograph or noise.
constexpr std::size_t mostRuns = 100'000;
/// Square pixels. Compression and soft brushes leave specks and pinholes up to this size.
constexpr double largestSpeck = 4;
/// A bitmap this small is pixel art, in which each pixel is meant.
constexpr int largestPixelArt = 128;
constexpr std::size_t mostTilesSampled = 16 << 20;

/// The tiles whose centers can lie in `box`, once that is scaled.
TileRect tilesUnder(const Box& box, double scale) {
    const Vec2 size = box.size() * scale;
    if (std::max(size.x, size.y) >= limits::gridSide + 0.5) {
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("At this scale the picture takes {0} x {1} tiles, which is past the limit "
                                  "of {2} x {2}. Choose a smaller scale, such as {3:.1g}.",
                                  decimal(size.x, 0), decimal(size.y, 0), limits::gridSide,
                                  scale * usualExtent / std::max(size.x, size.y)));
    }
    const Vec2 half{0.5, 0.5};
    return TileRect::spanning(Tile::under(box.min * scale + half), Tile::under(box.max * scale - half));
}

void sampleBitmap(const Map& bitmap, double scale, Map& map) {
    const TileRect frame = tilesUnder(bitmap.pixels.tiles().box(), scale);
    Layer layer{.name = "Pixels", .holdsTiles = true};
    for (const Tile tile : frame) {
        if (const std::uint32_t pixel = bitmap.pixels.valueOr(Tile::under(tile.center() / scale), 0))
            layer.cells.push_back({tile, pixel - 1});
    }
    map.size = frame.size;
    map.swatches = bitmap.swatches;
    map.layers = {std::move(layer)};
}

void sampleDrawing(const Map& drawing, const ImportOptions& options, double scale, Map& map) {
    map.swatches = drawing.swatches;
    std::size_t sampled = 0;
    for (const Layer& drawn : drawing.layers) {
        Layer& layer = map.layers.emplace_back(
            Layer{.name = drawn.name, .groups = drawn.groups, .holdsTiles = true, .notes = drawn.notes});
        if (!options.takes(drawn)) continue;
        for (const MapObject& object : drawn.objects) {
            const TileRect frame = tilesUnder(boundsOf(object.points), scale);
            if ((sampled += frame.size.area()) > mostTilesSampled)
                throw Refusal(
                    Refusal::Cause::Limit,
                    fmt::format("The shapes together are past the limit of {} tiles. Choose a smaller scale.",
                                mostTilesSampled));
            for (const Tile tile : frame) {
                if (object.fill->contains(tile.center() / scale)) layer.cells.push_back({tile});
            }
        }
    }
}

std::vector<Box> solidRunsOf(const Map& bitmap, const ImportOptions& options) {
    std::vector<bool> isSolid{false};
    for (const Swatch& swatch : bitmap.swatches)
        isSolid.push_back(targetOf(swatch, terrainTargets, options) != noTarget);
    std::vector<Box> runs;
    for (const Tile pixel : bitmap.pixels.tiles()) {
        if (!isSolid[bitmap.pixels[pixel]]) continue;
        if (!runs.empty() && runs.back().max == pixel.corner() + Vec2{0, 1}) {
            ++runs.back().max.x;
        } else if (runs.size() < mostRuns) {
            runs.push_back(TileRect::of(pixel).box());
        } else {
            throw Refusal(Refusal::Cause::Limit,
                          fmt::format("The picture is too ragged to trace: its rows change between solid and "
                                      "empty more than the limit of {} times.",
                                      2 * mostRuns));
        }
    }
    return runs;
}

}  // namespace

Map sampledToTiles(const Map& picture, const ImportOptions& options) {
    Map map{.name = picture.name, .medium = picture.medium, .notes = picture.notes};
    if (picture.medium == Map::Medium::Bitmap) {
        sampleBitmap(picture, options.scale.value_or(1), map);
    } else {
        sampleDrawing(picture, options, options.scale.value_or(1), map);
    }
    return map;
}

Map tracedToShapes(const Map& bitmap, const ImportOptions& options) {
    // The colors that an earlier import left out may be gone from the picture.
    if (!options.into) requireKnownTargets(bitmap, terrainTargets, options);
    Map map{.name = bitmap.name,
            .medium = bitmap.medium,
            .file = bitmap.file,
            .tilePixels = {1, 1},
            .layers = {{"Pixels"}}};
    std::vector<Polygon> outlines = traced(solidRunsOf(bitmap, options));
    const Size size = bitmap.pixels.size();
    if (std::max(size.width, size.height) > largestPixelArt) {
        if (const std::size_t specks = std::erase_if(
                outlines, [](const Polygon& outline) { return signedArea(outline) <= largestSpeck; }))
            map.notes.push_back(fmt::format("Left out: {} of up to {} pixels.",
                                            countOf(specks, "speck or pinhole", "specks and pinholes"),
                                            largestSpeck));
    }
    if (!outlines.empty())
        map.layers.front().objects.push_back(
            MapObject::drawn("rock", Fill(std::move(outlines), FillRule::EvenOdd)));
    return map;
}

}  // namespace slipway
