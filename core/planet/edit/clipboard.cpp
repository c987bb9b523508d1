#include "core/planet/edit/clipboard.h"

#include <algorithm>
#include <unordered_map>

#include "core/document/catalog_links.h"
#include "core/document/grouping.h"
#include "core/document/links.h"
#include "core/document/waivers.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/caves.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/names.h"

namespace slipway::planet {
namespace {

/// The components and entities that a copy of `selection` holds.
Selection wholeThingsOf(const Level& level, const Selection& selection) {
    Selection whole{
        .components = selection.components, .entities = selection.entities, .caves = selection.caves};
    const std::set<std::size_t> vertices = selection.allVertices(level);
    const auto isSelected = [&](std::optional<std::size_t> vertex) {
        return !vertex || vertices.contains(*vertex);
    };
    for (const std::size_t touched : selection.touchedComponents(level)) {
        if (std::ranges::all_of(level.outlines[touched].vertices, isSelected))
            whole.components.insert(touched);
    }
    for (std::size_t i = 0; i < level.actors.size(); ++i) {
        const std::optional<PointRef>& point = level.actors[i].point;
        if (point && whole.components.contains(point->component)) whole.entities.insert(i);
    }
    return whole;
}

std::set<std::string> waivableNamesOf(const Planet& planet) {
    std::set<std::string> names;
    for (const Entity& entity : planet.entities) names.insert(entity.element());
    for (const Vertex& vertex : planet.vertices) names.insert(vertex.id);
    for (const Component& component : planet.components) {
        names.insert(component.id);
        for (const Attachment& point : component.attachments) names.insert(component.referenceTo(point));
    }
    return names;
}

/// From the names in a clip to those that its things get.
class Renames {
public:
    void add(const std::string& from, const std::string& to) { names_.try_emplace(from, to); }

    /// Returns whether it knows the name.
    bool apply(std::string& name) const {
        const auto found = names_.find(name);
        if (found != names_.end()) name = found->second;
        return found != names_.end();
    }

    const Renaming& all() const { return names_; }

private:
    Renaming names_;
};

class Pasting {
public:
    Pasting(Planet& planet, const Planet& clip, Vec2 offset)
        : planet_(planet), before_(planet), clip_(clip), offset_(offset) {}

    Selection run() {
        addVertices();
        std::vector<Entity> entities(clip_.entities.begin(), clip_.entities.end());
        FreshNames entityNames = FreshNames::forEntities(planet_);
        for (Entity& entity : entities) {
            if (entity.id.empty()) continue;
            const std::string id = entityNames.reclaim(entity.id);
            entityIds_.add(std::exchange(entity.id, id), id);
        }
        addComponents();
        for (std::size_t i = 0; i < entities.size(); ++i)
            addEntity(clip_.entities[i], std::move(entities[i]));
        renameInLinks(planet_, entityElements_.all(), before_.actors.size());
        for (Waiver waiver : clip_.waivers) {
            const bool isKnown =
                planet_.isAboutRecords(waiver.rule)
                    ? entityElements_.apply(waiver.element)
                    : componentIds_.apply(waiver.element) || references_.apply(waiver.element) ||
                          vertexIds_.apply(waiver.element) || entityIds_.apply(waiver.element);
            if (isKnown) adoptWaiver(planet_, std::move(waiver));
        }
        land(planet_, groundless_, !clip_.caves.empty());
        return added_;
    }

private:
    Vec2 moved(Vec2 point) const { return transformed(point, Affine::moving(offset_)); }

    void addVertices() {
        std::set<std::string_view> standing;
        for (const Component& component : before_.planet.components) standing.insert(component.id);
        const auto isStanding = [&](const Component& component) { return standing.contains(component.id); };
        const bool isComingBack = offset_ == Vec2() && std::ranges::none_of(clip_.components, isStanding);

        FreshNames names = FreshNames::forVertices(planet_);
        for (const Vertex& vertex : clip_.vertices) {
            const std::optional<std::size_t> shared = before_.findVertex(vertex.id);
            const bool isShared =
                isComingBack && shared && before_.planet.vertices[*shared].position == vertex.position;
            const std::string id = isShared ? vertex.id : names.reclaim(vertex.id);
            vertexIds_.add(vertex.id, id);
            if (!isShared) planet_.vertices.append({id, moved(vertex.position), vertex.origin});
        }
    }

    void addComponents() {
        FreshNames names = FreshNames::forComponents(planet_);
        for (const Component& original : clip_.components) {
            Component component = original;
            component.id = names.reclaim(original.id);
            componentIds_.add(original.id, component.id);
            for (std::string& node : component.nodes) vertexIds_.apply(node);
            for (const Attachment& point : component.attachments)
                references_.add(original.referenceTo(point), component.referenceTo(point));
            if (std::optional<Door>& door = component.door) {
                entityIds_.apply(door->switchId);
                for (std::string& id : door->mechanism.moreSwitches) entityIds_.apply(id);
                door->follow(Affine::moving(offset_));
            }
            component.shape.clear();  // Or the next import would take the copy away.
            added_.components.insert(planet_.components.size());
            planet_.components.append(std::move(component));
        }
    }

