#pragma once

#include "core/exchange/exchange.h"
#include "core/grid/grid.h"

namespace slipway {

/// What a swatch becomes: as the options say, or else the target that it is named after, or else the first.
const std::string& targetOf(const Swatch& swatch, const std::vector<std::string>& targets,
                            const ImportOptions& options);

/// The chosen tile layers of a map, laid over each other on a design's grid.
class TileImport {
public:
    struct Spot {
        const std::string* target = nullptr;  ///< Null where it is empty.
        bool flip = false;
    };

    /// `targets` must outlive it. Throws Refusal, or std::runtime_error for wrong options.
    TileImport(Importer& importer, const std::vector<std::string>& targets);

    /// The tile under a point of the map.
    Tile tileAt(Vec2 pixels) const;

    /// The top left tile that an object covers.
    Tile cornerOf(const MapObject& object) const;

    Grid<Spot> spots;

private:
    const Map& map_;
    Tile origin_;
};

}  // namespace slipway
