// The members of Submarine that say what its waivers name.
#include "core/grid/naming.h"
#include "core/submarine/model/hull.h"
#include "core/submarine/model/pieces.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {
namespace {

constexpr std::string_view unbracedRule = "submarine.unbraced";

}  // namespace

std::vector<NamedRecord> Submarine::records() const {
    std::vector<NamedRecord> named = GridDesign::records();
    for (std::size_t i = 0; i < struts.size(); ++i)
        named.push_back({struts.refAt(i), elementBetween(struts[i].from, struts[i].to)});
    return named;
}

std::optional<std::size_t> Submarine::find(RecordRef record) const {
    return items.find(record) ? items.find(record) : struts.find(record);
}

void Submarine::renameTileGroups(const std::vector<std::size_t>& moved) {
    const Hull hull(*this);
    for (const std::size_t index : moved) {
        Waiver& waiver = waivers[index];
        const auto node =
            std::ranges::find(hull.nodes, tileOfElement(waiver.element).value(), &HullNode::tile);
        if (node == hull.nodes.end()) continue;
        const Pieces pieces(
            hull, waiver.rule == unbracedRule ? Pieces::Joined::ByWalls : Pieces::Joined::ByWallsAndStruts);
        const std::size_t piece = pieces.pieceOf[static_cast<std::size_t>(node - hull.nodes.begin())];
        waiver.element = elementAt(hull.nodes[pieces.nodes[piece].front()].tile);
    }
}

}  // namespace slipway::submarine
