#include <algorithm>

#include <fmt/format.h>

#include "core/airship/rules/facts.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

/// Tiles. How far a fix looks for a place: around a module, and around the nearest other one.
constexpr int farthestMove = 12;

Fix flipping(RecordRef record) {
    return Fix::on<Airship>(record, "Flip it", [](Airship& ship, std::size_t module) {
        ship.items.edit(module).orientation.flip ^= true;
    });
}

/// The move that takes the nearest tile of `area` onto the nearest module's corner.
Tile wayToNearest(const Airship& ship, const TileRect& area) {
    std::optional<Tile> shortest;
    for (const PlacedItem& module : ship.items) {
        const Tile way = module.corner - Tile{std::clamp(module.corner.x, area.corner.x, area.last().x),
                                              std::clamp(module.corner.y, area.corner.y, area.last().y)};
        if (!shortest || length(way.corner()) < length(shortest->corner())) shortest = way;
    }
    return shortest.value_or(Tile());
}

bool hasDoorToMainDeck(const PlacedModule& module, const DeckPlan& plan, const Connections& connections) {
    return std::ranges::any_of(module.doors(), [&](const std::pair<Tile, Side>& door) {
        const Tile next = door.first + offsetOf(door.second);
        return connections.isOnMainDeck(next) && plan.opensToward(next, opposite(door.second));
    });
}

/// The shortest move after which `group` touches the rest of the ship and is in nobody's way: for choice, one
/// that gives it a door to the main deck.
std::optional<Tile> findMove(const Airship& ship, const GridSelection& group) {
    const std::shared_ptr<const Airship> rest = edited(ship, [&](Airship& copy) { copy.erase(group); });
    const DeckPlan others(*rest);
    const Connections connections(others);
    std::vector<Tile> moves;
    for (const Tile middle : {Tile(), wayToNearest(*rest, ship.boundsOf(group))}) {
        for (const Tile move : TileRect::of(middle).grown(farthestMove)) moves.push_back(move);
    }
    std::ranges::stable_sort(moves, {}, [](Tile move) { return length(move.corner()); });
    const auto suits = [&](Tile move) {
        bool touches = rest->items.empty();
        for (const std::size_t item : group.items) {
            PlacedModule module = ship.placed(item);
            module.rect.corner = module.rect.corner + move;
            const auto isHemmedIn = [&](Side side) {
                return others.firstIn(module.beyond(side, ship.tiles())).has_value();
            };
            if (!ship.tiles().contains(module.rect) || others.firstIn(module.rect)) return false;
            if (std::ranges::any_of(module.clearSides(), isHemmedIn) || others.hemmedInBy(module.rect))
                return false;
            touches = touches || others.touchesAny(module.rect);
        }
        return touches;
    };
    const auto docks = [&](Tile move) {
        return std::ranges::any_of(group.items, [&](std::size_t item) {
            PlacedModule module = ship.placed(item);
            module.rect.corner = module.rect.corner + move;
            return hasDoorToMainDeck(module, others, connections);
        });
    };
    std::erase_if(moves, std::not_fn(suits));
    const auto found = std::ranges::find_if(moves, docks);
    if (found != moves.end()) return *found;
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

Fix relocation(std::string title, const Airship& design, const std::vector<std::size_t>& modules) {
    std::vector<RecordRef> records;
    for (const std::size_t module : modules) records.push_back(design.items.refAt(module));
    return {std::move(title), [records](const Document& document, const Job&) {
                const auto& ship = dynamic_cast<const Airship&>(document);
                GridSelection group;
                for (const RecordRef record : records) {
                    if (const std::optional<std::size_t> module = ship.find(record))
                        group.items.push_back(*module);
                }
                const std::optional<Tile> move = findMove(ship, group);
                if (!move)
                    return FixResult{
                        ship.clone(),
                        "There is no free place near the ship. Enlarge the grid, or move it by hand."};
                return FixResult{
                    edited(ship, [&](Airship& copy) { copy.transform(group, TileTransform::shift(*move)); })};
            }};
}

}  // namespace

extern const Rule overlapRule{.id = "airship.overlap",
                              .severity = Severity::Error,
                              .summary = "Two modules cover the same tile. The earlier one keeps it.",
                              .remedy = "Move or remove the later one."};

void checkOverlap(const Facts& facts, Findings& alerts) {
    for (const Occupancy::Overlap& overlap : facts.plan.overlaps()) {
        const PlacedModule& later = facts.plan.modules()[overlap.module];
        const PlacedModule& earlier = facts.plan.modules()[overlap.earlier];
        Alert alert = facts.about(overlap.module, fmt::format("overlaps {}. Move or remove one.",
                                                              facts.ship.describe(overlap.earlier)));
        alert.evidence.push_back(Mark::box(earlier.rect.box()));
        alert.evidence.push_back(Mark::box(later.rect.clippedTo(earlier.rect).box(), "overlap"));
        alert.fixes = {relocation("Move it to the nearest free place", facts.ship, {overlap.module}),
                       facts.modules.removal(overlap.module)};
        alert.cause = causeOfModule(overlap.module);
        alerts.push_back(std::move(alert));
    }
}

extern const Rule outOfBoundsRule{.id = "airship.out-of-bounds",
                                  .severity = Severity::Error,
                                  .summary = "A module does not lie within the grid.",
                                  .remedy = "Enlarge the grid, or remove it."};

