#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/shared_list.h"
#include "core/document/section_of.h"
#include "core/geometry/polygon.h"
#include "core/grid/grid_design.h"
#include "core/model/origin.h"
#include "core/project/catalog.h"
#include "core/submarine/model/game.h"
#include "core/submarine/model/material.h"
#include "core/submarine/model/part_type.h"
#include "core/submarine/model/walls.h"

namespace slipway::submarine {

/// The material that one character of the rows stands for.
struct LegendEntry {
    char32_t symbol = U'#';
    std::string material;
};

/// A pin-ended bar between the middles of two wall tiles.
struct Strut {
    Tile from;
    Tile to;
    std::string material;
    Origin origin;

    Segment segment() const { return {from.center(), to.center()}; }
    double length() const { return distance(from.center(), to.center()); }

    /// True if it runs through the area, and does not just graze it.
    bool crosses(const TileRect& area) const;

    /// Each tile that it runs through, some more than once. Both its ends are on the grid.
    std::vector<Tile> crossedTiles() const;
};

/// A boat in side view, with its bow to the right and a tile to the meter. Its painted tiles are its walls,
/// its items its parts, and its links its struts.
class Submarine final : public GridDesign {
public:
    explicit Submarine(std::shared_ptr<const Project> owner = Project::plain());

    const Kind& kind() const override;
    std::shared_ptr<Document> clone() const override { return std::make_shared<Submarine>(*this); }
    json::Draft draft() const override;

    std::vector<std::string> standIns() const override;
    void forgetUnknownNames() override {
        std::erase_if(legend, [&](const LegendEntry& entry) { return !materials.find(entry.material); });
    }
    /// The parts, and then the struts.
    std::vector<NamedRecord> records() const override;
    std::optional<std::size_t> find(RecordRef record) const override;

    Size size() const override { return walls.size(); }
    const CatalogSection& typeSection() const override;
    std::optional<Size> sizeOfType(std::string_view type) const override;
    bool canTurn() const override { return true; }
    GridSelection within(const TileRect& area) const override;
    bool isMadeOfItems() const override { return false; }
    std::vector<GridSelection> allAt(Vec2 point) const override;
    GridSelection alike(const GridSelection& selection) const override;
    Members membersOf(const GridSelection& selection) const override;
    GridSelection selectionOf(const Members& members) const override;
    TileRect boundsOf(const GridSelection& selection) const override;
    GridSelection follow(const GridDesign& earlier, const GridSelection& selection) const override;
    std::vector<Tile> fillArea(Tile start) const override;
    void erase(const GridSelection& selection) override;
    void eraseAt(std::span<const Tile> tiles) override;

    /// m, held against the lesser of the rated depth and the dive's.
    std::optional<double> requiredDepth() const { return required("ratedDepth"); }
    bool mustSurviveFlooding() const { return required("survivesFlooding") > 0; }
    double limit(std::optional<double> RuleLimits::*which) const {
        return (ruleLimits.*which).value_or(*(game->limits.*which));
    }
    /// The type to use for a role. Null if none has it.
    const PartType* typeWithRole(std::string_view role) const;
    /// The type's own, or else what its role asks of a part that belongs in the sea.
    Mount mountOf(const PartType& type) const;

    /// Null for a type that no catalog has.
    const PartType* typeOf(std::size_t part) const { return types.find(items[part].type); }
    bool isDoor(std::size_t part) const { return typeOf(part) && typeOf(part)->isDoor(); }
    // Whether fixes must leave it alone: it is in a locked area, or has something that is locked itself.
    bool isLocked(const TileRect& area) const;
    bool isLocked(const Strut& strut) const;

    /// Of walls, struts and parts.
    double cost() const;

    /// What the legend says of a symbol. Null if nothing.
    const LegendEntry* legendOf(char32_t symbol) const;

    // The game has a material that stands in for what is not known. Valid as long as `materials` is not
    // changed.
    const Material& materialNamed(std::string_view material) const;
    const Material& materialAt(Tile wall) const;

    /// The symbol for a material, which is added to the legend if need be: as `wish`, if that is free.
    char32_t symbolFor(const std::string& material, std::optional<char32_t> wish = {});

    /// Changes a symbol in the legend and in the rows. False, with nothing changed, if `to` is blank or
    /// taken.
    bool respell(char32_t from, char32_t to);

    void paint(std::span<const Tile> tiles, const std::string& material);

    /// Adds a strut, or changes the material of one that joins the same tiles.
    void brace(const Strut& strut);

    std::shared_ptr<const Submarine> stampOfWall(const std::string& material) const;
    std::shared_ptr<const Submarine> stampOfPart(const std::string& type) const;

    Walls walls;
    std::vector<LegendEntry> legend;
    SharedList<Strut> struts;
    Catalog<Material> materials;
    Catalog<PartType> types;
    std::shared_ptr<const Game> game;
    RuleLimits ruleLimits;

    // What fixes may do.
    std::vector<std::string> allowedMaterials;  ///< Empty for all.
    std::vector<TileRect> locked;

protected:
    std::string obstacleTo(const GridDesign& stamp, Tile corner, InTheWay inTheWay) const override;
    std::string doubtAbout(const GridDesign& stamp, Tile corner) const override;
    void stampTilesAndLinks(const GridDesign& stamp, std::span<const Tile> corners) override;
    /// A strut that is not selected stretches to follow a wall that is.
    GridSelection move(const GridSelection& selection, const TileTransform& transform) override;
    void continueTiles(Axis axis, int cut, int count) override;
    void renameTileGroups(const std::vector<std::size_t>& moved) override;
    void regrid(Size size, const TileTransform& transform) override;

private:
    void transformFittings(const GridSelection& selection, const TileTransform& transform);
};

const SectionOf<Submarine, Material>& materialSection();
const SectionOf<Submarine, PartType>& partTypes();

}  // namespace slipway::submarine
