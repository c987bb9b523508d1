// What PlanetEditor lists in the outline.

#include <numeric>

#include "core/planet/model/names.h"
#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

/// What the outline lists of one of the sets of a Selection.
template <class Ref>
struct Listing {
    const char* title;
    std::set<Ref> Selection::*set;
    std::vector<Ref> refs;  ///< Ascending.
    std::string (*name)(const Level&, Ref);
    QString (*caption)(const Level&, Ref, const QString& name);
    bool (*rename)(Planet&, Ref, const std::string&);
};

template <class Ref>
OutlineBranch branchFor(PlanetEditor& editor, Listing<Ref> described) {
    const auto listing = std::make_shared<const Listing<Ref>>(std::move(described));
    const std::shared_ptr<const Level> level = editor.sharedLevel();
    const auto selectionOf = [listing](const OutlineBranch::Rows& rows) {
        Selection selection;
        for (const std::size_t row : rows) (selection.*listing->set).insert(listing->refs[row]);
        return selection;
    };
    OutlineBranch branch{.title = listing->title, .count = listing->refs.size()};
    branch.name = [=](std::size_t row) { return toQt(listing->name(*level, listing->refs[row])); };
    branch.caption = [=, name = branch.name](std::size_t row) {
        return listing->caption(*level, listing->refs[row], name(row));
    };
    branch.bounds = [=](std::size_t row) { return selectionOf({row}).bounds(*level); };
    branch.rename = [&editor, listing](std::size_t row, const std::string& name) {
        bool isRenamed = false;
        editor.edit("Rename",
                    [&](Planet& planet) { isRenamed = listing->rename(planet, listing->refs[row], name); });
        return isRenamed;
    };
    branch.startsOpen = branch.count > 0 && !selectionOf({0}).members(level->planet).isEmpty();
    if (branch.startsOpen) {
        branch.things = [=](std::size_t row) { return selectionOf({row}).members(level->planet); };
        return branch;
    }
    branch.select = [&editor, selectionOf](const OutlineBranch::Rows& rows) {
        Selection all = editor.selection();
        all.add(selectionOf(rows).unguarded(editor.level()));
        editor.pick(all);
    };
    branch.selected = [&editor, listing] {
        OutlineBranch::Rows rows;
        for (const Ref ref : editor.selection().*listing->set)
            rows.push_back(static_cast<std::size_t>(std::ranges::lower_bound(listing->refs, ref) -
                                                    listing->refs.begin()));
        return rows;
    };
    return branch;
}

std::vector<std::size_t> upTo(std::size_t count) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// Of all components together.
template <class Ref, class List>
std::vector<Ref> partsOf(const Planet& planet, List Component::*list) {
    std::vector<Ref> refs;
    for (std::size_t component = 0; component < planet.components.size(); ++component) {
        for (std::size_t i = 0; i < (planet.components[component].*list).size(); ++i)
            refs.push_back({component, i});
    }
    return refs;
}

QString captionOfEntity(const Level& level, std::size_t entity, const QString& id) {
    const QString sort = toQt(level.planet.entities[entity].subclassName);
    const std::optional<Pose>& pose = level.actors[entity].pose;
    return (id.isEmpty() ? sort : id + ", " + sort) +
           (pose ? " (" + spellPoint(rounded(pose->position, 1)) + ')' : "");
}

std::string nameOfEdge(const Level& level, EdgeRef edge) {
    const std::vector<std::string>& names = level.planet.components[edge.component].edges;
    return edge.index < names.size() ? names[edge.index] : "";
}

QString captionOfEdge(const Level& level, EdgeRef edge, const QString& name) {
    const Component& component = level.planet.components[edge.component];
    return QString("%1 of %2 (%3 to %4)")
        .arg(name.isEmpty() ? "Edge" : name, toQt(component.id), toQt(component.nodes[edge.index]),
             toQt(component.nodes[(edge.index + 1) % component.nodes.size()]));
}

}  // namespace

std::vector<OutlineBranch> PlanetEditor::outline() {
    const Planet& shown = planet();
    return {branchFor<std::size_t>(
                *this, {"Entities", &Selection::entities, upTo(shown.entities.size()),
                        [](const Level& level, std::size_t i) { return level.planet.entities[i].id; },
                        captionOfEntity, renameEntity}),
            branchFor<std::size_t>(
                *this, {"Components", &Selection::components, upTo(shown.components.size()),
                        [](const Level& level, std::size_t i) { return level.planet.components[i].id; },
                        [](const Level& level, std::size_t i, const QString& id) {
                            return level.planet.components[i].door && !id.contains("door") ? id + " (door)"
                                                                                           : id;
                        },
                        renameComponent}),
            branchFor<PointRef>(
                *this, {"Points", &Selection::points, partsOf<PointRef>(shown, &Component::attachments),
                        [](const Level& level, PointRef point) {
                            return level.planet.components[point.component].attachments[point.index].id;
                        },
                        [](const Level& level, PointRef point, const QString& id) -> QString {
                            return toQt(level.planet.components[point.component].id) + '.' + id;
                        },
                        renamePoint}),
            branchFor<EdgeRef>(*this, {"Edges", &Selection::edges, partsOf<EdgeRef>(shown, &Component::nodes),
                                       nameOfEdge, captionOfEdge, renameEdge}),
            branchFor<std::size_t>(
                *this, {"Vertices", &Selection::vertices, upTo(shown.vertices.size()),
                        [](const Level& level, std::size_t i) { return level.planet.vertices[i].id; },
                        [](const Level& level, std::size_t i, const QString& id) -> QString {
                            return id + " (" + spellPoint(level.planet.vertices[i].position) + ')';
                        },
                        renameVertex})};
}

}  // namespace slipway::planet
