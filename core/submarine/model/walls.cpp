#include "core/submarine/model/walls.h"

#include <algorithm>

namespace slipway::submarine {
namespace {

/// Stands beyond the end of a short row. No text holds it, as it is no code point.
constexpr char32_t untyped = 0xFFFFFFFF;

}  // namespace

Walls::Walls(const std::vector<std::u32string>& rows) {
    Size size{0, static_cast<int>(rows.size())};
    std::ptrdiff_t spacesOverDots = 0;
    for (const std::u32string& row : rows) {
        size.width = std::max(size.width, static_cast<int>(row.size()));
        spacesOverDots += std::ranges::count(row, U' ') - std::ranges::count(row, U'.');
    }
    blank_ = spacesOverDots > 0 ? U' ' : U'.';
    reset(size, untyped);
    for (int y = 0; y < size.height; ++y) {
        int x = 0;
        for (const char32_t symbol : rows[y]) set({x++, y}, symbol);
    }
}

Walls Walls::cleared(Size size) const {
    Walls walls;
    walls.blank_ = blank_;
    walls.reset(size, blank_);
    return walls;
}

char32_t Walls::at(Tile tile) const {
    const char32_t symbol = size_.contains(tile) ? stored(tile) : untyped;
    return symbol == untyped ? blank_ : symbol;
}

std::vector<Tile> Walls::within(const TileRect& area) const {
    std::vector<Tile> tiles;
    for (const Tile tile : area.clippedTo({{}, size_})) {
        if (has(tile)) tiles.push_back(tile);
    }
    return tiles;
}

void Walls::set(Tile tile, char32_t symbol) {
    if (!size_.contains(tile) || stored(tile) == symbol) return;
    std::shared_ptr<Chunk>& chunk = chunks_[chunkOf(tile)];
    if (chunk.use_count() > 1) chunk = std::make_shared<Chunk>(*chunk);
    (*chunk)[placeInChunk(tile)] = symbol;
}

void Walls::erase(Tile tile) {
    if (has(tile)) set(tile, blank_);
}

std::u32string Walls::row(int y) const {
    int length = size_.width;
    while (length > 0 && stored({length - 1, y}) == untyped) --length;
    std::u32string text;
    for (int x = 0; x < length; ++x) text += at({x, y});
    return text;
}

void Walls::reset(Size size, char32_t symbol) {
    const auto filled = std::make_shared<Chunk>();
    filled->fill(symbol);
    size_ = size;
    chunks_.assign(size.area() == 0 ? 0 : chunkOf({size.width - 1, size.height - 1}) + 1, filled);
}

std::size_t Walls::chunkOf(Tile tile) const {
    const int chunksAcross = (size_.width + chunkSide - 1) / chunkSide;
    return tile.y / chunkSide * chunksAcross + tile.x / chunkSide;
}

std::size_t Walls::placeInChunk(Tile tile) {
    return tile.y % chunkSide * chunkSide + tile.x % chunkSide;
}

}  // namespace slipway::submarine
