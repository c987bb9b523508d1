#pragma once

#include <cstdint>
#include <string>

namespace slipway::test {

/// The text of a planet with a winding cave, 2.6 to 5 u wide, that ends in a chamber with the orb. The seed
/// also picks its gravity, fuel, drag and wrap, up to 8 turrets, two pods, and a door. Nothing makes sure
/// that it can be won.
std::string generatedCave(std::uint32_t seed);

}  // namespace slipway::test
