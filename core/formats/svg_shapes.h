#pragma once

#include "core/formats/svg_syntax.h"
#include "core/formats/xml.h"
#include "core/geometry/polygon.h"

namespace slipway::svg {

/// The lengths in an element's attributes.
struct Lengths {
    /// Throws Refusal for one that is no length.
    double operator()(const char* attribute, double absent = 0) const;

    const XmlFile& file;
    pugi::xml_node element;
    Vec2 page;  ///< What percentages are of.
};

/// What a rectangle, a circle or another shape is as the data of a path. None for an element that is no
/// shape.
std::optional<std::string> pathDataOf(const Lengths& lengths);

void transform(Subpath& subpath, const Affine& by);
/// Its ends and controls.
std::vector<Vec2> pointsOf(const Subpath& subpath);
/// With few enough corners for terrain, and enough to look round in a drawing whose diagonal is
/// `drawingSize`.
Polygon flattened(const Subpath& subpath, double drawingSize);

}  // namespace slipway::svg
