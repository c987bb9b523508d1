#include "tests/submarine/boats.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>

#include "core/base/text.h"
#include "core/document/load.h"
#include "core/grid/shapes.h"
#include "core/json/write.h"
#include "core/submarine/model/rooms.h"

namespace slipway::submarine {
namespace {

int anyBetween(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::string anyMaterial() {
    return Submarine().materials.builtIn()[anyBetween(0, 2)].name;
}

}  // namespace

const std::string handWritten = R"({
  // A hull as a person would type it.
  "rows": [
    " ####",   // the roof
    "#.  .█",
    "",
    " ####  ",
  ],
  "format": "slipway.submarine",
  "legend": {"#": "hy80", "█": "bronze"},
  "struts": [{"from": [2.0, 0], "to": [2, 3], "note": "keep"}],
  "parts": [{"type": "sensor", "x": 1, "y": 1, "rotation": 0}],
  "materials": {"bronze": {"yieldMPa": 2e2, "modulusGPa": 110, "density": 8800, "skinMm": 30}},
  "types": {"sensor": {"w": 1, "h": 1, "place": "any"}},
  "requirements": {}
})";

Boat boatOf(const Rows& rows, const std::string& more) {
    return test::read<Submarine>(
        kind(), fmt::format(R"({{
  "format": "slipway.submarine",
  "legend": {{ "#": "hy80", "S": "steel", "T": "titanium" }},
  "rows": [
    "{}"
  ]{}
}})",
                            fmt::join(rows, "\",\n    \""), more.empty() ? "" : ",\n  " + more));
}

Rows boxRows(int width, int height, char symbol) {
    Rows rows(height, symbol + std::string(width - 2, '.') + symbol);
    rows.front() = rows.back() = std::string(width, symbol);
    return rows;
}

Boat anyBoat() {
    return edited(*boatOf(Rows(30, std::string(40, '.'))), [](Submarine& boat) {
        // Each outline begins on the one before, which keeps the hull in one piece.
        Tile start{anyBetween(14, 24), 14};
        for (int count = anyBetween(1, 3); count > 0; --count) {
            const Size size{anyBetween(5, 13), anyBetween(5, 9)};
            const bool isRound = anyBetween(0, 1) == 1;
            std::vector<Tile> tiles = isRound ? ellipseTiles({{}, size}) : rectangleTiles({{}, size});
            const Tile shift = start - *rc::gen::elementOf(tiles);
            for (Tile& tile : tiles) tile = tile + shift;
            boat.paint(tiles, anyMaterial());
            start = *rc::gen::elementOf(boat.walls.all());
        }
        for (int count = anyBetween(0, 2); count > 0; --count) {
            const std::vector<Tile> walls = boat.walls.all();
            const Strut strut{*rc::gen::elementOf(walls), *rc::gen::elementOf(walls), anyMaterial()};
            if (strut.from != strut.to) boat.brace(strut);
        }
        RC_PRE(!RoomMap(boat.walls).rooms().empty());
    });
}

Orientation anyOrientation() {
    return {anyBetween(0, 3), anyBetween(0, 1) == 1};
}

Boat orientedBoat(const Submarine& boat, Orientation orientation) {
    return std::static_pointer_cast<const Submarine>(boat.oriented(orientation));
}

Rows rowsOf(const Submarine& boat) {
    Rows rows;
    for (int y = 0; y < boat.size().height; ++y) rows.push_back(toUtf8(boat.walls.row(y)));
    return rows;
}

std::string partsOf(const std::vector<std::pair<std::string, Tile>>& parts) {
    json::Draft list = json::Draft::array();
    for (const auto& [type, corner] : parts) {
        list.push(json::Draft::object()
                      .set("type", type.substr(0, type.find('+')))
                      .set("x", corner.x)
                      .set("y", corner.y)
                      .setUnless("open", type.ends_with('+'), false));
    }
    return "\"parts\": " + json::write(list);
}

Rows withBulkheads(Rows rows, const std::vector<int>& columns) {
    for (std::string& row : rows) {
        for (const int x : columns) row[x] = rows.front().front();
    }
    return rows;
}

Boat starterBoat() {
    return std::static_pointer_cast<const Submarine>(starterOf(kind()));
}

}  // namespace slipway::submarine
