#include <map>

#include <fmt/format.h>

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/check/key_checks.h"
#include "core/planet/rules/facts.h"

namespace slipway::planet {

namespace {

/// Those that are close to a known class, or those that are not.
void findUnknownClasses(const Facts& facts, bool ofSlips, Findings& alerts) {
    std::optional<NameIndex> classes;
    std::map<std::string_view, std::optional<std::string>> meantFor;
    for (std::size_t i = 0; i < facts.planet.entities.size(); ++i) {
        const std::string& typed = facts.planet.entities[i].subclassName;
        if (facts.planet.classes.find(typed)) continue;
        const auto [known, isNew] = meantFor.try_emplace(typed);
        std::optional<std::string>& meant = known->second;
        if (!classes) classes.emplace(facts.planet.classes.names());
        if (isNew) meant = classes->nearestTo(typed);
        if (meant && !looksLike(typed, *meant)) meant.reset();
        if (meant.has_value() != ofSlips) continue;

        Alert alert = facts.aboutEntity(i, "is of no known class, and so is only scenery.");
        alert.path.emplace_back("subclassName");
        alert.cause = causeOfClass(meant.value_or(typed));
        alert.fixes = {Fix::of<Planet>("Add it as a class of its own", [typed](Planet& planet) {
            classSection().defineBlank(planet, typed);
        })};
        if (!meant) alert.message += " Define the class, or choose another.";
        if (!meant) alert.followsFrom = {alert.cause, causeOfMissingKey("classes")};
        offerName(meant, alert, [](Planet& planet, std::size_t i, const std::string& name) {
            planet.entities.edit(i).subclassName = name;
        });
        alerts.push_back(std::move(alert));
    }
}

}  // namespace

extern const Rule misspelledClassRule{.id = "planet.misspelled-class",
                                      .severity = Severity::Warning,
                                      .summary = "An entity's class is unknown, and close to a known one.",
                                      .remedy = "Take that name, or define the class.",
                                      .effect = Rule::Effect::HidesFaults};

void checkMisspelledClass(const Facts& facts, Findings& alerts) {
    findUnknownClasses(facts, true, alerts);
}

extern const Rule unknownClassRule{
    .id = "planet.unknown-class",
    .severity = Severity::Warning,
    .summary = "An entity's class is not defined, or has been removed. It counts as scenery.",
    .remedy = "Define the class."};

void checkUnknownClass(const Facts& facts, Findings& alerts) {
    findUnknownClasses(facts, false, alerts);
}

extern const Rule classNamesRule{
    .id = "planet.no-class-name",
    .severity = Severity::Warning,
    .summary = "The planet lacks a className or a subclassName, or an entity a className.",
    .remedy = "Set it."};

void checkClassNames(const Facts& facts, Findings& alerts) {
    const auto checkKey = [&](const char* key, std::string Planet::*name, const std::string& usual) {
        if (!(facts.planet.*name).empty()) return;
        alerts.push_back(
            {.message = fmt::format("The planet has no {}, by which a game finds its code. Give it one.",
                                    quote(key)),
             .element = key,
             .path = {key},
             .fixes = {Fix::of<Planet>("Set it to " + quote(usual),
                                       [=](Planet& planet) { planet.*name = usual; })},
             .followsFrom = {causeOfMissingKey(key)}});
    };
    checkKey("className", &Planet::className, "K14ScriptablePlanet");
    checkKey("subclassName", &Planet::subclassName, "NewPlanet");

    for (std::size_t i = 0; i < facts.planet.entities.size(); ++i) {
        if (!facts.planet.entities[i].className.empty()) continue;
        Alert alert =
            facts.aboutEntity(i, "has no \"className\", by which a game finds its code. Give it one.");
        alert.followsFrom = {causeOfMissingKey("className")};
        alert.fixes = {Fix::on<Planet>(
            alert.record, "Set it to " + quote(Entity().className),
            [](Planet& planet, std::size_t i) { planet.entities.edit(i).className = Entity().className; })};
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::planet
