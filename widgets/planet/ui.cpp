#include "widgets/planet/ui.h"

#include "core/planet/kind.h"
#include "widgets/planet/forms.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {

KindUi ui() {
    return {
        .kind = &kind(),
        .blurb = "Carve caves, post sentries, and know that the level can be won.",
        .makeScene = [](const Snapshot& design) -> std::unique_ptr<Scene> {
            return std::make_unique<PlanetScene>(design);
        },
        .makeEditor = [](Session& session) -> std::unique_ptr<Editor> {
            return std::make_unique<PlanetEditor>(session);
        },
        .definitions = {classUi()},
        .paintItem =
            [](View& view, const Document& design, const std::string& type) {
                const EntityClass resolved = resolveClass(static_cast<const Planet&>(design).classes, type);
                paintEntity(view, standIn(resolved, {}, false));
            },
        .reportPictures = {{"The route to the orb, and what the sentries see", {"Route", "Sight"}},
                           {"The autopilot's flight, and where the model player is lost",
                            {"Autopilot", "Losses"}}},
    };
}

}  // namespace slipway::planet
