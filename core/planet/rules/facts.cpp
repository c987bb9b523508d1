#include "core/planet/rules/facts.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/analysis/terrain.h"
#include "core/planet/edit/placing.h"

namespace slipway::planet {
namespace {

/// An alert about a large component shows its bounds, since there may be one for each of its nodes.
constexpr std::size_t mostCornersShown = 200;

/// How deep in the ground an entity in space may stand: what rounding its position can do.
constexpr double sinkage = 1e-3;

}  // namespace

Facts::Facts(const PlanetStudy& studied, const Job& running)
    : study(studied), level(*study.level), planet(level.planet), job(running) {
    const bool canCheck =
        study.reach->status != Reach::Status::TooIntricate || !isTooIntricate(*study.terrain);
    for (const Outline& outline : level.outlines) {
        job.throwIfCancelled();
        OutlineShape& shape = shapes.emplace_back();
        if (!outline.isWhole()) continue;
        shape.isFlat = isFlat(outline.corners);
        if (shape.isFlat || !canCheck) continue;
        shape.crossing = findSelfIntersection(outline.corners);
        shape.isSimple = !shape.crossing;
    }
}

Alert Facts::aboutComponent(std::size_t component, const std::string& predicate) const {
    job.throwIfCancelled();
    const Component& record = planet.components[component];
    const Outline& outline = level.outlines[component];
    Alert alert{.message = fmt::format("The {} {} {}", record.door ? "door" : "component", quote(record.id),
                                       predicate),
                .element = record.id,
                .record = planet.components.refAt(component),
                .path = {"components", component}};
    if (!outline.corners.empty())
        alert.evidence = {outline.corners.size() > mostCornersShown ? Mark::box(outline.bounds)
                                                                    : Mark::outline(outline.corners)};
    return alert;
}

Alert Facts::aboutPoint(PointRef point, const std::string& predicate) const {
    const Component& component = planet.components[point.component];
    Alert alert = aboutComponent(point.component, "");
    alert.element = component.referenceTo(component.attachments[point.index]);
    alert.message = fmt::format("The point {} {}", quote(alert.element), predicate);
    alert.path = {"components", point.component, "attachments", point.index};
    if (const std::optional<Pose> pose = level.pose(point)) alert.evidence = {Mark::point(pose->position)};
    return alert;
}

Alert Facts::aboutEntity(std::size_t entity, const std::string& predicate) const {
    job.throwIfCancelled();
    const Entity& record = planet.entities[entity];
    Alert alert{.message = fmt::format("{} {}", capitalized(level.describe(entity)), predicate),
                .element = record.element(),
                .record = planet.entities.refAt(entity),
                .path = {"entities", entity}};
    if (level.actors[entity].pose) alert.evidence = {Mark::point(level.actors[entity].focus())};
    return alert;
}

Fix Facts::fixPoint(std::string title, PointRef point, std::function<void(Planet&, PointRef)> edit) const {
    const auto onComponent = [usual = point.index,
                              was = planet.components[point.component].attachments[point.index],
                              edit = std::move(edit)](Planet& design, std::size_t component) {
        const std::vector<Attachment>& points = design.components[component].attachments;
        const auto isIt = [&](const Attachment& other) {
            return other.id == was.id && other.edge == was.edge && other.fraction == was.fraction;
        };
        const auto index =
            usual < points.size() && isIt(points[usual])
                ? usual
                : static_cast<std::size_t>(std::ranges::find_if(points, isIt) - points.begin());
        if (index < points.size()) edit(design, {component, index});
    };
    return Fix::on<Planet>(planet.components.refAt(point.component), std::move(title), onComponent);
}

bool Facts::isBuried(std::size_t entity) const {
    const Actor& actor = level.actors[entity];
    if (!actor.pose) return false;
    if (actor.role == Role::Ship) return !fits(*study.terrain, actor.focus(), *actor.settings.radius);
    if (level.roams(entity) || actor.triggerArea) return false;
    // What a door covers comes to light when it opens.
    const auto isFixed = [&](std::size_t component) { return !planet.components[component].door; };
    return std::ranges::any_of(study.terrain->holding(actor.eye()), isFixed) &&
           (actor.point || study.terrain->clearance(actor.eye()) > sinkage);
}

Fix removingVertex(RecordRef record) {
    return Fix::onAll<Planet>(record, "Remove it", [](Planet& planet, const Fix::Indices& vertices) {
        planet.vertices.erase(vertices);
    });
}

Fix removingEntity(RecordRef record, std::string title) {
    return Fix::onAll<Planet>(record, std::move(title), [](Planet& planet, const Fix::Indices& entities) {
        eraseEntities(planet, {entities.begin(), entities.end()});
    });
}

void offerName(const std::optional<std::string>& meant, Alert& alert,
               const std::function<void(Planet&, std::size_t, const std::string&)>& use) {
    if (!meant) return;
    alert.message += fmt::format(" Was {} meant?", quote(*meant));
    alert.fixes.insert(alert.fixes.begin(),
                       Fix::on<Planet>(alert.record, "Change it to " + quote(*meant),
                                       [name = *meant, use](Planet& planet, std::size_t index) {
                                           use(planet, index, name);
                                       }));
}

std::optional<EdgeSpot> flattestGround(const Level& level, std::optional<std::size_t> component,
                                       const std::function<bool(const Pose&)>& suits) {
    const auto isTaken = [&](const Pose& pose) {
        return std::ranges::any_of(level.actors, [&](const Actor& actor) {
            return actor.pose && distance(actor.pose->position, pose.position) < 1;
        });
    };
    std::optional<EdgeSpot> best;
    double mostRoom = -std::numeric_limits<double>::infinity();
    for (std::size_t i = component.value_or(0); i < (component ? *component + 1 : level.outlines.size());
         ++i) {
        for (EdgeRef edge{i, 0}; edge.index < level.outlines[i].vertices.size(); ++edge.index) {
            const std::optional<Pose> middle = level.pose(EdgeSpot{edge, 0.5});
            if (!middle || !(component || level.isGround(edge))) continue;
            const double room = middle->up.y * level.segment(edge)->length();
            if (room <= mostRoom || (!component && isTaken(*middle)) || (suits && !suits(*middle))) continue;
            mostRoom = room;
            best = {edge, 0.5};
        }
    }
    return best;
}

std::optional<EdgeSpot> findGround(const Level& level, PointRef from, double step,
                                   const std::function<bool(const Pose&)>& suits) {
    constexpr int mostSteps = 60;
    for (int steps = 1; steps <= mostSteps; ++steps) {
        for (const double way : {step, -step}) {
            const EdgeSpot spot = slid(level, *level.outlines[from.component].spots[from.index], steps * way);
            if (const std::optional<Pose> pose = level.pose(spot); pose && suits(*pose)) return spot;
        }
    }
    return std::nullopt;
}

const std::vector<DoorUse>& Facts::doorUses() const {
    const Reach& reach = *study.reach;
    if (!doorUses_ && reach.status == Reach::Status::Known)
        doorUses_ = doorUsesIn(Airspace(level, study.terrain, reach.limits, job, reach.roadmaps));
    return doorUses_ ? *doorUses_ : doorUses_.emplace();
}

std::string causeOfDoor(std::size_t component) {
    return fmt::format("door {}", component);
}

std::string causeOfClass(std::string_view name) {
    return fmt::format("class {}", name);
}

std::string causeOfEdgeNames(std::size_t component) {
    return fmt::format("edges of {}", component);
}

std::string causeOfBurial(std::size_t entity) {
    return fmt::format("buried {}", entity);
}

Vec2 aboveTerrain(const Level& level) {
    if (level.bounds.isEmpty()) return {};
    const double height = std::ceil(8 * *level.shipSettings().radius);
    return tidy(rounded({level.bounds.center().x, level.bounds.max.y + height}, 0));
}

void adviseIfNoClassIs(Role role, const Planet& planet, Alert& alert) {
    if (planet.classWithRole(role)) return;
    alert.message += fmt::format(" No class is based on {} yet: change one in the catalog.",
                                 roleNames.at(static_cast<std::size_t>(role)));
    if (!alert.fixes.empty()) alert.fixes.erase(alert.fixes.begin());
}

}  // namespace slipway::planet
