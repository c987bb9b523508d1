#pragma once

#include <memory>
#include <string>

#include "core/planet/analysis/study.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/kind.h"
#include "tests/support/designs.h"

namespace slipway::test {

inline std::shared_ptr<const planet::Planet> readPlanet(std::string text) {
    return read<planet::Planet>(planet::kind(), std::move(text));
}

inline Polygon rectangle(Vec2 corner, Vec2 opposite) {
    return cornersOf(Box::around(corner, opposite));
}

/// Adds an entity on the edge that is nearest to `point`.
inline std::size_t stand(planet::Planet& design, const std::string& subclassName, Vec2 point) {
    const auto spot = planet::Level(design).nearestSpot(point, 1e9, [](planet::EdgeRef) { return true; });
    return planet::addEntity(design, subclassName, *spot);
}

/// The component "ground" from (-10, -10) to (10, 0), a ship over it and a pedestal at (5, 0). No alerts.
inline planet::Planet flatPlanet() {
    planet::Planet design = dynamic_cast<const planet::Planet&>(*blankOf(planet::kind()));
    planet::addComponent(design, rectangle({-10, -10}, {10, 0}), "ground");
    planet::addEntity(design, "Ship", Vec2{-6, 5});
    stand(design, "Pedestal", {5, 0});
    return design;
}

/// The same, but the pedestal is at (0, -8) in a cave, which a shaft of that width leads to from (0, 0).
inline planet::Planet cavePlanet(double shaft) {
    planet::Planet design = dynamic_cast<const planet::Planet&>(*blankOf(planet::kind()));
    const double x = shaft / 2;
    planet::addComponent(design,
                         {{-10, -10},
                          {10, -10},
                          {10, 0},
                          {x, 0},
                          {x, -3},
                          {5, -3},
                          {5, -8},
                          {-5, -8},
                          {-5, -3},
                          {-x, -3},
                          {-x, 0},
                          {-10, 0}},
                         "ground");
    planet::addEntity(design, "Ship", Vec2{-6, 5});
    stand(design, "Pedestal", {0, -8});
    return design;
}

inline planet::PlanetStudy studyOf(const planet::Planet& design) {
    return planet::PlanetStudy(design).withReach();
}

}  // namespace slipway::test