void checkOutOfBounds(const Facts& facts, Findings& alerts) {
    for (std::size_t module = 0; module < facts.plan.modules().size(); ++module) {
        const TileRect rect = facts.plan.modules()[module].rect;
        if (facts.ship.tiles().contains(rect)) continue;
        Alert alert = facts.about(
            module, fmt::format("does not lie within the grid of {} x {}. Enlarge the grid, or move it.",
                                facts.ship.size().width, facts.ship.size().height));
        const Size needed = facts.ship.boundsOf({.items = {module}}).united(facts.ship.tiles()).size;
        if (std::max(needed.width, needed.height) <= limits::gridSide) {
            alert.fixes.push_back(Fix::on<Airship>(
                alert.record, "Enlarge the grid",
                [](Airship& ship, std::size_t module) { ship.growToHold(ship.itemRect(module)); }));
        }
        alert.cause = causeOfModule(module);
        alert.fixes.push_back(facts.modules.removal(module));
        alerts.push_back(std::move(alert));
    }
}

extern const Rule unknownTypeRule{
    .id = "airship.unknown-type",
    .severity = Severity::Error,
    .summary = "A module's type is in no catalog.",
    .remedy = "Use the closest known name, define the type, or remove the module.",
    .effect = Rule::Effect::HidesFaults,
    .follows = {"file.catalog"}};

void checkUnknownType(const Facts& facts, Findings& alerts) {
    facts.modules.findUnknownTypes(alerts);
}

extern const Rule detachedRule{.id = "airship.detached",
                               .severity = Severity::Error,
                               .summary = "Modules share no edge with the main body.",
                               .remedy = "Move them against it.",
                               .follows = {"airship.unknown-type"}};

void checkDetached(const Facts& facts, Findings& alerts) {
    for (const std::vector<std::size_t>& group : facts.study.connections.detachedGroups()) {
        const std::string company =
            group.size() > 1 ? fmt::format("and {} share", countOf(group.size() - 1, "other module"))
                             : "shares";
        Alert alert = facts.about(
            group.front(), company + " no edge with the main body. Close the gap, or have Arrange do it.");
        alert.evidence = {Mark::box(facts.ship.boundsOf({.items = group}).box(), "detached")};
        alert.fixes = {relocation("Move it against the ship", facts.ship, group)};
        alert.cause = causeOfModule(group.front());
        alerts.push_back(std::move(alert));
    }
}

extern const Rule placementRule{
    .id = "airship.placement",
    .severity = Severity::Error,
    .summary = "A module that belongs at the bow, stern, top or bottom has another beyond it.",
    .remedy = "Flip or move it."};

void checkPlacement(const Facts& facts, Findings& alerts) {
    for (std::size_t index = 0; index < facts.plan.modules().size(); ++index) {
        const PlacedModule& module = facts.plan.modules()[index];
        const auto otherBeyond = [&](Side side) {
            return facts.plan.firstIn(module.beyond(side, facts.plan.tiles()));
        };
        for (const Side side : module.clearSides()) {
            const auto other = otherBeyond(side);
            if (!other) continue;
            Alert alert = facts.about(
                index, fmt::format("belongs at the {}, but {} stands beyond it. Move one of them.",
                                   placementNames[indexOf(side)], facts.ship.describe(*other)));
            alert.evidence.push_back(Mark::box(facts.plan.modules()[*other].rect.box(), "in the way"));
            alert.cause = causeOfModule(index);
            alert.followsFrom.push_back(causeOfModule(*other));
            if (isHorizontal(side) && !otherBeyond(opposite(side)))
                alert.fixes.push_back(flipping(alert.record));
            alert.fixes.push_back(relocation("Move it to the nearest clear place", facts.ship, {index}));
            alerts.push_back(std::move(alert));
            break;
        }
    }
}

extern const Rule arcBlockedRule{.id = "airship.arc-blocked",
                                 .severity = Severity::Warning,
                                 .summary = "The ship's own modules block more than half of a gun's arc.",
                                 .remedy = "Flip it, where that helps."};

void checkArcBlocked(const Facts& facts, Findings& alerts) {
    for (const FieldOfFire& gun : facts.study.armament.guns) {
        if (gun.openShare >= facts.ship.game->leastOpenShare) continue;
        const std::size_t others = gun.blockers.size() - 1;
        Alert alert = facts.about(
            gun.module,
            fmt::format("has {}% of its arc clear: {} {} in the way. Move the gun to the outside.",
                        decimal(100 * gun.openShare, 0), facts.ship.describe(gun.blockers.front()),
                        others > 0 ? "and " + countOf(others, "other module") + " are" : "is"));
        alert.evidence.push_back(Mark::point(gun.outline.front(), "muzzle"));
        alert.measure(100 * gun.openShare, Figure::Better::Higher);
        for (const std::size_t blocker : gun.blockers)
            alert.evidence.push_back(Mark::box(facts.plan.modules()[blocker].rect.box()));
        alert.followsFrom.push_back(causeOfModule(gun.blockers.front()));
        alert.plan = [&facts, module = gun.module](Alert& planned) {
            PlacedModule flipped = facts.plan.modules()[module];
            flipped.flip = !flipped.flip;
            if (fieldOfFire(facts.plan, module, flipped).openShare >= facts.ship.game->leastOpenShare)
                planned.fixes.push_back(flipping(planned.record));
        };
        alerts.push_back(std::move(alert));
    }
}

extern const Rule duplicateIdRule{
    .id = "airship.duplicate-id",
    .severity = Severity::Warning,
    .summary = "Two modules have one id, so a waiver or a game cannot tell them apart.",
    .remedy = "Give the later one an id of its own."};

void checkDuplicateId(const Facts& facts, Findings& alerts) {
    facts.modules.findDuplicateIds(alerts);
}

}  // namespace slipway::airship
