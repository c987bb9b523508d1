#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/document/catalog.h"
#include "core/document/file_rules.h"
#include "core/document/fixing.h"
#include "widgets/editor/save_file.h"

namespace slipway {
namespace {

void requireKnownRules(const std::vector<std::string>& wanted) {
    std::vector<std::string> known;
    for (const Rule* rule : rulesOfAll(allKinds())) known.emplace_back(rule->id);
    for (const std::string& id : wanted) {
        if (std::ranges::find(known, id) != known.end()) continue;
        const auto meant = nearestName(id, known);
        throw std::runtime_error(fmt::format("There is no rule {}.{}", quote(id),
                                             meant ? " Was " + quote(*meant) + " meant?" : ""));
    }
}

}  // namespace

Exit runFix(const FixCall& call) {
    requireKnownRules(call.rules);
    const FixRun run = applyFixes(loadDesign(call.file), [&](const Alert& alert) {
        return call.rules.empty() ? alert.fixes.front().isSafe
                                  : std::ranges::find(call.rules, alert.rule->id) != call.rules.end();
    });
    const std::string& target = call.output.empty() ? call.file : call.output;
    if (!call.output.empty() || !run.log.empty()) saveFile(toQt(target), textFor(*run.document, target));
    for (const std::string& line : run.log) printResult(line);
    const bool leftSome = run.log.empty() && call.rules.empty();
    printDiagnostic(countOf(run.log.size(), "fix", "fixes") + " applied." +
                    (leftSome ? " Fixes that change the design need --rule." : ""));
    return Exit::Done;
}

}  // namespace slipway
