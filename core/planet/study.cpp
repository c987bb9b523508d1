#include "core/planet/study.h"

namespace slipway::planet {

using json::Draft;

std::vector<Figure> PlanetStudy::figures() const {
    return {{"Terrain", "Vertices", static_cast<double>(level->planet.vertices.size())}};
}

Draft PlanetStudy::summary(const SummaryOptions& /*options*/) const {
    Draft entities = Draft::array();
    for (std::size_t i = 0; i < level->actors.size(); ++i) {
        const Actor& actor = level->actors[i];
        entities.push(Draft::object()
                          .set("subclassName", level->planet.entities[i].subclassName)
                          .set("x", actor.pose ? Draft(actor.pose->position.x) : Draft())
                          .set("y", actor.pose ? Draft(actor.pose->position.y) : Draft())
                          .set("angle", actor.pose ? Draft(actor.direction.degrees()) : Draft()));
    }
    Draft components = Draft::array();
    for (std::size_t i = 0; i < level->outlines.size(); ++i) {
        const Outline& outline = level->outlines[i];
        components.push(Draft::object()
                            .set("id", level->planet.components[i].id)
                            .set("area", outline.isWhole() ? Draft(std::abs(outline.signedArea)) : Draft()));
    }
    return Draft::object().set("entities", std::move(entities)).set("components", std::move(components));
}

}  // namespace slipway::planet
