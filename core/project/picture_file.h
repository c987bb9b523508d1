#pragma once

#include <string>

#include "core/project/artwork.h"
#include "core/project/project.h"

namespace slipway {

/// A user's PNG or SVG, read within the limits.
struct PictureFile {
    Vec2 size;            ///< Pixels, or the units of an SVG's view box.
    std::string pixels;   ///< Of a PNG: red, green, blue and alpha, a byte each, row by row.
    std::string svg;      ///< Of an SVG: its text, without all that would make a renderer open another file.
    std::string leftOut;  ///< A sentence on that. Empty if there was none.
};

/// Its format comes from its content. Throws Refusal.
PictureFile readPictureFile(const Project& project, const std::filesystem::path& path);

/// Sentences on why a picture is not drawn, or not whole. Empty if it is. A project reads each file once for
/// this.
std::string problemOf(const Artwork& art, const Project& project);

}  // namespace slipway
