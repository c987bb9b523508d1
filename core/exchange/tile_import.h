#pragma once

#include "core/exchange/exchange.h"
#include "core/grid/grid.h"
#include "core/grid/grid_design.h"

namespace slipway {

/// What a swatch becomes: as the options say, or else the target that it is named after, or else the first.
const std::string& targetOf(const Swatch& swatch, const std::vector<std::string>& targets,
                            const ImportOptions& options);

/// Throws std::runtime_error if the options name a target that is not one, or a swatch that the map lacks.
void requireKnownTargets(const Map& map, const std::vector<std::string>& targets,
                         const ImportOptions& options);

/// The chosen tile layers of a map, laid over each other on a design's grid.
class TileImport {
public:
    struct Spot {
        const std::string* target = nullptr;  ///< Null where it is empty.
        std::uint32_t swatch = 0;
        Orientation orientation;
    };

    /// The first `materialCount` of the `targets` are painted, and the others are types of items. They must
    /// outlive it. Throws Refusal, or std::runtime_error for wrong options.
    TileImport(Importer& importer, const std::vector<std::string>& targets, std::size_t materialCount = 0);

    Size size() const { return painted.size(); }
    /// The tile under a point of the map.
    Tile tileAt(Vec2 pixels) const;
    /// The item that an object stands for, with no origin yet.
    PlacedItem itemOf(const MapObject& object, const GridDesign& design);
    /// An item begins at the first of its tiles, and takes in the like ones that it covers. So a large one
    /// can be painted whole, or marked by its top left tile alone. `table` is that of the design's items.
    void addItems(GridDesign& design, const PropertyTable<PlacedItem>& table);
    /// The last call.
    void noteWhatDidNotFit(const GridDesign& design);

    Grid<Spot> painted;

private:
    Orientation fitted(Orientation orientation, const GridDesign& design);

    Importer& importer_;
    Tile origin_;
    Grid<Spot> items_;
    std::size_t straightened_ = 0;  ///< Items that do not lie as they do in the map.
};

}  // namespace slipway
