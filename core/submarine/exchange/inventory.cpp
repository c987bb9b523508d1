#include "core/submarine/exchange/inventory.h"

#include "core/base/text.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

Inventory inventoryOf(const Document& document, const json::Node& root) {
    const auto& boat = static_cast<const Submarine&>(document);
    Inventory inventory{.settings = traitsOf(root, {"rows", "legend", "struts", "parts", "version"})};
    inventory.settings["grid"] =
        std::to_string(boat.size().width) + " × " + std::to_string(boat.size().height);

    for (const Tile tile : boat.walls.all()) {
        const char32_t symbol = boat.walls.at(tile);
        const LegendEntry* entry = boat.legendOf(symbol);
        inventory.things.push_back(
            {.noun = "wall",
             .place = nameOf(tile),
             .bounds = TileRect::of(tile).box(),
             .traits = {{"material", entry ? entry->material : quote(toUtf8({&symbol, 1}))}},
             .canMove = false});
    }
    const std::vector<json::Node> struts = root.find("struts").items();
    for (std::size_t i = 0; i < boat.struts.size(); ++i) {
        const Strut& strut = boat.struts[i];
        const auto [first, second] = std::minmax(strut.from, strut.to);
        Traits traits = traitsOf(struts[i], {"from", "to"});
        traits["material"] = strut.material;
        inventory.things.push_back({"strut", "", nameOf(first) + "–" + nameOf(second),
                                    TileRect::spanning(first, second).box(), std::move(traits)});
    }
    inventory.addItems(boat, root.find("parts"));
    return inventory;
}

}  // namespace slipway::submarine
