#pragma once

#include <QPainter>
#include <string>
#include <vector>

#include "core/airship/module_type.h"

namespace slipway::airship {

/// How the modules of one type are drawn.
struct Look {
    /// By the type's `art`, or else by what it does, so that no type is a bare box.
    static Look of(const ModuleType& type);

    QString drawing;
    QString spriteKey;
    bool isOutdoors = false;  ///< It has no room around it.
    QColor fromAfar;
};

/// The names that a type's `art` can take.
std::vector<std::string> artNames();

/// Unflipped, in tiles from its top left. Walls, doors and ladders depend on its neighbors, and come later.
void paintModule(QPainter& painter, const ModuleType& type, const Look& look);

}  // namespace slipway::airship
