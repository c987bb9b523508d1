#pragma once

#include <QPainter>
#include <string>
#include <vector>

#include "core/airship/model/module_type.h"
#include "widgets/paint/art.h"

namespace slipway::airship {

/// How the modules of one type are drawn.
struct Look {
    /// By the type's `art`, or else by what it does, so that no type is a bare box.
    static Look of(const ModuleType& type, Art& art);

    std::shared_ptr<const OwnPicture> picture;  ///< In place of the drawing and the room. May be null.
    QString drawing;
    QString spriteKey;
    bool isOutdoors = false;  ///< It has no room around it.
    QRgb room = 0;            ///< Behind the tiles that crew can stand on. Clear for none.
    QRgb casing = 0;          ///< Behind the others.
    QRgb fromAfar = 0;
};

/// The names that a type's `art` can take.
std::vector<std::string> artNames(const Project& project);

/// Unflipped, in tiles from its top left. Its room comes before this, and its walls, doors and ladders after.
void paintModule(QPainter& painter, const ModuleType& type, const Look& look, Art& art);

}  // namespace slipway::airship
