#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/shared_list.h"
#include "core/geometry/polygon.h"
#include "core/grid/grid_design.h"
#include "core/project/catalog.h"
#include "core/submarine/model/material.h"
#include "core/submarine/model/part_type.h"
#include "core/submarine/model/rule_limits.h"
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
    json::Node origin;

    Segment segment() const { return {from.center(), to.center()}; }
    double length() const { return distance(from.center(), to.center()); }

    /// True if it runs through the area, and does not just graze it.
    bool crosses(const TileRect& area) const;
};

struct Part {
    std::string type;
    Tile corner;  ///< Top left, as it stands.
    Orientation orientation;
    std::string id;  ///< The designer's name for it. May be empty.
    json::Node origin;
};

/// A boat in side view, with its bow to the right and a tile to the meter. Its painted tiles are its walls,
/// its items its parts, and its links its struts.
class Submarine final : public GridDesign {
public:
    const Kind& kind() const override;
    std::shared_ptr<Document> clone() const override { return std::make_shared<Submarine>(*this); }
    json::Draft draft() const override;
    void loadCatalogs() override;
    std::vector<std::string> standIns() const override;
    /// The struts, and then the parts.
    std::vector<std::string> elements() const override;
    bool isAboutElements(std::string_view rule) const override;
    std::vector<Clash> resolveClashes(const Document& destination, OnClash choice) override;

    Size size() const override { return walls.size(); }
    std::size_t itemCount() const override { return parts.size(); }
    TileRect itemRect(std::size_t item) const override { return rectOf(parts[item]); }
    const std::string& itemId(std::size_t item) const override { return parts[item].id; }
    bool canTurn() const override { return true; }
    GridSelection within(const TileRect& area) const override;
    GridSelection at(Vec2 point) const override;
    TileRect boundsOf(const GridSelection& selection) const override;
    std::vector<Tile> fillArea(Tile start) const override;
    Fit fit(const GridDesign& stamp, Tile corner, InTheWay inTheWay) const override;
    void stamp(const GridDesign& stamp, std::span<const Tile> corners, InTheWay inTheWay) override;
    void erase(const GridSelection& selection) override;
    void eraseAt(std::span<const Tile> tiles) override;

    /// m, held against the rated depth.
    std::optional<double> requiredDepth() const { return limitOn("depth"); }
    double limit(std::optional<double> RuleLimits::*which) const {
        return (ruleLimits.*which).value_or(*(RuleLimits{5, 30, 3}.*which));
    }
    /// A part of an unknown type covers one tile.
    TileRect rectOf(const Part& part) const;

    /// What the legend says of a symbol. Null if nothing.
    const LegendEntry* legendOf(char32_t symbol) const;

    // Steel stands in for what is not known. Valid as long as `materials` is not changed.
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

    /// For a sentence: `"main pump"`, or `the pump at (4, 2)`.
    std::string describe(std::size_t part) const;

    std::shared_ptr<const Submarine> stampOfWall(const std::string& material) const;
    std::shared_ptr<const Submarine> stampOfPart(const std::string& type) const;

    // These rename one of the document's own definitions, and every use of it.
    void renameType(const std::string& from, const std::string& to);
    void renameMaterial(const std::string& from, const std::string& to);

    Walls walls;
    std::vector<LegendEntry> legend;
    SharedList<Strut> struts;
    SharedList<Part> parts;
    Catalog<Material> materials{builtInMaterials()};
    Catalog<PartType> types{builtInPartTypes()};

    RuleLimits ruleLimits;

protected:
    void setItemId(std::size_t item, const std::string& id) override { parts.edit(item).id = id; }
    /// A strut that is not selected stretches to follow a wall that is.
    GridSelection move(const GridSelection& selection, const TileTransform& transform) override;
    void renameTileGroups(const std::vector<std::size_t>& moved) override;
    void regrid(Size size, const TileTransform& transform) override;
    void absorbCatalogs() override;

private:
    void transformFittings(const GridSelection& selection, const TileTransform& transform);
};

}  // namespace slipway::submarine
