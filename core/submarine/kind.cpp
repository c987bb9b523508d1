#include "core/submarine/kind.h"

#include "core/document/load.h"
#include "core/submarine/format.h"
#include "core/submarine/study.h"

namespace slipway::submarine {
namespace {

void analyze(const Snapshot& document, Analysis& analysis) {
    analysis.finish(
        std::make_shared<const SubmarineStudy>(std::static_pointer_cast<const Submarine>(document)), {});
}

}  // namespace

const Kind& kind() {
    static constexpr Kind submarine{
        .id = "submarine",
        .fileEnding = ".submarine.json",
        .recognizes = [](const json::Node& root) { return hasFormat(root, formatName); },
        .read = readSubmarine,
        .analyze = analyze,
        .rules = [] { return std::vector<const Rule*>(); },
    };
    return submarine;
}

const Kind& Submarine::kind() const {
    return submarine::kind();
}

}  // namespace slipway::submarine
