#pragma once

#include "core/planet/edit/drawing.h"
#include "widgets/editor/editor.h"

namespace slipway::planet {

struct TerrainTypeInfo {
    TerrainType terrainType;
    QString name;     ///< Also the id of its palette entry.
    QString command;  ///< Chooses it, and names the undo step.
    QString help;
    QKeySequence key;
    QColor color;  ///< Of a shape while it is drawn.
};

const std::vector<TerrainTypeInfo>& terrainTypes();
const TerrainTypeInfo& infoOf(TerrainType terrainType);

inline const QString triggerEntry = "Trigger area";
QString entryOfClass(const std::string& name);

/// The terrain types, and then the entity classes.
std::vector<PaletteEntry> paletteOf(const Planet& planet);

}  // namespace slipway::planet
