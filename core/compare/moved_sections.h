#pragma once

#include "core/compare/inventory.h"

namespace slipway {

/// Things that have all moved by the same offset, and are otherwise as they were.
struct MovedSection {
    Vec2 offset;
    Box bounds;                                 ///< Where they are now.
    std::map<std::string, std::size_t> counts;  ///< By their nouns.
};

/// The same for things that differ only in their place.
std::string likenessOf(const ComparedItem& thing);

/// Takes the sections out of the things that are `gone` from their places and those that have `come`. In a
/// run of like things, as in a wall, one takes the place of the next, and those are among the `unchanged`.
std::vector<MovedSection> takeMovedSections(std::vector<ComparedItem>& gone, std::vector<ComparedItem>& come,
                                            const std::vector<ComparedItem>& unchanged);

}  // namespace slipway
