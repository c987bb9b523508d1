#include "tests/support/keepsakes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway::test {
namespace {

constexpr const char* keptShip = R"({
  "format": "slipway.airship", "name": "Keepsake", "width": 14, "height": 12, "faction": "crown",
  "waivers": [
    { "rule": "airship.no-supply", "element": "7,4", "reason": "For show." },
    { "rule": "airship.no-supply", "element": "stern gun", "reason": "Also.", "by": "QA" }
  ],
  "modules": [
    { "type": "cannon", "x": 2, "y": 4, "flip": true, "id": "stern gun", "hp": 999 },
    // The spine.
    { "type": "corridor", "x": 4, "y": 4, "loot": ["rum", { "gold": 2 }], "cursed": false },
    { "type": "corridor", "x": 5, "y": 4, "wear": 0.25 },
    { "type": "corridor", "x": 6, "y": 4, "serial": 12345678901234567890, "owner": null },
    { "type": "cannon", "x": 7, "y": 4 },
    { "type": "armor", "x": 5, "y": 5, "note": "false" }
  ]
})";

constexpr const char* keptHull = R"({
  "format": "slipway.submarine", "name": "Keepsake", "faction": "crown",
  "legend": { "#": "hy80", "T": "titanium" },
  "waivers": [
    { "rule": "submarine.loose-piece", "element": "16,0", "reason": "A buoy." },
    { "rule": "submarine.strut-end", "element": "10,2-10,5", "reason": "A mast." },
    { "rule": "submarine.part-placement", "element": "2,4", "reason": "Through the wall." }
  ],
  "rows": [
    "................##..",
    "....................",
    "..##################",
    "..#...T.#..........#",
    "..#...T.#..........#",
    "..#...T.#..........#",
    "..#.....#..........#",
    "..##################",
    "....................",
    "...................."
  ],
  "struts": [
    { "from": [12, 2], "to": [12, 7], "material": "hy80", "hp": 5 },
    { "from": [10, 2], "to": [10, 5], "material": "steel" }
  ],
  "parts": [
    { "type": "battery", "x": 14, "y": 6, "id": "cell", "charge": 0.5 }, // Spare.
    { "type": "helm", "x": 14, "y": 3, "crew": ["pilot"] },
    { "type": "pump", "x": 2, "y": 4 }
  ]
})";

constexpr const char* keptPlanet = R"({
  "className": "K14ScriptablePlanet", "subclassName": "Keepsake", "gravity": { "x": 0, "y": -2 }, "music": "drone",
  "vertices": [
    { "id": "a", "x": -12, "y": -4, "z": 1 }, { "id": "b", "x": 12, "y": -4 },
    { "id": "c", "x": 12, "y": 0 }, { "id": "d", "x": -12, "y": 0 },
    { "id": "e", "x": 15, "y": -4 }, { "id": "f", "x": 15, "y": 0 },
    { "id": "g0", "x": 2, "y": 0 }, { "id": "g1", "x": 3, "y": 0 },
    { "id": "g2", "x": 3, "y": 4 }, { "id": "g3", "x": 2, "y": 4 },
    { "id": "s0", "x": 6, "y": 6 }, { "id": "s1", "x": 9, "y": 6 }, { "id": "s2", "x": 7, "y": 8 }
  ],
  "components": [
    { "id": "ground", "nodes": ["a", "b", "c", "d"], "edges": ["e0", "e1", "e2", "e3"], "ice": true,
      "attachments": [
        { "id": "orb", "edge": "e2", "fraction": 0.125 },
        { "id": "sw", "edge": "e2", "fraction": 0.625, "glow": 3 },
        { "id": "nest", "edge": "e3", "fraction": 0.5 }
      ] },
    // It shares a seam with the ground.
    { "id": "shelf", "nodes": ["b", "e", "f", "c"], "edges": ["e0", "e1", "e2", "e3"], "attachments": [], "moss": 2 },
    { "id": "gate", "nodes": ["g0", "g1", "g2", "g3"], "edges": ["e0", "e1", "e2", "e3"], "attachments": [],
      "slipway": { "door": { "open": { "x": 0, "y": 4 }, "switch": "lever" }, "creak": 7 } },
    { "id": "spike", "nodes": ["s2", "s1", "s0"], "edges": ["e0", "e1", "e2"], "attachments": [] }
  ],
  "entities": [
    { "className": "K14ScriptableEntity", "subclassName": "Ship", "position": { "x": -9, "y": 8, "z": 2 } },
    { "className": "Relic", "subclassName": "Pedestal", "attachment": "ground.orb", "loot": "rare" },
    { "className": "K14ScriptableEntity", "subclassName": "Switch", "attachment": "ground.sw", "slipway": { "id": "lever" } },
    { "className": "K14ScriptableEntity", "subclassName": "Turret", "attachment": "ground.nest" },
    { "className": "K14ScriptableEntity", "subclassName": "FuelPod", "position": { "x": -6, "y": -2 }, "hp": 3 }
  ],
  "slipway": { "waivers": [
    { "rule": "planet.buried", "element": "-6,-2", "reason": "A secret." },
    { "rule": "planet.clockwise", "element": "spike", "reason": "Inside out." }
  ] }
})";

void addLines(const QString& key, const QJsonValue& value, QStringList& lines) {
    if (value.isObject()) {
        for (const QString& inner : value.toObject().keys()) addLines(key + '.' + inner, value[inner], lines);
        return;
    }
    for (const QJsonValue record : value[0].isObject() ? value.toArray() : QJsonArray{value})
        lines.append(key + QJsonDocument(QJsonArray{record}).toJson(QJsonDocument::Compact));
}

}  // namespace

std::string keepsakeOf(std::string_view kindId) {
    return kindId == "airship" ? keptShip : kindId == "submarine" ? keptHull : keptPlanet;
}

QStringList contentOf(const std::string& text) {
    const QByteArray strict = QByteArray::fromStdString(json::writeStrict(json::parse(text)));
    QStringList lines;
    addLines({}, QJsonDocument::fromJson(strict).object(), lines);
    lines.sort();
    return lines;
}

}  // namespace slipway::test
