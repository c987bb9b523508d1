#include "core/formats/svg_style.h"

#include <algorithm>
#include <array>
#include <sstream>

#include <boost/algorithm/string.hpp>

#include "core/formats/svg_syntax.h"

namespace slipway::svg {
namespace {

constexpr std::array styleNames{"display", "opacity",   "visibility", "fill", "fill-opacity",
                                "stroke",  "fill-rule", "clip-path",  "mask"};

void applyDeclaration(std::string_view name, std::string value, Style& style) {
    value = boost::to_lower_copy(boost::trim_copy(value.substr(0, value.find('!'))));
    if (value == "inherit") return;
    const bool paints = value != "none" && value != "transparent";
    if (name == "display" && value == "none") style.isDisplayed = false;
    if (name == "opacity" && parseLength(value, 1) == 0) style.isDisplayed = false;
    if (name == "visibility") style.isVisible = value == "visible";
    if (name == "fill") style.hasFill = paints;
    if (name == "fill-opacity") style.isFillClear = parseLength(value, 1) == 0;
    if (name == "stroke") style.hasStroke = paints;
    if (name == "fill-rule") style.fillRule = value == "evenodd" ? FillRule::EvenOdd : FillRule::NonZero;
    if ((name == "clip-path" || name == "mask") && value != "none") style.isClipped = true;
}

}  // namespace

StyleSheet::StyleSheet(const pugi::xml_node& root) {
    root.find_node([this](const pugi::xml_node& node) {
        if (localName(node.parent()) == "style") addRules(node.value());
        return false;
    });
}

void StyleSheet::addRules(std::string text) {
    for (std::size_t open = text.find("/*"); open != std::string::npos; open = text.find("/*", open)) {
        const std::size_t length = std::min(text.find("*/", open + 2), text.size() - 2) + 2 - open;
        text.replace(open, length, length, ' ');
    }
    std::istringstream rules(text);
    for (std::string selectors, body;
         std::getline(rules, selectors, '{') && std::getline(rules, body, '}');) {
        Declarations wanted;
        for (const auto& [name, value] : parseDeclarations(body)) {
            constexpr std::size_t longestKeyword = 32;
            if (std::ranges::count(styleNames, name) > 0) wanted[name] = value.substr(0, longestKeyword);
        }
        std::istringstream list(selectors);
        for (std::string selector; !wanted.empty() && std::getline(list, selector, ',');) {
            boost::trim(selector);
            hasOtherSelectors =
                hasOtherSelectors || selector.find_first_of(" .#>+~:[*", 1) != std::string::npos;
            for (const auto& [name, value] : wanted) bySelector_[selector][name] = value;
        }
    }
}

Style StyleSheet::styleOf(const pugi::xml_node& element, Style inherited) const {
    // From the weakest to the strongest.
    Declarations own;
    for (const char* name : styleNames) {
        if (const pugi::xml_attribute attribute = element.attribute(name)) own[name] = attribute.value();
    }
    std::vector<std::string> selectors{"*", std::string(localName(element))};
    std::istringstream classes(element.attribute("class").value());
    for (std::string name; classes >> name;) selectors.push_back('.' + name);
    selectors.push_back(std::string("#") + element.attribute("id").value());
    for (const std::string& selector : selectors) {
        if (!bySelector_.contains(selector)) continue;
        for (const auto& [name, value] : bySelector_.at(selector)) own[name] = value;
    }
    for (const auto& [name, value] : parseDeclarations(element.attribute("style").value())) own[name] = value;

    for (const auto& [name, value] : own) applyDeclaration(name, value, inherited);
    return inherited;
}

}  // namespace slipway::svg
