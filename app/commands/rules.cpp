#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/results/rule_book.h"

namespace slipway {

Exit runRules(const RulesCall& call) {
    std::vector<const Rule*> rules = call.rules.empty() ? rulesOfAll(allKinds()) : std::vector<const Rule*>();
    for (const std::string& id : call.rules) rules.push_back(&ruleNamed(id, allKinds()));
    if (call.format == "markdown") {
        fmt::print("{}", ruleBook(rules));
    } else if (call.format == "json") {
        printJson(json::Draft::object().set("rules", json::Draft::arrayOf(rules, [](const Rule* rule) {
                                                return json::Draft::object()
                                                    .set("id", rule->id)
                                                    .set("severity", nameOf(rule->severity))
                                                    .set("summary", rule->summary)
                                                    .set("remedy", rule->remedy);
                                            })));
    } else {
        for (const Rule* rule : rules)
            fmt::print("{} ({})\n    {}\n    Remedy: {}\n", rule->id, nameOf(rule->severity), rule->summary,
                       rule->remedy);
    }
    return Exit::Done;
}

}  // namespace slipway
