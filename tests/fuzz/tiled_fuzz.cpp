#include "core/exchange/exchange.h"
#include "core/formats/map_file.h"
#include "tests/designs/kinds.h"
#include "tests/fuzz/target.h"

/// The input is a map in JSON or XML, or else the XML template and tileset that a fixed map links to.
void slipway::fuzz::tryInput(const std::string& input) {
    static const std::string linkingMap =
        "{\"tilewidth\": 8, \"tileheight\": 8, \"tilesets\": [{\"firstgid\": 1, \"source\": \"a.xml\"}], "
        "\"layers\": ["
        "{\"type\": \"tilelayer\", \"width\": 2, \"height\": 1, \"data\": [1, 2]},"
        "{\"type\": \"objectgroup\", \"objects\": [{\"template\": \"a.xml\", \"x\": 3, \"y\": 4}]}]}";
    // These could name files outside the scratch folder.
    for (const char* escape : {"\"/", "'/", "..", "\\/", "\\u", "&#"}) {
        if (input.find(escape) != std::string::npos) return;
    }
    const bool isLinked = input.starts_with("<t");
    asFile("a.xml", isLinked ? input : "");
    const Map map = loadMap(asFile("map", isLinked ? linkingMap : input));
    importMap(map, *test::everyKind()[input.size() % test::everyKind().size()]);
}

SLIPWAY_FUZZ_TARGET
