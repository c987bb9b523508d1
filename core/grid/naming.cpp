#include "core/grid/naming.h"

#include <sstream>

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"

namespace slipway {
namespace {

/// The first two tiles that `element` would name, if it were of that form.
std::pair<Tile, Tile> tilesIn(const std::string& element) {
    std::istringstream text(element);
    Tile from;
    Tile to;
    char separator = 0;
    text >> from.x >> separator >> from.y >> separator >> to.x >> separator >> to.y;
    for (int* number : {&from.x, &from.y, &to.x, &to.y})
        *number = std::clamp(*number, -limits::tileCoordinate, limits::tileCoordinate);
    return {from, to};
}

}  // namespace

std::string elementAt(Tile tile) {
    return fmt::format("{},{}", tile.x, tile.y);
}

std::string elementBetween(Tile from, Tile to) {
    return elementAt(from) + '-' + elementAt(to);
}

std::optional<Tile> tileOfElement(const std::string& element) {
    const Tile tile = tilesIn(element).first;
    return element == elementAt(tile) ? std::optional(tile) : std::nullopt;
}

std::string shiftedElement(const std::string& element, Tile shift) {
    const auto [from, to] = tilesIn(element);
    if (element == elementAt(from)) return elementAt(from + shift);
    return element == elementBetween(from, to) ? elementBetween(from + shift, to + shift) : element;
}

}  // namespace slipway