    void addEntity(const Entity& original, Entity entity) {
        const bool bringsItsGround = entity.attachment && references_.apply(*entity.attachment);
        if (!bringsItsGround && entity.attachment && entity.position) {
            findGround(entity);
            if (!entity.attachment) groundless_.insert(planet_.entities.size());
        }
        if (entity.position) entity.position = moved(*entity.position);
        entityElements_.add(original.element(), entity.element());
        classSection().adopt(clip_, planet_, entity.subclassName);
        added_.entities.insert(planet_.entities.size());
        planet_.entities.append(std::move(entity));
    }

    /// Stands it on the point that it names, if that is vacant, or is where it was copied from. Otherwise it
    /// stays in space.
    void findGround(Entity& entity) const {
        const std::optional<PointRef> point = before_.findPoint(*entity.attachment);
        const std::optional<Pose> footing = point ? before_.pose(*point) : std::nullopt;
        const bool isVacant = std::ranges::find(before_.actors, point, &Actor::point) == before_.actors.end();
        if (offset_ != Vec2() || !footing || (!isVacant && tidy(footing->position) != entity.position))
            return entity.attachment.reset();
        standOn(entity, std::string(*entity.attachment));
        if (entity.direction == rounded(Direction::of(footing->up).degrees(), 2)) entity.direction.reset();
    }

    Planet& planet_;
    const Level before_;
    const Planet& clip_;
    Vec2 offset_;
    Renames vertexIds_;
    Renames componentIds_;
    Renames references_;
    Renames entityIds_;
    Renames entityElements_;
    Selection added_;
    std::set<std::size_t> groundless_;
};

}  // namespace

Planet extract(const Level& level, const Selection& selection) {
    Planet clip = level.planet;

    clip.wrap = false;
    clip.bounds = {};
    clip.vertices = {};
    clip.components = {};
    clip.entities = {};
    clip.caves = selection.caves;
    clip.classes.setOwn({});
    clip.catalogs.clear();
    loadCatalogs(clip);

    const Selection whole = wholeThingsOf(level, selection);
    for (const std::size_t vertex : Selection{whole.components}.allVertices(level))
        clip.vertices.append(level.planet.vertices[vertex]);
    for (const std::size_t component : whole.components)
        clip.components.append(level.planet.components[component]);
    for (const std::size_t index : whole.entities) {
        const Actor& actor = level.actors[index];
        Entity entity = level.planet.entities[index];
        if (actor.point && !whole.components.contains(actor.point->component)) {
            detach(actor, entity);
            entity.attachment = level.planet.entities[index].attachment;
            entity.position = tidy(actor.pose->position);
        }
        const std::optional<DefinitionFacts> known = classSection().find(level.planet, entity.subclassName);
        if (known && known->keeper != Keeper::BuiltIn && !classSection().isOwn(clip, entity.subclassName))
            classSection().copy(level.planet, clip, entity.subclassName);
        clip.entities.append(std::move(entity));
    }
    const Members things = whole.members(level.planet);
    keepGroupsOf(clip, level.planet, things);
    // The piece has records of its own, in the same order.
    std::vector<NamedRecord> originals =
        level.planet.markup.groups.empty() ? std::vector<NamedRecord>() : level.planet.things();
    std::erase_if(originals, [&](const NamedRecord& thing) { return !things.has(thing.ref); });
    followCopies(clip, originals);
    if (!clip.waivers.empty()) keepWaiversOf(clip, waivableNamesOf(clip));
    return clip;
}

void cutOut(Planet& planet, const Selection& selection) {
    const Level before(planet);
    const Selection whole = wholeThingsOf(before, selection);
    planet.entities.erase({whole.entities.begin(), whole.entities.end()});
    planet.components.erase({whole.components.begin(), whole.components.end()});
    eraseOrphans(before, planet);
    fillCaves(planet, whole.caves);
    if (!planet.waivers.empty())
        dropWaiversThatLeft(planet, extract(before, selection), waivableNamesOf(planet));
}

Selection paste(Planet& planet, const Planet& clip, Vec2 offset) {
    Members caves{.caves = clip.caves};
    caves.follow(nullptr, Affine::moving(offset));
    for (const Polygon& cave : caves.caves) cutRock(planet, cave);
    const RecordRef older = RecordRef::fresh();
    Selection added = Pasting(planet, clip, offset).run();
    adoptGroups(planet, clip, older, offset);
    added.caves = caves.caves;
    return added;
}

Planet transformedPiece(const Planet& clip, const Affine& affine) {
    Planet piece = clip;
    piece.markup = {};
    transform(piece, Selection::everything(piece), affine);
    for (Polygon& cave : piece.caves) cave = mapped(cave, affine);
    piece.markup = clip.markup;
    piece.markup.followAll(affine);
    return piece;
}

Selection pasteBeside(Planet& planet, const Planet& clip) {
    constexpr Vec2 offset{1, 1};
    if (clip.components.empty() && clip.caves.empty() && clip.entities.size() == 1) {
        Planet inPlace = planet;
        Selection added = paste(inPlace, clip, {});
        const Level level(inPlace);
        if (const std::optional<PointRef> point = level.actors.back().point) {
            placeEntity(inPlace, *added.entities.begin(),
                        slid(level, *level.outlines[point->component].spots[point->index], offset.x));
            planet = std::move(inPlace);
            return added;
        }
    }
    return paste(planet, clip, offset);
}

}  // namespace slipway::planet
