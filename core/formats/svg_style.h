#pragma once

#include <map>
#include <string>

#include "core/formats/xml.h"
#include "core/geometry/fill.h"

namespace slipway::svg {

/// How an element is painted, as far as that decides whether it is rock.
struct Style {
    bool isDisplayed = true;  ///< It and all that it holds.
    bool isVisible = true;
    bool hasFill = true;
    bool isFillClear = false;
    bool hasStroke = false;
    bool isClipped = false;  ///< Or masked.
    FillRule fillRule = FillRule::NonZero;

    bool showsFill() const { return hasFill && !isFillClear; }
};

/// A drawing's `<style>` rules for one class, id or tag.
class StyleSheet {
public:
    explicit StyleSheet(const pugi::xml_node& root);

    Style styleOf(const pugi::xml_node& element, Style inherited) const;

    /// It has others, which say what is shown, and which are not applied.
    bool hasOtherSelectors = false;

private:
    using Declarations = std::map<std::string, std::string>;

    void addRules(std::string text);

    std::map<std::string, Declarations> bySelector_;
};

}  // namespace slipway::svg
