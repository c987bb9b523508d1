#pragma once

#include <optional>
#include <string>

#include "core/geometry/tile.h"

/// What messages and waivers call the things on a grid.
namespace slipway {

// An alert's element: "4,2" and "4,2-9,2".
std::string elementAt(Tile tile);
std::string elementBetween(Tile from, Tile to);

/// The tile that an element names, if it names one.
std::optional<Tile> tileOfElement(const std::string& element);

/// What an element is called once the design has moved by `shift`. One that names no place stays as it is.
std::string shiftedElement(const std::string& element, Tile shift);

}  // namespace slipway
