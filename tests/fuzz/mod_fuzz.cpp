#include "core/airship/exchange/mod_import.h"
#include "core/airship/model/module_type.h"
#include "core/json/parse.h"
#include "core/project/catalog.h"
#include "tests/fuzz/target.h"

/// What an import writes is a catalog that opens.
void slipway::fuzz::tryInput(const std::string& input) {
    const ImportedCatalog catalog = airship::importMod(asFile("mod.json", input));
    try {
        require(readDefinitions(json::parse(catalog.text).get("types"), airship::moduleTypeTable()).size() ==
                    catalog.count,
                "all types are there");
    } catch (const Refusal& refusal) {
        require(false, refusal.what());
    }
}

SLIPWAY_FUZZ_TARGET
