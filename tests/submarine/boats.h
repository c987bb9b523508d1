#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/submarine/kind.h"
#include "core/submarine/model/submarine.h"
#include "tests/support/designs.h"

/// Hulls for tests. In their rows `#` is HY-80, `S` steel and `T` titanium.
namespace slipway::submarine {

using Boat = std::shared_ptr<const Submarine>;
using Rows = std::vector<std::string>;

/// Ragged rows, comments and odd spellings.
extern const std::string handWritten;

/// `more` is further members of the file, as JSON text.
Boat boatOf(const Rows& rows, const std::string& more = {});

Rows boxRows(int width, int height, char symbol = '#');

/// For a RapidCheck property: overlapping boxes and ellipses of all materials, in one piece, with a dry room
/// and perhaps struts.
Boat anyBoat();
Orientation anyOrientation();

Boat orientedBoat(const Submarine& boat, Orientation orientation);
Rows rowsOf(const Submarine& boat);

/// The key "parts", for `more`. A type that ends in "+" is an open door.
std::string partsOf(const std::vector<std::pair<std::string, Tile>>& parts);

/// `rows` with an upright wall in each of those columns.
Rows withBulkheads(Rows rows, const std::vector<int>& columns);

Boat starterBoat();

}  // namespace slipway::submarine
