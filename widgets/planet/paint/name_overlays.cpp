#include "widgets/planet/paint/overlays.h"

namespace slipway::planet {
namespace {

/// More would not fit on a screen, and each is checked against all before it.
constexpr std::size_t mostNames = 150;

struct Name {
    Vec2 at;
    const std::string* text;
    QPointF offset;
};

/// The offset, in pixels, that puts a label on the outer or the inner side of the ground.
QPointF beside(const Pose& pose, double side) {
    return {side * pose.up.x * 22, -side * pose.up.y * 13};
}

std::vector<Name> vertexNames(const Level& level) {
    std::vector<Name> names;
    for (const Vertex& vertex : level.planet.vertices)
        names.push_back({vertex.position, &vertex.id, {0, -14}});
    return names;
}

std::vector<Name> edgeNames(const Level& level) {
    std::vector<Name> names;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const Component& component = level.planet.components[i];
        for (std::size_t k = 0; k < std::min(component.edges.size(), component.nodes.size()); ++k) {
            if (const auto pose = level.pose(EdgeSpot{{i, k}, 0.5}))
                names.push_back({pose->position, &component.edges[k], beside(*pose, -1)});
        }
    }
    return names;
}

std::vector<Name> pointNames(const Level& level) {
    std::vector<Name> names;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const std::vector<Attachment>& points = level.planet.components[i].attachments;
        for (std::size_t k = 0; k < points.size(); ++k) {
            if (const auto pose = level.pose(PointRef{i, k}))
                names.push_back({pose->position, &points[k].id, beside(*pose, -1.2)});
        }
    }
    return names;
}

/// Where not all fit, those nearest to the mouse are shown.
Overlay namesOverlay(const PlanetScene& scene, const QString& name, const QString& what,
                     std::vector<Name> (*namesOf)(const Level&), const QColor& color) {
    const auto paint = [&scene, namesOf, color](View& view) {
        std::vector<Name> names = namesOf(scene.level());
        std::erase_if(names, [&](const Name& each) { return !view.visible.contains(each.at); });
        if (names.size() > mostNames) {
            const Vec2 focus = scene.focus().pointer ? scene.focus().pointer->at : view.camera.center;
            std::ranges::partial_sort(names, names.begin() + mostNames, {},
                                      [&](const Name& each) { return distance(each.at, focus); });
            names.resize(mostNames);
        }
        for (const Name& each : names) {
            view.dot(each.at, color, 2);
            view.label(each.at, toQt(*each.text).left(30), color, each.offset);
        }
    };
    return {.name = name, .help = QString("Label each %1 with its name.").arg(what), .paint = paint};
}

}  // namespace

Overlay vertexNamesOverlay(const PlanetScene& scene) {
    return namesOverlay(scene, "Vertices", "vertex", vertexNames, ink::light);
}

Overlay edgeNamesOverlay(const PlanetScene& scene) {
    return namesOverlay(scene, "Edges", "edge", edgeNames, ink::selection);
}

Overlay pointNamesOverlay(const PlanetScene& scene) {
    return namesOverlay(scene, "Points", "attachment point", pointNames, ink::warning);
}

}  // namespace slipway::planet
