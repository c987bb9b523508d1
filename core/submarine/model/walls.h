#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "core/geometry/tile.h"

namespace slipway::submarine {

/// The rows of a hull as they were typed, a character a tile. Copies share the chunks that neither has
/// changed, so an undo step costs what it changed.
class Walls {
public:
    Walls() = default;

    /// Rows may be ragged, and stay so.
    explicit Walls(const std::vector<std::u32string>& rows);

    static bool isBlank(char32_t symbol) { return symbol == U'.' || symbol == U' '; }

    /// A grid with no walls, that spells an empty tile as this one does.
    Walls cleared(Size size) const;

    Size size() const { return size_; }

    /// Blank beyond the end of a row, and beyond the grid.
    char32_t at(Tile tile) const;
    bool has(Tile tile) const { return !isBlank(at(tile)); }

    /// The wall tiles in `area`, in reading order.
    std::vector<Tile> within(const TileRect& area) const;
    std::vector<Tile> all() const { return within({{}, size_}); }

    // Neither does anything beyond the grid.
    void set(Tile tile, char32_t symbol);
    void erase(Tile tile);

    std::u32string row(int y) const;

private:
    static constexpr int chunkSide = 32;
    using Chunk = std::array<char32_t, std::size_t{chunkSide} * chunkSide>;

    void reset(Size size, char32_t symbol);
    std::size_t chunkOf(Tile tile) const;
    static std::size_t placeInChunk(Tile tile);
    char32_t stored(Tile tile) const { return (*chunks_[chunkOf(tile)])[placeInChunk(tile)]; }

    Size size_;
    char32_t blank_ = U'.';
    std::vector<std::shared_ptr<Chunk>> chunks_;
};

}  // namespace slipway::submarine
