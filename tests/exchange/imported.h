#pragma once

#include <algorithm>

#include "core/base/text.h"
#include "core/exchange/exchange.h"
#include "core/planet/model/level.h"
#include "core/submarine/model/submarine.h"

namespace slipway::test {

/// Of a hull, with "/" between them.
inline std::string rowsOf(const Imported& imported) {
    const submarine::Walls& walls = dynamic_cast<const submarine::Submarine&>(*imported.document).walls;
    std::string rows;
    for (int y = 0; y < walls.size().height; ++y) rows += (y > 0 ? "/" : "") + toUtf8(walls.row(y));
    return rows;
}

inline bool notes(const Imported& imported, std::string_view part) {
    return std::ranges::any_of(imported.notes,
                               [&](const std::string& note) { return note.find(part) != std::string::npos; });
}

inline const planet::Planet& planetOf(const Imported& imported) {
    return dynamic_cast<const planet::Planet&>(*imported.document);
}

inline double rockAreaOf(const Imported& imported) {
    const planet::Level level(planetOf(imported));
    double area = 0;
    for (const planet::Outline& outline : level.outlines) area += outline.signedArea;
    return area;
}

}  // namespace slipway::test
