#pragma once

#include <string>

#include "core/airship/model/placed_module.h"
#include "core/base/shared_list.h"
#include "core/grid/grid_design.h"
#include "core/project/catalog.h"

namespace slipway::airship {

struct Module {
    std::string type;
    Tile corner;
    bool flip = false;
    std::string id;  ///< The designer's name for it. May be empty.
    json::Node origin;
};

/// A ship in side view, with its bow to the right. Its items are its modules.
class Airship final : public GridDesign {
public:
    const Kind& kind() const override;
    std::shared_ptr<Document> clone() const override { return std::make_shared<Airship>(*this); }
    json::Draft draft() const override;
    void loadCatalogs() override;
    std::vector<std::string> standIns() const override;
    bool isAboutElements(std::string_view rule) const override {
        return rule.starts_with("airship.") && rule != "airship.requirement";
    }
    std::vector<Clash> resolveClashes(const Document& destination, OnClash choice) override;
    std::optional<double> usualLimit(std::string_view key) const override;

    Size size() const override { return gridSize; }
    std::size_t itemCount() const override { return modules.size(); }
    TileRect itemRect(std::size_t item) const override { return placed(item).rect; }
    const std::string& itemId(std::size_t item) const override { return modules[item].id; }
    bool canTurn() const override { return false; }
    std::vector<Tile> fillArea(Tile start) const override;
    Fit fit(const GridDesign& stamp, Tile corner, InTheWay inTheWay) const override;
    void stamp(const GridDesign& stamp, std::span<const Tile> corners, InTheWay inTheWay) override;
    void erase(const GridSelection& selection) override { modules.erase(selection.items); }

    /// Valid as long as `types` is not changed.
    PlacedModule placed(std::size_t module) const;

    /// For a sentence: `"bow gun"`, or `the long gun at (4, 2)`.
    std::string describe(std::size_t module) const;

    /// A stamp of one module.
    std::shared_ptr<const Airship> stampOf(const std::string& type) const;

    /// Renames one of the document's own types, and every module of it.
    void renameType(const std::string& from, const std::string& to);

    Size gridSize{1, 1};
    Catalog<ModuleType> types{builtInTypes()};
    SharedList<Module> modules;

protected:
    void setItemId(std::size_t item, const std::string& id) override { modules.edit(item).id = id; }
    GridSelection move(const GridSelection& selection, const TileTransform& transform) override;
    void regrid(Size size, const TileTransform& transform) override;
    void absorbCatalogs() override { types.absorbLinked(); }
};

}  // namespace slipway::airship
