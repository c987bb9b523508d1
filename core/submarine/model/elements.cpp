// The members of Submarine that say what its waivers name.
#include "core/grid/naming.h"
#include "core/submarine/model/hull.h"
#include "core/submarine/model/pieces.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {
namespace {

constexpr std::string_view loosePieceRule = "submarine.loose-piece";
constexpr std::string_view unbracedRule = "submarine.unbraced";

}  // namespace

std::vector<std::string> Submarine::elements() const {
    std::vector<std::string> names;
    for (const Strut& strut : struts) names.push_back(elementBetween(strut.from, strut.to));
    std::ranges::move(GridDesign::elements(), std::back_inserter(names));
    return names;
}

bool Submarine::isAboutElements(std::string_view rule) const {
    return rule.starts_with("submarine.") && rule != loosePieceRule && rule != unbracedRule &&
           rule != "submarine.missing-part" && rule != "submarine.hole";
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
