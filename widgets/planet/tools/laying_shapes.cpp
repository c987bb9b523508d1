#include "widgets/planet/tools/laying_shapes.h"

#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/palette.h"

namespace slipway::planet {

Snap snapOf(const PlanetEditor& editor, const Level& level, const Pointer& pointer) {
    return editor.snappingFor(pointer).snap(level, pointer.at, pointer.pixel);
}

void paintShape(View& view, const Polygon& shape, TerrainType terrainType) {
    const QColor& color = infoOf(terrainType).color;
    fillLoops(view, {&shape, 1}, withAlpha(color, 0.12));
    paintLoops(view, {&shape, 1}, color, 1.5, Qt::DashLine);
}

bool commitShape(PlanetEditor& editor, const Planet& before, std::span<const Polygon> pieces,
                 TerrainType terrainType) {
    Planet planet = before;
    bool isLaid = false;
    for (const Polygon& piece : pieces) isLaid |= addShape(planet, piece, terrainType);
    if (isLaid) {
        editor.session().commit(infoOf(terrainType).command, planet.clone());
        return true;
    }
    emit editor.noticed(terrainType == TerrainType::Cave ? "There is no rock there to cut, or it is locked."
                                                         : "That shape encloses nothing.");
    return false;
}

QString materialHint(const PlanetEditor& editor) {
    return QString(" Material: %1 (A rock, C cave, D door).")
        .arg(infoOf(editor.options.terrainType).name.toLower());
}

}  // namespace slipway::planet
