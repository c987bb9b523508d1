#include "core/check/analysis.h"
#include "core/document/load.h"
#include "core/exchange/json_export.h"
#include "core/json/parse.h"
#include "tests/designs/kinds.h"
#include "tests/fuzz/target.h"

namespace slipway::fuzz {
namespace {

/// No input may read the disk through a catalog or a picture that it names.
class NoFiles final : public FileSource {
public:
    std::string read(const std::filesystem::path&) const override {
        throw Refusal(Refusal::Cause::Unreadable, "There is no such file.");
    }
    std::optional<std::filesystem::path> locate(const std::filesystem::path&) const override { return {}; }
};

}  // namespace
}  // namespace slipway::fuzz

/// Whatever opens saves as it was, can be analyzed and exported, and still opens after a fix.
void slipway::fuzz::tryInput(const std::string& input) {
    const json::Node root = json::parse(input);
    static const Home home("/nowhere", std::make_shared<Project>(std::make_shared<NoFiles>()));
    const Snapshot design = readDocument(root, test::everyKind(), home);
    require(design->text() == input, "an unedited save is the same");
    const Report report = Analysis::run(design);
    report.study->summary({});
    report.study->readings();
    try {
        readDocument(json::parse(exportJson(*design, "out.json")), test::everyKind(), home);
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
