#pragma once

#include "core/planet/model/level.h"
#include "widgets/paint/view.h"

namespace slipway::planet {

/// Each as it is drawn, with its way, its hinge and the lines to its switches.
void paintDoors(View& view, const Level& level);

/// A moment after the switches of one door were thrown.
struct DoorPreview {
    RecordRef door;
    int frame = 0;
};

/// Each door that has moved by then, with what stands on it.
void paintDoorPreview(View& view, const Level& level, const DoorPreview& preview);

}  // namespace slipway::planet
