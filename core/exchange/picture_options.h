#pragma once

#include <optional>
#include <string>
#include <vector>

namespace slipway {

/// What a picture of a design is to show.
struct PictureOptions {
    static constexpr int leastWidth = 200;
    static constexpr int mostWidth = 6000;
    static constexpr int mostSpritePixels = 1024;
    static constexpr std::size_t mostAlerts = 60;  ///< More would hide the design.

    std::vector<std::string> overlays;  ///< By name. Case does not matter, and "-" stands for a space.
    bool showsAlerts = false;           ///< The first ones, numbered, with their evidence.
    int width = 1600;                   ///< Of a PNG, in pixels.
    /// For a tile or a unit. In place of all that, it asks for the design alone on a transparent background.
    std::optional<int> spritePixels;
};

}  // namespace slipway
