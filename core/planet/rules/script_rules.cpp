#include "core/planet/rules/script_rules.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/check/project_rules.h"
#include "core/model/findings.h"
#include "core/planet/flight/script_host.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {

const Rule entityScriptRule{.id = "planet.script",
                            .severity = Severity::Error,
                            .summary =
                                "The script of a class cannot be read or does not load, or it fails in one "
                                "of the autopilot's flights.",
                            .remedy = "Fix the script at the line that is named.",
                            .effect = Rule::Effect::NotChecked,
                            .namesRecords = false};

void checkScripts(const Facts& facts, Findings& alerts) {
    for (const auto& named : facts.level.scripts) {
        facts.job.throwIfCancelled();
        const std::string& name = named.first;
        const EntityScript& script = *named.second;
        const auto placed = std::ranges::find_if(facts.level.actors, [&](const Actor& actor) {
            return actor.hasScript && actor.entityClass->name == name;
        });
        // One that is never spawned does no harm, and one that is fails that flight.
        if (placed == facts.level.actors.end()) continue;
        const std::string failure = inspectScript(script).failure;
        if (failure.empty()) continue;

        Alert alert = facts.aboutEntity(static_cast<std::size_t>(placed - facts.level.actors.begin()), "");
        alert.message =
            fmt::format("The script of the class {} does not load, so the planet cannot be flown. {}",
                        quote(name), asSentence(failure));
        alert.element = name;
        if (classSection().isOwn(facts.planet, name)) alert.path = {"slipway", "classes", name, "script"};
        if (!script.path.empty() && !facts.planet.project->has(script.path))
            alert.fixes = {pointingTo(script.path)};
        alerts.push_back(std::move(alert));
    }
}

Alerts checkFailure(const Flight& flight) {
    Alerts alerts;
    Findings::collect(entityScriptRule, alerts, [&](Findings& found) {
        found.push_back(
            {.message = fmt::format("A script fails after {} of one of the autopilot's flights. {}",
                                    spellTime(flight.lastFrame()),
                                    asSentence(flight.course().describeEnding(flight.last()))),
             .evidence = {Mark::point(flight.last().ship.position, "the ship")}});
    });
    return alerts;
}

}  // namespace slipway::planet
