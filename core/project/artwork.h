#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry/vec2.h"
#include "core/model/property_table.h"
#include "core/system/paths.h"

namespace slipway {

/// What something is drawn with: a built-in drawing, or a picture of the user's.
struct Artwork {
    bool operator==(const Artwork&) const = default;

    bool isFile() const { return name.find_first_of("./") != std::string::npos; }
    /// Only of one that `isFile`.
    std::filesystem::path file() const { return tidied(linkedFile(folder, name)); }
    /// For a file in another folder to name the same picture.
    void moveTo(const std::filesystem::path& place);

    std::string name;                        ///< Empty leaves the choice to the painter.
    std::optional<std::vector<int>> region;  ///< Of a sheet: x, y, width and height, in its pixels.
    std::filesystem::path folder;            ///< Of the file that this is written in.
};

/// The keys "art" and "artRegion". `presence` is that of the first.
PropertyTable<Artwork> artworkTable(Property::Presence presence = Property::Presence::Later);

/// For a picture that has no tiles to fill: its width and height.
Property artSizeProperty(std::string help);

}  // namespace slipway
