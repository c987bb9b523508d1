#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/submarine/edit/part_placing.h"
#include "core/submarine/model/placement.h"
#include "core/submarine/rules/facts.h"

namespace slipway::submarine {

extern const Rule unknownTypeRule{.id = "submarine.unknown-type",
                                  .severity = Severity::Error,
                                  .summary = "A part's type is in no catalog.",
                                  .remedy = "Use the closest known name, define it, or remove the part.",
                                  .effect = Rule::Effect::HidesFaults,
                                  .follows = {"file.catalog"}};

void checkUnknownType(const Facts& facts, Findings& alerts) {
    facts.parts.findUnknownTypes(alerts);
}

extern const Rule partPlacementRule{
    .id = "submarine.part-placement",
    .severity = Severity::Error,
    .summary = "A part stands in a wall or another part, or where it does not belong.",
    .remedy = "Move or remove it."};

void checkPartPlacement(const Facts& facts, Findings& alerts) {
    if (facts.boat.items.empty()) return;
    const Grid<int> owners = facts.boat.itemOwners();
    for (std::size_t part = 0; part < facts.boat.items.size(); ++part) {
        std::size_t first = part;
        for (const Tile tile : facts.boat.itemRect(part).clippedTo(owners.tiles()))
            first = std::min(first, static_cast<std::size_t>(owners[tile]));
        const Misplacement fault = facts.misplacementOfPart(part);
        const bool isLeftToLeak = fault == Misplacement::InSea;
        if (first == part && (fault == Misplacement::None || isLeftToLeak)) continue;

        const std::string predicate =
            first != part ? "overlaps " + facts.boat.describe(first) : std::string(predicateOf(fault));
        Alert alert = facts.parts.about(part, predicate + ". Move or remove it.");
        if (first != part) alert.evidence.push_back(Mark::box(facts.boat.itemRect(first).box()));
        alert.fixes = {movingToFreePlace(alert.record), facts.parts.removal(part)};
        alert.cause = causeOfPart(part);
        if (fault == Misplacement::Adrift || fault == Misplacement::NoBulkhead)
            alert.followsFrom = seaInside();
        alerts.push_back(std::move(alert));
    }
}

extern const Rule partMountRule{
    .id = "submarine.part-mount",
    .severity = Severity::Warning,
    .summary = "A propeller, hatch or periscope is on the wrong side, or on no dry room.",
    .remedy = "Move it."};

void checkPartMount(const Facts& facts, Findings& alerts) {
    for (std::size_t part = 0; part < facts.boat.items.size(); ++part) {
        const PartType* type = facts.boat.types.find(facts.boat.items[part].type);
        if (!type || facts.misplacementOfPart(part) != Misplacement::None) continue;
        const Mounting mounting =
            mountingOf(facts.boat.mountOf(*type), facts.boat.itemRect(part), facts.hull.map);
        if (mounting == Mounting::Sound) continue;
        const std::string_view side = mountNames[static_cast<std::size_t>(facts.boat.mountOf(*type))];
        Alert alert = facts.parts.about(
            part,
            mounting == Mounting::WrongSide
                ? fmt::format("is on the wrong side: it belongs on the {} of a dry room. Move it there.",
                              side)
                : fmt::format("has no dry room behind the wall that it stands on. Move it to the {} of one.",
                              side));
        if (mounting == Mounting::OnNoRoom) alert.followsFrom = seaInside();
        alert.fixes = {movingToFreePlace(alert.record)};
        alerts.push_back(std::move(alert));
    }
}

extern const Rule strutThroughPartRule{.id = "submarine.strut-through-part",
                                       .severity = Severity::Warning,
                                       .summary = "A strut runs through a part.",
                                       .remedy = "Move the part."};

void checkStrutThroughPart(const Facts& facts, Findings& alerts) {
    if (facts.boat.items.empty() || facts.hull.bars.empty()) return;
    const Grid<int> owners = facts.boat.itemOwners();
    std::map<std::size_t, Segment> crossed;
    for (const Bar& bar : facts.hull.bars) {
        facts.job.throwIfCancelled();
        const Strut& strut = facts.boat.struts[bar.strut];
        for (const Tile tile : strut.crossedTiles()) {
            if (owners[tile] >= 0)
                crossed.try_emplace(static_cast<std::size_t>(owners[tile]), strut.segment());
        }
    }
    for (const auto& [part, strut] : crossed) {
        Alert alert = facts.parts.about(part, "has a strut running through it. Move one of the two.");
        alert.evidence.push_back(Mark::path({strut.from, strut.to}));
        alert.followsFrom = {causeOfPart(part)};
        alert.fixes = {movingToFreePlace(alert.record)};
        alerts.push_back(std::move(alert));
    }
}

extern const Rule missingPartRule{.id = "submarine.missing-part",
                                  .severity = Severity::Warning,
                                  .summary = "The boat lacks a helm, engine, battery, propeller or hatch.",
                                  .remedy = "Place one.",
                                  .follows = {"submarine.unknown-type"},
                                  .namesRecords = false};

void checkMissingPart(const Facts& facts, Findings& alerts) {
    if (facts.hull.rooms().empty()) return;
    std::set<std::string_view> roles;
    for (const PlacedItem& part : facts.boat.items) {
        if (const PartType* type = facts.boat.types.find(part.type)) roles.insert(type->job());
    }
    for (const std::string& role : facts.boat.game->requiredRoles) {
        if (roles.contains(role)) continue;
        std::vector<std::string> choices;
        for (const PartType* type : facts.boat.types.all()) {
            if (type->job() == role) choices.push_back(type->name);
        }
        Alert alert = facts.aboutBoat(fmt::format("The boat has no {}. Place one.", role), {"parts"});
        alert.element = role;
        const auto place = [choices](Submarine& boat) {
            return std::ranges::any_of(choices, [&](const std::string& type) { return addPart(boat, type); });
        };
        if (choices.empty()) {
            alert.message +=
                fmt::format(" No part type has the role {} yet: give it to one in the catalog.", quote(role));
        } else {
            alert.fixes = {attempt("Place " + withArticle(role), place, std::string(noPlaceForPart))};
        }
        alerts.push_back(std::move(alert));
    }
}

extern const Rule duplicateIdRule{
    .id = "submarine.duplicate-id",
    .severity = Severity::Warning,
    .summary = "Two parts have one id, so a waiver or a game cannot tell them apart.",
    .remedy = "Give the later one an id of its own."};

void checkDuplicateId(const Facts& facts, Findings& alerts) {
    facts.parts.findDuplicateIds(alerts);
}

}  // namespace slipway::submarine
