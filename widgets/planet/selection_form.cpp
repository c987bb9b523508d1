#include "core/base/text.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/placing.h"
#include "core/planet/model/format.h"
#include "core/planet/model/names.h"
#include "widgets/catalog/record_fields.h"
#include "widgets/planet/forms.h"

namespace slipway::planet {
namespace {

template <class Ref>
Field nameField(PlanetEditor& editor, const char* label, const std::string& name, Ref thing,
                bool (*rename)(Planet&, Ref, const std::string&)) {
    const auto set = [&editor, name, thing, rename](const std::string& wanted) {
        if (wanted != name)
            editor.edit("Rename", [&](Planet& planet) { requireRenamed(rename(planet, thing, wanted)); });
    };
    return Field::text(label, name, set).withHelp("Whatever refers to it follows.");
}

/// Moves, scales and turns the selection as a whole.
Section boundsSection(PlanetEditor& editor) {
    const Box box = editor.selection().bounds(editor.level());
    const auto apply = [&editor](const char* step, const Affine& affine) {
        Selection after;
        editor.edit(step, [&](Planet& planet) { after = transform(planet, editor.selection(), affine); });
        editor.select(after);
    };
    const auto corner = [&](const char* label, double Vec2::*axis) {
        return Field::number(label, rounded(box.min.*axis, 6), {}, [=](double value) {
            Vec2 offset;
            offset.*axis = value - box.min.*axis;
            apply("Move", Affine::moving(offset));
        });
    };
    const auto size = [&](const char* label, double Vec2::*axis) {
        return Field::number(label, rounded(box.size().*axis, 6), json::positive, [=](double value) {
            if (box.size().*axis == 0)
                throw InvalidInput("The selection is flat, so it cannot be stretched.");
            Vec2 factors{1, 1};
            factors.*axis = value / box.size().*axis;
            apply("Scale", Affine::scaling(factors, box.min));
        });
    };
    const auto turn = [=, &editor](const std::optional<double>& degrees) {
        if (degrees) apply("Rotate", editor.options.snapping.turn(*degrees, box));
    };
    return {"Bounds",
            {corner("Left", &Vec2::x), corner("Bottom", &Vec2::y), size("Width", &Vec2::x),
             size("Height", &Vec2::y),
             Field::optionalNumber("Rotate by", std::optional<double>(), {}, turn)
                 .withUnit("°")
                 .withHelp("Counterclockwise, about the middle.")}};
}

Section vertexSection(PlanetEditor& editor) {
    const std::set<std::size_t>& vertices = editor.selection().vertices;
    Form form;
    addRecordFields(form, titleFor(vertices.size(), "vertex", "vertices"), editor.session(),
                    &Planet::vertices, vertices, vertexTable());
    Section section = form.front();
    if (const std::size_t first = *vertices.begin(); vertices.size() == 1) {
        section.fields.insert(
            section.fields.begin(),
            nameField(editor, "Id", editor.planet().vertices[first].id, first, renameVertex));
    }
    return section;
}

Section edgeSection(PlanetEditor& editor, EdgeRef edge) {
    const Component& component = editor.planet().components[edge.component];
    const auto end = [&](const char* label, std::size_t node) {
        return Field::text(label, component.nodes[node], [&editor, edge, node](const std::string& id) {
            if (!editor.level().findVertex(id)) throw InvalidInput("No vertex has that id.");
            editor.edit("Change node",
                        [&](Planet& planet) { planet.components.edit(edge.component).nodes[node] = id; });
            editor.select({.edges = {edge}});
        });
    };
    const std::optional<Segment> segment = editor.level().segment(edge);
    const std::string name = edge.index < component.edges.size() ? component.edges[edge.index] : "";
    return {"Edge",
            {nameField(editor, "Name", name, edge, renameEdge), end("From", edge.index),
             end("To", (edge.index + 1) % component.nodes.size()),
             Field::note("Length", segment ? toQt(decimal(segment->length(), 4)) : "not known"),
             Field::note("Component", toQt(component.id))}};
}

Form componentForm(PlanetEditor& editor) {
    const std::set<std::size_t>& components = editor.selection().components;
    const auto doorOf = [&](std::size_t i) -> const std::optional<Door>& {
        return editor.planet().components[i].door;
    };
    const Common<bool> isDoor(components, [&](std::size_t i) { return doorOf(i).has_value(); });
    const auto setDoor = [&editor](bool makesDoor) {
        changeComponents(editor, makesDoor ? "Make a door" : "Make plain terrain",
                         [&](Planet& planet, std::size_t i) {
                             if (makesDoor) {
                                 makeDoor(planet, i);
                             } else {
                                 planet.components.edit(i).door.reset();
                             }
                         });
    };
    Section section{titleFor(components.size(), "component")};
    if (const std::size_t first = *components.begin(); components.size() == 1) {
        section.fields = {
            nameField(editor, "Id", editor.planet().components[first].id, first, renameComponent),
            Field::note("Area", toQt(decimal(std::abs(editor.level().outlines[first].signedArea))))};
    }
    section.fields.push_back(Field::check("Door", isDoor, setDoor)
                                 .withHelp("Terrain that moves: a gate, a trap door or a platform."));
    Form form{section};
    if (isDoor.value && !isDoor.isMixed) form.push_back(doorSection(editor));
    return form;
}

}  // namespace

void changeComponents(PlanetEditor& editor, const char* step,
                      const std::function<void(Planet&, std::size_t)>& change) {
    editor.edit(step, [&](Planet& planet) {
        for (const std::size_t component : editor.selection().components) change(planet, component);
    });
}

void requireRenamed(bool isRenamed) {
    if (!isRenamed) throw InvalidInput("A name must not be empty, or be that of another of its kind.");
}

Section pointSection(PlanetEditor& editor, const std::set<PointRef>& points) {
    const auto recordOf = [&](PointRef point) -> const Attachment& {
        return editor.planet().components[point.component].attachments[point.index];
    };
    const auto change = [&editor, points](const QString&, const std::function<void(Attachment&)>& edit) {
        editor.edit("Slide point", [&](Planet& planet) {
            for (const PointRef point : points) {
                Component& component = planet.components.edit(point.component);
                Attachment& attachment = component.attachments[point.index];
                const std::string edge = attachment.edge;
                edit(attachment);
                if (attachment.edge != edge && std::ranges::count(component.edges, attachment.edge) == 0)
                    throw InvalidInput("Its component has no such edge.");
            }
        });
    };
    std::vector<const Attachment*> records;
    for (const PointRef point : points) records.push_back(&recordOf(point));
    Form form;
    addFields(form, titleFor(points.size(), "point"), attachmentTable(), records, change,
              [](const std::string& path, Property& property) {
                  if (path == "edge") property.label = "Edge";
                  if (path == "fraction") property.range = {0, 1};
              });
    Section section = form.front();
    if (const PointRef first = *points.begin(); points.size() == 1)
        section.fields.insert(section.fields.begin(),
                              nameField(editor, "Point id", recordOf(first).id, first, renamePoint));
    return section;
}

Form selectionForm(PlanetEditor& editor) {
    const Selection& selection = editor.selection();
    if (selection.size() == selection.entities.size()) return entityForm(editor);
    if (selection.size() == selection.points.size()) return {pointSection(editor, selection.points)};

    Form form;
    if (!selection.caves.empty())
        form.push_back({titleFor(selection.caves.size(), "cave"),
                        {Field::note({},
                                     "It moves with all that stands in it, and Delete fills it. Alt-click "
                                     "goes between a chamber and its whole cave.")}});
    if (!selection.components.empty()) std::ranges::move(componentForm(editor), std::back_inserter(form));
    addOtherKeys(form, editor.session(), &Planet::components, "components", selection.components);
    if (!selection.vertices.empty()) form.push_back(vertexSection(editor));
    addOtherKeys(form, editor.session(), &Planet::vertices, "vertices", selection.vertices);
    if (selection.edges.size() == 1) form.push_back(edgeSection(editor, *selection.edges.begin()));
    const Box box = selection.bounds(editor.level());
    if (!box.isEmpty() && box.size() != Vec2()) form.push_back(boundsSection(editor));
    return form;
}

}  // namespace slipway::planet
