#include "core/check/analysis.h"
#include "core/document/load.h"
#include "core/exchange/json_export.h"
#include "core/json/parse.h"
#include "tests/designs/kinds.h"
#include "tests/fuzz/target.h"

/// Whatever opens saves as it was, can be analyzed and exported, and still opens after a fix.
void slipway::fuzz::tryInput(const std::string& input) {
    const json::Node root = json::parse(input);
    if (root.is(json::Type::Object) && root.find("catalogs")) return;  // It would read other files.
    const Snapshot design = readDocument(root, test::everyKind());
    require(design->text() == input, "an unedited save is the same");
    const Report report = Analysis::run(design);
    report.study->summary({});
    report.study->readings();
    try {
        readDocument(json::parse(exportJson(*design, "out.json")), test::everyKind());
        if (report.alerts->empty()) return;
        const Alert& alert = report.alerts->at(input.size() % report.alerts->size());
        // Reinforcing is a long search.
        if (alert.fixes.empty() || alert.rule == "submarine.too-shallow") return;
        // The value of a misspelled key is first read once that is mended, and may be refused then.
        if (!alert.rule.starts_with("json.")) checkedText(*alert.fixes.front().apply(*design, {}).document);
    } catch (const Refusal& refusal) {
        require(false, refusal.what());
    }
}

SLIPWAY_FUZZ_TARGET
