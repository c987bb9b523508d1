#pragma once

#include "core/sharing/shared_edit.h"

namespace slipway {

// These throw std::runtime_error, with a sentence for the designer.

/// The catalog that a change to a definition is for, if it is for everyone: the one that holds it, or else
/// the design's first, or else one that the project is yet to get. Empty if there is none of those.
std::filesystem::path catalogFor(const Document& design, const CatalogSection& section,
                                 const std::string& name);

/// Writes some of a design's own definitions into the catalog `file`, and leaves the rest of that as it is. A
/// project that has no catalog for the kind gets this one.
SharedEdit sharing(const Document& design, const CatalogSection& section,
                   const std::vector<std::string>& names, const std::filesystem::path& file);

/// Throws std::runtime_error if it is gone, as when its catalog has just been changed.
DefinitionFacts definitionToChange(const Document& design, const CatalogSection& section,
                                   const std::string& name);

/// Takes a definition out of the catalog that holds it.
SharedEdit removing(const Document& design, const CatalogSection& section, const std::string& name);

/// The text of a catalog with those of the design's definitions in it. `catalog` is none for a new `file`.
std::string catalogTextWith(const json::Node& catalog, const std::filesystem::path& file,
                            const Document& design, const CatalogSection& section,
                            const std::vector<std::string>& names);

/// `picture` itself if it lies in the project, or there is none. Otherwise its place in the project's folder
/// "art", to which `copies` then writes it.
std::filesystem::path placeInProject(const std::filesystem::path& picture, const Project& project,
                                     SharedEdit& copies);

struct NewTypes {
    Snapshot design;  ///< With them among its own.
    std::vector<std::string> names;
    SharedEdit copies;  ///< Of the pictures that lie outside the design's project, into its folder "art".
    std::vector<std::string> skipped;  ///< A sentence for each file that is no picture.
};
/// A definition for each picture, named after its file, and as large as the project's pixels per tile make
/// it.
NewTypes typesFromPictures(const Document& design, const CatalogSection& section,
                           const std::vector<std::filesystem::path>& pictures);

/// `wanted` if no definition has that name, and otherwise that with a number.
std::string freeDefinitionName(const Document& design, const CatalogSection& section,
                               const std::string& wanted);

}  // namespace slipway
