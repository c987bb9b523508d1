#pragma once

#include <memory>
#include <string>

#include "core/planet/kind.h"
#include "core/planet/planet.h"
#include "tests/support/designs.h"

namespace slipway::test {

inline std::shared_ptr<const planet::Planet> readPlanet(std::string text) {
    return read<planet::Planet>(planet::kind(), std::move(text));
}

}  // namespace slipway::test
